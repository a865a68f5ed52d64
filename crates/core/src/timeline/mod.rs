//! Getting about in a run without storing its history.

mod checkpoints;

pub use crate::branches::Branch;
pub use crate::stats::{Goal, Measure};
use crate::{Event, OptionError, Options, Search, Stats};
use checkpoints::Checkpoints;

/// Copies of the last few moments passed, so that stepping back is quick however far apart the
/// checkpoints have become.
const TRAIL_LENGTH: usize = 16;
/// Steps of work between those copies.
const TRAIL_GAP: u64 = 8192;

/// A [`Search`] that can also step back, seek and skip.
///
/// It keeps a bounded number of copies of the search and replays from the nearest, so its memory
/// is capped however long the run. A state depends only on the position, never on the way there.
/// The seeks return when they arrive, which on a large board can be never.
///
/// ```
/// use nqueens_core::{Landmark, Options, Timeline};
///
/// let mut timeline = Timeline::new(&Options::new(8)?)?;
/// timeline.skip(Landmark::Solution);
/// assert_eq!(timeline.search().at(), 982);
/// timeline.back();
/// assert_eq!(timeline.search().stats().solutions, 0);
/// timeline.seek(u64::MAX);
/// assert_eq!(timeline.end(), Some(17_868));
/// # Ok::<(), nqueens_core::OptionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timeline {
    now: Search,
    /// Runs ahead in the background to find the end.
    scout: Search,
    checkpoints: Checkpoints,
    trail: Vec<Search>,
    work_since_trail: u64,
}

/// A kind of event to skip to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Landmark {
    /// A solution.
    Solution,
    /// The backtrack out of a dead end.
    DeadEnd,
    /// Any backtrack.
    Backtrack,
}

impl Timeline {
    /// A timeline at position 0, or the reason why the method cannot take these options.
    pub fn new(options: &Options) -> Result<Self, OptionError> {
        Search::new(options).map(Self::of)
    }

    /// The timeline of a search that is at position 0.
    #[doc(hidden)]
    pub fn of(now: Search) -> Self {
        let (scout, checkpoints) = (now.clone(), Checkpoints::new(&now));
        Self { now, scout, checkpoints, trail: Vec::new(), work_since_trail: 0 }
    }

    /// The search at the current position.
    pub fn search(&self) -> &Search {
        &self.now
    }

    /// The last position, once it has been reached.
    pub fn end(&self) -> Option<u64> {
        self.checkpoints.is_complete().then_some(self.checkpoints.explored().events)
    }

    /// Goes one event forward and returns it; `None` at the end.
    pub fn step(&mut self) -> Option<Event> {
        if self.now.is_done() {
            return None;
        }
        self.advance(Goal::position(self.now.at() + 1), &mut || true);
        self.now.event()
    }

    /// Goes one event back, unless at the start.
    pub fn back(&mut self) {
        self.seek(self.now.at().saturating_sub(1));
    }

    /// Goes to a position. One past the end means the end.
    pub fn seek(&mut self, position: u64) {
        self.travel(Goal::position(position), &mut || true);
    }

    /// Goes to just after the solution with this index, counted from 1, or else to the end.
    pub fn seek_solution(&mut self, index: u64) {
        self.travel(Goal::solution(index), &mut || true);
    }

    /// Goes to just after the next such event, or else to the end.
    pub fn skip(&mut self, landmark: Landmark) {
        self.travel(self.goal_of(landmark, true), &mut || true);
    }

    /// Goes to just after the previous such event, or else to the start.
    pub fn skip_back(&mut self, landmark: Landmark) {
        self.travel(self.goal_of(landmark, false), &mut || true);
    }
}

/// The same moves in slices, for a page that must stay responsive. Each asks `keep_going` after
/// every stride of work, and returns whether it arrived; call it again to go on.
#[doc(hidden)]
impl Timeline {
    /// Heads for `goal` from the nearest known moment before it.
    pub fn travel(&mut self, goal: Goal, keep_going: &mut dyn FnMut() -> bool) -> bool {
        if goal == Goal::position(self.now.at()) {
            return true;
        }
        if let Some(start) = self.better_start(&self.now, goal) {
            self.now = start;
        }
        self.advance(goal, keep_going)
    }

