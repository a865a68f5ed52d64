//! A resumable search for the completions of a board, built for speed rather than for show.

use crate::board::{RowSets, bits};
use crate::random::Random;
use crate::{Board, Square};

/// The steps in one slice of work. A step takes about 0.1 µs on the largest board.
const STEPS_PER_SLICE: u32 = 1000;

/// A row's open squares are counted up to this many. Roomier rows are not worth branching on.
const FEW: usize = 4;

/// A depth-first search that splits on one square at a time: a queen goes there, or none does.
#[derive(Clone, Debug)]
pub(super) struct Search {
    size: usize,
    /// The branches still to explore, the next one last.
    branches: Vec<Branch>,
    /// Trying squares from the top down leads into huge dead ends on large boards; chance does not.
    random: Random,
    /// The first completion found, as the row for each column.
    pub first: Option<Vec<u8>>,
    /// How many completions have been found.
    pub found: u64,
}

impl Search {
    /// A search of `board`. The seed decides which completion comes first.
    pub fn new(board: &Board, seed: u32) -> Self {
        let all = board.all_rows();
        let root = board.open_rows().map(|open| Branch { open, free_cols: all, free_rows: all });
        Self {
            size: board.size(),
            branches: root.into_iter().collect(),
            random: Random::new(seed),
            first: None,
            found: 0,
        }
    }

    /// Whether every completion has been found.
    pub fn is_exhausted(&self) -> bool {
        self.branches.is_empty()
    }

    /// Whether the board can be finished, once that is known.
    pub fn is_solvable(&self) -> Option<bool> {
        (self.found > 0 || self.is_exhausted()).then_some(self.found > 0)
    }

    /// Does one slice of work, which ends early on the first completion.
    pub fn work(&mut self) {
        for _ in 0..STEPS_PER_SLICE {
            let Some(branch) = self.branches.last_mut() else { return };
            if branch.free_cols == 0 {
                self.found += 1;
                if self.first.is_none() {
                    let columns = branch.open.iter().take(self.size);
                    self.first = Some(columns.map(|rows| rows.trailing_zeros() as u8).collect());
                    self.branches.pop();
                    return;
                }
                self.branches.pop();
                continue;
            }
            match branch.tightest_square(&mut self.random) {
                None => drop(self.branches.pop()),
                Some((square, 1)) => branch.place(square),
                Some((square, _)) => {
                    let mut with_queen = branch.clone();
                    with_queen.place(square);
                    branch.open[square.col as usize] &= !(1 << square.row);
                    self.branches.push(with_queen);
                }
            }
        }
    }
}

/// A partly filled board.
#[derive(Clone, Debug)]
struct Branch {
    /// The rows still open in each column. A filled column keeps only its queen's row.
    open: RowSets,
    free_cols: u32,
    free_rows: u32,
}

impl Branch {
    fn place(&mut self, queen: Square) {
        self.free_cols &= !(1 << queen.col);
        self.free_rows &= !(1 << queen.row);
        self.open[queen.col as usize] = 1 << queen.row;
        for col in bits(self.free_cols) {
            self.open[col as usize] &= !queen.attacks_in(col);
        }
    }

    /// An open square of the free column or row that has the fewest, and how many it has.
    /// `None` if one of them has no open square left.
    fn tightest_square(&self, random: &mut Random) -> Option<(Square, u32)> {
        let (mut fewest, mut tightest_col) = (u32::MAX, 0);
        // Entry `count` holds the rows with more than `count` open squares.
        let mut more_than = [0; FEW];
        for col in bits(self.free_cols) {
            let rows = self.open[col as usize];
            if rows.count_ones() < fewest {
                (fewest, tightest_col) = (rows.count_ones(), col);
            }
            for count in (1..FEW).rev() {
                more_than[count] |= more_than[count - 1] & rows;
            }
            more_than[0] |= rows;
        }
        for (count, roomier) in (0..fewest).zip(more_than) {
            if let Some(row) = bits(self.free_rows & !roomier).next() {
                let is_open = |&col: &u8| self.open[col as usize] >> row & 1 == 1;
                return Some((Square { row, col: bits(self.free_cols).find(is_open)? }, count));
            }
        }
        let row = bits(self.open[tightest_col as usize]).nth(random.below(fewest) as usize)?;
        Some((Square { row, col: tightest_col }, fewest))
    }
}
