//! Seeded puzzles with exactly one completion.

use super::search::Search;
use crate::random::Random;
use crate::{Board, Square};

/// Finds a random solution, then lifts its queens in random order, putting back each one without
/// which there would be a second completion. No pin of the finished puzzle can be spared.
#[derive(Clone, Debug)]
pub struct PuzzleMaker {
    empty: Board,
    random: Random,
    /// The queens still standing. Those not yet tried come first.
    pins: Vec<Square>,
    /// How many pins have yet to be tried; `None` until there is a solution to start from.
    untried: Option<usize>,
    search: Search,
}

impl PuzzleMaker {
    /// Starts a puzzle. `None` for a size with no solutions (2 and 3) or outside 1 to 32.
    pub fn new(size: usize, seed: u32) -> Option<Self> {
        let empty = Board::new(size).ok().filter(|_| !matches!(size, 2 | 3))?;
        let search = Search::new(&empty, seed);
        Some(Self { empty, random: Random::new(seed), pins: Vec::new(), untried: None, search })
    }

    /// Does one short slice of work. True when the puzzle is ready.
    pub fn work(&mut self) -> bool {
        if self.untried == Some(0) {
            return true;
        }
        self.search.work();
        let untried = match (self.untried, self.search.is_solvable()) {
            (None, Some(_)) => self.pin_the_solution(),
            (None, None) => {
                // A fresh start is far quicker than climbing out of an unlucky one.
                self.search = Search::new(&self.empty, self.random.below(u32::MAX));
                return false;
            }
            (Some(_), None) => return false,
            (Some(untried), Some(has_rival)) => {
                if !has_rival {
                    self.pins.remove(untried - 1);
                }
                untried - 1
            }
        };
        self.untried = Some(untried);
        if let Some(board) = untried.checked_sub(1).and_then(|next| self.board_of_rivals(next)) {
            self.search = Search::new(&board, 0);
        }
        untried == 0
    }

    /// The puzzle's queens, column by column. They are final once `work` has returned true.
    pub fn pins(&self) -> Vec<Square> {
        self.empty.clone().with_pins(&self.pins).map_or(Vec::new(), |board| board.pins())
    }

    /// Pins every queen of the solution that was found, and says how many that is.
    fn pin_the_solution(&mut self) -> usize {
        for (col, row) in (0..).zip(self.search.first.take().unwrap_or_default()) {
            self.pins.push(Square { row, col });
        }
        self.random.shuffle(&mut self.pins);
        self.pins.len()
    }

    /// The board whose solutions are the extra completions that lifting this pin would let in.
    fn board_of_rivals(&self, pin: usize) -> Option<Board> {
        let mut others = self.pins.clone();
        let lifted = others.remove(pin);
        self.empty.clone().with_pins(&others).ok()?.with_blocked(&[lifted]).ok()
    }
}
