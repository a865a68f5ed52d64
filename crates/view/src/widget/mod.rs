//! One `<n-queens>` element, without the web.

mod actions;
mod announcer;
mod choices;
mod context;
mod detour;
mod export;
mod input;
mod memory;
mod output;

pub(crate) use context::Context;

use std::rc::Rc;

use nqueens_core::options::{OptionName, TextOptions};
use nqueens_core::timeline::Measure;
use nqueens_core::{Event, OptionError};

use crate::board::Cursor;
use crate::host::{Effect, Frame, JobResult};
use crate::modes::{self, Mode};
use crate::playback::{Command, Recording};
use crate::settings::{ModeName, Place, Settings};
use crate::state::State;
use crate::words::Catalogue;
use announcer::Announcer;

/// The visualiser as a state machine.
///
/// The host calls [`configure`](Self::configure) whenever an option changes, passes on input and
/// commands as they come, and calls [`tick`](Self::tick) each frame while the widget
/// [`is_busy`](Self::is_busy). After any of these it carries out the
/// [effects](Self::take_effects), and shows the [`markup`](Self::markup) and its scenes.
pub struct Widget {
    cx: Context,
    /// `None` until the options have been right once.
    mode: Option<Box<dyn Mode>>,
    /// What is wrong with the options. While there is an error, the mode is hidden and still.
    error: Option<OptionError>,
    /// Whether the usual sizes can mend that, as they cannot in `counts` and `giant`.
    offers_sizes: bool,
    announcer: Announcer,
    /// The position and end that the host last heard of.
    reported: Option<(u64, Option<u64>)>,
    /// Whether the run had reached `until` then.
    had_reached_until: bool,
}

impl Widget {
    /// A widget that has yet to be given its options.
    pub fn new(catalogue: &'static dyn Catalogue) -> Self {
        Self {
            cx: Context::new(Settings::default(), catalogue),
            mode: None,
            error: None,
            offers_sizes: false,
            announcer: Announcer::default(),
            reported: None,
            had_reached_until: false,
        }
    }

    /// Takes back the keys and texts of earlier [`Effect::Remember`]s, before the first options.
    pub fn restore(&mut self, memory: Vec<(String, String)>) {
        self.cx.memory = memory;
    }

    /// Speaks another language from now on.
    pub fn set_catalogue(&mut self, catalogue: &'static dyn Catalogue) {
        self.cx.catalogue = catalogue;
    }

    /// Applies a full set of options. The run starts afresh only if they describe another one.
    /// If they are wrong it shows why, until they are mended.
    pub fn configure(&mut self, text: &TextOptions, place: Place) {
        self.error = Settings::parse(text, place).and_then(|settings| self.apply(settings)).err();
        if let Some(error) = &self.error {
            let has_own_sizes =
                matches!(ModeName::of(text), Ok(ModeName::Counts | ModeName::Giant));
            self.offers_sizes = error.name() == Some(OptionName::Size) && !has_own_sizes;
            self.cx.player.set_playing(false);
            self.sleep();
        }
    }

    /// Takes the run that `program` is to show, or takes it away.
    pub fn show_recording(&mut self, recording: Option<Recording>) {
        self.cx.recording = recording.map(Rc::new);
        let Settings { text, place, autoplay, mode, .. } = self.cx.settings.clone();
        if mode == ModeName::Program && self.error.is_none() {
            self.cx.player.set_playing(autoplay);
            self.configure(&text, place);
        }
    }

    fn apply(&mut self, mut settings: Settings) -> Result<(), OptionError> {
        let cx = &mut self.cx;
        if settings.mode == ModeName::Program {
            settings.fit(cx.recording.as_deref())?;
        }
        let old = std::mem::replace(&mut cx.settings, settings);
        let starts =
            cx.settings.autoplay && (self.mode.is_none() || !old.autoplay || self.error.is_some());
        let is_kept = old.mode == cx.settings.mode
            && self.mode.as_mut().is_some_and(|mode| mode.adapt(&old, cx));
        if !is_kept {
            self.mode = Some(modes::start(cx)?);
            cx.player.load(&cx.settings);
            cx.stop_job();
            cx.request(Effect::Change);
            (self.reported, self.had_reached_until) = (None, false);
        }
        if old.naming.size != cx.settings.naming.size || old.mode != cx.settings.mode {
            cx.cursor = Cursor::default();
        }
        if cx.settings.mode != ModeName::Watch {
            cx.origin = None;
        }
        if !is_kept || old.at != cx.settings.at {
            cx.navigate(Command::Open);
        }
        let can_play = self.mode.as_ref().is_some_and(|mode| mode.can_play());
        cx.player.set_playing(can_play && (cx.player.is_playing() || starts));
        self.run_commands();
        Ok(())
    }

    /// The mode, unless the options are wrong.
    fn shown_mode(&self) -> Option<&dyn Mode> {
        self.mode.as_deref().filter(|_| self.error.is_none())
    }

