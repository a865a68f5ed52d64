//! Forward checking: each new queen prunes the rows that she attacks in the empty columns.

use super::depth_first::DepthFirst;
use super::domains::{self, Domains};
use super::path::Path;
use super::rule::Rule;
use super::subtree::pruning;
use super::{Limit, Subtree};
use crate::board::bits;
use crate::methods::{Family, Method, MethodState, Traits};
use crate::stats::Measure;
use crate::{Event, MAX_SIZE, RowSet, Square};

pub static METHOD: Method = Method {
    id: "forward-checking",
    family: Family::Complete,
    max_size: MAX_SIZE,
    options: domains::OPTIONS,
    measures: &[Measure::Pruned],
    restarts: 0,
    traits: Traits { fills_in_order: false, ..Traits::BACKTRACKING },
    start: |options| {
        let rule = ForwardChecking {
            domains: Domains::new(options),
            newest: Square::new(0, 0),
            columns_to_prune: 0,
        };
        DepthFirst::start(&options.board, rule)
    },
};

#[derive(Clone)]
struct ForwardChecking {
    domains: Domains,
    newest: Square,
    /// The columns that have yet to lose rows to the newest queen, one bit each.
    columns_to_prune: u32,
}

impl ForwardChecking {
    fn doomed_rows(&self, col: u8) -> u32 {
        self.domains.of(col) & self.newest.attacks_in(col)
    }
}

impl Rule for ForwardChecking {
    fn next_column(&self, path: &Path) -> u8 {
        self.domains.next_column(path)
    }

    fn candidates(&self, _: &Path, col: u8) -> u32 {
        self.domains.of(col)
    }

    fn placed(&mut self, path: &Path, queen: Square) {
        self.domains.assign(queen);
        self.newest = queen;
        let affected = bits(path.empty_columns()).filter(|&col| self.doomed_rows(col) != 0);
        self.columns_to_prune = affected.fold(0, |columns, col| columns | 1 << col);
    }

    fn is_propagating(&self) -> bool {
        self.columns_to_prune != 0 || self.domains.is_wiped_out()
    }

    fn propagate(&mut self, _: &Path) -> Option<Event> {
        if self.domains.is_wiped_out() {
            self.columns_to_prune = 0;
            return self.domains.report_wipeout();
        }
        let col = bits(self.columns_to_prune).next()?;
        self.columns_to_prune &= !(1 << col);
        let rows = self.doomed_rows(col);
        self.domains.remove(col, rows);
        Some(Event::Prune { col, rows: RowSet(rows), by: self.newest })
    }

    fn restore(&mut self, path: &Path) -> Option<Event> {
        self.domains.restore(path)
    }

    fn lifted(&mut self, _: &Path, _: Square) {
        self.domains.unassign();
    }

    fn method_state(&self, path: &Path) -> MethodState<'_> {
        self.domains.state(path, None)
    }

    fn measure_subtree(&self, path: &Path, limit: Limit) -> Option<Subtree> {
        Some(pruning::count(path, &self.domains, limit))
    }
}
