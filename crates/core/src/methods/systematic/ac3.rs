//! Arc consistency (AC-3), before the search and after each placement.
//!
//! The arc from one column to another is consistent when every row of the first has support: a row
//! of the second that it does not attack.

use super::depth_first::DepthFirst;
use super::domains::{self, Domains};
use super::path::Path;
use super::rule::Rule;
use crate::board::{RowSets, bits};
use crate::methods::{Family, Method, MethodState, Traits};
use crate::stats::Measure;
use crate::{Event, MAX_SIZE, Options, RowSet, Square};

pub static METHOD: Method = Method {
    id: "ac3",
    family: Family::Complete,
    max_size: MAX_SIZE,
    options: domains::OPTIONS,
    measures: &[Measure::Revisions, Measure::Pruned],
    restarts: 0,
    traits: Traits { fills_in_order: false, ..Traits::BACKTRACKING },
    start: |options| DepthFirst::start(&options.board, Ac3::new(options)),
};

#[derive(Clone)]
struct Ac3 {
    domains: Domains,
    /// Arcs as (column to revise, column to revise it against), oldest first.
    queue: Vec<(u8, u8)>,
    /// For each column, the columns whose arc into it is in the queue.
    queued: RowSets,
}

impl Ac3 {
    fn new(options: &Options) -> Self {
        let mut rule =
            Self { domains: Domains::new(options), queue: Vec::new(), queued: [0; MAX_SIZE] };
        let empty_columns = Path::new(&options.board).empty_columns();
        bits(empty_columns).for_each(|col| rule.queue_arcs_into(col, empty_columns));
        rule
    }

    fn queue_arcs_into(&mut self, target: u8, sources: u32) {
        let queued = &mut self.queued[usize::from(target)];
        let new_sources = sources & !*queued & !(1 << target);
        *queued |= new_sources;
        self.queue.extend(bits(new_sources).map(|col| (col, target)));
    }

    fn unsupported_rows(&self, col: u8, against: u8) -> u32 {
        let has_no_support =
            |&row: &u8| self.domains.of(against) & !Square { row, col }.attacks_in(against) == 0;
        bits(self.domains.of(col)).filter(has_no_support).fold(0, |rows, row| rows | 1 << row)
    }
}

impl Rule for Ac3 {
    fn next_column(&self, path: &Path) -> u8 {
        self.domains.next_column(path)
    }

    fn candidates(&self, _: &Path, col: u8) -> u32 {
        self.domains.of(col)
    }

    fn placed(&mut self, path: &Path, queen: Square) {
        self.domains.assign(queen);
        self.queue_arcs_into(queen.col, path.empty_columns());
    }

    fn is_propagating(&self) -> bool {
        !self.queue.is_empty() || self.domains.is_wiped_out()
    }

    fn propagate(&mut self, path: &Path) -> Option<Event> {
        if self.domains.is_wiped_out() {
            self.queue.clear();
            self.queued = [0; MAX_SIZE];
            return self.domains.report_wipeout();
        }
        let (col, against) = *self.queue.first()?;
        self.queue.remove(0);
        self.queued[usize::from(against)] &= !(1 << col);
        let rows = self.unsupported_rows(col, against);
        if rows != 0 {
            self.domains.remove(col, rows);
            // The dropped rows supported nothing in `against`, so that arc needs no second look.
            self.queue_arcs_into(col, path.empty_columns() & !(1 << against));
        }
        Some(Event::Revise { col, against, rows: RowSet(rows) })
    }

    fn restore(&mut self, path: &Path) -> Option<Event> {
        self.domains.restore(path)
    }

    fn lifted(&mut self, _: &Path, _: Square) {
        self.domains.unassign();
    }

    fn method_state(&self, path: &Path) -> MethodState<'_> {
        self.domains.state(path, Some(&self.queue))
    }
}
