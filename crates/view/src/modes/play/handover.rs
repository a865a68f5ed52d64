//! Hands the reader's board to a search, to be watched.

use nqueens_core::methods::Family;
use nqueens_core::options::{OptionName, rows_text, squares_text};
use nqueens_core::{Algorithm, Board};

use crate::playback::Command;
use crate::say;
use crate::widget::Context;

/// Fills in the rest of the board, and stops there.
pub(super) fn finish(board: &Board, cx: &mut Context) {
    let method = cx.settings().options.algorithm.method();
    let can_finish = method.family == Family::Complete && method.max_size >= board.size();
    let algorithm = if can_finish { method.id } else { "" };
    // An author's `pins` need not list the givens.
    let pins = squares_text(&board.pins());
    watch(
        &[
            (OptionName::Algorithm, algorithm),
            (OptionName::Stop, "first"),
            (OptionName::Pins, &pins),
        ],
        cx,
    );
}

/// Starts a local search from a full board.
pub(super) fn repair(board: &Board, cx: &mut Context) {
    let mut rows = Vec::new();
    for (col, queen) in (0..).zip(board.pins()) {
        if queen.col != col {
            return cx.alert(say!(cx.words(), "game-repair-needs"));
        }
        rows.push(queen.row);
    }
    let (algorithm, start) = (Algorithm::MinConflicts.id(), rows_text(&rows));
    watch(
        &[(OptionName::Algorithm, algorithm), (OptionName::Start, &start), (OptionName::Pins, "")],
        cx,
    );
}

fn watch(changes: &[(OptionName, &str)], cx: &mut Context) {
    cx.watch(changes);
    cx.navigate(Command::Play);
}
