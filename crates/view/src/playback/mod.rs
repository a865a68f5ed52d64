//! Playing, pausing and seeking: elapsed time goes in, and steps come out.

mod description;
mod pair;
mod player;
mod recording;
mod run;

pub(crate) use description::RunDescription;
pub(crate) use pair::Pair;
pub(crate) use player::{Player, is_at_stop};
pub use recording::Recording;
pub(crate) use run::Run;

use nqueens_core::timeline::{Goal, Measure};
use nqueens_core::{Event, Landmark, Stats};

/// Every way of getting about, whether by button, key or script.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Starts playing; at the end, from the start.
    Play,
    /// Stops playing, and stops a seek where it has got to.
    Pause,
    /// Goes back to `at`.
    Reset,
    /// One event forward, at once.
    Step,
    /// One event back, at once.
    Back,
    /// One of the reader's steps forward, as `steps` has them.
    Next,
    /// One of the reader's steps back.
    Previous,
    /// Heads for a position or a solution, over as many frames as that takes.
    Seek(Goal),
    /// Heads for the next (`true`) or previous such event.
    Skip(Landmark, bool),
    /// Goes to a nearby position at once, as a step does.
    Hop(u64),
    /// Heads for where a run opens, and plays on from there if it was playing.
    Open,
}

/// What a skip can go to.
pub(crate) const LANDMARKS: [Landmark; 3] =
    [Landmark::Solution, Landmark::DeadEnd, Landmark::Backtrack];

/// Their names in the API and in the catalogue.
pub const LANDMARK_IDS: &[&str] = &["solution", "dead-end", "backtrack"];

/// The landmark that `skip` knows by this name.
pub fn landmark_named(name: &str) -> Option<Landmark> {
    Some(LANDMARKS[LANDMARK_IDS.iter().position(|id| id.eq_ignore_ascii_case(name.trim()))?])
}

/// How far something has come: its position, and the totals that name its moments.
#[derive(Clone, Copy, Default)]
pub(crate) struct Progress {
    pub position: u64,
    pub stats: Stats,
}

impl Progress {
    /// Whether this is the goal, or past it.
    pub fn has_reached(&self, goal: Goal) -> bool {
        match goal.measure {
            Measure::Events => self.position >= goal.count,
            _ => !goal.is_ahead_of(&self.stats),
        }
    }
}

/// Something with positions that a [`Player`] can move through.
///
/// A move asks `has_time` now and then, and returns whether it arrived; call it again to go on.
pub(crate) trait Seekable {
    fn position(&self) -> u64;

    /// The last position, once known.
    fn end(&self) -> Option<u64>;

    /// The furthest position known.
    fn reach(&self) -> u64 {
        self.end().unwrap_or(0)
    }

    /// Heads for `goal` by the quickest way.
    fn travel(&mut self, goal: Goal, has_time: &mut dyn FnMut() -> bool) -> bool;

    /// Plays forward to a goal that [`later`](Self::later) gave.
    fn advance(&mut self, goal: Goal, has_time: &mut dyn FnMut() -> bool) -> bool {
        self.travel(goal, has_time)
    }

    /// Where `count` steps forward lead. Only a single run has more than one kind of `steps`.
    fn later(&self, steps: Measure, count: u64) -> Goal {
        match self.run() {
            Some(run) => run.timeline.later(steps, count),
            None => Goal::position(self.position().saturating_add(count)),
        }
    }

    /// Where a step back leads.
    fn earlier(&self, steps: Measure) -> Goal {
        match self.run() {
            Some(run) => run.timeline.earlier(steps),
            None => Goal::position(self.position().saturating_sub(1)),
        }
    }

    fn progress(&self) -> Progress {
        let stats = self.run().map(|run| *run.search().stats()).unwrap_or_default();
        Progress { position: self.position(), stats }
    }

    /// Looks a little further for the end.
    fn explore(&mut self) {}

    /// Where a skip leads.
    fn goal_of(&mut self, _landmark: Landmark, forwards: bool) -> Goal {
        if forwards { Goal::END } else { Goal::position(0) }
    }

    /// The run that it is, if it is one.
    fn run(&self) -> Option<&Run> {
        None
    }

    /// The event that led here.
    fn event(&self) -> Option<Event> {
        None
    }

    /// The positions of the solutions seen.
    fn marks(&self) -> &[u64] {
        &[]
    }

    fn is_done(&self) -> bool {
        self.end() == Some(self.position())
    }
}