    /// Runs forward to `goal` with no jump to a checkpoint, as playing does.
    pub fn advance(&mut self, goal: Goal, keep_going: &mut dyn FnMut() -> bool) -> bool {
        loop {
            self.work_since_trail += self.checkpoints.stride(&mut self.now, goal);
            if self.work_since_trail >= TRAIL_GAP {
                self.work_since_trail = 0;
                if self.trail.len() == TRAIL_LENGTH {
                    self.trail.remove(0);
                }
                self.trail.push(self.now.clone());
            }
            if has_arrived(&self.now, goal) {
                return true;
            }
            if !keep_going() {
                return false;
            }
        }
    }

    /// Takes another search of this run one stride towards `goal`, leaving the timeline's own
    /// position alone. Returns whether it arrived.
    pub fn guide(&mut self, visitor: &mut Search, goal: Goal) -> bool {
        if let Some(start) = self.better_start(visitor, goal) {
            *visitor = start;
        }
        self.checkpoints.stride(visitor, goal);
        has_arrived(visitor, goal)
    }

    /// Looks one stride further for the end of the run. Returns the work done, in steps.
    pub fn explore(&mut self) -> u64 {
        if let Some(start) = self.better_start(&self.scout, Goal::END) {
            self.scout = start;
        }
        self.checkpoints.stride(&mut self.scout, Goal::END)
    }

    /// The totals at the furthest position reached.
    pub fn explored(&self) -> &Stats {
        self.checkpoints.explored()
    }

    /// The furthest position reached.
    pub fn reach(&self) -> u64 {
        self.explored().events
    }

    /// Where solutions have been seen, as finely as a scrubber can show.
    pub fn solution_marks(&self) -> &[u64] {
        self.checkpoints.solution_marks()
    }

    /// The search at position 0.
    pub fn origin(&self) -> &Search {
        self.checkpoints.origin()
    }

    /// Where a skip from here leads.
    pub fn goal_of(&self, landmark: Landmark, forwards: bool) -> Goal {
        let measure = match landmark {
            Landmark::Solution => Measure::Solutions,
            Landmark::DeadEnd => Measure::DeadEnds,
            Landmark::Backtrack => Measure::Backtracks,
        };
        if forwards { self.later(measure, 1) } else { self.earlier(measure) }
    }

    /// The moment when `measure` has grown by `count` from here.
    pub fn later(&self, measure: Measure, count: u64) -> Goal {
        Goal { measure, count: measure.of(self.now.stats()).saturating_add(count) }
    }

    /// The last moment before this one at which `measure` grew, or else the start.
    pub fn earlier(&self, measure: Measure) -> Goal {
        let mut latest = Stats::default();
        if let Some(event) = self.now.event() {
            latest.record(&event);
        }
        Goal { measure, count: measure.of(self.now.stats()) - measure.of(&latest) }
    }

    /// Frees most of the stored copies. Only the speed of later seeks changes.
    pub fn shrink(&mut self) {
        // One copy stays, so that a step back is still quick.
        let before_now = Goal::position(self.now.at().saturating_sub(1));
        self.trail = vec![self.latest_copy_before(before_now).clone()];
        self.checkpoints.shrink();
    }

    /// How many copies of the search are held.
    pub fn copies_held(&self) -> usize {
        self.checkpoints.checkpoint_count() + self.trail.len()
    }

    fn latest_copy_before(&self, goal: Goal) -> &Search {
        let mut best = self.checkpoints.checkpoint_before(goal);
        for copy in &self.trail {
            if goal.is_ahead_of(copy.stats()) && copy.at() > best.at() {
                best = copy;
            }
        }
        best
    }

    /// A copy of the latest stored moment before `goal`, unless `search` is better placed.
    fn better_start(&self, search: &Search, goal: Goal) -> Option<Search> {
        let best = self.latest_copy_before(goal);
        let is_well_placed = goal.is_ahead_of(search.stats()) && search.at() >= best.at();
        (!is_well_placed).then(|| best.clone())
    }
}

fn has_arrived(search: &Search, goal: Goal) -> bool {
    search.is_done() || !goal.is_ahead_of(search.stats())
}
