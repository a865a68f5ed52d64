//! A board with some queens on it, seen as the squares that they leave open.

use crate::board::{RowSets, bits};
use crate::{Board, MAX_SIZE, Square};

/// Some queens, none attacking another, and where the rest may still go.
#[derive(Clone, Debug)]
pub(super) struct Position {
    pub size: u8,
    /// The open rows of each column. A column with a queen keeps only her row.
    pub open: RowSets,
    /// The rows without a queen, one bit each.
    pub free_rows: u32,
    /// The columns without a queen, one bit each.
    pub free_cols: u32,
}

impl Position {
    /// The board with its pins placed. If they cannot all stand, no square is open.
    pub fn new(board: &Board) -> Self {
        let mut position = Self {
            size: board.size() as u8,
            open: board.open_rows().unwrap_or([0; MAX_SIZE]),
            free_rows: board.all_rows(),
            free_cols: board.all_rows(),
        };
        for pin in board.pins() {
            position.occupy(pin);
        }
        position
    }

    /// Puts a queen on `square`, or returns false if it is not open. Placing the same queen a
    /// second time succeeds and changes nothing.
    pub fn place(&mut self, square: Square) -> bool {
        if !self.is_open(square) {
            return false;
        }
        for col in 0..self.size {
            self.open[usize::from(col)] &= !square.attacks_in(col);
        }
        self.open[usize::from(square.col)] = 1 << square.row;
        self.occupy(square);
        true
    }

    /// Whether a queen stands on `square`, or could.
    pub fn is_open(&self, square: Square) -> bool {
        self.open[usize::from(square.col)] >> square.row & 1 == 1
    }

    /// The same position, flipped about its main diagonal.
    pub fn transposed(&self) -> Self {
        let mut open = [0; MAX_SIZE];
        for (col, &rows) in self.open.iter().enumerate() {
            for row in bits(rows) {
                open[usize::from(row)] |= 1 << col;
            }
        }
        Self { size: self.size, open, free_rows: self.free_cols, free_cols: self.free_rows }
    }

    fn occupy(&mut self, square: Square) {
        self.free_rows &= !(1 << square.row);
        self.free_cols &= !(1 << square.col);
    }
}
