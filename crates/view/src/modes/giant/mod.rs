//! `giant`: min-conflicts on millions of queens, with a picture that zooms to single squares.

mod camera;
mod picture;
mod repairs;

use nqueens_core::internals::{Goal, Solver, grouped};

use super::Mode;
use crate::context::Context;
use crate::controls::{
    Icon, button, choice, icon_button, progress_bar, select, speed_slider, stat, stats_line, tally,
    toolbar, transport,
};
use crate::draw::{Point, Scene, Viewport};
use crate::host::{Effect, Frame, Gesture, Job, JobResult};
use crate::markup::{Node, canvas, el, nothing};
use crate::playback::Reel;
use crate::settings::Settings;
use crate::state::State;
use crate::words::{Sentence, Tone, duration};
use camera::Camera;
use repairs::Repairs;

pub(super) struct Giant {
    size: u32,
    seed: u32,
    status: Status,
    repairs: Option<Repairs>,
    /// Where a script has asked to go while the board is still being solved.
    opening: Option<Goal>,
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
    Failed(String),
}

impl Giant {
    pub fn new(settings: &Settings) -> Self {
        let status = match settings.size {
            2 | 3 => Solver::new(settings.size as usize, 0)
                .err()
                .map_or(Status::Wanted, |error| Status::Failed(error.to_string())),
            _ => Status::Wanted,
        };
        Self {
            size: settings.size,
            seed: settings.options.seed,
            status,
            repairs: None,
            opening: None,
            picture: None,
        }
    }

    fn size_chooser(&self) -> Node {
        let mut sizes = select("Board size", "set size", &self.size.to_string());
        let usual = (2..=7).map(|digits| 10u32.pow(digits));
        for size in usual
            .clone()
            .chain(Some(self.size).filter(|size| !usual.clone().any(|other| other == *size)))
        {
            sizes.push(choice(&size.to_string(), &format!("{} queens", grouped(size.into()))));
        }
        el("div.group").child(sizes).child(button("New seed", "new-seed"))
    }

    fn controls(&self, cx: &Context) -> Node {
        let job = |row: Node| {
            el("div.controls").class("waiting").attr("part", "controls").child(row.class("job"))
        };
        match (&self.status, &self.repairs) {
            (Status::Solving(done) | Status::Saving(done), _) => job(el("div.row")
                .child(button("Cancel", "cancel"))
                .child(progress_bar("Progress", *done))),
            (_, Some(repairs)) => transport(cx, repairs, Some(button("Download CSV", "csv"))),
            (Status::Cancelled | Status::Failed(_), _) if !matches!(self.size, 2 | 3) => {
                job(el("div.row").child(button("Solve", "solve").class("primary")))
            }
            _ => job(el("div.row")),
        }
    }

    fn stats(&self) -> Node {
        let line = stats_line().child(tally(self.size.into(), "queen"));
        let Some(repairs) = &self.repairs else { return line };
        let (board, done) = (&repairs.board, repairs.position() / 2);
        line.child(stat(
            &grouped(done),
            &format!("of {} repairs", grouped(board.repairs.len() as u64)),
        ))
        .child(tally(repairs.conflicts().into(), "attacking pair"))
        .child(stat(&duration(board.milliseconds), "to solve and check"))
    }
}

impl Mode for Giant {
    fn adapt(&mut self, _: &Settings, cx: &mut Context) -> bool {
        self.picture = None;
        (self.size, self.seed) == (cx.settings.size, cx.settings.options.seed)
    }

    fn reel(&mut self) -> Option<&mut dyn Reel> {
        Some(self.repairs.as_mut()?)
    }

