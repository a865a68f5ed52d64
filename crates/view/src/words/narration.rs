//! One plain sentence for each event.

use nqueens_core::methods::{Avoids, Genes, MethodState};
use nqueens_core::square::attacking_pairs;
use nqueens_core::{Event, Queens, Reason, Search, Square};

use super::Tone::{Bad, Good, Now, Plain};
use super::{Sentence, Words, decimal, outcome, percent, program};
use crate::playback::RunDescription;
use crate::say;

/// On smaller boards, a random population often holds a solution from the start.
pub(crate) const SMALLEST_WORTH_BREEDING: u8 = 8;

/// What has just happened, or how the run starts, or how it ended.
pub(crate) fn narrate(search: &Search, run: &RunDescription, words: Words) -> Sentence {
    if let Some(recording) = &run.recording {
        return program::narrate(search, recording, words);
    }
    match search.event() {
        Some(Event::Solution { index, queens }) => solution(search, index, queens, words),
        _ if search.is_done() => outcome::describe(search, run, words),
        None => Plain.sentence(run.idea(words)),
        Some(event) => systematic(event, search, run, words)
            .or_else(|| textbook(event, search, words))
            .or_else(|| local(event, search, words))
            .unwrap_or_else(|| Plain.sentence(event.kind().into())),
    }
}

/// The number of the member that was a solution before any breeding, counted from 1.
pub(crate) fn born_solved(search: &Search) -> Option<usize> {
    let MethodState::Population { members, .. } = search.method_state() else { return None };
    let first = members
        .iter()
        .position(|member| attacking_pairs(&member.queens.squares()).next().is_none())?;
    (search.stats().attempts == 0).then_some(first + 1)
}

fn solution(search: &Search, index: u64, queens: Queens, words: Words) -> Sentence {
    if let Some(member) = born_solved(search) {
        let small = words.naming.size < SMALLEST_WORTH_BREEDING;
        return Good.sentence(say!(words, "born-solved", member, small));
    }
    match attacking_pairs(&queens.squares()).next() {
        Some((first, second, line)) => {
            Bad.sentence(say!(words, "false-solution", index, first, second, line))
        }
        None if search.is_done() => Good.sentence(say!(words, "last-solution", index)),
        None => Good.sentence(say!(words, "solution", index)),
    }
}

fn systematic(
    event: Event,
    search: &Search,
    run: &RunDescription,
    words: Words,
) -> Option<Sentence> {
    Some(match event {
        Event::Place { row, col } => Now.sentence(place(Square { row, col }, search, run, words)),
        Event::Reject { row, col, by: Some(attacker), along: Some(line) } => {
            let square = Square { row, col };
            Bad.sentence(match search.method_state() {
                _ if attacker == square => say!(words, "reject-left-behind", square),
                MethodState::Arrays { .. } => say!(words, "reject-marked", square, attacker, line),
                _ => say!(words, "reject-attacked", square, attacker, line),
            })
        }
        Event::Reject { row, col, .. } => {
            Bad.sentence(say!(words, "reject-blocked", square = Square { row, col }))
        }
        Event::Backtrack { row, col, reason } => {
            backtrack(Square { row, col }, reason, search, run, words)
        }
        Event::Clash { row, col, by: first, along: line } => {
            let (board, second) = (search.stats().boards, Square { row, col });
            Bad.sentence(say!(words, "board-fails", board, first, second, line))
        }
        Event::Prune { col, rows, by: attacker } => {
            let (rows, column) = (words.rows(rows), words.col(col));
            Now.sentence(say!(words, "prune", rows, column, attacker))
        }
        Event::Revise { col, against, rows } => {
            let (column, against) = (words.col(col), words.col(against));
            Now.sentence(match rows.is_empty() {
                true => say!(words, "revise-keeps", column, against),
                false => say!(words, "revise-drops", column, against, rows = words.rows(rows)),
            })
        }
        Event::Wipeout { col } => Bad.sentence(say!(words, "wipeout", column = words.col(col))),
        Event::Restore { count } => Plain.sentence(say!(words, "restore", count)),
        Event::Cut { row, col, cost: pairs, bound, best } => {
            Bad.sentence(say!(words, "cut", square = Square { row, col }, pairs, bound, best))
        }
        Event::Best { cost: pairs, .. } => Now.sentence(say!(words, "best-yet", pairs)),
        _ => return None,
    })
}

