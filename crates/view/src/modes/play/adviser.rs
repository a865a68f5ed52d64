//! Says whether a board can still be finished, and gives hints, a slice of work at a time.

use nqueens_core::internals::{Completer, Hint, Hinter, Outlook, attacking_pairs};
use nqueens_core::{Board, Square};

use crate::words::Tone::{Bad, Good, Now, Plain};
use crate::words::{Naming, Sentence, counted};

pub(super) struct Adviser {
    completer: Completer,
    is_completing: bool,
    hinter: Option<Hinter>,
}

impl Adviser {
    pub fn new(board: &Board) -> Self {
        let mut completer = Completer::new(board);
        // Most boards are settled at once, and then "still looking" never flickers past.
        let is_completing = !(0..8).any(|_| completer.work());
        Self { completer, is_completing, hinter: None }
    }

    pub fn ask_for_hint(&mut self, board: &Board, queens_in_order: &[Square]) {
        let hinter = self.hinter.insert(Hinter::new(board, queens_in_order));
        (0..8).any(|_| hinter.work());
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hinter.as_ref()?.hint()
    }

    fn is_hinting(&self) -> bool {
        self.hinter.is_some() && self.hint().is_none()
    }

    pub fn is_thinking(&self) -> bool {
        self.is_completing || self.is_hinting()
    }

    /// Whether the reader is kept waiting for a verdict or a hint.
    pub fn is_looking(&self) -> bool {
        self.is_hinting()
            || (self.is_completing && matches!(self.completer.outlook(), Outlook::Looking))
    }

    pub fn stop(&mut self) {
        (self.is_completing, self.hinter) = (false, None);
    }

    pub fn think(&mut self, has_time: &mut dyn FnMut() -> bool) {
        while self.is_thinking() {
            match &mut self.hinter {
                Some(hinter) if hinter.hint().is_none() => _ = hinter.work(),
                _ => self.is_completing = !self.completer.work(),
            }
            if !has_time() {
                return;
            }
        }
    }

    pub fn sentence(&self, board: &Board, is_solved: bool, names: Naming) -> Sentence {
        let (queens, size) = (board.pins(), board.size());
        if is_solved {
            return Good.say(
                "Solved",
                &format!(": {}, and no two attack each other.", counted(size as u64, "queen")),
            );
        }
        match self.hint() {
            Some(Hint::Place(square)) => {
                return Now.say(
                    "Hint",
                    &format!(": a queen at {} leads to a solution.", names.square(square)),
                );
            }
            Some(Hint::TakeBack(square)) => {
                return Now
                    .say("Hint", &format!(": take back the queen at {}.", names.square(square)));
            }
            Some(Hint::Hopeless) => {
                return Bad.say("No solution exists", " on this board, wherever the queens go.");
            }
            _ => {}
        }
        if let Some((first, second, along)) = attacking_pairs(&queens).next() {
            let lead = if queens.len() >= size { "Not a solution" } else { "Attack" };
            return Bad.say(lead, &format!(": {}.", names.clash(first, second, along)));
        }
        match self.completer.outlook() {
            _ if self.is_looking() => Now.say("Still looking", " for a way to finish this board…"),
            Outlook::Looking => Plain
                .say("Stopped", " looking. It is not known whether this board can be finished."),
            Outlook::Impossible if queens.is_empty() => {
                Bad.say("No solution exists", " on this board.")
            }
            Outlook::Impossible if !board.blocked().is_empty() => Bad.say(
                "Dead end",
                ": this board cannot be finished. Take a queen back, or free a square.",
            ),
            Outlook::Impossible => {
                Bad.say("Dead end", ": this board cannot be finished. Take a queen back.")
            }
            Outlook::Possible { ways, .. } => {
                let ways =
                    ways.map_or(String::new(), |ways| format!(" in {}", counted(ways, "way")));
                match size - queens.len() {
                    1 if size == 1 => Now.say("Place", " the one queen."),
                    left if left == size => Now.say(
                        "Place",
                        &format!(" {left} queens so that no two attack. It can be done{ways}."),
                    ),
                    left => Now.say(
                        "So far, so good.",
                        &format!(" {left} to go, and this board can be finished{ways}."),
                    ),
                }
            }
        }
    }
}
