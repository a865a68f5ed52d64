//! Figures for slides, READMEs and paper.
//!
//! An [`Export`] works on its own copy of the run, a position at a time, so it never moves the
//! reader and never holds the page. The host paints or writes each picture as it comes.

mod contents;
mod panel;
mod picture;
mod range;
mod request;
mod sheet;

pub(crate) use picture::{boards, description};
pub use request::ExportRequest;
pub(crate) use request::FORMATS;

use nqueens_core::options::Advice;
use nqueens_core::timeline::Goal;
use nqueens_core::{Event, OptionError, Search};

use crate::draw::{Canvas, Ink, Scene, Viewport, svg};
use crate::modes::Mode;
use crate::panels::tree_page;
use crate::playback::{Run, RunDescription};
use crate::say;
use crate::widget::Context;
use range::Range;
use request::Format;

/// Frames a second. So few cannot make more than three flashes a second.
pub(crate) const FASTEST_PACE: f64 = 5.0;
/// An animation rests on its last frame for this much longer, before it loops.
const REST_MS: u64 = 1500;
/// A board in an animation is smaller than in a picture, to keep the file light.
const FRAME_SIDE: f32 = 480.0;
/// A browser holds every frame of an animated SVG at once, and labours under a larger one.
const MOST_MEGABYTES: usize = 20;

/// A file that is being made.
pub struct Export {
    cx: Context,
    /// A copy of the mode, to move about in. A moment is drawn at once, and needs none.
    mode: Option<Box<dyn Mode>>,
    /// The events that have yet to be written, and the run that they are of.
    events: Option<(Search, RunDescription)>,
    format: Format,
    range: Range,
    /// How many positions are drawn.
    drawn: u64,
    frame_ms: u64,
    /// What a file's name starts with.
    subject: String,
    description: String,
    /// The latest picture: the boards of a plain moment, or else one scene.
    scenes: Vec<Scene>,
    /// How many of its shapes have been written. A page is written a step at a time.
    written: usize,
    /// How long the SVG file is so far.
    bytes: usize,
}

