//! Playing, pausing and seeking: elapsed time goes in, and steps come out.

mod pair;
mod player;
mod run;

pub(crate) use pair::Pair;
pub(crate) use player::Player;
pub(crate) use run::Run;

use nqueens_core::internals::Goal;
use nqueens_core::{Event, Landmark};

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
    /// Heads for a position or a solution, over as many frames as that takes.
    Seek(Goal),
    /// Heads for the next (`true`) or previous such event.
    Skip(Landmark, bool),
}

/// The landmarks, by their names in the API.
pub(crate) const LANDMARKS: [(&str, &str, Landmark); 3] = [
    ("solution", "solution", Landmark::Solution),
    ("dead-end", "dead end", Landmark::DeadEnd),
    ("backtrack", "backtrack", Landmark::Backtrack),
];

/// The landmark that `skip` knows by this name.
pub fn landmark_named(name: &str) -> Option<Landmark> {
    LANDMARKS.iter().find(|entry| entry.0.eq_ignore_ascii_case(name.trim())).map(|entry| entry.2)
}

/// Something with positions that a [`Player`] can move through.
///
/// A move asks `has_time` now and then, and returns whether it arrived; call it again to go on.
pub(crate) trait Reel {
    fn position(&self) -> u64;

    /// The last position, once known.
    fn end(&self) -> Option<u64>;

    /// The furthest position known.
    fn reach(&self) -> u64 {
        self.end().unwrap_or(0)
    }

    /// Heads for `goal` by the quickest way.
    fn travel(&mut self, goal: Goal, has_time: &mut dyn FnMut() -> bool) -> bool;

    /// Plays forward to `position`.
    fn advance(&mut self, position: u64, has_time: &mut dyn FnMut() -> bool) -> bool {
        self.travel(Goal::position(position), has_time)
    }

    /// Looks a little further for the end.
    fn explore(&mut self) {}

    /// Where a skip leads.
    fn goal_of(&mut self, _landmark: Landmark, forwards: bool) -> Goal {
        if forwards { Goal::END } else { Goal::position(0) }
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
