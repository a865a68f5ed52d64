//! One `<n-queens>` element, without the web.

mod announcer;
mod input;
mod output;

use nqueens_core::internals::{Goal, TextOptions};
use nqueens_core::{Event, OptionError};

use crate::board::Cursor;
use crate::context::Context;
use crate::host::{Effect, Frame, JobResult};
use crate::modes::{self, Mode};
use crate::playback::Command;
use crate::settings::{ModeName, Settings};
use crate::state::State;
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
    /// What is wrong with the options. While there is a fault, the mode is hidden and still.
    fault: Option<OptionError>,
    /// Whether the usual sizes can mend that, as they cannot in `counts` and `giant`.
    offers_sizes: bool,
    announcer: Announcer,
    /// The position and end that the host last heard of.
    reported: Option<(u64, Option<u64>)>,
}

impl Widget {
    /// A widget with these options. If they are wrong it shows why, until they are mended.
    pub fn new(text: &TextOptions) -> Result<Self, OptionError> {
        let cx = Context::new(Settings::parse(&TextOptions::default())?);
        let mut widget = Self {
            cx,
            mode: None,
            fault: None,
            offers_sizes: false,
            announcer: Announcer::default(),
            reported: None,
        };
        widget.configure(text);
        Ok(widget)
    }

    /// Applies a full set of options. The run starts afresh only if they describe another one.
    pub fn configure(&mut self, text: &TextOptions) {
        self.fault = Settings::parse(text).and_then(|settings| self.apply(settings)).err();
        if let Some(fault) = &self.fault {
            let has_own_sizes = matches!(text.choice("mode", &["counts", "giant"]), Ok(Some(_)));
            self.offers_sizes = fault.option() == "size" && !has_own_sizes;
            self.cx.player.is_playing = false;
        }
    }

    fn apply(&mut self, settings: Settings) -> Result<(), OptionError> {
        let cx = &mut self.cx;
        let old = std::mem::replace(&mut cx.settings, settings);
        let is_first = self.mode.is_none();
        let is_kept = old.mode == cx.settings.mode
            && self.mode.as_mut().is_some_and(|mode| mode.adapt(&old, cx));
        if !is_kept {
            self.mode = Some(modes::start(&cx.settings)?);
            cx.player.load(&cx.settings);
            cx.effects.extend([Effect::Run { job: None }, Effect::Change]);
            self.reported = None;
        }
        if old.naming.size != cx.settings.naming.size || old.mode != cx.settings.mode {
            cx.cursor = Cursor::default();
        }
        if let Some(reel) = self.mode.as_mut().and_then(|mode| mode.reel())
            && (!is_kept || old.at != cx.settings.at)
        {
            cx.player.seek(Goal::position(cx.settings.at), reel);
        }
        let starts = cx.settings.autoplay && (is_first || !old.autoplay || self.fault.is_some());
        let can_play =
            matches!(cx.settings.mode, ModeName::Watch | ModeName::Compare | ModeName::Giant);
        cx.player.is_playing = can_play && (cx.player.is_playing || starts);
        Ok(())
    }

    /// The mode and its context, unless the options are wrong.
    fn parts(&mut self) -> Option<(&mut dyn Mode, &mut Context)> {
        let mode = self.mode.as_mut().filter(|_| self.fault.is_none())?;
        Some((mode.as_mut(), &mut self.cx))
    }

    /// What is wrong with the options.
    pub fn fault(&self) -> Option<&OptionError> {
        self.fault.as_ref()
    }

    /// Carries out a playback command. After a `Step` that moved, returns its event.
    pub fn obey(&mut self, command: Command) -> Option<Event> {
        let (mode, cx) = self.parts()?;
        if cx.settings.mode == ModeName::Predict {
            match command {
                // There the search only ever waits for an answer.
                Command::Play => return None,
                Command::Reset => mode.act("restarted", "", cx),
                _ => {}
            }
        }
        if mode.is_preparing() {
            // There is nothing to move yet, so the wish is kept for when there is.
            cx.player.is_playing = command == Command::Play;
            if let Command::Seek(goal) = command {
                mode.open_at(goal);
            }
        }
        let reel = mode.reel()?;
        let before = reel.position();
        cx.player.obey(command, reel, &cx.settings);
        reel.event().filter(|_| reel.position() > before)
    }

    /// Spends one frame. Returns whether there is anything new to show.
    pub fn tick(&mut self, frame: &mut Frame<'_>) -> bool {
        self.announcer.wait(frame.elapsed);
        let Some((mode, cx)) = self.parts() else { return false };
        // Playing comes first; the mode's background work always gets at least one slice.
        let has_moved = mode.reel().is_some_and(|reel| cx.player.tick(frame, reel, &cx.settings));
        let has_work = mode.is_busy(cx) && (frame.is_visible || mode.is_preparing());
        if has_work {
            mode.tick(frame, cx);
        }
        has_moved || has_work
    }

    /// Cuts the last move's animation short, for a reader who has asked for less motion.
    pub fn finish_motion(&mut self) {
        self.cx.player.finish_motion();
    }

    /// Passes on news of the running job.
    pub fn hear(&mut self, result: JobResult) {
        if let Some(mode) = &mut self.mode {
            mode.hear(result, &mut self.cx);
        }
    }

    /// The element has left the page. It keeps its state, and frees what it can make again.
    pub fn sleep(&mut self) {
        self.cx.effects.push(Effect::Run { job: None });
        if let Some(mode) = &mut self.mode {
            mode.sleep();
        }
    }

    /// Whether it has a use for more frames while on screen.
    pub fn is_busy(&mut self) -> bool {
        self.parts().is_some_and(|(mode, cx)| {
            mode.is_busy(cx) || mode.reel().is_some_and(|reel| cx.player.is_busy(reel))
        })
    }

    /// Whether it has yet to arrive where it was sent. That work goes on off screen too.
    pub fn is_seeking(&mut self) -> bool {
        self.parts().is_some_and(|(mode, cx)| cx.player.goal.is_some() || mode.is_preparing())
    }

    /// Whether it is playing.
    pub fn is_playing(&self) -> bool {
        self.cx.player.is_playing
    }

    /// Whether the picture changes too quickly to follow, and so should be calmed.
    pub fn is_hurried(&self) -> bool {
        self.fault.is_none() && self.cx.is_hurried()
    }

    /// Whether the reader's last choice was refused.
    pub fn has_alert(&self) -> bool {
        self.cx.notice.as_ref().is_some_and(|notice| notice.is_alert)
    }

    /// The state that scripts read.
    pub fn state(&mut self) -> Option<State> {
        Some(self.parts()?.0.state())
    }

    /// The requests that have built up for the host.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let (is_seeking, until) = (self.cx.player.goal.is_some(), self.cx.settings.until);
        let now = self
            .parts()
            .and_then(|(mode, _)| mode.reel().map(|reel| (reel.position(), reel.end())));
        let mut effects = std::mem::take(&mut self.cx.effects);
        // A seek is reported once, when it arrives.
        if let Some((position, end)) = now.filter(|_| now != self.reported && !is_seeking) {
            if !effects.contains(&Effect::Change) {
                effects.push(Effect::Change);
            }
            let has_moved = self.reported.is_none_or(|(before, _)| before != position);
            if has_moved && (Some(position) == end || Some(position) == until) {
                effects.push(Effect::Done);
            }
            self.reported = now;
        }
        effects
    }
}
