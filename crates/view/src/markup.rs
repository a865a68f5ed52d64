//! Markup as plain data. The host compares one tree with the last, and changes only what differs.

use crate::action::{Action, Binding};
use crate::draw::Canvas;

/// An element, or a piece of text. Text is never parsed, so it cannot become markup.
#[derive(Clone, Debug, PartialEq)]
pub struct Node(Box<Parts>);

#[derive(Clone, Debug, Default)]
struct Parts {
    tag: &'static str,
    attributes: Vec<(&'static str, String)>,
    children: Vec<Node>,
    text: String,
    binding: Option<Binding>,
    canvas: Option<Canvas>,
}

/// Nodes are equal if they look the same in the DOM.
impl PartialEq for Parts {
    fn eq(&self, other: &Self) -> bool {
        (self.tag, &self.attributes, &self.text, &self.children)
            == (other.tag, &other.attributes, &other.text, &other.children)
    }
}

/// An element from a tag and an optional class, as in `div.toolbar`.
pub(crate) fn el(selector: &'static str) -> Node {
    let (tag, class) = selector.split_once('.').unwrap_or((selector, ""));
    Node(Box::new(Parts { tag, ..Parts::default() })).class(class)
}

/// Holds the place of something that is not shown, so that its siblings keep theirs, and their focus.
pub(crate) fn nothing() -> Node {
    el("")
}

impl Node {
    /// The element's tag; empty for text.
    pub fn tag(&self) -> &'static str {
        self.0.tag
    }

    /// The element's attributes.
    pub fn attributes(&self) -> &[(&'static str, String)] {
        &self.0.attributes
    }

    /// One attribute's value.
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes().iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }

    /// The element's children.
    pub fn children(&self) -> &[Node] {
        &self.0.children
    }

    /// The words of a piece of text.
    pub fn words(&self) -> &str {
        &self.0.text
    }

    /// The picture that the element shows, or takes the keys for.
    pub fn canvas(&self) -> Option<Canvas> {
        self.0.canvas
    }

    pub(crate) fn binding(&self) -> Option<&Binding> {
        self.0.binding.as_ref()
    }

    pub(crate) fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.push((name, value.into()));
        self
    }

    /// Sets an attribute only if `condition` holds.
    pub(crate) fn attr_if(self, condition: bool, name: &'static str, value: &str) -> Self {
        if condition { self.attr(name, value) } else { self }
    }

    /// Sets an ARIA state to `true` or `false`.
    pub(crate) fn state(self, name: &'static str, is_on: bool) -> Self {
        self.attr(name, if is_on { "true" } else { "false" })
    }

    /// Adds a class, unless it is empty.
    pub(crate) fn class(mut self, class: &str) -> Self {
        match self.0.attributes.iter_mut().find(|(name, _)| *name == "class") {
            _ if class.is_empty() => self,
            Some((_, classes)) => {
                classes.push(' ');
                classes.push_str(class);
                self
            }
            None => self.attr("class", class),
        }
    }

    pub(crate) fn class_if(self, condition: bool, class: &str) -> Self {
        self.class(if condition { class } else { "" })
    }

    /// Gives the element its accessible name.
    pub(crate) fn label(self, name: &str) -> Self {
        self.attr("aria-label", name)
    }

    /// Makes it a control. The attribute tells the host to report its use.
    pub(crate) fn bind(mut self, binding: Binding) -> Self {
        self.0.binding = Some(binding);
        self.attr("data-action", "")
    }

    pub(crate) fn on_press(self, action: Action) -> Self {
        self.bind(Binding::Press(action))
    }

    /// Makes it a place where the keys work on a canvas. `name` says what they do there.
    pub(crate) fn takes_keys(mut self, canvas: Canvas, name: &str) -> Self {
        self.0.canvas = Some(canvas);
        let zone = self.attr("data-keys", &canvas.name()).attr("tabindex", "0");
        zone.attr("role", "application").label(name)
    }

    /// Marks a control as having no effect. Unlike `disabled`, this does not throw the focus out.
    pub(crate) fn idle_if(self, condition: bool) -> Self {
        self.attr_if(condition, "aria-disabled", "true")
    }

    /// Marks a button on which a double click, or a key that is held, counts as one press.
    pub(crate) fn once(self) -> Self {
        self.attr("data-once", "")
    }

    /// Lets the keyboard reach, and so scroll, a named part of the widget.
    pub(crate) fn scrollable(self, name: &str) -> Self {
        self.class("scroll").attr("tabindex", "0").attr("role", "group").label(name)
    }

    pub(crate) fn child(mut self, child: Node) -> Self {
        self.push(child);
        self
    }

    pub(crate) fn push(&mut self, child: Node) {
        self.0.children.push(child);
    }

    /// Adds a child to the first child, if there is one.
    pub(crate) fn push_into_first(&mut self, child: Node) {
        if let Some(first) = self.0.children.first_mut() {
            first.push(child);
        }
    }

    pub(crate) fn text(self, words: &str) -> Self {
        let mut text = nothing();
        text.0.text = words.into();
        self.child(text)
    }
}

/// A canvas, and what it shows in words.
pub(crate) fn canvas(picture: Canvas, description: &str) -> Node {
    let mut canvas = el("canvas").attr("data-scene", &picture.name());
    canvas.0.canvas = Some(picture);
    match description {
        "" => canvas.attr("aria-hidden", "true"),
        _ => canvas.attr("role", "img").label(description),
    }
}
