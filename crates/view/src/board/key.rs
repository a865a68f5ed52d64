//! The key to the board's marks. `board.css` draws each swatch as the painter draws the mark.

use nqueens_core::Search;
use nqueens_core::methods::MethodState;

use crate::markup::{Node, el};
use crate::playback::RunDescription;
use crate::words::Words;

/// The marks of a board that the reader fills.
pub(crate) const GAME_MARKS: &[&str] = &["safe", "attacked", "attack"];

/// The marks that this run can make.
pub(crate) fn marks_of(run: &RunDescription, search: &Search) -> &'static [&'static str] {
    match search.method_state() {
        _ if run.is_local() || run.traits.judges_only_full_boards => &["newest", "attack"],
        MethodState::Domains { .. } => &["safe", "pruned", "tried", "dead-end"],
        MethodState::Masks { .. } => &["safe", "attacked", "tried", "dead-end"],
        _ if run.shows_dead_columns() => &["attacked", "tried", "rejected", "dead-end"],
        // Which line a learner's program will try next is not known.
        _ if run.recording.is_some() => GAME_MARKS,
        _ => &["attacked", "tried", "rejected", "attack"],
    }
}

/// Screen readers are told about each square instead.
pub(crate) fn key(marks: &[&str], words: Words) -> Node {
    let entry = |mark| el("span").child(el("i").class(mark)).text(&words.named("key", mark));
    marks.iter().copied().map(entry).fold(el("p.key").attr("aria-hidden", "true"), Node::child)
}
