//! What the search does next, and why any other answer is wrong.

use nqueens_core::{Algorithm, Event, Search, Square};

use crate::board::squares_of;
use crate::playback::Run;
use crate::words::Naming;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Answer {
    Place(Square),
    Backtrack,
}

pub(super) struct Question {
    pub answer: Answer,
    /// The position after the answer and what follows from it at once, such as a solution.
    pub settled_at: u64,
    /// The events between here and the answer.
    lead_up: Vec<Event>,
    /// The column that is being filled when the answer comes.
    column: Option<u8>,
}

impl Question {
    /// `None` if no placement or backtrack is left.
    pub fn at(search: &Search) -> Option<Self> {
        let (mut future, mut lead_up) = (search.clone(), Vec::new());
        let (answer, column) = loop {
            let column = future.column();
            match future.next()? {
                Event::Place { row, col } => break (Answer::Place(Square { row, col }), column),
                Event::Backtrack { .. } => break (Answer::Backtrack, column),
                other => lead_up.push(other),
            }
        };
        let settled_at = future.at() + future.clone().take_while(is_consequence).count() as u64;
        // A run may end in rejections, and then the last answer goes on to the end.
        let is_last = !future.any(|event| matches!(event.kind(), "place" | "backtrack"));
        let settled_at = if is_last { future.at() } else { settled_at };
        Some(Self { answer, settled_at, lead_up, column })
    }

    pub fn explain(&self, guess: Answer, run: &Run, names: Naming) -> String {
        let right_move = match self.answer {
            Answer::Place(square) => format!("The next queen goes to {}.", names.square(square)),
            Answer::Backtrack => "The search backtracks.".into(),
        };
        let fault = match (guess, self.column) {
            (Answer::Backtrack, _) => format!(
                "This column still has {} row",
                if checks_safety(run) { "a safe" } else { "an untried" }
            ),
            (_, None) if run.search().queens().contains(&None) => {
                "A column has no rows left".into()
            }
            (_, None) => "The board is full".into(),
            (Answer::Place(square), Some(col)) if square.col != col => {
                format!("The search is filling {}", names.col(col))
            }
            (Answer::Place(square), _) => self.fault_of(square, run, names),
        };
        format!("{fault}. {right_move}")
    }

    /// Why the search does not take this square of the column that it is filling.
    fn fault_of(&self, square: Square, run: &Run, names: Naming) -> String {
        let is_cut = |event: &Event| matches!(*event, Event::Cut { row, .. } if row == square.row);
        let is_tried = |row| {
            run.search().branches().iter().any(|branch| branch.square == Square { row, ..square })
        };
        if let Some((attacker, line)) =
            attacker_of(square, run).and_then(|queen| Some((queen, queen.line_to(square)?)))
        {
            return format!(
                "The queen at {} attacks that square along its {}",
                names.square(attacker),
                Naming::line(line)
            );
        }
        match self.answer {
            _ if run.options.board.blocked().contains(&square) => "That square is blocked",
            _ if is_tried(square.row) => "That row has been tried already",
            _ if self.lead_up.iter().any(is_cut) => "That square cannot beat the best board",
            Answer::Place(next) if next.row < square.row && !checks_safety(run) => {
                "An earlier row comes first"
            }
            Answer::Place(next) if next.row < square.row => {
                "An earlier row is safe, and comes first"
            }
            _ => "That square has been ruled out",
        }
        .into()
    }
}

/// The earliest queen whose attack on `square` this method would mind.
pub(super) fn attacker_of(square: Square, run: &Run) -> Option<Square> {
    let minds = |queen: &Square| match run.options.algorithm {
        Algorithm::BruteForce | Algorithm::BranchAndBound => false,
        Algorithm::Permutations | Algorithm::NoDiagonalCheck => queen.row == square.row,
        _ => queen.col != square.col && queen.line_to(square).is_some(),
    };
    squares_of(&run.search().queens()).into_iter().find(minds)
}

/// Whether the method places queens only where none attacks them.
fn checks_safety(run: &Run) -> bool {
    use Algorithm::*;
    !matches!(run.options.algorithm, BruteForce | Permutations | BranchAndBound | NoDiagonalCheck)
}

fn is_consequence(event: &Event) -> bool {
    matches!(event.kind(), "solution" | "clash" | "best" | "prune" | "revise" | "wipeout")
}
