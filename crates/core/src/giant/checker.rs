//! A second opinion on a solution. It shares no logic with the solver, on purpose.

use super::MAX_QUEENS;

/// Checks that a list of rows, one for each column, solves a board.
///
/// [`feed`](Self::feed) it the rows in order, in chunks of any length, then ask for the
/// [`verdict`](Self::verdict).
#[derive(Clone, Debug)]
pub struct Checker {
    size: usize,
    columns_seen: usize,
    is_sound: bool,
    rows: Seen,
    diagonals: Seen,
    anti_diagonals: Seen,
}

impl Checker {
    /// A checker for a board of `size` columns. A size outside 1 to 10,000,000 never passes.
    pub fn new(size: usize) -> Self {
        let is_sound = (1..=MAX_QUEENS).contains(&size);
        let size = if is_sound { size } else { 0 };
        Self {
            size,
            columns_seen: 0,
            is_sound,
            rows: Seen::below(size),
            diagonals: Seen::below(2 * size),
            anti_diagonals: Seen::below(2 * size),
        }
    }

    /// Takes the rows of the queens in the next columns.
    pub fn feed(&mut self, rows: &[u32]) {
        for &row in rows {
            let (row, col) = (row as usize, self.columns_seen);
            self.is_sound = self.is_sound
                && row < self.size
                && col < self.size
                && self.rows.is_first(row)
                && self.diagonals.is_first(row + self.size - col)
                && self.anti_diagonals.is_first(row + col);
            if !self.is_sound {
                return;
            }
            self.columns_seen += 1;
        }
    }

    /// Whether every column has had exactly one queen, on the board, and no two share a line.
    pub fn verdict(&self) -> bool {
        self.is_sound && self.columns_seen == self.size
    }
}

/// The numbers met so far, one bit each.
#[derive(Clone, Debug)]
struct Seen(Vec<u8>);

impl Seen {
    fn below(limit: usize) -> Self {
        Self(vec![0; limit.div_ceil(8)])
    }

    /// Records `number`, and says whether it is new.
    #[inline(always)]
    fn is_first(&mut self, number: usize) -> bool {
        let (byte, bit) = (&mut self.0[number / 8], 1 << (number % 8));
        let is_new = *byte & bit == 0;
        *byte |= bit;
        is_new
    }
}
