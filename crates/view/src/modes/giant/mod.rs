//! `giant`: min-conflicts on millions of queens, with a picture that zooms to single squares.

mod camera;
mod picture;
mod repairs;

use nqueens_core::OptionError;
use nqueens_core::giant::Solver;
use nqueens_core::options::OptionName;

use super::Mode;
use crate::action::Action;
use crate::controls::{
    Icon, button, choice, icon_button, option_select, progress_bar, stat, stats_line, toolbar,
    transport,
};
use crate::draw::{Canvas, Point, Scene, Viewport};
use crate::host::{Direction, Effect, Frame, Gesture, Job, JobResult};
use crate::markup::{Node, canvas, el, nothing};
use crate::playback::{Command, Seekable};
use crate::say;
use crate::settings::Settings;
use crate::state::State;
use crate::widget::Context;
use crate::words::{Sentence, Tone, Words};
use camera::Camera;
use repairs::Repairs;

/// The size and seed of a board that must not be solved again until the reader asks.
const CANCELLED: &str = "giant-held";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum GiantAction {
    Cancel,
    Solve,
    DownloadCsv,
    ZoomIn,
    ZoomOut,
    ShowWhole,
}

pub(super) struct Giant {
    size: u32,
    seed: u32,
    status: Status,
    repairs: Option<Repairs>,
    /// The `view` option, as it was when the camera last took notice of it.
    view: Option<[u64; 3]>,
    /// The last picture and what it showed, since drawing one reads up to a million queens.
    picture: Option<(Scene, Camera, u64)>,
}

#[derive(PartialEq)]
enum Status {
    /// The solver should start.
    Wanted,
    Solving(f64),
    Saving(f64),
    Idle,
    Cancelled,
    /// No solution exists at this size.
    Refused(OptionError),
    Failed(String),
}

impl Giant {
    pub fn new(cx: &Context) -> Self {
        let settings = cx.settings();
        let board = [settings.size.into(), settings.options.seed.into()];
        let status = match settings.size {
            2 | 3 => {
                Solver::new(settings.size as usize, 0).err().map_or(Status::Wanted, Status::Refused)
            }
            _ if cx.recall_numbers(CANCELLED, "") == board => Status::Cancelled,
            _ => Status::Wanted,
        };
        Self {
            size: settings.size,
            seed: settings.options.seed,
            status,
            repairs: None,
            view: None,
            picture: None,
        }
    }

    fn size_chooser(&self, words: Words) -> Node {
        let mut sizes = option_select(OptionName::Size, &self.size.to_string(), words);
        let usual = (2..=7).map(|digits| 10u32.pow(digits));
        for size in usual
            .clone()
            .chain(Some(self.size).filter(|size| !usual.clone().any(|other| other == *size)))
        {
            sizes.push(choice(&size.to_string(), &say!(words, "giant-size", size)));
        }
        el("div.group").child(sizes)
    }

    fn controls(&self, cx: &Context) -> Node {
        let words = cx.words();
        let job = |row: Node| {
            el("div.controls").class("waiting").attr("part", "controls").child(row.class("job"))
        };
        match (&self.status, &self.repairs) {
            (Status::Solving(done) | Status::Saving(done), _) => job(el("div.row")
                .child(button(&say!(words, "cancel"), GiantAction::Cancel).once())
                .child(progress_bar(&say!(words, "giant-progress"), *done))),
            (_, Some(repairs)) => {
                let download = button(&say!(words, "giant-download"), GiantAction::DownloadCsv);
                let another = button(&say!(words, "new-seed"), Action::NewSeed);
                transport(cx, repairs, Some(el("div.group").child(another).child(download.once())))
            }
            (Status::Cancelled | Status::Failed(_), _) => job(el("div.row").child(
                button(&say!(words, "giant-solve"), GiantAction::Solve).class("primary").once(),
            )),
            _ => job(el("div.row")),
        }
    }

