//! `counts`: the number of solutions at each size, counted while the reader watches.

mod attempts;
mod chart;
mod memory;
pub(crate) mod published;
mod table;

use nqueens_core::Board;
use nqueens_core::count::MAX_FREE_COLUMNS;
use nqueens_core::options::OptionName;

use super::Mode;
use crate::action::{Action, Binding};
use crate::controls::{button, choice, progress_bar, select, toolbar};
use crate::draw::{Canvas, Scene, Viewport};
use crate::host::{Effect, Frame, Job, JobResult};
use crate::markup::{Node, canvas, el};
use crate::say;
use crate::settings::{Place, Settings};
use crate::state::State;
use crate::widget::Context;
use crate::words::{Sentence, Tone, Words};
use attempts::Attempts;

const COUNTED_AT_ONCE: u32 = 8;
/// A count of this many milliseconds is a long one.
const LONG: f64 = 1e3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CountsAction {
    Cancel,
    Resume,
    /// Opens this size in `watch`.
    Watch(u32),
}

pub(super) struct Counts {
    /// The largest size to count.
    size: u32,
    /// The sizes counted so far, from 1. They are kept when `size` is lowered.
    counted: Vec<Counted>,
    attempts: Attempts,
    status: Status,
    /// Whether the host has heard that the counts are complete.
    is_reported: bool,
}

struct Counted {
    solutions: u64,
    distinct: u64,
    milliseconds: f64,
}

#[derive(PartialEq)]
enum Status {
    /// No job is running, and the next size may start.
    Idle,
    Counting {
        fraction: f64,
        milliseconds: f64,
    },
    /// It was cancelled, or it is long and nobody here has asked for it.
    Cancelled,
    Failed(String),
}

impl Counts {
    pub fn new(cx: &Context) -> Self {
        let settings = cx.settings();
        // The smallest sizes are there from the first picture, even in a figure that is only printed.
        // The last is always left to a job, which times it and reports the end.
        let at_once = (settings.size - 1).min(COUNTED_AT_ONCE) as usize;
        let count_now = |size| {
            let count = nqueens_core::count(&Board::new(size).ok()?).ok()?;
            Some(Counted {
                solutions: count.solutions,
                distinct: count.distinct?,
                milliseconds: 0.0,
            })
        };
        let mut attempts = Attempts::default();
        attempts.catch_up(at_once, &mut || true);
        let mut counts = Self {
            size: settings.size,
            counted: (1..=at_once).map_while(count_now).collect(),
            attempts,
            status: Status::Idle,
            is_reported: false,
        };
        counts.recall(cx);
        counts
    }

    /// The counts up to `size`.
    fn shown(&self) -> &[Counted] {
        &self.counted[..self.counted.len().min(self.size as usize)]
    }

    fn next_size(&self) -> u32 {
        self.counted.len() as u32 + 1
    }

    fn is_complete(&self) -> bool {
        self.next_size() > self.size
    }

    /// Counts the next size, or else reports the end.
    fn go_on(&mut self, cx: &mut Context) {
        if self.is_complete() {
            if !std::mem::replace(&mut self.is_reported, true) {
                cx.request(Effect::Done);
            }
        } else if self.status == Status::Idle {
            if cx.settings().place == Place::Preview && self.estimate(self.next_size()) >= LONG {
                self.status = Status::Cancelled;
            } else {
                self.count_next(cx);
            }
        }
    }

    fn count_next(&mut self, cx: &mut Context) {
        self.status = Status::Counting { fraction: 0.0, milliseconds: 0.0 };
        self.is_reported = false;
        self.hold(self.estimate(self.size) >= LONG, cx);
        cx.start_job(Job::Count { size: self.next_size() });
    }

    /// Says so if a count is not the published one. Some builds of Safari 16 miscompile SIMD.
    fn discrepancy(&self, words: Words) -> Option<Sentence> {
        (1u32..).zip(self.shown()).find_map(|(size, count)| {
            let known = published::counts(size)?;
            let (solutions, distinct) = known;
            ((count.solutions, count.distinct) != known).then(|| {
                Tone::Bad.sentence(say!(words, "counts-differs", size, solutions, distinct))
            })
        })
    }

    /// How long it would take to count on, as far as `size`.
    fn estimate(&self, size: u32) -> f64 {
        /// Smaller counts are too quick to time, or to wait for.
        const TIMED_SIZE: u32 = 16;
        /// One worker's time for each size from that one, on an ordinary machine.
        const USUAL_MILLISECONDS: [f64; 5] = [100.0, 470.0, 2_300.0, 14_000.0, 105_000.0];
        let usual =
            |size: u32| USUAL_MILLISECONDS.get(size.checked_sub(TIMED_SIZE)? as usize).copied();
        let slowness = match (self.counted.last(), usual(self.next_size() - 1)) {
            (Some(last), Some(usual)) => last.milliseconds / usual,
            _ => 1.0,
        };
        slowness * (self.next_size()..=size).filter_map(usual).sum::<f64>()
    }

    fn size_chooser(&self, words: Words) -> Node {
        let (label, binding) = (say!(words, "counts-up-to"), Binding::Option(OptionName::Size));
        let mut sizes = select(&label, binding, &self.size.to_string()).class("method");
        for size in 1..=MAX_FREE_COLUMNS as u32 {
            let text = match self.estimate(size) {
                ..LONG => say!(words, "counts-choice", size),
                wait => say!(words, "counts-choice-slow", size, time = words.duration(wait)),
            };
            sizes.push(choice(&size.to_string(), &text));
        }
        el("div.group").child(sizes)
    }

