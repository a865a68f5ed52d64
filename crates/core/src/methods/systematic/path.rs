//! The queens that a depth-first search has standing.

use crate::board::{RowSets, bits};
use crate::{Board, MAX_SIZE, Queens, Square};

/// A partly filled board, pins included.
#[derive(Clone, Debug)]
pub(super) struct Path {
    pub size: u8,
    /// Every row of the board, one bit each.
    pub all_rows: u32,
    pub blocked: RowSets,
    rows: [u8; MAX_SIZE],
    filled_columns: u32,
}

impl Path {
    pub fn new(board: &Board) -> Self {
        let mut path = Self {
            size: board.size() as u8,
            all_rows: board.all_rows(),
            blocked: *board.blocked_rows(),
            rows: [0; MAX_SIZE],
            filled_columns: 0,
        };
        board.pins().into_iter().for_each(|pin| path.put(pin));
        path
    }

    #[inline]
    pub fn put(&mut self, queen: Square) {
        self.rows[usize::from(queen.col)] = queen.row;
        self.filled_columns |= 1 << queen.col;
    }

    /// Lifts the queen of a column, and says where she stood.
    #[inline]
    pub fn take(&mut self, col: u8) -> Square {
        self.filled_columns &= !(1 << col);
        Square { row: self.rows[usize::from(col)], col }
    }

    pub fn row_in(&self, col: u8) -> Option<u8> {
        (self.filled_columns >> col & 1 == 1).then(|| self.rows[usize::from(col)])
    }

    /// The columns with no queen, one bit each.
    #[inline]
    pub fn empty_columns(&self) -> u32 {
        // The board is square, so it has as many columns as rows.
        self.all_rows & !self.filled_columns
    }

    /// The queens, from the earliest column.
    #[inline]
    pub fn queens(&self) -> impl Iterator<Item = Square> {
        bits(self.filled_columns).map(|col| Square { row: self.rows[usize::from(col)], col })
    }

    /// The rows of a column that are not blocked.
    pub fn unblocked_rows(&self, col: u8) -> u32 {
        self.all_rows & !self.blocked[usize::from(col)]
    }

    /// The rows of an empty column that are neither blocked nor attacked.
    pub fn safe_rows(&self, col: u8) -> u32 {
        self.queens().fold(self.unblocked_rows(col), |rows, queen| rows & !queen.attacks_in(col))
    }

    /// The board, once every column is filled.
    pub fn full_board(&self) -> Queens {
        Queens::from_fn(self.size.into(), |col| self.rows[col])
    }
}