fn place(square: Square, search: &Search, run: &RunDescription, words: Words) -> String {
    match search.method_state() {
        _ if !run.traits.takes_queens_back && search.shown_at(square) != square => {
            let (column, square) = (words.col(square.col), search.shown_at(square));
            say!(words, "place-unpopped", column, square)
        }
        _ if run.traits.judges_only_full_boards => say!(words, "place-unchecked", square),
        _ if run.traits.avoids == Avoids::SharedRows => say!(words, "place-row-free", square),
        MethodState::Arrays { .. } => say!(words, "place-and-mark", square),
        MethodState::Masks { .. } => say!(words, "place-lowest-bit", square),
        MethodState::Domains { picked_from: Some(domains), .. } => {
            let count = domains[usize::from(square.col)].count_ones();
            let columns = domains.iter().zip(search.queens());
            let ties =
                columns.filter(|(rows, queen)| queen.is_none() && rows.count_ones() == count);
            say!(words, "place-fewest", square, count, ties = ties.count())
        }
        MethodState::Domains { .. } => say!(words, "place-from-domain", square),
        MethodState::Bound { cost: pairs, .. } => say!(words, "place-at-cost", square, pairs),
        _ => say!(words, "place-safe", square),
    }
}

fn backtrack(
    square: Square,
    reason: Reason,
    search: &Search,
    run: &RunDescription,
    words: Words,
) -> Sentence {
    match (reason, search.method_state()) {
        _ if !run.traits.takes_queens_back => {
            let (column, square) = (words.col(square.col), search.shown_at(square));
            Bad.sentence(say!(words, "backtrack-stays", column, square))
        }
        (Reason::Solution, _) => Plain.sentence(say!(words, "backtrack-solution", square)),
        (Reason::Exhausted, _) => Plain.sentence(say!(words, "backtrack-exhausted", square)),
        (_, MethodState::Domains { .. }) => Bad.sentence(say!(words, "dead-end-wipeout", square)),
        (_, MethodState::Bound { .. }) => Bad.sentence(say!(words, "dead-end-bound", square)),
        _ if search.stats().boards > 0 => Bad.sentence(say!(words, "dead-end-next-board", square)),
        _ => Bad.sentence(say!(words, "dead-end", square)),
    }
}

/// What the textbook's genetic algorithm does in its own way.
fn textbook(event: Event, search: &Search, words: Words) -> Option<Sentence> {
    let MethodState::Population { genes: Genes::Digits, members, .. } = search.method_state()
    else {
        return None;
    };
    Some(Now.sentence(match event {
        Event::Select { first, second } => {
            let chance = |index: u32| percent(members[index as usize].chance_among(members));
            let (a, b, first, second) = (chance(first), chance(second), first + 1, second + 1);
            say!(words, "select-by-chance", first, a, second, b)
        }
        Event::Move { row, col, cost, .. } => {
            let size = u32::from(words.naming.size);
            let fitness = size * (size - 1) / 2 - cost;
            say!(words, "mutate-digit", column = words.col(col), to = words.row(row), fitness)
        }
        _ => return None,
    }))
}

fn local(event: Event, search: &Search, words: Words) -> Option<Sentence> {
    Some(match event {
        Event::Choose { row, col, conflicts } => {
            Now.sentence(say!(words, "choose", square = Square { row, col }, conflicts))
        }
        Event::Survey { cost: pairs, best, ties } => {
            Now.sentence(say!(words, "survey", pairs, best, ties))
        }
        Event::Propose { row, col, delta, chance, temperature, .. } => {
            let (square, change) = (Square { row, col }, delta.unsigned_abs());
            let (temperature, percent) = (decimal(temperature, 2), decimal(chance * 100.0, 1));
            Now.sentence(match delta {
                0 => say!(words, "propose-level", square),
                ..0 => say!(words, "propose-better", square, change),
                _ if chance < 0.001 => say!(words, "propose-hopeless", square, change, temperature),
                _ => say!(words, "propose-worse", square, change, temperature, percent),
            })
        }
        Event::Refuse { .. } => Bad.sentence(say!(words, "refuse")),
        Event::Move { row, col, from, cost: pairs } if row == from => {
            Plain.sentence(say!(words, "stay", column = words.col(col), pairs))
        }
        Event::Move { row, col, from, cost: pairs } => {
            let (column, from, to) = (words.col(col), words.row(from), words.row(row));
            Now.sentence(say!(words, "move", column, from, to, pairs))
        }
        Event::Stuck { cost: pairs } => Bad.sentence(say!(words, "stuck", pairs)),
        Event::Restart { cost: pairs, .. } => Now.sentence(say!(words, "restart", pairs)),
        Event::Select { first, second } => {
            let MethodState::Population { members, .. } = search.method_state() else {
                return None;
            };
            let [a, b] = [first, second].map(|index| members[index as usize].fitness);
            Now.sentence(say!(
                words,
                "select-parents",
                first = first + 1,
                a,
                second = second + 1,
                b
            ))
        }
        Event::Crossover { from, to, fitness, .. } => {
            Now.sentence(say!(words, "crossover", segment = words.col_range(from, to), fitness))
        }
        Event::Mutate { first, second, fitness } => {
            let (first, second) = (words.col(first), words.col(second));
            Now.sentence(say!(words, "mutate", first, second, fitness))
        }
        Event::Generation { number, best, mean } => {
            Now.sentence(say!(words, "generation", number, best, mean = decimal(mean, 1)))
        }
        _ => return None,
    })
}
