//! Searches that draw random numbers. One that gives up is unlucky, and not wrong.

use nqueens_core::Line;
use nqueens_core::square::attacking_pairs;

use super::{Run, Trial};
use crate::answer::{Answer, Source};
use crate::goal::Goal;
use crate::puzzle::Board;

/// How many seeds it gets at each size.
pub const MOST_SEEDS: u32 = 25;
/// How many false boards it takes to show a blind spot.
const LEAST_FALSE: usize = 16;
/// At how many sizes it must find a solution. Shuffling alone finds one at two.
const LEAST_SOLVED: usize = 3;

/// Whether it is a search by chance that gave up, or was still looking.
pub fn is_miss(run: &Run) -> bool {
    let is_right =
        |answer: &Answer| answer.has_solution(run.size) || Goal::All.is_met(answer, run.size);
    let has_boards = run.claims.given().any(|answer| !answer.boards().is_empty());
    // A cost or a number of steps may happen to be the number of solutions.
    let is_solved = match has_boards {
        true => run.claims.given().any(|answer| answer.has_solution(run.size)),
        false => run.claims.all.iter().any(|(_, answer)| is_right(answer)),
    };
    run.is_random && (run.ending.kind.is_limit() || (run.has_ended() && !is_solved))
}

/// A search that gets stuck leaves attacks along both diagonals, sooner or later. If they only ever
/// lie along one line, it cannot see that line.
pub fn has_blind_spot(trial: &Trial) -> bool {
    let boards: Vec<&Board> = trial.misses.iter().filter_map(last_board).collect();
    let attacks = boards.iter().flat_map(|board| attacking_pairs(board));
    let lines: Vec<Line> = attacks.map(|(_, _, line)| line).collect();
    boards.len() >= LEAST_FALSE && lines.iter().all(|line| *line == lines[0])
}

/// With a blind spot, its first false board is its answer at that size.
pub fn expose_blind_spot(trial: &mut Trial) {
    let miss = trial.misses.iter().find(|run| last_board(run).is_some());
    if let Some(miss) = miss.filter(|_| has_blind_spot(trial)) {
        trial.add(miss.clone());
    }
}

/// Whether too little came of it to call it right.
pub fn is_unproven(trial: &Trial) -> bool {
    let solved = trial.runs.len();
    // A search that is stuck has a full board or says so. It does not pass off part of one.
    let gives_part = |run: &Run| {
        let returned = run.claims.get(&Source::Returned).map_or(&[][..], Answer::boards);
        returned.iter().any(|board| (1..run.size).contains(&board.len()))
    };
    // Luck at other sizes does not make up for giving up at its own.
    let gives_up = |run: &Run| {
        run.has_ended()
            && Some(run.size) == trial.launch.own_size
            && trial.run_at(run.size).is_none()
    };
    !trial.misses.is_empty()
        && (trial.misses.iter().any(gives_up)
            || solved < LEAST_SOLVED.min(solved + trial.untried.len())
            || trial.misses.iter().any(gives_part))
}

/// The full board that a run ended with.
fn last_board(run: &Run) -> Option<&Board> {
    let mut lasts = run.claims.given().filter_map(|answer| answer.boards().last());
    lasts.find(|board| board.len() == run.size)
}
