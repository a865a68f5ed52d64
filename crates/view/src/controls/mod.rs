//! The native controls that the modes are built from.

mod icons;
mod menus;
mod settings;
mod stats;
mod transport;

pub(crate) use icons::{Icon, icon_button};
pub(crate) use menus::{Menu, toolbar};
pub(crate) use stats::{stat, stats_line, tally};
pub(crate) use transport::{progress_bar, transport};

use nqueens_core::Algorithm;
use nqueens_core::methods::Family;
use nqueens_core::options::OptionName;

use crate::action::{Action, Binding};
use crate::markup::{Node, el};
use crate::say;
use crate::words::Words;

pub(crate) fn button(text: &str, action: impl Into<Action>) -> Node {
    el("button").attr("type", "button").on_press(action.into()).text(text)
}

/// A checkbox with its caption.
pub(crate) fn switch(text: &str, is_on: bool, action: Action) -> Node {
    let checkbox = el("input").attr("type", "checkbox").attr_if(is_on, "checked", "");
    el("label.switch").child(checkbox.on_press(action)).text(text)
}

pub(crate) fn choice(value: &str, text: &str) -> Node {
    el("option").attr("value", value).text(text)
}

/// A select, still without its choices.
pub(crate) fn select(label: &str, binding: Binding, value: &str) -> Node {
    el("select").label(label).bind(binding).attr("value", value)
}

/// A select for an option, still without its choices.
pub(crate) fn option_select(name: OptionName, value: &str, words: Words) -> Node {
    select(&words.named("option", name.id()), Binding::Option(name), value)
}

/// A select with a choice for each word that an option takes.
pub(crate) fn word_select(name: OptionName, value: &str, words: Words) -> Node {
    let caption = |word| words.named("option", &format!("{}-{word}", name.id()));
    let choices = name.words().iter().map(|word| choice(word, &caption(word)));
    choices.fold(option_select(name, value, words), Node::child)
}

/// With a `size` of 0, none is chosen yet.
pub(crate) fn size_select(size: u32, words: Words) -> Node {
    let mut sizes = option_select(OptionName::Size, &size.to_string(), words);
    if size == 0 {
        sizes.push(choice("0", &say!(words, "choose-size")));
    }
    for size in 1..=nqueens_core::MAX_SIZE {
        sizes.push(choice(&size.to_string(), &format!("{size} × {size}")));
    }
    sizes
}

/// A select for `algorithm` or `versus`. `chosen` is a method's id. Unless it `offers_all`, it
/// leaves out the methods whose moves cannot be predicted.
pub(crate) fn method_select(
    name: OptionName,
    chosen: &str,
    offers_all: bool,
    words: Words,
) -> Node {
    let families = [(Family::Complete, "complete"), (Family::Local, "local"), (Family::Bug, "bug")];
    let mut groups = option_select(name, chosen, words).class("method");
    for (family, id) in families {
        let mut group = el("optgroup").attr("label", &words.named("family", id));
        for method in Algorithm::ALL.iter().map(|algorithm| algorithm.method()) {
            if method.family == family && (offers_all || method.traits.is_predictable) {
                group.push(choice(method.id, &words.named("method", method.id)));
            }
        }
        groups.push(group);
    }
    groups
}