    /// Lets the mode do something, unless the options are wrong, and then moves as it has asked.
    fn with_mode<T>(&mut self, work: impl FnOnce(&mut dyn Mode, &mut Context) -> T) -> Option<T> {
        let mode = self.mode.as_mut().filter(|_| self.error.is_none())?;
        let outcome = work(mode.as_mut(), &mut self.cx);
        self.run_commands();
        Some(outcome)
    }

    /// Hands the queued commands to the player. Nothing else moves it.
    fn run_commands(&mut self) {
        let Context { commands, player, settings, .. } = &mut self.cx;
        for command in commands.drain(..) {
            let seekable = self.mode.as_mut().and_then(|mode| mode.seekable());
            player.handle_command(command, seekable, settings);
        }
    }

    /// What is wrong with the options.
    pub fn error(&self) -> Option<&OptionError> {
        self.error.as_ref()
    }

    /// Carries out a reader's or a script's command. After a `Step` that moved, returns its event.
    pub fn handle_command(&mut self, command: Command) -> Option<Event> {
        let before = self.with_mode(|mode, cx| {
            let is_possible = mode.seekable().is_some() || mode.is_preparing();
            if is_possible && mode.allows(command, cx) {
                cx.navigate(command);
            }
            mode.seekable().map(|seekable| seekable.position())
        })??;
        let seekable = self.mode.as_mut()?.seekable()?;
        let event = seekable.event().filter(|_| seekable.position() > before)?;
        Some(seekable.run().map_or(event, |run| run.description.reported(event)))
    }

    /// Spends one frame. Returns whether there is anything new to show.
    pub fn tick(&mut self, frame: &mut Frame<'_>) -> bool {
        self.announcer.wait(frame.elapsed);
        let is_new = self.with_mode(|mode, cx| {
            // Playing comes first; the mode's background work always gets at least one slice.
            let has_moved = (mode.seekable())
                .is_some_and(|seekable| cx.player.tick(frame, seekable, &cx.settings));
            let has_work = mode.is_busy(cx) && (frame.is_visible || mode.is_preparing());
            if has_work {
                mode.tick(frame, cx);
            }
            has_moved || has_work
        });
        is_new == Some(true)
    }

    /// Cuts the last move's animation short, for a reader who has asked for less motion.
    pub fn finish_motion(&mut self) {
        self.cx.player.finish_motion();
    }

    /// Passes on news of the running job.
    pub fn handle_job(&mut self, result: JobResult) {
        if let Some(mode) = &mut self.mode {
            mode.handle_job(result, &mut self.cx);
            self.run_commands();
        }
    }

    /// The element has left the page, or cannot be shown. It keeps its state, stops its job, and
    /// frees what it can make again.
    pub fn sleep(&mut self) {
        self.cx.stop_job();
        if let Some(mode) = &mut self.mode {
            mode.sleep();
        }
    }

    /// Whether it has a use for more frames while on screen.
    pub fn is_busy(&mut self) -> bool {
        let is_busy = self.with_mode(|mode, cx| {
            mode.is_busy(cx) || mode.seekable().is_some_and(|seekable| cx.player.is_busy(seekable))
        });
        is_busy == Some(true)
    }

    /// Whether it has yet to arrive where it was sent. That work goes on off screen too.
    pub fn is_seeking(&self) -> bool {
        self.shown_mode().is_some_and(|mode| self.cx.player.goal().is_some() || mode.is_preparing())
    }

    /// Whether it is playing.
    pub fn is_playing(&self) -> bool {
        self.cx.player.is_playing()
    }

    /// Whether the picture changes too quickly to follow, and so should be calmed.
    pub fn is_hurried(&self) -> bool {
        self.error.is_none() && self.cx.is_hurried()
    }

    /// Whether the reader's last choice was refused.
    pub fn has_alert(&self) -> bool {
        self.cx.notice.as_ref().is_some_and(|notice| notice.is_alert)
    }

    /// The state that scripts read.
    pub fn state(&self) -> Option<State> {
        Some(self.shown_mode()?.state())
    }

    /// The requests that have built up for the host.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.with_mode(|mode, cx| mode.settle(cx));
        let (is_seeking, until) = (self.cx.player.goal().is_some(), self.cx.settings.until);
        let now = self.with_mode(|mode, _| mode.seekable().map(|run| (run.progress(), run.end())));
        let mut effects = std::mem::take(&mut self.cx.effects);
        // A seek is reported once, when it arrives.
        if let Some((progress, end)) = now.flatten()
            && self.reported != Some((progress.position, end))
            && !is_seeking
        {
            if !effects.contains(&Effect::Change) {
                effects.push(Effect::Change);
            }
            let (position, has_reached_until) = (progress.position, progress.has_reached(until));
            let is_at_until = match until.measure {
                Measure::Events => position == until.count,
                _ => has_reached_until && !self.had_reached_until,
            };
            let has_moved = self.reported.is_none_or(|(before, _)| before != position);
            if has_moved && (Some(position) == end || is_at_until) {
                effects.push(Effect::Done);
            }
            (self.reported, self.had_reached_until) = (Some((position, end)), has_reached_until);
        }
        effects
    }
}
