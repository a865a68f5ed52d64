//! Running totals, and goals stated in terms of them.

use crate::{Event, Reason};

/// What a search has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Squares tried: placements, rejections and cuts. For a local search, moves or children
    /// considered.
    pub attempts: u64,
    /// `Place` events.
    pub placements: u64,
    /// `Reject` events.
    pub rejections: u64,
    /// `Backtrack` events.
    pub backtracks: u64,
    /// Backtracks out of a dead end.
    pub dead_ends: u64,
    /// `Solution` events.
    pub solutions: u64,
    /// Comparisons with one placed queen. `None` for methods that make none, and for backtracking
    /// above 12×12, where counting them would slow seeking.
    pub checks: Option<u64>,
    /// Full boards checked by brute force or permutations.
    pub boards: u64,
    /// Reads of the lookup arrays.
    pub lookups: u64,
    /// Squares pruned by forward checking or arc consistency.
    pub pruned: u64,
    /// `Revise` events.
    pub revisions: u64,
    /// `Cut` events.
    pub cuts: u64,
    /// `Move` events that changed the board.
    pub moves: u64,
    /// `Restart` events.
    pub restarts: u64,
    /// `Generation` events.
    pub generations: u64,
    pub(crate) events: u64,
    pub(crate) handled: u64,
}

impl Stats {
    /// Adds what can be told from the event alone. Methods add their own checks and lookups.
    #[inline]
    pub(crate) fn record(&mut self, event: &Event) {
        self.events += 1;
        match *event {
            Event::Reject { .. } => {
                self.attempts += 1;
                self.rejections += 1;
            }
            Event::Place { .. } => {
                self.attempts += 1;
                self.placements += 1;
                self.handled += 1;
            }
            Event::Backtrack { reason, .. } => {
                self.backtracks += 1;
                self.dead_ends += u64::from(reason == Reason::DeadEnd);
            }
            Event::Solution { .. } => self.solutions += 1,
            Event::Prune { rows, .. } => self.pruned += rows.len() as u64,
            Event::Revise { rows, .. } => {
                self.revisions += 1;
                self.pruned += rows.len() as u64;
            }
            Event::Cut { .. } => {
                self.attempts += 1;
                self.cuts += 1;
            }
            Event::Move { row, from, .. } => {
                self.moves += u64::from(row != from);
                self.handled += u64::from(row != from);
            }
            Event::Restart { queens, .. } => {
                self.restarts += 1;
                self.handled += queens.len() as u64;
            }
            Event::Crossover { queens, .. } => self.handled += queens.len() as u64,
            Event::Mutate { .. } => self.handled += 2,
            Event::Generation { .. } => self.generations += 1,
            _ => {}
        }
    }

    pub(crate) fn add_checks(&mut self, count: u64) {
        if let Some(checks) = &mut self.checks {
            *checks += count;
        }
    }
}

/// Names one total of [`Stats`]. Each only ever grows along a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the rest are named for the fields of Stats")]
pub enum Measure {
    /// The position.
    Events,
    /// Queens placed or moved: the one measure that means the same for every method.
    Handled,
    /// Grows with each event that places, moves or lifts a queen, and with each solution.
    Changes,
    Attempts,
    Placements,
    Rejections,
    Backtracks,
    DeadEnds,
    Solutions,
    Checks,
    Boards,
    Lookups,
    Pruned,
    Revisions,
    Cuts,
    Moves,
    Restarts,
    Generations,
}

impl Measure {
    /// The total's name in a state's JSON.
    pub fn name(self) -> &'static str {
        const NAMES: &str = "events handled changes attempts placements rejections backtracks \
            deadEnds solutions checks boards lookups pruned revisions cuts moves restarts generations";
        NAMES.split(' ').nth(self as usize).unwrap_or_default()
    }

    /// Reads this total.
    #[inline]
    pub fn of(self, stats: &Stats) -> u64 {
        match self {
            Self::Events => stats.events,
            Self::Handled => stats.handled,
            Self::Changes => stats.handled + stats.backtracks + stats.solutions,
            Self::Attempts => stats.attempts,
            Self::Placements => stats.placements,
            Self::Rejections => stats.rejections,
            Self::Backtracks => stats.backtracks,
            Self::DeadEnds => stats.dead_ends,
            Self::Solutions => stats.solutions,
            Self::Checks => stats.checks.unwrap_or(0),
            Self::Boards => stats.boards,
            Self::Lookups => stats.lookups,
            Self::Pruned => stats.pruned,
            Self::Revisions => stats.revisions,
            Self::Cuts => stats.cuts,
            Self::Moves => stats.moves,
            Self::Restarts => stats.restarts,
            Self::Generations => stats.generations,
        }
    }
}

/// A moment of a run: the first position where `measure` reaches `count`, or else the end.
///
/// Every way of getting about is one of these. "The 47th solution" and "the next dead end" differ
/// from "position 982" only in their measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    /// The total to watch.
    pub measure: Measure,
    /// The value that it must reach.
    pub count: u64,
}

impl Goal {
    /// The end of the run.
    pub const END: Self = Self::position(u64::MAX);

    /// The moment when `position` events have been applied.
    pub const fn position(position: u64) -> Self {
        Self { measure: Measure::Events, count: position }
    }

    /// The moment just after the solution with this index.
    pub const fn solution(index: u64) -> Self {
        Self { measure: Measure::Solutions, count: index }
    }

    /// Whether a search with these stats has yet to get there.
    #[inline]
    pub fn is_ahead_of(self, stats: &Stats) -> bool {
        self.measure.of(stats) < self.count
    }
}