impl Export {
    /// Starts on a file of what `shown` shows, or says what is wrong with the request. `copy` is a
    /// copy of that mode, if other positions may be seen.
    pub(crate) fn new(
        request: &ExportRequest,
        shown: &mut dyn Mode,
        copy: Option<Box<dyn Mode>>,
        offer: &'static [&'static str],
        mut cx: Context,
    ) -> Result<Self, OptionError> {
        let (format, (panels, has_caption)) = (request.format(offer)?, request.extras()?);
        cx.show_panels(if copy.is_some() { panels } else { Default::default() });
        let now = shown.seekable().map_or(0, |seekable| seekable.position());
        let (from, last) = (request.from, request.to.unwrap_or(cx.settings().last_position()));
        let range = match format {
            Format::Png | Format::Svg | Format::Events => Range::moment(now),
            Format::Tree => {
                Range::new(request.to.unwrap_or(now), Goal::position(request.to.unwrap_or(now)))
            }
            _ if from > last => {
                let advice = Advice::Whole { least: 0, most: last };
                return Err(OptionError::new("from", &from.to_string(), advice));
            }
            _ => Range::new(from, request.to.map_or(cx.settings().until, Goal::position)),
        };
        let run = shown.seekable().and_then(|seekable| seekable.run());
        let events = run.map(|run| (run.timeline.origin().clone(), run.description.clone()));
        let subject = subject(run, &cx);
        let scenes = match format {
            Format::Png | Format::Svg if has_caption => {
                vec![picture::captioned(shown, &cx, Viewport::EXPORT.width)]
            }
            Format::Png | Format::Svg => boards(shown, &cx, Viewport::EXPORT),
            _ => Vec::new(),
        };
        let frame_ms = 1000.0 / request.pace.unwrap_or(cx.settings().speed).min(FASTEST_PACE);
        Ok(Self {
            mode: copy.filter(|_| scenes.is_empty()),
            events,
            format,
            range,
            drawn: 0,
            // A GIF counts in hundredths of a second.
            frame_ms: (frame_ms / 10.0).round() as u64 * 10,
            subject,
            description: description(shown, &cx),
            scenes,
            written: 0,
            bytes: 0,
            cx,
        })
    }

    /// Heads for the next position, and returns whether it has arrived and drawn it. Before the
    /// first, it may refuse a range as too long, and later an animation as too heavy.
    pub fn advance(&mut self, has_time: &mut dyn FnMut() -> bool) -> Result<bool, String> {
        if self.format.is_animation() && self.bytes > MOST_MEGABYTES * 1_000_000 {
            let (most, position) = (MOST_MEGABYTES, self.range.stops[self.drawn as usize - 1]);
            return Err(say!(self.cx.words(), "export-too-heavy", most, position));
        }
        if let Some(seekable) = self.mode.as_mut().and_then(|mode| mode.seekable()) {
            let (steps, most) = (self.cx.settings().steps, self.format.most_positions());
            let is_measured = (self.range.measure(seekable, steps, most, has_time))
                .map_err(|_| say!(self.cx.words(), "export-too-long", most))?;
            if !is_measured
                || !seekable.travel(Goal::position(self.range.stops[self.drawn as usize]), has_time)
            {
                return Ok(false);
            }
            self.draw();
        }
        self.drawn += 1;
        Ok(true)
    }

    fn draw(&mut self) {
        let (cx, Some(mode)) = (&self.cx, self.mode.as_deref_mut()) else { return };
        let slot = self.drawn % sheet::steps_per_page(cx);
        if slot == 0 || !self.format.is_sheet() {
            self.written = 0;
            self.scenes = vec![match self.format {
                Format::Tree => {
                    let run = mode.seekable().and_then(|seekable| seekable.run());
                    let page = run.map_or(Viewport::EXPORT, |run| tree_page(run, cx));
                    mode.scene(Canvas::Tree, page, cx)
                }
                Format::Sheet | Format::Worksheet => sheet::page(&title(mode, cx)),
                _ => picture::captioned(mode, cx, FRAME_SIDE),
            }];
        }
        if self.format.is_sheet() {
            // A worksheet gives its first step, to go on from.
            let is_blank = self.format == Format::Worksheet && self.drawn > 0;
            let position = self.range.stops[self.drawn as usize];
            sheet::draw_step(&mut self.scenes[0], slot, position, is_blank, mode, cx);
        }
        if self.drawn == 0 {
            self.description = description(mode, cx);
        }
    }

    fn count(&self) -> u64 {
        self.range.stops.len().max(1) as u64
    }

    /// The part of the positions that is drawn. At 1 the file is whole.
    pub fn progress(&self) -> f64 {
        self.drawn as f64 / self.count() as f64
    }

    /// How long the latest picture shows, in milliseconds; 0 for a page that has steps to come.
    pub fn delay(&self) -> u64 {
        match self.format.is_sheet() {
            _ if self.drawn == self.count() => self.frame_ms + REST_MS,
            true if self.drawn.is_multiple_of(sheet::steps_per_page(&self.cx)) => REST_MS,
            true => 0,
            false => self.frame_ms,
        }
    }

    /// The latest picture.
    pub fn scene(&self) -> Scene {
        picture::side_by_side(&self.scenes)
    }

    /// The next piece of an SVG file: what the last [`advance`](Self::advance) drew.
    pub fn svg(&mut self, colour_of: &dyn Fn(Ink) -> String) -> String {
        let (index, count, scene) = (self.drawn - 1, self.count(), &self.scenes[0]);
        let (mut viewport, is_last) = (scene.viewport, self.drawn == count);
        let (preamble, group) = if self.format.is_sheet() {
            let per_page = sheet::steps_per_page(&self.cx);
            viewport.height *= count.div_ceil(per_page) as f32;
            (
                svg::paging(sheet::PAGE),
                svg::group_at(sheet::PAGE.height * (index / per_page) as f32),
            )
        } else if self.format.is_animation() {
            let start = index * self.frame_ms;
            let times = [start, start + self.delay(), count * self.frame_ms + REST_MS];
            // What lies behind every frame is written once.
            self.written = picture::backdrop_length(&self.cx, FRAME_SIDE);
            let backdrop = &scene.shapes[..if index == 0 { self.written } else { 0 }];
            (svg::elements(backdrop, colour_of), svg::frame(times.map(|time| time as f32), is_last))
        } else {
            return svg::svg_of(&self.scenes, &self.description, colour_of);
        };
        let mut text = String::new();
        if index == 0 {
            text = svg::opening(viewport, &self.description) + &preamble;
        }
        text = text + &group + &svg::closed_group(&scene.shapes[self.written..], colour_of);
        self.written = scene.shapes.len();
        self.bytes += text.len();
        text + if is_last { svg::ENDING } else { "" }
    }

    /// The run's next event, from its start.
    pub fn next_event(&mut self) -> Option<Event> {
        let (events, run) = self.events.as_mut()?;
        events.next().map(|event| run.reported(event))
    }

    /// Whether it should have the light theme's colours, whatever the page has.
    pub fn is_for_paper(&self) -> bool {
        self.format.is_sheet()
    }

    /// The file's type.
    pub fn media_type(&self) -> &'static str {
        match self.format {
            Format::Png => "image/png",
            Format::Gif => "image/gif",
            Format::Events => "application/jsonl",
            _ => "image/svg+xml",
        }
    }

    /// A name for the file, such as `4-queens-backtracking-0-to-31.gif`.
    pub fn name(&self) -> String {
        let positions = match self.range.stops[..] {
            _ if self.format == Format::Events => String::new(),
            [from, .., to] => format!("-{from}-to-{to}"),
            [at] if at > 0 => format!("-at-{at}"),
            _ => String::new(),
        };
        self.subject.clone() + &positions + self.format.ending()
    }
}

/// The ids of the methods on show.
fn methods(run: Option<&Run>, cx: &Context) -> Vec<&'static str> {
    match run {
        Some(run) => vec![run.description.id],
        None => cx.settings().runs().iter().map(|options| options.algorithm.id()).collect(),
    }
}

fn subject(run: Option<&Run>, cx: &Context) -> String {
    let settings = cx.settings();
    let what = match methods(run, cx)[..] {
        [first, second] => format!("{first}-vs-{second}"),
        [only] => only.into(),
        _ => settings.mode.id().into(),
    };
    format!("{}-queens-{what}", settings.size)
}

fn title(mode: &mut dyn Mode, cx: &Context) -> String {
    let (words, run) = (cx.words(), mode.seekable().and_then(|seekable| seekable.run()));
    let names: Vec<String> = methods(run, cx).iter().map(|id| words.named("method", id)).collect();
    say!(words, "sheet-title", size = words.naming.size, methods = words.list(&names))
}
