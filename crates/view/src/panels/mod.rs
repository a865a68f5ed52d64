//! The panels beside the board: `code`, `state`, `tree` and `solutions`.

mod chart;
mod code;
mod digits;
mod population;
mod program;
mod solutions;
mod state;
mod tree;

use nqueens_core::options::OptionName;

use crate::draw::{Canvas, Ink, Scene, Viewport};
use crate::host::Frame;
use crate::markup::{Node, el, nothing};
use crate::playback::Run;
use crate::settings::PanelChoice;
use crate::widget::Context;
use solutions::Solutions;
use tree::Tree;
pub(crate) use tree::tree_page;

/// What the panels' own controls do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PanelAction {
    EarlierSolutions,
    LaterSolutions,
    GroupSolutions,
    /// Goes to the solution whose number was typed.
    GoToSolution(String),
    /// Goes to a listed solution, counted from 1.
    OpenSolution(u64),
    Code(code::CodeAction),
}

/// The panels of one run, and what they remember about it.
pub(crate) struct Panels {
    pub tree: Tree,
    solutions: Solutions,
}

impl Panels {
    pub fn new(run: &Run) -> Self {
        Self { tree: Tree::default(), solutions: Solutions::new(run) }
    }

    pub fn markup(&self, wanted: PanelChoice, run: &Run, cx: &Context) -> Node {
        let (recording, position) = (run.description.recording.as_deref(), run.search().at());
        let (mut panels, mut pair) = (el("div.panels"), el("div.pair"));
        if wanted.code {
            pair.push(match recording {
                Some(recording) => program::code(recording, position, cx.words()),
                None => code::markup(run, cx),
            });
        }
        if wanted.state {
            pair.push(match recording {
                Some(recording) => program::state(recording, position, cx.words()),
                None => state::markup(run, cx),
            });
        }
        if !pair.children().is_empty() {
            panels.push(pair.class_if(run.description.is_local(), "tall"));
        }
        if wanted.tree {
            panels.push(tree::markup(run, cx));
        }
        // Unless somebody asked for it, it arrives with the first solution.
        let is_asked_for = cx.settings().text.get(OptionName::Panels).is_some();
        if wanted.solutions && (is_asked_for || self.solutions.has_any(run)) {
            panels.push(self.solutions.markup(run, cx.words()));
        }
        if panels.children().is_empty() { nothing() } else { panels }
    }

    pub fn scene(&mut self, canvas: Canvas, viewport: Viewport, run: &Run, cx: &Context) -> Scene {
        let mut scene = Scene::new(viewport, Ink::Surface);
        match canvas {
            Canvas::Tree => self.tree.draw(&mut scene, run, cx),
            Canvas::Chart => chart::draw(&mut scene, run.search(), cx.words()),
            Canvas::Population => population::draw(&mut scene, run.search(), cx.naming()),
            Canvas::Best => state::draw_best(&mut scene, run.search(), cx.naming()),
            Canvas::Solution(index) => self.solutions.draw(&mut scene, index, cx.naming()),
            _ => {}
        }
        scene
    }

    pub fn handle_action(&mut self, action: PanelAction, run: &Run, cx: &mut Context) {
        match action {
            PanelAction::Code(action) => code::handle_action(action, run, cx),
            _ => self.solutions.handle_action(action, run, cx),
        }
    }

    pub fn is_busy(&self, run: &Run, cx: &Context) -> bool {
        cx.settings().panels.solutions && self.solutions.is_behind(run)
    }

    pub fn tick(&mut self, frame: &mut Frame<'_>, run: &mut Run) {
        self.solutions.catch_up(run, frame.has_time);
    }
}

/// A panel with its heading, still without its contents.
pub(crate) fn panel(class: &str, title: &str, hint: &str) -> Node {
    let heading = el("p.title").child(el("b").text(title)).text(" ").child(el("span").text(hint));
    el("div.panel").class(class).child(heading)
}
