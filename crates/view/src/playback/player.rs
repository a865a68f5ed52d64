//! Decides when a run moves, and how far.

use nqueens_core::timeline::{Goal, Measure};

use super::{Command, Progress, Seekable};
use crate::host::Frame;
use crate::settings::Settings;

/// Above this many events a second, single events can no longer be followed. Up to it, nothing can
/// flash more than three times a second.
const HURRIED_SPEED: f64 = 6.0;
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
    is_playing: bool,
    /// Where a seek is heading.
    goal: Option<Goal>,
    /// Where a script asked to go before there was anything to move.
    opening: Option<Goal>,
    /// How far the run has come where Reset leads.
    home: Progress,
    /// The part of the last move's animation that is still to run, from 1 to 0.
    motion_left: f64,
    /// Events that are due, with the fraction of the next.
    events_due: f64,
    rested: f64,
    exploring_left: f64,
}

impl Player {
    /// Starts on a new run. Playing carries on, so that a new size takes effect mid-run.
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

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Starts or stops playing, without moving.
    pub fn set_playing(&mut self, is_playing: bool) {
        self.is_playing = is_playing;
    }

    /// Where a seek is heading.
    pub fn goal(&self) -> Option<Goal> {
        self.goal
    }

    /// All navigation comes through here. With nothing to move yet, the wish is kept for later.
    pub fn handle_command(
        &mut self,
        command: Command,
        seekable: Option<&mut dyn Seekable>,
        settings: &Settings,
    ) {
        self.is_playing = command == Command::Play || (command == Command::Open && self.is_playing);
        let Some(seekable) = seekable else {
            if let Command::Seek(goal) = command {
                self.opening = Some(goal);
            }
            return;
        };
        let position = seekable.position();
        match command {
            Command::Play if self.goal.is_none() && is_at_stop(seekable, settings) => {
                let start = if self.opens_at_stop(seekable, settings) {
                    Goal::position(0)
                } else {
                    settings.home()
                };
                self.seek(start, seekable, settings);
            }
            Command::Play => self.events_due = 1.0,
            Command::Pause if self.goal.is_some() => {
                self.seek(Goal::position(position), seekable, settings)
            }
            Command::Pause => {}
            Command::Reset => self.seek(settings.home(), seekable, settings),
            Command::Step | Command::Next if seekable.is_done() => self.goal = None,
            Command::Step => self.hop(seekable.later(Measure::Events, 1), seekable),
            Command::Back => self.hop(seekable.earlier(Measure::Events), seekable),
            Command::Next => self.hop(seekable.later(settings.steps, 1), seekable),
            Command::Previous => self.hop(seekable.earlier(settings.steps), seekable),
            Command::Hop(position) => self.hop(Goal::position(position), seekable),
            Command::Open => {
                let goal = self.opening.take().unwrap_or(settings.at);
                self.home = Progress::default();
                self.seek(goal, seekable, settings);
            }
            Command::Seek(goal) => self.seek(goal, seekable, settings),
            Command::Skip(landmark, forwards) => {
                self.seek(seekable.goal_of(landmark, forwards), seekable, settings)
            }
        }
    }

    /// Heads for `goal`. A near one is reached at once, and a far one over the frames to come.
    fn seek(&mut self, goal: Goal, seekable: &mut dyn Seekable, settings: &Settings) {
        let mut strides_left = 4;
        self.travel(goal, seekable, settings, &mut || {
            strides_left -= 1;
            strides_left > 0
        });
        (self.motion_left, self.events_due, self.rested) = (0.0, 0.0, 0.0);
    }

    fn travel(
        &mut self,
        goal: Goal,
        seekable: &mut dyn Seekable,
        settings: &Settings,
        has_time: &mut dyn FnMut() -> bool,
    ) {
        self.goal = (!seekable.travel(goal, has_time)).then_some(goal);
        if self.goal.is_none() && goal == settings.home() {
            self.home = seekable.progress();
        }
    }

