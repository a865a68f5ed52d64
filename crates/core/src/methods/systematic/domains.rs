//! The rows that each column may still take, for the methods that look ahead.

use super::path::Path;
use crate::board::{RowSets, bits};
use crate::methods::MethodState;
use crate::options::OptionName;
use crate::{Event, Options, Order, Square};

/// The options that the look-ahead methods read.
pub(super) const OPTIONS: &[OptionName] =
    &[OptionName::Stop, OptionName::Pins, OptionName::Blocked, OptionName::Order];

#[derive(Clone)]
pub(super) struct Domains {
    pub rows: RowSets,
    /// The domains as they were before each placement.
    saved: Vec<RowSets>,
    pub order: Order,
    /// A column that has lost its last row, until that is reported.
    wiped_out: Option<u8>,
}

impl Domains {
    /// Pins and blocked squares have already taken their rows at position 0.
    pub fn new(options: &Options) -> Self {
        let rows = options.board.open_rows().unwrap_or_default();
        let wiped_out = (0..options.board.size() as u8).find(|&col| rows[usize::from(col)] == 0);
        Self { rows, saved: Vec::new(), order: options.order, wiped_out }
    }

    pub fn of(&self, col: u8) -> u32 {
        self.rows[usize::from(col)]
    }

    pub fn next_column(&self, path: &Path) -> u8 {
        choose_column(self.order, &self.rows, path.empty_columns())
    }

    /// Saves the domains, and narrows the queen's own column to her row.
    pub fn assign(&mut self, queen: Square) {
        self.saved.push(self.rows);
        self.rows[usize::from(queen.col)] = 1 << queen.row;
    }

    pub fn remove(&mut self, col: u8, rows: u32) {
        self.rows[usize::from(col)] &= !rows;
        if self.of(col) == 0 {
            self.wiped_out = Some(col);
        }
    }

    pub fn is_wiped_out(&self) -> bool {
        self.wiped_out.is_some()
    }

    pub fn report_wipeout(&mut self) -> Option<Event> {
        self.wiped_out.take().map(|col| Event::Wipeout { col })
    }

    /// Gives the empty columns back what the last placement took, if it took anything.
    pub fn restore(&mut self, path: &Path) -> Option<Event> {
        let saved = self.saved.last()?;
        let mut count = 0;
        for col in bits(path.empty_columns()).map(usize::from) {
            count += (saved[col] ^ self.rows[col]).count_ones();
            self.rows[col] = saved[col];
        }
        (count > 0).then_some(Event::Restore { count })
    }

    /// These domains, with the method's `queue` if it has one.
    pub fn state<'a>(&'a self, path: &Path, queue: Option<&'a [(u8, u8)]>) -> MethodState<'a> {
        let size = usize::from(path.size);
        let picked_from = self.saved.last().filter(|_| self.order == Order::FewestFirst);
        let picked_from = picked_from.map(|rows| &rows[..size]);
        MethodState::Domains { rows: &self.rows[..size], queue, picked_from }
    }

    pub fn unassign(&mut self) {
        self.rows = self.saved.pop().unwrap_or(self.rows);
    }
}

/// Which of the `empty` columns to fill next, given the rows that each may still take.
#[inline]
pub(super) fn choose_column(order: Order, rows: &RowSets, empty: u32) -> u8 {
    let next = match order {
        Order::InOrder => bits(empty).next(),
        Order::FewestFirst => bits(empty).min_by_key(|&col| rows[usize::from(col)].count_ones()),
    };
    next.unwrap_or_default()
}
