//! Which rows and diagonals hold a queen.
//!
//! One bit for each line keeps even a huge board's lines in the processor's cache. A bit cannot
//! say how many queens share a line, but so few do that the repairs keep them in a list.

use std::collections::TryReserveError;

/// A row, a diagonal or an anti-diagonal. All three kinds share one numbering.
pub(super) type LineId = u32;

/// How the row changes from one column to the next along each of [`Lines::through`]'s lines.
pub(super) const SLOPES: [i32; 3] = [0, 1, -1];

/// The set of lines with at least one queen.
#[derive(Debug)]
pub(super) struct Lines {
    size: u32,
    words: Vec<u32>,
}

impl Lines {
    /// Reserves the memory but leaves it untouched: see [`Self::prepare_for`].
    pub fn reserve(size: u32) -> Result<Self, TryReserveError> {
        let mut words = Vec::new();
        words.try_reserve_exact(words_for(size))?;
        Ok(Self { size, words })
    }

    /// Clears the share of the memory that `queens` queens account for, so that a large board
    /// can be cleared by degrees. The set is ready once this has been given the board's size.
    pub fn prepare_for(&mut self, queens: u32) {
        self.words.resize(words_for(queens), 0);
    }

    /// Forgets every queen. The set must then be prepared again.
    pub fn reset(&mut self) {
        self.words.clear();
    }

    /// The row, the diagonal and the anti-diagonal through a square.
    #[inline(always)]
    pub fn through(&self, row: u32, col: u32) -> [LineId; 3] {
        [row, 2 * self.size + row - col, 3 * self.size + row + col]
    }

    #[inline(always)]
    pub fn is_taken(&self, line: LineId) -> bool {
        self.words[line as usize / 32] >> (line % 32) & 1 == 1
    }

    /// Records a queen on a square.
    #[inline(always)]
    pub fn take_all_through(&mut self, row: u32, col: u32) {
        let [row, diagonal, anti_diagonal] = self.through(row, col);
        self.take(row);
        self.take(diagonal);
        self.take(anti_diagonal);
    }

    #[inline(always)]
    fn take(&mut self, line: LineId) {
        self.words[line as usize / 32] |= 1 << (line % 32);
    }

    pub fn release(&mut self, line: LineId) {
        self.words[line as usize / 32] &= !(1 << (line % 32));
    }
}

/// A board has `size` rows, and just under twice as many diagonals each way.
fn words_for(size: u32) -> usize {
    (5 * size as usize).div_ceil(32)
}