    fn stats(&self, words: Words) -> Node {
        let line = stats_line().child(stat(&say!(words, "giant-queens", count = self.size)));
        let Some(repairs) = &self.repairs else { return line };
        let (made, all) = (repairs.position() / 2, repairs.board.repairs.len());
        let time = words.duration(repairs.board.milliseconds);
        line.child(stat(&say!(words, "giant-repairs", made, all)))
            .child(stat(&say!(words, "stat-pairs", count = repairs.conflicts())))
            .child(stat(&say!(words, "giant-time", time)))
    }
}

impl Mode for Giant {
    fn adapt(&mut self, _: &Settings, cx: &mut Context) -> bool {
        self.picture = None;
        (self.size, self.seed) == (cx.settings().size, cx.settings().options.seed)
    }

    fn seekable(&mut self) -> Option<&mut dyn Seekable> {
        Some(self.repairs.as_mut()?)
    }

    fn can_play(&self) -> bool {
        true
    }

    fn handle_action(&mut self, action: Action, cx: &mut Context) {
        let Action::Giant(action) = action else { return };
        match (action, &mut self.repairs) {
            (GiantAction::Cancel, repairs) => {
                self.status = if repairs.is_some() { Status::Idle } else { Status::Cancelled };
                if repairs.is_none() {
                    cx.remember_numbers(CANCELLED, "", &[self.size.into(), self.seed.into()]);
                }
                cx.stop_job();
            }
            (GiantAction::Solve, None) => {
                self.status = Status::Wanted;
                cx.remember(CANCELLED, "");
            }
            (GiantAction::DownloadCsv, Some(_)) => {
                self.status = Status::Saving(0.0);
                cx.start_job(Job::Csv);
            }
            (GiantAction::ZoomIn, Some(repairs)) => repairs.zoom_to_a_queen((0.5, 0.5)),
            (GiantAction::ZoomOut, Some(repairs)) => {
                repairs.camera.zoom(1.0 / camera::STEP, (0.5, 0.5))
            }
            (GiantAction::ShowWhole, Some(repairs)) => repairs.camera = Camera::whole(self.size),
            _ => {}
        }
    }

    fn handle_gesture(
        &mut self,
        _: Canvas,
        gesture: Gesture,
        (x, y): Point,
        viewport: Viewport,
        _: &mut Context,
    ) {
        let Some(repairs) = &mut self.repairs else { return };
        let part = |pixels: f32| f64::from(pixels / viewport.width.max(1.0));
        match gesture {
            Gesture::Tap => repairs.zoom_to_a_queen((part(x), part(y))),
            Gesture::Drag(right, down) => repairs.camera.pan(-part(right), -part(down)),
            Gesture::Zoom(factor) => repairs.camera.zoom(factor.into(), (part(x), part(y))),
            _ => {}
        }
    }

    fn handle_arrow(&mut self, direction: Direction, _: &mut Context) {
        let (down, right) = direction.offset();
        if let Some(repairs) = &mut self.repairs {
            repairs.camera.pan(f64::from(right) / 4.0, f64::from(down) / 4.0);
        }
    }

    fn handle_job(&mut self, result: JobResult, cx: &mut Context) {
        self.status = match result {
            JobResult::Progress { fraction, .. } if self.repairs.is_some() => {
                Status::Saving(fraction)
            }
            JobResult::Progress { fraction, .. } => Status::Solving(fraction),
            JobResult::Solved(board) => {
                self.repairs = Some(Repairs::new(board, self.size));
                cx.navigate(Command::Open);
                cx.request(Effect::Change);
                Status::Idle
            }
            JobResult::Failed(cause) if self.repairs.is_some() => {
                cx.alert(say!(cx.words(), "giant-file-failed", cause));
                Status::Idle
            }
            JobResult::Failed(cause) => Status::Failed(cause),
            _ => Status::Idle,
        };
    }

    fn is_busy(&self, _: &Context) -> bool {
        self.status == Status::Wanted
    }

    fn is_preparing(&self) -> bool {
        matches!(self.status, Status::Wanted | Status::Solving(_))
    }

