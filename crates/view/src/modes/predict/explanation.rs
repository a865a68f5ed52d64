//! Why a guess is wrong.

use nqueens_core::methods::{Avoids, MethodState};
use nqueens_core::{Event, Reason, Square};

use super::question::{Answer, Question, Task};
use crate::playback::Run;
use crate::say;
use crate::widget::Context;
use crate::words::{Sentence, Tone, Words};

impl Question {
    pub fn explain(&self, guess: Answer, run: &Run, cx: &Context) -> Sentence {
        let words = cx.words();
        let why = match (self.task, self.answer.square(), self.after.event()) {
            (Task::NextQueen, Some(square), _) => {
                let why = self.why_not(guess, square, run, words);
                say!(words, "predict-places", why, square)
            }
            (Task::NextQueen, None, Some(Event::Backtrack { row, col, reason })) => {
                let square = run.search().shown_at(Square { row, col });
                let (why, lifts) = (
                    self.why_back(guess, reason, run, words),
                    run.description.traits.takes_queens_back,
                );
                say!(words, "predict-backtracks", why, lifts, square)
            }
            (Task::BestMove | Task::BestRow(_), Some(square), _) => {
                let (best, by_pairs) = (self.price(square), self.task == Task::BestMove);
                match guess.square().map(|guess| self.price(guess)) {
                    Some(pairs) if by_pairs => say!(words, "predict-dearer", pairs, square, best),
                    Some(attacks) => say!(words, "predict-more-attacked", attacks, square, best),
                    None => say!(words, "predict-not-stuck", square, pairs = best),
                }
            }
            _ => self.outcome(run, words),
        };
        Tone::Bad.sentence(say!(words, "predict-wrong", why))
    }

    /// Why no queen can be placed.
    fn why_back(&self, guess: Answer, reason: Reason, run: &Run, words: Words) -> String {
        let wiped_out = self.lead_up.iter().find_map(|event| match *event {
            Event::Wipeout { col } => Some(col),
            _ => None,
        });
        let Some(col) = wiped_out.or(self.column) else {
            return say!(words, "predict-no-room", full = !run.search().queens().contains(&None));
        };
        let (column, safe) = (words.col(col), checks_safety(run));
        match (best_cost(run), self.lead_up.last()) {
            (Some(pairs), Some(Event::Cut { .. })) => say!(words, "predict-all-cut", column, pairs),
            _ if wiped_out.is_some() => say!(words, "predict-wipeout", column),
            _ if guess.square().is_some_and(|square| self.lacks_support(square, run)) => {
                say!(words, "predict-unsupported-last", column)
            }
            _ if keeps_arcs(run) => say!(words, "predict-all-left-tried", column),
            _ if reason == Reason::Exhausted => say!(words, "predict-all-tried", column, safe),
            _ => say!(words, "predict-no-row", column, safe),
        }
    }

    /// Why the search takes `next`, and not the guess.
    fn why_not(&self, guess: Answer, next: Square, run: &Run, words: Words) -> String {
        let safe = checks_safety(run);
        let filling = self.as_tested(next).col;
        let column = words.col(filling);
        let Some(guessed) = guess.square() else {
            return say!(words, "predict-rows-left", column, safe);
        };
        if guessed.col != next.col && filling != next.col {
            return say!(words, "predict-pushed", column);
        } else if guessed.col != next.col {
            let fewest = run.description.picks_fewest;
            return say!(words, "predict-other-column", column, fewest);
        }
        let square = self.as_tested(guessed);
        if let Some(attacker) = self.attacker_of(square, run)
            && let Some(line) = attacker.line_to(square)
        {
            return match square == guessed {
                true => say!(words, "predict-attacked", attacker, line),
                false => say!(words, "predict-attacked-as-tested", column, attacker),
            };
        }
        for &event in &self.lead_up {
            if let Event::Cut { row, col, cost: pairs, bound, best } = event
                && square == (Square { row, col })
            {
                return say!(words, "predict-cut", pairs, bound, best);
            }
        }
        if run.description.board.blocked().contains(&square) {
            say!(words, "predict-blocked")
        } else if self.lacks_support(square, run) {
            say!(words, "predict-unsupported")
        } else if next.row < square.row {
            say!(words, "predict-earlier-row", column, safe)
        } else {
            let tried = run.search().branches().iter().any(|branch| branch.square == square);
            say!(words, "predict-passed", column, tried)
        }
    }

    /// Whether arc consistency took a square that is safe from the column that is being filled.
    fn lacks_support(&self, square: Square, run: &Run) -> bool {
        let MethodState::Domains { rows, queue: Some(_), .. } = run.search().method_state() else {
            return false;
        };
        // Revisions may still lie between the question and its answer.
        let drops_it = |event: &Event| {
            matches!(*event, Event::Revise { col, rows, .. }
                if col == square.col && rows.iter().any(|row| row == square.row))
        };
        let is_out = rows[usize::from(square.col)] >> square.row & 1 == 0;
        self.column == Some(square.col)
            && (is_out || self.lead_up.iter().any(drops_it))
            && self.attacker_of(square, run).is_none()
            && !run.description.board.blocked().contains(&square)
    }

    /// The earliest queen whose attack on `square` this method would mind.
    pub fn attacker_of(&self, square: Square, run: &Run) -> Option<Square> {
        let minds = |queen: &Square| match run.description.traits.avoids {
            Avoids::Nothing => false,
            Avoids::SharedRows => queen.row == square.row && queen.col != square.col,
            Avoids::Attacks => queen.col != square.col && queen.line_to(square).is_some(),
        };
        self.queens.iter().copied().find(minds)
    }
}

/// The attacking pairs of the best board so far, if the method keeps one.
pub(super) fn best_cost(run: &Run) -> Option<u32> {
    match run.search().method_state() {
        MethodState::Bound { best, .. } => best.map(|(cost, _)| cost),
        _ => None,
    }
}

/// Whether the method places queens only where none attacks them.
fn checks_safety(run: &Run) -> bool {
    run.description.traits.avoids == Avoids::Attacks
}

/// Whether the method keeps arcs consistent, and so passes over rows that no queen attacks.
fn keeps_arcs(run: &Run) -> bool {
    matches!(run.search().method_state(), MethodState::Domains { queue: Some(_), .. })
}
