//! The native controls that the modes are built from.

mod icons;
mod menus;
mod transport;

pub(crate) use icons::{Icon, icon_button};
pub(crate) use menus::{chosen_options, toolbar};
pub(crate) use transport::{progress_bar, speed_at, speed_slider, transport};

use nqueens_core::Algorithm;
use nqueens_core::internals::Family;

use crate::markup::{Node, el};
use crate::words::{large, plural};

pub(crate) fn button(text: &str, action: &str) -> Node {
    el("button").attr("type", "button").action(action).text(text)
}

pub(crate) fn choice(value: &str, text: &str) -> Node {
    el("option").attr("value", value).text(text)
}

/// A select, still without its choices.
pub(crate) fn select(name: &str, action: &str, value: &str) -> Node {
    el("select").label(name).action(action).attr("value", value)
}

/// One figure of the stats line.
pub(crate) fn stat(value: &str, caption: &str) -> Node {
    el("span.stat").child(el("b").text(value)).text(" ").child(el("span").text(caption)).text(" ")
}

/// A figure with its noun, in the singular or the plural.
pub(crate) fn tally(count: u64, noun: &str) -> Node {
    stat(&large(count as f64), &plural(count, noun))
}

/// The stats line, still without its figures.
pub(crate) fn stats_line() -> Node {
    el("p.stats").attr("part", "stats")
}

/// With a `size` of 0, none is chosen yet.
pub(crate) fn size_select(size: u32) -> Node {
    let mut sizes = select("Board size", "set size", &size.to_string());
    if size == 0 {
        sizes.push(choice("0", "Choose a size"));
    }
    for size in 1..=nqueens_core::MAX_SIZE {
        sizes.push(choice(&size.to_string(), &format!("{size} × {size}")));
    }
    sizes
}

pub(crate) fn algorithm_select(
    name: &str,
    action: &str,
    chosen: Algorithm,
    offers_local: bool,
) -> Node {
    let families = [
        (Family::Complete, "Systematic"),
        (Family::Local, "Local search"),
        (Family::Bug, "Classic bugs"),
    ];
    let mut groups = select(name, action, chosen.id()).class("method");
    for (family, title) in families {
        let mut group = el("optgroup").attr("label", title);
        for method in Algorithm::ALL.iter().map(|algorithm| algorithm.method()) {
            if method.family == family {
                group.push(choice(method.id, method.name));
            }
        }
        if offers_local || family != Family::Local {
            groups.push(group);
        }
    }
    groups
}
