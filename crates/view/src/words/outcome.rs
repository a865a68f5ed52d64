//! What a finished run found.

use nqueens_core::internals::{Family, Working, attacking_pairs};
use nqueens_core::{Algorithm, Event, Options, Search};

use super::Tone::{Bad, Good};
use super::{Naming, Sentence, counted};

/// The last word on a run that did not end on a solution.
pub(super) fn describe(search: &Search, options: &Options, names: Naming) -> Sentence {
    let (stats, size) = (search.stats(), options.board.size());
    let (found, attempts) =
        (counted(stats.solutions, "solution"), counted(stats.attempts, "attempt"));
    if search.event().is_none() {
        return Bad.say("No solution exists", &format!(": {}.", contradiction(options, names)));
    }
    match search.algorithm().method().family {
        Family::Local => {
            let stuck = matches!(search.event(), Some(Event::Stuck { .. }));
            let place = if stuck { ", stuck at a local minimum," } else { "" };
            let moral = match size {
                2 | 3 => "At this size no solution exists, but a local search cannot tell.",
                _ => "Another seed may succeed.",
            };
            Bad.say("Gave up", &format!("{place} after {attempts}. {moral}"))
        }
        Family::Bug if search.algorithm() == Algorithm::NoUndo => Bad.say(
            "Finished",
            &format!(
                " with {found} in {attempts}. It never popped a queen, so it can miss solutions."
            ),
        ),
        Family::Bug => {
            Bad.say("Finished", &format!(", claiming {found} with no look at the diagonals."))
        }
        Family::Complete if stats.solutions > 0 => {
            Good.say("Finished", &format!(": found {found} in {attempts}, and there are no more."))
        }
        Family::Complete => {
            let board = if options.board.is_plain() {
                format!("{size}×{size}")
            } else {
                "this board".into()
            };
            let evidence = match search.working() {
                Working::Bound { best: Some((cost, _)), .. } => {
                    format!("The best board has {}", counted(cost.into(), "attacking pair"))
                }
                _ => "Every possibility was ruled out".into(),
            };
            Bad.say("Finished", &format!(": no solution exists for {board}. {evidence}."))
        }
    }
}

/// Why a run has no events at all.
fn contradiction(options: &Options, names: Naming) -> String {
    let (pins, blocked) = (options.board.pins(), options.board.blocked());
    if let Some((first, second, along)) = attacking_pairs(&pins).next() {
        return names.clash(first, second, along) + ", and both are pinned";
    }
    match pins.iter().find(|pin| blocked.contains(pin)) {
        Some(&pin) => format!("the pin at {} stands on a blocked square", names.square(pin)),
        None => "the first column to fill has no free row".into(),
    }
}
