//! `watch`: one search, to play, step and rewind.

mod sizes;
pub(super) mod stats;
mod total;

use nqueens_core::OptionError;
use nqueens_core::options::OptionName;
use nqueens_core::timeline::{Goal, Measure};

use super::Mode;
use crate::action::Action;
use crate::board::{BoardFacts, BoardPainter, board_markup, key, marks_of};
use crate::controls::{button, method_select, size_select, toolbar, transport};
use crate::draw::{Canvas, Point, Scene, Viewport};
use crate::host::{Direction, Frame, Gesture};
use crate::markup::{Node, el, nothing};
use crate::panels::Panels;
use crate::playback::{Run, Seekable};
use crate::say;
use crate::settings::{Place, Settings};
use crate::state::State;
use crate::widget::Context;
use crate::words::{Sentence, Tone};
use total::Total;

pub(super) struct Watch {
    pub(super) run: Run,
    pub(super) panels: Panels,
    pub(super) total: Total,
}

impl Watch {
    pub fn new(settings: &Settings) -> Result<Self, OptionError> {
        Run::new(&settings.options).map(Self::of)
    }

    pub fn of(run: Run) -> Self {
        Self { panels: Panels::new(&run), total: Total::new(&run.description.board), run }
    }
}

impl Mode for Watch {
    fn seekable(&mut self) -> Option<&mut dyn Seekable> {
        Some(&mut self.run)
    }

    fn can_play(&self) -> bool {
        true
    }

    fn handle_action(&mut self, action: Action, cx: &mut Context) {
        if let Action::Panel(action) = action {
            self.panels.handle_action(action, &self.run, cx);
        }
    }

    fn handle_gesture(
        &mut self,
        canvas: Canvas,
        gesture: Gesture,
        point: Point,
        viewport: Viewport,
        cx: &mut Context,
    ) {
        if canvas == Canvas::Tree {
            self.panels.tree.handle_gesture(gesture, point, viewport, &self.run, cx);
        }
    }

    fn handle_arrow(&mut self, direction: Direction, cx: &mut Context) {
        self.panels.tree.handle_arrow(direction, &self.run, cx);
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
        seeking(cx, &self.run).unwrap_or_else(|| self.run.sentence(cx.words()))
    }

    fn markup(&self, layout: Node, cx: &Context) -> Node {
        let (run, words) = (&self.run.description, cx.words());
        let choosers = el("div.group")
            .child(method_select(OptionName::Algorithm, run.id, true, words))
            .child(size_select(cx.settings().size, words));
        let new_seed = run.is_local().then(|| button(&say!(words, "new-seed"), Action::NewSeed));
        let board = board_markup(0, &self.run.facts(true), cx.cursor().on(0), words);
        // Until the reader has asked for something, the site shows a picture and a welcome.
        let is_site = cx.settings().place == Place::Site;
        let slot = |name| if is_site { el("slot").attr("name", name) } else { nothing() };
        let stage = el("div.stage")
            .child(toolbar(cx, choosers))
            .child(board.child(slot("poster")).child(sizes::markup(cx)))
            .child(key(marks_of(run, self.run.search()), words))
            .child(self.sentence(cx).markup())
            .child(transport(cx, &self.run, new_seed))
            .child(stats::markup(&self.run, &self.total, words));
        let panels = self.panels.markup(cx.settings().panels, &self.run, cx);
        layout.child(stage).child(panels).child(slot("welcome"))
    }

    fn facts(&self, _: usize) -> Option<BoardFacts> {
        Some(self.run.facts(true))
    }

    fn draw(&self, _: usize, painter: &mut BoardPainter) {
        self.run.moment(true).draw(painter);
    }

    fn scene(&mut self, canvas: Canvas, viewport: Viewport, cx: &Context) -> Scene {
        self.panels.scene(canvas, viewport, &self.run, cx)
    }

    fn state(&self) -> State {
        State::Run(self.run.state())
    }
}

/// How far a long seek has come.
pub(super) fn seeking(cx: &Context, seekable: &dyn Seekable) -> Option<Sentence> {
    let (words, position) = (cx.words(), seekable.position());
    Some(Tone::Now.sentence(match cx.player().goal()? {
        Goal::END => say!(words, "seeking-end", position),
        Goal { measure: Measure::Events, count: goal } => {
            say!(words, "seeking-position", goal, position)
        }
        Goal { measure: Measure::Solutions, count: goal } => {
            say!(words, "seeking-solution", goal, position)
        }
        _ => say!(words, "seeking-backtrack", position),
    }))
}
