//! The squares that a search has turned down since it last placed or lifted a queen.
//!
//! A search keeps no rejections, so they are worked out from where it stands.

use nqueens_core::methods::Avoids;
use nqueens_core::{Event, Reason, Search, Square};

use super::squares_of;
use crate::playback::RunDescription;

/// Those squares, less any that the latest event marks in a way of its own.
pub(super) fn passed_over(search: &Search, run: &RunDescription) -> Vec<Square> {
    // A learner's program may try its squares in any order, and whole boards are judged whole.
    let goes_down_columns = run.recording.is_none() && !run.traits.judges_only_full_boards;
    if !goes_down_columns || search.stats().rejections + search.stats().cuts == 0 {
        return Vec::new();
    }
    match search.event() {
        Some(
            Event::Place { row, col }
            | Event::Reject { row, col, .. }
            | Event::Cut { row, col, .. },
        ) => on_the_way_to(Square { row, col }, search),
        Some(Event::Backtrack { row, col, reason: Reason::Exhausted }) if !search.is_done() => {
            before_lifting(Square { row, col }, search, run)
        }
        _ => Vec::new(),
    }
}

/// Each event since the last queen came or went turned down one of the rows just above `square`.
fn on_the_way_to(square: Square, search: &Search) -> Vec<Square> {
    let last = search.branches().iter().rfind(|branch| branch.start < search.at());
    let since = last.map_or(0, |branch| if branch.is_open() { branch.start } else { branch.end });
    let rows = (0..square.row).rev().take((search.at() - since - 1) as usize);
    rows.map(|row| Square { row, ..square }).collect()
}

/// The next column had no safe row below the last one that it took.
fn before_lifting(lifted: Square, search: &Search, run: &RunDescription) -> Vec<Square> {
    let (rows, blocked) = (search.queens(), run.board.blocked());
    let next = (lifted.col + 1..rows.len() as u8).find(|&col| rows[usize::from(col)].is_none());
    let Some(col) = next.filter(|_| run.traits.takes_queens_back) else { return Vec::new() };
    let mut queens = squares_of(&rows);
    queens.push(lifted);
    let is_unsafe = |square: &Square| {
        let is_attacker = |queen: &Square| match run.traits.avoids {
            Avoids::Attacks => queen.line_to(*square).is_some(),
            Avoids::SharedRows => queen.row == square.row,
            Avoids::Nothing => false,
        };
        blocked.contains(square) || queens.iter().any(is_attacker)
    };
    (0..rows.len() as u8).rev().map(|row| Square { row, col }).take_while(is_unsafe).collect()
}

#[cfg(test)]
mod tests {
    use nqueens_core::{Algorithm, Options};

    use super::*;

    #[test]
    fn they_are_the_squares_of_the_events_since_the_last_queen() {
        let plain = Options::new(6).unwrap();
        let mut pinned = plain.clone();
        pinned.board = pinned.board.with_pins(&[Square::new(0, 3)]).unwrap();
        pinned.board = pinned.board.with_blocked(&[Square::new(5, 2)]).unwrap();
        for mut options in [plain, pinned] {
            for &algorithm in Algorithm::ALL.iter() {
                options.algorithm = algorithm;
                let Ok(search) = Search::new(&options) else { continue };
                check(search, &RunDescription::of(&options));
            }
        }
    }

    fn check(mut search: Search, run: &RunDescription) {
        let mut rejected = Vec::new();
        while let Some(event) = search.next().filter(|_| search.at() < 3000) {
            let mut shown = passed_over(&search, run);
            shown.reverse();
            let moment = (run.id, search.at());
            match event {
                _ if run.traits.judges_only_full_boards => assert_eq!(shown, []),
                Event::Reject { row, col, .. } | Event::Cut { row, col, .. } => {
                    assert_eq!(shown, rejected, "{moment:?}");
                    rejected.push(Square { row, col });
                    continue;
                }
                Event::Place { .. } => assert_eq!(shown, rejected, "{moment:?}"),
                Event::Backtrack { reason: Reason::Exhausted, .. }
                    if run.id == "backtracking" && !search.is_done() =>
                {
                    assert_eq!(shown, rejected, "{moment:?}");
                }
                _ => assert!(rejected.ends_with(&shown), "{moment:?}"),
            }
            rejected.clear();
        }
    }
}
