//! `watch`: one search, to play, step and rewind.

mod stats;
mod total;

use nqueens_core::OptionError;
use nqueens_core::internals::{Goal, Measure, grouped};

use super::Mode;
use crate::board::{BoardFacts, Easel, board_markup};
use crate::context::Context;
use crate::controls::{algorithm_select, button, size_select, speed_slider, toolbar, transport};
use crate::draw::{Point, Scene, Viewport};
use crate::host::{Frame, Gesture};
use crate::markup::{Node, el};
use crate::panels::Panels;
use crate::playback::{Command, Reel, Run};
use crate::settings::{Settings, is_local};
use crate::state::{RunState, State};
use crate::words::{Sentence, Tone};
use total::Total;

pub(super) struct Watch {
    pub(super) run: Run,
    pub(super) panels: Panels,
    total: Total,
}

impl Watch {
    pub fn new(settings: &Settings) -> Result<Self, OptionError> {
        let run = Run::new(&settings.options)?;
        Ok(Self { panels: Panels::new(&run), total: Total::new(&settings.options.board), run })
    }

    fn go_to(&mut self, goal: Option<Goal>, cx: &mut Context) {
        if let Some(goal) = goal {
            cx.player.obey(Command::Seek(goal), &mut self.run, &cx.settings);
        }
    }
}

impl Mode for Watch {
    fn reel(&mut self) -> Option<&mut dyn Reel> {
        Some(&mut self.run)
    }

    fn act(&mut self, action: &str, value: &str, cx: &mut Context) {
        let goal = self.panels.act(action, value, &self.run, cx);
        self.go_to(goal, cx);
    }

    fn touch(
        &mut self,
        scene: &str,
        gesture: Gesture,
        point: Point,
        viewport: Viewport,
        cx: &mut Context,
    ) {
        if scene == "tree" && gesture == Gesture::Tap {
            let goal = self.panels.tree_node_at(point, viewport, &self.run);
            self.go_to(goal, cx);
        }
    }

    fn steer(&mut self, direction: (i8, i8), cx: &mut Context) {
        let goal = self.panels.tree_node_towards(direction, &self.run);
        self.go_to(goal, cx);
    }

    fn is_busy(&self, cx: &Context) -> bool {
        self.total.is_counting() || self.panels.is_busy(&self.run, cx)
    }

    fn tick(&mut self, frame: &mut Frame<'_>, cx: &mut Context) {
        if self.panels.is_busy(&self.run, cx) {
            self.panels.tick(frame, &mut self.run);
        }
        self.total.count(frame.has_time);
    }

    fn sleep(&mut self) {
        self.run.timeline.shrink();
        self.panels = Panels::new(&self.run);
    }

    fn sentence(&self, cx: &Context) -> Sentence {
        seeking(cx, &self.run).unwrap_or_else(|| self.run.sentence(cx.names()))
    }

    fn markup(&self, layout: Node, cx: &Context) -> Node {
        let algorithm = self.run.options.algorithm;
        let choosers = el("div.group")
            .child(algorithm_select("Algorithm", "set algorithm", algorithm, true))
            .child(size_select(cx.settings.size));
        let new_seed = is_local(algorithm).then(|| button("New seed", "new-seed"));
        let stage = el("div.stage")
            .child(toolbar(cx, choosers, speed_slider(cx)))
            .child(board_markup(0, &self.run.facts(true), cx.cursor.on(0), cx.names()))
            .child(self.sentence(cx).markup(cx.names()))
            .child(transport(cx, &self.run, new_seed))
            .child(stats::markup(&self.run, &self.total));
        layout.child(stage).child(self.panels.markup(&self.run, cx))
    }

    fn facts(&self, _: usize) -> Option<BoardFacts> {
        Some(self.run.facts(true))
    }

    fn draw(&self, _: usize, easel: &mut Easel) {
        self.run.moment(true).draw(easel);
    }

    fn scene(&mut self, name: &str, viewport: Viewport, cx: &Context) -> Scene {
        self.panels.scene(name, viewport, &self.run, cx)
    }

    fn state(&self) -> State {
        State::Run(RunState::of(&self.run.timeline))
    }
}

/// How far a long seek has come.
pub(super) fn seeking(cx: &Context, reel: &dyn Reel) -> Option<Sentence> {
    let target = match cx.player.goal? {
        Goal::END => "the end".into(),
        Goal { measure: Measure::Events, count } => format!("position {}", grouped(count)),
        Goal { measure: Measure::Solutions, count } => format!("solution {}", grouped(count)),
        _ => "the backtrack".into(),
    };
    Some(Tone::Now.say("Seeking", &format!(" {target}: now at {}.", grouped(reel.position()))))
}
