//! The part of the search tree that lies along the current path.

use crate::{Event, Square, Stats};

/// A placement in the search tree, with all that was tried below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// Where the queen went.
    pub square: Square,
    /// How many placements lie above this one.
    pub depth: u8,
    /// Whether a solution has been found below it.
    pub has_solution: bool,
    /// The position just after the placement.
    pub start: u64,
    /// The position just after its backtrack, or `u64::MAX` until that has come.
    pub end: u64,
}

impl Branch {
    /// Whether the queen still stands.
    pub fn is_open(&self) -> bool {
        self.end == u64::MAX
    }
}

/// The placements on the current path and their finished siblings, in the order made.
#[derive(Clone, Default)]
pub(crate) struct Branches(pub Vec<Branch>);

impl Branches {
    /// Takes in an event that `stats` has already counted.
    #[inline(always)]
    pub fn follow(&mut self, event: &Event, stats: &Stats) {
        let standing = (stats.placements - stats.backtracks) as u8;
        match *event {
            Event::Place { row, col } => self.0.push(Branch {
                square: Square { row, col },
                depth: standing - 1,
                has_solution: false,
                start: stats.events,
                end: u64::MAX,
            }),
            Event::Solution { .. } => self.note_solution(),
            Event::Backtrack { .. } => {
                while self.0.pop_if(|branch| branch.depth > standing).is_some() {}
                if let Some(branch) = self.0.last_mut() {
                    branch.end = stats.events;
                }
            }
            _ => {}
        }
    }

    pub fn note_solution(&mut self) {
        self.0.iter_mut().for_each(|branch| branch.has_solution |= branch.is_open());
    }
}
