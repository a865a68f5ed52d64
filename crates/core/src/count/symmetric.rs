//! Finds the solutions that look the same after a turn.
//!
//! Such a solution survives a half turn, so its queens come in opposite pairs. Placing them a
//! pair at a time halves the depth of the search, which makes it tiny beside the main count.

use super::position::Position;
use crate::Square;
use crate::board::bits;

/// A resumable depth-first search over opposite pairs of queens.
#[derive(Debug, Default)]
pub(super) struct SymmetricSearch {
    pending: Vec<Position>,
}

impl SymmetricSearch {
    /// Starts from a position that a half turn leaves unchanged.
    pub fn start(&mut self, position: Position) {
        self.pending.push(position);
    }

    /// Visits one position. Returns how many of the three turns leave it unchanged if it is a
    /// solution, 0 if it is not, and `None` once the search is over.
    pub fn step(&mut self) -> Option<u64> {
        let position = self.pending.pop()?;
        let Some(col) = bits(position.free_cols).next() else {
            return Some(if survives_quarter_turn(&position) { 3 } else { 1 });
        };
        let last = position.size - 1;
        for row in bits(position.open[usize::from(col)]) {
            let (queen, opposite) = (Square::new(row, col), Square::new(last - row, last - col));
            let mut next = position.clone();
            if next.place(queen) && next.place(opposite) {
                self.pending.push(next);
            }
        }
        Some(0)
    }
}

fn survives_quarter_turn(solution: &Position) -> bool {
    let last = solution.size - 1;
    (0..solution.size).all(|col| {
        let row = solution.open[usize::from(col)].trailing_zeros() as u8;
        solution.is_open(Square::new(col, last - row))
    })
}