    fn job_controls(&self, cx: &Context) -> Node {
        let (words, row) = (cx.words(), el("div.row").class("job"));
        let row = match self.status {
            Status::Counting { fraction, .. } => row
                .child(button(&say!(words, "cancel"), CountsAction::Cancel).once())
                .child(progress_bar(&say!(words, "counts-progress"), fraction)),
            Status::Cancelled | Status::Failed(_) => {
                row.child(button(&say!(words, "counts-resume"), CountsAction::Resume).once())
            }
            Status::Idle if cx.has_controls() && self.size < MAX_FREE_COLUMNS as u32 => {
                let size = self.size + 1;
                let action = Action::Choose(OptionName::Size, size.to_string());
                row.child(button(&say!(words, "counts-next", size), action).once())
            }
            Status::Idle => row,
        };
        el("div.controls").attr("part", "controls").child(row)
    }
}

impl Mode for Counts {
    fn adapt(&mut self, _: &Settings, cx: &mut Context) -> bool {
        if self.size != cx.settings().size {
            self.size = cx.settings().size;
            cx.request(Effect::Change);
            if self.is_complete() || !matches!(self.status, Status::Counting { .. }) {
                self.status = Status::Idle;
                cx.stop_job();
            }
            self.hold(self.estimate(self.size) >= LONG, cx);
        }
        true
    }

    fn handle_action(&mut self, action: Action, cx: &mut Context) {
        let Action::Counts(action) = action else { return };
        match action {
            CountsAction::Cancel => {
                self.status = Status::Cancelled;
                self.hold(true, cx);
                cx.stop_job();
            }
            CountsAction::Resume if !matches!(self.status, Status::Counting { .. }) => {
                self.count_next(cx);
            }
            CountsAction::Resume => {}
            CountsAction::Watch(size) => cx.watch(&[(OptionName::Size, &size.to_string())]),
        }
    }

    fn handle_job(&mut self, result: JobResult, cx: &mut Context) {
        match result {
            JobResult::Progress { fraction, milliseconds } => {
                self.status = Status::Counting { fraction, milliseconds }
            }
            JobResult::Counted { solutions, distinct, milliseconds } => {
                self.counted.push(Counted { solutions, distinct, milliseconds });
                self.status = Status::Idle;
                self.remember_totals(cx);
                cx.request(Effect::Change);
                self.go_on(cx);
            }
            JobResult::Failed(cause) => self.status = Status::Failed(cause),
            _ => {}
        }
    }

    fn is_busy(&self, _: &Context) -> bool {
        (self.status == Status::Idle && !(self.is_complete() && self.is_reported))
            || self.attempts.is_behind(self.counted.len())
    }

    fn tick(&mut self, frame: &mut Frame<'_>, cx: &mut Context) {
        self.go_on(cx);
        self.attempts.catch_up(self.counted.len(), frame.has_time);
    }

    fn sleep(&mut self) {
        if matches!(self.status, Status::Counting { .. }) {
            self.status = Status::Idle;
        }
    }

    fn sentence(&self, cx: &Context) -> Sentence {
        let (size, words) = (self.next_size(), cx.words());
        if let Some(warning) = self.discrepancy(words) {
            return warning;
        }
        match (&self.status, self.shown().last()) {
            (Status::Cancelled, _) => Tone::Plain.sentence(say!(words, "counts-cancelled", size)),
            (Status::Failed(cause), _) => {
                Tone::Bad.sentence(say!(words, "counts-failed", size, cause = *cause))
            }
            (Status::Idle, Some(last)) if self.is_complete() => {
                let (solutions, time) = (last.solutions, words.duration(last.milliseconds));
                Tone::Good.sentence(say!(words, "counts-done", size = self.size, solutions, time))
            }
            (status, _) => {
                let left = match *status {
                    Status::Counting { fraction: fraction @ 0.01.., milliseconds } => {
                        milliseconds * (1.0 - fraction) / fraction
                    }
                    _ => self.estimate(size),
                };
                Tone::Now.sentence(match left {
                    ..LONG => say!(words, "counts-counting", size),
                    _ => say!(words, "counts-counting-slowly", size, time = words.duration(left)),
                })
            }
        }
    }

    fn is_chatty(&self) -> bool {
        matches!(self.status, Status::Counting { .. })
    }

    fn markup(&self, layout: Node, cx: &Context) -> Node {
        let chart = canvas(Canvas::Counts, &say!(cx.words(), "counts-chart"));
        let stage = el("div.stage")
            .child(toolbar(cx, self.size_chooser(cx.words())))
            .child(el("div.picture").attr("part", "board").child(chart))
            .child(self.sentence(cx).markup())
            .child(self.job_controls(cx));
        layout.child(stage).child(el("div.panels").child(self.table(cx.words())))
    }

    fn scene(&mut self, _: Canvas, viewport: Viewport, cx: &Context) -> Scene {
        self.chart(viewport, cx.words())
    }

    fn state(&self) -> State {
        State::Counts {
            solutions: self.shown().iter().map(|count| count.solutions).collect(),
            done: self.is_complete(),
        }
    }
}