    fn tick(&mut self, _: &mut Frame<'_>, cx: &mut Context) {
        self.status = Status::Solving(0.0);
        cx.start_job(Job::Solve { size: self.size, seed: self.seed });
    }

    /// A new `view` moves the camera. After that, the option follows wherever the camera goes.
    fn settle(&mut self, cx: &mut Context) {
        let Some(repairs) = &mut self.repairs else { return };
        let asked = cx.settings().view;
        if std::mem::replace(&mut self.view, asked) != asked && repairs.view() != asked {
            repairs.show(asked);
        }
        if repairs.view() != asked {
            let text = repairs.view().map(|[top, left, span]| format!("{top} {left} {span}"));
            cx.request(Effect::set_option(OptionName::View, text.as_deref()));
        }
    }

    fn sleep(&mut self) {
        self.picture = None;
        match self.status {
            Status::Solving(_) => self.status = Status::Wanted,
            Status::Saving(_) => self.status = Status::Idle,
            _ => {}
        }
    }

    fn sentence(&self, cx: &Context) -> Sentence {
        let words = cx.words();
        let failure = |cause: &str| Tone::Bad.sentence(say!(words, "giant-failed", cause));
        match (&self.status, &self.repairs) {
            (Status::Refused(error), _) => failure(&words.option_error(error)),
            (Status::Failed(cause), _) => failure(cause),
            (Status::Saving(_), _) => Tone::Now.sentence(say!(words, "giant-saving")),
            (_, Some(repairs)) => repairs.sentence(words),
            (Status::Cancelled, _) => Tone::Plain.sentence(say!(words, "giant-cancelled")),
            _ => Tone::Now.sentence(say!(words, "giant-placing", size = self.size)),
        }
    }

    fn markup(&self, layout: Node, cx: &Context) -> Node {
        let words = cx.words();
        let camera = self.repairs.as_ref().map(|repairs| repairs.camera);
        let view = camera.map(|camera| camera.description(words)).unwrap_or_default();
        let board = el("div.board")
            .class("map")
            .attr("part", "board")
            .takes_keys(Canvas::Giant, &say!(words, "giant-name", view))
            .child(canvas(Canvas::Giant, ""));
        let buttons = el("div.group")
            .child(icon_button(Icon::ZoomIn, &say!(words, "giant-zoom-in"), GiantAction::ZoomIn))
            .child(icon_button(Icon::ZoomOut, &say!(words, "giant-zoom-out"), GiantAction::ZoomOut))
            .child(button(&say!(words, "giant-whole"), GiantAction::ShowWhole));
        let zoom = el("div.row").class("zoom").child(el("span.clock").text(&view)).child(buttons);
        let stage = el("div.stage")
            .child(toolbar(cx, self.size_chooser(words)))
            .child(el("div.board-area").child(board))
            .child(if cx.has_controls() { zoom } else { nothing() })
            .child(self.sentence(cx).markup().class("long"))
            .child(self.controls(cx))
            .child(self.stats(words));
        layout.child(stage)
    }

    fn scene(&mut self, _: Canvas, viewport: Viewport, _: &Context) -> Scene {
        let Some(repairs) = &self.repairs else { return picture::blank(viewport) };
        let wanted = (viewport, repairs.camera, repairs.position());
        let kept = self
            .picture
            .take()
            .filter(|(scene, camera, position)| (scene.viewport, *camera, *position) == wanted);
        let scene = kept.map_or_else(|| picture::draw(repairs, viewport), |(scene, ..)| scene);
        self.picture = Some((scene.clone(), wanted.1, wanted.2));
        scene
    }

    fn state(&self) -> State {
        let repairs = self.repairs.as_ref();
        State::Giant {
            position: repairs.map_or(0, Seekable::position),
            end: repairs.and_then(Seekable::end),
            done: repairs.is_some_and(Seekable::is_done),
            verified: repairs.is_some_and(|repairs| repairs.board.is_verified),
        }
    }
}