    fn act(&mut self, action: &str, _: &str, cx: &mut Context) {
        match (action, &mut self.repairs) {
            ("cancel", repairs) => {
                self.status = if repairs.is_some() { Status::Idle } else { Status::Cancelled };
                cx.effects.push(Effect::Run { job: None });
            }
            ("solve", None) => self.status = Status::Wanted,
            ("csv", Some(_)) => {
                self.status = Status::Saving(0.0);
                cx.effects.push(Effect::Run { job: Some(Job::Csv) });
            }
            ("zoom-in", Some(repairs)) => repairs.zoom_to_a_queen((0.5, 0.5)),
            ("zoom-out", Some(repairs)) => repairs.camera.zoom(1.0 / camera::STEP, (0.5, 0.5)),
            ("whole", Some(repairs)) => repairs.camera = Camera::whole(self.size),
            _ => {}
        }
    }

    fn touch(
        &mut self,
        _: &str,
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

    fn steer(&mut self, (down, right): (i8, i8), _: &mut Context) {
        if let Some(repairs) = &mut self.repairs {
            repairs.camera.pan(f64::from(right) / 4.0, f64::from(down) / 4.0);
        }
    }

    fn hear(&mut self, result: JobResult, cx: &mut Context) {
        self.status = match result {
            JobResult::Progress { fraction, .. } if self.repairs.is_some() => {
                Status::Saving(fraction)
            }
            JobResult::Progress { fraction, .. } => Status::Solving(fraction),
            JobResult::Solved(board) => {
                let repairs = self.repairs.insert(Repairs::new(board, self.size));
                cx.player
                    .seek(self.opening.take().unwrap_or(Goal::position(cx.settings.at)), repairs);
                cx.effects.push(Effect::Change);
                Status::Idle
            }
            JobResult::Failed(cause) if self.repairs.is_some() => {
                cx.alert(format!("The file could not be made: {cause}"));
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

    fn open_at(&mut self, goal: Goal) {
        self.opening = Some(goal);
    }

    fn tick(&mut self, _: &mut Frame<'_>, cx: &mut Context) {
        self.status = Status::Solving(0.0);
        cx.effects.push(Effect::Run { job: Some(Job::Solve { size: self.size, seed: self.seed }) });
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
        match (&self.status, &self.repairs) {
            (Status::Failed(cause), _) => Tone::Bad.say("Not solved.", &format!(" {cause}")),
            (Status::Saving(_), _) => Tone::Now.say("Writing", " the CSV file…"),
            (_, Some(repairs)) => repairs.sentence(cx.names()),
            (Status::Cancelled, _) => Tone::Plain.say("Cancelled.", ""),
            _ => Tone::Now.say("Placing", &format!(" {} queens…", grouped(self.size.into()))),
        }
    }

    fn markup(&self, layout: Node, cx: &Context) -> Node {
        let view = self
            .repairs
            .as_ref()
            .map_or(String::new(), |repairs| repairs.camera.description(cx.names()));
        let board = el("div.board")
            .class("map")
            .attr("part", "board")
            .attr("data-keys", "giant")
            .attr("tabindex", "0")
            .attr("role", "application")
            .label(&format!("The board. Arrow keys pan. {view}"))
            .child(canvas("giant", ""));
        let zoom = el("div.row").class("zoom").child(el("span.clock").text(&view)).child(
            el("div.group")
                .child(icon_button(Icon::ZoomIn, "Zoom in", "zoom-in"))
                .child(icon_button(Icon::ZoomOut, "Zoom out", "zoom-out"))
                .child(button("Whole board", "whole")),
        );
        let stage = el("div.stage")
            .child(toolbar(cx, self.size_chooser(), speed_slider(cx)))
            .child(el("div.board-area").child(board))
            .child(if cx.has_controls() { zoom } else { nothing() })
            .child(self.sentence(cx).markup(cx.names()).class("long"))
            .child(self.controls(cx))
            .child(self.stats());
        layout.child(stage)
    }

    fn scene(&mut self, _: &str, viewport: Viewport, _: &Context) -> Scene {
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
            position: repairs.map_or(0, Reel::position),
            end: repairs.and_then(Reel::end),
            done: repairs.is_some_and(Reel::is_done),
            verified: repairs.is_some_and(|repairs| repairs.board.is_verified),
        }
    }
}
