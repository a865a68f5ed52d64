//! Counting attacks in constant time, for the methods that allow them.

use crate::{MAX_SIZE, Square};

/// How many queens stand on each row and diagonal, and how many pairs that makes.
#[derive(Clone, Debug)]
pub(super) struct Attacks {
    rows: [u8; MAX_SIZE],
    diagonals: [u8; 2 * MAX_SIZE],
    anti_diagonals: [u8; 2 * MAX_SIZE],
    pairs: u32,
}

impl Attacks {
    /// Counts `queens`, no two of which may share a column.
    pub fn of(queens: &[Square]) -> Self {
        let mut attacks = Self {
            rows: [0; MAX_SIZE],
            diagonals: [0; 2 * MAX_SIZE],
            anti_diagonals: [0; 2 * MAX_SIZE],
            pairs: 0,
        };
        queens.iter().for_each(|&queen| attacks.add(queen));
        attacks
    }

    /// The number of attacking pairs.
    pub fn pairs(&self) -> u32 {
        self.pairs
    }

    /// How many queens attack an empty square from other columns.
    #[inline]
    pub fn on(&self, square: Square) -> u32 {
        let (row, diagonal, anti_diagonal) = lines_through(square);
        u32::from(self.rows[row] + self.diagonals[diagonal] + self.anti_diagonals[anti_diagonal])
    }

    pub fn add(&mut self, queen: Square) {
        self.pairs += self.on(queen);
        self.adjust(queen, 1);
    }

    pub fn remove(&mut self, queen: Square) {
        self.adjust(queen, -1);
        self.pairs -= self.on(queen);
    }

    fn adjust(&mut self, queen: Square, change: i8) {
        let (row, diagonal, anti_diagonal) = lines_through(queen);
        for count in [
            &mut self.rows[row],
            &mut self.diagonals[diagonal],
            &mut self.anti_diagonals[anti_diagonal],
        ] {
            *count = count.wrapping_add_signed(change);
        }
    }
}

#[inline]
fn lines_through(square: Square) -> (usize, usize, usize) {
    let (row, col) = (usize::from(square.row), usize::from(square.col));
    (row, row + MAX_SIZE - col, row + col)
}