    /// Whether `at` leaves nothing to play, so that a replay must begin at the start of the run.
    pub fn opens_at_stop(&self, seekable: &dyn Seekable, settings: &Settings) -> bool {
        self.home.has_reached(settings.until) || seekable.end() == Some(self.home.position)
    }

    /// Goes to a nearby position at once, and animates the change.
    fn hop(&mut self, goal: Goal, seekable: &mut dyn Seekable) {
        let from = seekable.position();
        seekable.travel(goal, &mut || true);
        self.goal = None;
        self.motion_left = if seekable.position() == from { 0.0 } else { 1.0 };
    }

    /// Spends one frame. Returns whether there is anything new to draw.
    pub fn tick(
        &mut self,
        frame: &mut Frame<'_>,
        seekable: &mut dyn Seekable,
        settings: &Settings,
    ) -> bool {
        if let Some(goal) = self.goal {
            self.travel(goal, seekable, settings, frame.has_time);
            return true;
        }
        if !frame.is_visible {
            return false;
        }
        let before = (seekable.position(), self.is_playing, self.motion_left);
        let pace = if self.is_playing { 800.0 / settings.speed } else { f64::INFINITY };
        self.motion_left =
            (self.motion_left - frame.elapsed / pace.clamp(1.0, LONGEST_MOTION_MS)).max(0.0);
        if self.is_playing {
            self.play(frame, seekable, settings);
        }
        let was_exploring = self.is_exploring(seekable);
        if was_exploring {
            self.exploring_left -= frame.allowance;
            while seekable.end().is_none() && (frame.has_time)() {
                seekable.explore();
            }
        }
        was_exploring
            || self.is_hurried(settings)
            || before != (seekable.position(), self.is_playing, self.motion_left)
    }

    fn play(&mut self, frame: &mut Frame<'_>, seekable: &mut dyn Seekable, settings: &Settings) {
        if is_at_stop(seekable, settings) {
            self.rested += frame.elapsed;
            if settings.loops && self.rested >= LOOP_REST_MS {
                return self.seek(settings.home(), seekable, settings);
            }
        } else {
            // Flat out is an infinite speed, and infinity times no time at all would be NaN.
            self.events_due += frame.elapsed.max(0.01) * settings.speed / 1000.0;
            let due = self.events_due as u64;
            if due > 0 {
                self.play_steps(due, frame, seekable, settings);
            }
        }
        let has_a_lap = settings.loops && !self.opens_at_stop(seekable, settings);
        self.is_playing = has_a_lap || !is_at_stop(seekable, settings);
    }

    fn play_steps(
        &mut self,
        due: u64,
        frame: &mut Frame<'_>,
        seekable: &mut dyn Seekable,
        settings: &Settings,
    ) {
        let (mut target, until) = (seekable.later(settings.steps, due), settings.until);
        if target.measure == until.measure {
            target.count = target.count.min(until.count);
        }
        let kept_up = seekable.advance(target, frame.has_time) && due < u64::MAX;
        self.events_due = if kept_up { self.events_due - due as f64 } else { 0.0 };
        // A run heads for one goal at a time, so it may pass an `until` of another kind.
        let may_have_passed = match until.measure {
            Measure::Events => seekable.position() > until.count,
            _ => due > 1 && seekable.progress().has_reached(until),
        };
        if may_have_passed {
            self.seek(until, seekable, settings);
        } else {
            self.motion_left = if self.is_hurried(settings) { 0.0 } else { 1.0 };
        }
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
    pub fn is_busy(&self, seekable: &dyn Seekable) -> bool {
        self.is_playing
            || self.goal.is_some()
            || self.motion_left > 0.0
            || self.is_exploring(seekable)
    }

    fn is_exploring(&self, seekable: &dyn Seekable) -> bool {
        self.exploring_left > 0.0 && seekable.end().is_none()
    }
}

/// Whether playing ends here.
pub(crate) fn is_at_stop(seekable: &dyn Seekable, settings: &Settings) -> bool {
    seekable.is_done() || seekable.progress().has_reached(settings.until)
}
