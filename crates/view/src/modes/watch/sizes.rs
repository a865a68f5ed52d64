//! The small sizes beside the board, each with its number of solutions, to compare at a glance.

use std::ops::RangeInclusive;

use nqueens_core::Board;
use nqueens_core::options::OptionName;

use super::total::Total;
use crate::action::Action;
use crate::controls::button;
use crate::markup::{Node, el, nothing};
use crate::say;
use crate::settings::Place;
use crate::widget::Context;
use crate::words::rounded;

/// Every method takes these, and all of them are counted in about a millisecond.
const SIZES: RangeInclusive<usize> = 4..=10;

thread_local! {
    static TOTALS: Vec<u64> = SIZES.map(total_of).collect();
}

fn total_of(size: usize) -> u64 {
    match Board::new(size).map(|board| Total::new(&board)) {
        Ok(Total::Counted(total)) => total,
        _ => unreachable!("a small board is counted at once"),
    }
}

/// The totals are those of empty boards, so they stand aside for pins and blocked squares.
pub(super) fn markup(cx: &Context) -> Node {
    let (settings, words) = (cx.settings(), cx.words());
    if !cx.has_full_controls() || !settings.options.board.is_plain() {
        return nothing();
    }
    let mut sizes = el("div.sizes").attr("part", "sizes").attr("role", "group");
    sizes =
        sizes.label(&say!(words, "sizes-name")).child(el("p").text(&say!(words, "sizes-title")));
    for (size, solutions) in SIZES.zip(TOTALS.with(Vec::clone)) {
        // Each digit of the total fills a third of its bar.
        let filled = rounded(libm::log10(solutions as f64) / 3.0, 2);
        sizes.push(
            button(&format!("{size}×{size} "), Action::Choose(OptionName::Size, size.to_string()))
                .label(&say!(words, "sizes-item", size, solutions))
                .state("aria-pressed", size == settings.size as usize)
                .attr("style", &format!("--filled:{filled}"))
                .child(el("b").text(&words.number(&solutions))),
        );
    }
    // An author's figure stays the figure that it is.
    if settings.place == Place::Site {
        let counts = Action::Choose(OptionName::Mode, "counts".into());
        sizes.push(button(&say!(words, "sizes-more"), counts).class("onward").once());
    }
    sizes
}
