//! What every method must do, and how it shows its working.

use super::systematic::{Limit, Subtree};
use super::{Genes, History, Member};
use crate::{Event, Queens, Stats};

/// A method's state, with an explicit stack in place of recursion.
pub(crate) trait Machine: CloneMachine + Send + Sync {
    /// Does a bounded amount of work and says what it was. Never called once done.
    fn step(&mut self, stats: &mut Stats) -> Event;

    /// Whether there is nothing left to try.
    fn is_done(&self) -> bool;

    /// Both of the above in one call through the box. Writing the event in place halves the
    /// time of a step in wasm, where copying one is slow.
    fn step_into(&mut self, event: &mut Option<Event>, stats: &mut Stats) -> bool {
        *event = Some(self.step(stats));
        self.is_done()
    }

    /// The row of the queen shown in a column.
    fn row_in(&self, col: u8) -> Option<u8>;

    fn method_state(&self) -> MethodState<'_>;

    /// The column whose rows are being tried.
    fn column(&self) -> Option<u8> {
        None
    }

    /// Whether `Stats::checks` is kept.
    fn counts_checks(&self) -> bool {
        false
    }

    /// Straight after a `Place` or a `Prune`, counts all that lies below the newest queen, if she
    /// has nothing more to prune and the method has a quick way to.
    fn measure_subtree(&self, _limit: Limit) -> Option<Subtree> {
        None
    }

    /// Acts as if that subtree had been searched, so that the next step retreats from it.
    fn pass_subtree(&mut self, _subtree: &Subtree) {}
}

/// Lets a boxed machine be cloned.
pub(crate) trait CloneMachine {
    fn clone_machine(&self) -> Box<dyn Machine>;
}

impl<M: Machine + Clone + 'static> CloneMachine for M {
    fn clone_machine(&self) -> Box<dyn Machine> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Machine> {
    fn clone(&self) -> Self {
        (**self).clone_machine()
    }
}

/// A method's own data structures. Sets of rows and of diagonals have one bit for each.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant's comment explains its fields")]
pub enum MethodState<'a> {
    /// Nothing but the queens.
    Stack,
    /// Which rows, diagonals (`row - col + N - 1`) and anti-diagonals (`row + col`) are taken.
    Arrays { rows: u64, diagonals: u64, anti_diagonals: u64 },
    /// The rows of the current column that are attacked along each line, and the `free` ones
    /// that are still to be tried.
    Masks { rows: u32, diagonals: u32, anti_diagonals: u32, free: u32 },
    /// The `rows` that each column may still take, and the arcs waiting to be revised, if the
    /// method keeps a queue. If it fills the column with the fewest rows first, the newest
    /// queen's was `picked_from` these.
    Domains { rows: &'a [u32], queue: Option<&'a [(u8, u8)]>, picked_from: Option<&'a [u32]> },
    /// The `cost` so far, a lower `bound` for the empty columns, and the `best` board with its cost.
    Bound { cost: u32, bound: u32, best: Option<(u32, Queens)> },
    /// The `cost` of the board, its `history`, and annealing's `temperature`.
    Local { cost: u32, history: &'a History, temperature: Option<f64> },
    /// The `members` of this generation, the `parents` picked, how many children are `born`, and
    /// the `history` of best and mean fitness. Their `genes` say how they are bred.
    Population {
        genes: Genes,
        members: &'a [Member],
        parents: Option<[u32; 2]>,
        born: u32,
        history: &'a History,
    },
}
