//! Reads a panel's markup as lines, so that an export needs no knowledge of any method.

use crate::draw::Canvas;
use crate::markup::Node;

/// A longer strip goes on in the next line.
const MOST_CELLS: usize = 16;

/// What a panel holds. The first line is its title.
#[derive(Default)]
pub(super) struct Contents {
    pub lines: Vec<Line>,
    pub canvases: Vec<Canvas>,
}

/// Some text, or a strip: a name and its cells.
#[derive(Default)]
pub(super) struct Line {
    pub text: String,
    pub cells: Vec<Cell>,
    /// In spaces.
    pub indent: usize,
    pub is_current: bool,
}

/// One value of a strip, and how the page marks it.
#[derive(Clone, Default)]
pub(super) struct Cell {
    pub text: String,
    pub has_box: bool,
    pub is_set: bool,
    pub is_gone: bool,
    /// Whether the last event read or wrote it.
    pub is_touched: bool,
}

fn has_class(node: &Node, class: &str) -> bool {
    node.attribute("class").is_some_and(|all| all.split(' ').any(|one| one == class))
}

/// The panel of this class.
pub(super) fn find<'a>(node: &'a Node, class: &str) -> Option<&'a Node> {
    if has_class(node, "panel") && has_class(node, class) {
        return Some(node);
    }
    node.children().iter().find_map(|child| find(child, class))
}

impl Contents {
    /// What a reader sees of a panel, but for its controls.
    pub fn of(panel: &Node) -> Self {
        let mut contents = Self::default();
        contents.read(panel);
        contents.lines.retain(|line| !line.text.is_empty() || !line.cells.is_empty());
        contents
    }

    fn write(&mut self, text: &str) {
        if let Some(line) = self.lines.last_mut() {
            line.text += text;
        }
    }

    fn read(&mut self, node: &Node) {
        let is_current = node.attribute("aria-current").is_some();
        match node.tag() {
            "canvas" => return self.canvases.extend(node.canvas()),
            "button" | "select" | "label" | "textarea" => return,
            _ if has_class(node, "unseen") || has_class(node, "flow") => return,
            _ if has_class(node, "strip") => return self.read_strip(node, is_current),
            tag if matches!(tag, "div" | "p" | "li") || has_class(node, "stat") => {
                self.lines.pop_if(|line| line.text.is_empty() && line.cells.is_empty());
                let indent = node.attribute("style").and_then(|css| css.strip_prefix("--indent:"));
                let indent = indent.and_then(|spaces| spaces.parse().ok()).unwrap_or(0);
                self.lines.push(Line { indent, is_current, ..Line::default() });
            }
            _ if has_class(node, "bug") => self.write(" "),
            _ => {}
        }
        self.write(node.words());
        node.children().iter().for_each(|child| self.read(child));
        if node.tag() == "b" && self.lines.len() == 1 {
            self.write(" ·");
        }
    }

    fn read_strip(&mut self, strip: &Node, is_current: bool) {
        let [name, values] = strip.children() else { return };
        let mut cells = Vec::new();
        for value in values.children() {
            match value.children().first() {
                Some(label) => cells.push(Cell {
                    text: label.words().into(),
                    has_box: !has_class(value, "bare"),
                    is_set: has_class(value, "set"),
                    is_gone: has_class(value, "gone"),
                    is_touched: has_class(value, "now") || has_class(value, "hit"),
                }),
                None => {
                    let words = value.words().split_ascii_whitespace();
                    cells.extend(words.map(|word| Cell { text: word.into(), ..Cell::default() }));
                }
            }
        }
        let mut name = name.children()[0].words().to_owned();
        for cells in cells.chunks(MOST_CELLS) {
            let text = std::mem::take(&mut name);
            self.lines.push(Line { text, cells: cells.to_vec(), indent: 0, is_current });
        }
    }
}
