//! What is left to search inside a border, facing the way that looks cheapest.

use super::position::Position;
use crate::board::bits;

/// The last few columns are all but forced, so they say little about the size of a search.
const FORCED_COLUMNS: usize = 4;

/// A column that still needs a queen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Column {
    /// The rows that the border, the pins and the blocked squares leave open.
    pub open: u32,
    /// How far this is from the column searched before it: more than 1 if queens stand between.
    pub gap: u32,
}

/// The columns to fill, in order, and the rows to fill them with.
///
/// The top and bottom rows always hold border queens, so bit 0 of a task's sets is row 1. That
/// is what lets 16 bits serve an 18×18 board.
#[derive(Debug, Default)]
pub(super) struct Task {
    pub columns: Vec<Column>,
    pub free_rows: u32,
}

impl Task {
    /// Of the four sides from which `position` could be searched, takes the one with the fewest
    /// choices early on, where each choice multiplies the work.
    pub fn new(position: &Position) -> Self {
        let mut best = Self::default();
        let mut least_cost = u64::MAX;
        for position in [position, &position.transposed()] {
            for backwards in [false, true] {
                let task = Self::sweeping(position, backwards);
                let cost = task.estimated_cost();
                if cost <= least_cost {
                    (best, least_cost) = (task, cost);
                }
            }
        }
        best
    }

    fn sweeping(position: &Position, backwards: bool) -> Self {
        let free_cols = position.free_cols;
        let mut columns = Vec::with_capacity(position.size.into());
        let mut previous = 0;
        for step in bits(if backwards { free_cols.reverse_bits() } else { free_cols }) {
            let col = if backwards { 31 - step } else { step };
            let open = position.open[usize::from(col)] >> 1;
            columns.push(Column { open, gap: (step - previous).into() });
            previous = step;
        }
        Self { columns, free_rows: position.free_rows >> 1 }
    }

    fn estimated_cost(&self) -> u64 {
        let early = &self.columns[..self.columns.len().saturating_sub(FORCED_COLUMNS)];
        early.iter().fold(1, |cost, column| cost.saturating_mul(column.open.count_ones().into()))
    }
}
