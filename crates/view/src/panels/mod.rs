//! The panels beside the board: `code`, `state`, `tree` and `solutions`.

mod chart;
mod code;
mod population;
mod solutions;
mod tree;
mod working;

use nqueens_core::internals::Goal;

use crate::context::Context;
use crate::draw::{Ink, Point, Scene, Viewport};
use crate::host::Frame;
use crate::markup::{Node, el, nothing};
use crate::playback::Run;
use crate::settings::is_local;
use solutions::Solutions;
use tree::Tree;

/// The panels of one run, and what they remember about it.
pub(crate) struct Panels {
    tree: Tree,
    solutions: Solutions,
}

impl Panels {
    pub fn new(run: &Run) -> Self {
        Self { tree: Tree::default(), solutions: Solutions::new(run) }
    }

    pub fn markup(&self, run: &Run, cx: &Context) -> Node {
        let wanted = cx.settings.panels;
        let (mut panels, mut pair) = (el("div.panels"), el("div.pair"));
        if wanted.code {
            pair.push(code::markup(run.search(), cx.names()));
        }
        if wanted.state {
            pair.push(working::markup(run, cx.names()));
        }
        if !pair.children().is_empty() {
            panels.push(pair.class_if(is_local(run.options.algorithm), "tall"));
        }
        if wanted.tree {
            panels.push(tree::markup(run));
        }
        if wanted.solutions {
            panels.push(self.solutions.markup(run, cx.names()));
        }
        if panels.children().is_empty() { nothing() } else { panels }
    }

    pub fn scene(&mut self, name: &str, viewport: Viewport, run: &Run, cx: &Context) -> Scene {
        let mut scene = Scene::new(viewport, Ink::Surface);
        match name {
            "tree" => self.tree.draw(&mut scene, run),
            "chart" => chart::draw(&mut scene, run.search()),
            "population" => population::draw(&mut scene, run.search(), cx.names()),
            "best" => working::draw_best(&mut scene, run.search(), cx.names()),
            index => self.solutions.draw(&mut scene, index, cx.names()),
        }
        scene
    }

    /// Handles a panel's own control. Returns where it leads, if anywhere.
    pub fn act(&mut self, action: &str, value: &str, run: &Run, cx: &mut Context) -> Option<Goal> {
        self.solutions.act(action, value, run, cx)
    }

    /// The node of the tree that was clicked.
    pub fn tree_node_at(&mut self, point: Point, viewport: Viewport, run: &Run) -> Option<Goal> {
        self.tree.node_at(point, viewport, run).map(Goal::position)
    }

    /// The node of the tree that an arrow key leads to.
    pub fn tree_node_towards(&mut self, direction: (i8, i8), run: &Run) -> Option<Goal> {
        self.tree.node_towards(direction, run).map(Goal::position)
    }

    pub fn is_busy(&self, run: &Run, cx: &Context) -> bool {
        cx.settings.panels.solutions && self.solutions.is_behind(run)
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
