//! Decides when a reel moves, and how far.

use nqueens_core::internals::Goal;

use super::{Command, Reel};
use crate::host::Frame;
use crate::settings::Settings;

/// Above this many events a second, single events can no longer be followed.
const HURRIED_SPEED: f64 = 8.0;
const LONGEST_MOTION_MS: f64 = 280.0;
/// A looping run shows its last board for this long.
const LOOP_REST_MS: f64 = 1500.0;
/// The search for a run's end is given up after this much work.
const EXPLORING_MS: f64 = 2500.0;
/// From this many empty columns on, a run through all solutions has no end in reach.
const HOPELESS_COLUMNS: usize = 17;
const HOPELESS_EXPLORING_MS: f64 = 200.0;

#[derive(Default)]
pub(crate) struct Player {
    pub is_playing: bool,
    /// Where a seek is heading.
    pub goal: Option<Goal>,
    /// The part of the last move's animation that is still to run, from 1 to 0.
    motion_left: f64,
    /// Events that are due, with the fraction of the next.
    events_due: f64,
    rested: f64,
    exploring_left: f64,
}

impl Player {
    /// Starts on a new reel. Playing carries on, so that a new size takes effect mid-run.
    pub fn load(&mut self, settings: &Settings) {
        let options = &settings.options;
        let empty_columns = options.board.size().saturating_sub(options.board.pins().len());
        let is_endless = settings.runs().iter().any(|run| !run.stops_at_first());
        let is_hopeless = is_endless && empty_columns >= HOPELESS_COLUMNS;
        *self = Self {
            is_playing: self.is_playing,
            exploring_left: if is_hopeless { HOPELESS_EXPLORING_MS } else { EXPLORING_MS },
            ..Self::default()
        };
    }

    /// All navigation comes through here.
    pub fn obey(&mut self, command: Command, reel: &mut dyn Reel, settings: &Settings) {
        let position = reel.position();
        self.is_playing = command == Command::Play;
        match command {
            Command::Play if self.goal.is_none() && is_at_stop(reel, settings) => {
                self.seek(Goal::position(settings.home()), reel);
            }
            Command::Play => self.events_due = 1.0,
            Command::Pause if self.goal.is_some() => self.seek(Goal::position(position), reel),
            Command::Pause => {}
            Command::Reset => self.seek(Goal::position(settings.home()), reel),
            Command::Step if reel.is_done() => self.goal = None,
            Command::Step => self.hop(position + 1, reel),
            Command::Back => self.hop(position.saturating_sub(1), reel),
            Command::Seek(goal) => self.seek(goal, reel),
            Command::Skip(landmark, forwards) => self.seek(reel.goal_of(landmark, forwards), reel),
        }
    }

    /// Heads for `goal`. A near one is reached at once, and a far one over the frames to come.
    pub fn seek(&mut self, goal: Goal, reel: &mut dyn Reel) {
        let mut strides_left = 4;
        let has_arrived = reel.travel(goal, &mut || {
            strides_left -= 1;
            strides_left > 0
        });
        self.goal = (!has_arrived).then_some(goal);
        (self.motion_left, self.events_due, self.rested) = (0.0, 0.0, 0.0);
    }

    /// Goes to a nearby position at once, and animates the change.
    pub fn hop(&mut self, position: u64, reel: &mut dyn Reel) {
        let from = reel.position();
        reel.travel(Goal::position(position), &mut || true);
        self.goal = None;
        self.motion_left = if reel.position() == from { 0.0 } else { 1.0 };
    }

    /// Spends one frame. Returns whether there is anything new to draw.
    pub fn tick(
        &mut self,
        frame: &mut Frame<'_>,
        reel: &mut dyn Reel,
        settings: &Settings,
    ) -> bool {
        if let Some(goal) = self.goal {
            self.goal = (!reel.travel(goal, frame.has_time)).then_some(goal);
            return true;
        }
        if !frame.is_visible {
            return false;
        }
        let before = (reel.position(), self.is_playing, self.motion_left);
        let pace = if self.is_playing { 800.0 / settings.speed } else { f64::INFINITY };
        self.motion_left =
            (self.motion_left - frame.elapsed / pace.clamp(1.0, LONGEST_MOTION_MS)).max(0.0);
        if self.is_playing {
            self.play(frame, reel, settings);
        }
        let was_exploring = self.is_exploring(reel);
        if was_exploring {
            self.exploring_left -= frame.allowance;
            while reel.end().is_none() && (frame.has_time)() {
                reel.explore();
            }
        }
        was_exploring
            || self.is_hurried(settings)
            || before != (reel.position(), self.is_playing, self.motion_left)
    }

    fn play(&mut self, frame: &mut Frame<'_>, reel: &mut dyn Reel, settings: &Settings) {
        if is_at_stop(reel, settings) {
            self.rested += frame.elapsed;
            if settings.loops && self.rested >= LOOP_REST_MS {
                return self.seek(Goal::position(settings.home()), reel);
            }
        } else {
            // Flat out is an infinite speed, and infinity times no time at all would be NaN.
            self.events_due += frame.elapsed.max(0.01) * settings.speed / 1000.0;
            let due = self.events_due as u64;
            if due > 0 {
                let target =
                    reel.position().saturating_add(due).min(settings.until.unwrap_or(u64::MAX));
                let kept_up = reel.advance(target, frame.has_time) && due < u64::MAX;
                self.events_due = if kept_up { self.events_due - due as f64 } else { 0.0 };
                self.motion_left = if self.is_hurried(settings) { 0.0 } else { 1.0 };
            }
        }
        let stop = settings.until.unwrap_or(u64::MAX).min(reel.end().unwrap_or(u64::MAX));
        let has_a_lap = settings.loops && settings.home() < stop;
        self.is_playing = has_a_lap || !is_at_stop(reel, settings);
    }

    pub fn finish_motion(&mut self) {
        self.motion_left = 0.0;
    }

    /// How far the last move's animation has come, from 0 to 1, easing out.
    pub fn motion(&self) -> f32 {
        (1.0 - self.motion_left * self.motion_left * self.motion_left) as f32
    }

    /// Whether the picture changes too quickly to follow.
    pub fn is_hurried(&self, settings: &Settings) -> bool {
        self.goal.is_some()
            || (self.is_playing && settings.speed > HURRIED_SPEED && self.rested == 0.0)
    }

    /// Whether it has a use for more frames.
    pub fn is_busy(&self, reel: &dyn Reel) -> bool {
        self.is_playing || self.goal.is_some() || self.motion_left > 0.0 || self.is_exploring(reel)
    }

    fn is_exploring(&self, reel: &dyn Reel) -> bool {
        self.exploring_left > 0.0 && reel.end().is_none()
    }
}

/// Whether playing ends here.
fn is_at_stop(reel: &dyn Reel, settings: &Settings) -> bool {
    reel.is_done() || settings.until.is_some_and(|until| reel.position() >= until)
}
