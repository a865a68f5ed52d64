//! Whether a board can still be finished, and in how many ways.

use super::search::Search;
use crate::Board;

/// The slices spent on counting once a completion is known: some tenths of a second.
const COUNTING_SLICES: u32 = 4000;

/// What is known so far about finishing a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// Nothing yet.
    Looking,
    /// No solution holds all the queens.
    Impossible,
    /// The board can be finished.
    Possible {
        /// One way to finish it, as the row for each column.
        solution: Vec<u8>,
        /// How many ways there are. `None` while counting, and for good if that takes too long.
        ways: Option<u64>,
    },
}

/// Looks for one completion of a board for as long as it takes, then counts them all if it can.
#[derive(Clone, Debug)]
pub struct Completer {
    search: Search,
    counting_slices_left: u32,
}

impl Completer {
    /// Starts on `board`, whose pins are the player's queens.
    pub fn new(board: &Board) -> Self {
        Self { search: Search::new(board, 0), counting_slices_left: COUNTING_SLICES }
    }

    /// Does one short slice of work. True when there is nothing more to learn.
    pub fn work(&mut self) -> bool {
        if self.counting_slices_left > 0 {
            self.search.work();
            self.counting_slices_left -= u32::from(self.search.found > 0);
        }
        self.counting_slices_left == 0 || self.search.is_exhausted()
    }

    /// What has been learnt so far.
    pub fn outlook(&self) -> Outlook {
        let is_counted = self.search.is_exhausted();
        match self.search.first.clone() {
            Some(solution) => {
                Outlook::Possible { solution, ways: is_counted.then_some(self.search.found) }
            }
            None if is_counted => Outlook::Impossible,
            None => Outlook::Looking,
        }
    }
}
