//! The search tree: the current path, dead ends and solutions.

mod layout;
mod painter;
mod plan;

use nqueens_core::timeline::Goal;

use super::panel;
use crate::action::Action;
use crate::controls::switch;
use crate::draw::{Canvas, Point, Scene, Viewport};
use crate::host::{Direction, Gesture};
use crate::markup::{Node, canvas, el, nothing};
use crate::playback::{Command, Run};
use crate::say;
use crate::widget::Context;
use layout::{Outcome, TreeNode};
use painter::TreePainter;
use plan::Plan;

/// A tree with more placements than this is folded. A rejected square counts as three.
const MOST_NODES: u64 = 800;
/// Where the element's memory keeps the switch.
const REJECTED: &str = "rejected";

#[derive(Default)]
pub(crate) struct Tree {
    nodes: Vec<TreeNode>,
    is_whole: bool,
    shows_rejected: bool,
    /// The position of the node whose board is previewed.
    previewed: Option<u64>,
    /// Whether a mouse is on that node. Otherwise its preview lasts while the search stays there.
    is_hovered: bool,
}

pub(super) fn markup(run: &Run, cx: &Context) -> Node {
    let words = cx.words();
    let title = say!(words, "tree-title");
    let tree = |hint: &str| panel("tree", &title, hint).attr("part", "tree");
    if run.description.is_local() {
        return tree("").child(el("p.empty").text(&say!(words, "tree-none")));
    }
    let is_on = shows_rejected(run, cx);
    let toggle = Action::Remember(REJECTED, if is_on { "" } else { "shown" });
    let switch = switch(&say!(words, "tree-rejected"), is_on, toggle);
    let picture = el("div.picture")
        .takes_keys(Canvas::Tree, &say!(words, "tree-name"))
        .child(canvas(Canvas::Tree, ""));
    tree(&say!(words, "tree-hint", folded = !is_small(run, is_on)))
        .child(if rejections(run) > 0 { switch } else { nothing() })
        .child(picture)
}

/// The room for the tree in a file, which is made as wide as it takes to label every placement.
pub(crate) fn tree_page(run: &Run, cx: &Context) -> Viewport {
    const LABEL_WIDTH: f32 = 28.0;
    const LEVEL_NAMES_WIDTH: f32 = 180.0;
    let mut tree = Tree::default();
    tree.refresh(run, cx, 0);
    let placements = tree.nodes.iter().filter(|node| node.outcome != Outcome::Rejected);
    let narrowest = placements.map(|node| node.breadth).fold(1.0, f32::min);
    let width = (LEVEL_NAMES_WIDTH + LABEL_WIDTH / narrowest).clamp(1280.0, 16_000.0);
    Viewport::sized(width.round(), 720.0)
}

/// How many squares the run is known to pass over.
fn rejections(run: &Run) -> u64 {
    run.timeline.explored().rejections + run.timeline.explored().cuts
}

fn shows_rejected(run: &Run, cx: &Context) -> bool {
    rejections(run) > 0 && !cx.recall(REJECTED).is_empty()
}

fn is_small(run: &Run, shows_rejected: bool) -> bool {
    let rejected = if shows_rejected { rejections(run) } else { 0 };
    run.timeline.end().is_some() && run.timeline.explored().placements + 3 * rejected <= MOST_NODES
}

impl Tree {
    /// Brings the nodes up to date. A folded tree leaves out its first `hidden` levels.
    fn refresh(&mut self, run: &Run, cx: &Context, hidden: usize) {
        let shows_rejected = shows_rejected(run, cx);
        if !self.is_whole || self.shows_rejected != shows_rejected {
            (self.is_whole, self.shows_rejected) = (is_small(run, shows_rejected), shows_rejected);
            self.nodes = match self.is_whole {
                true => layout::whole(run.timeline.origin().clone(), shows_rejected),
                false => layout::folded(run.search(), shows_rejected, hidden),
            };
        }
    }

    /// Lays the tree out in this room.
    fn plan(&mut self, viewport: Viewport, run: &Run, cx: &Context) -> Plan {
        self.refresh(run, cx, 0);
        let board = &run.description.board;
        let least_levels =
            if self.is_whole { 1 } else { board.size().saturating_sub(board.pins().len()) };
        let plan = Plan::new(&self.nodes, least_levels, run.search().at(), viewport, cx);
        self.refresh(run, cx, plan.hidden);
        plan
    }

    pub fn draw(&mut self, scene: &mut Scene, run: &Run, cx: &Context) {
        let plan = self.plan(scene.viewport, run, cx);
        let mut painter = TreePainter::new(scene, &self.nodes, plan, run, cx.words());
        painter.draw();
        let previewed = self.previewed.filter(|&at| self.is_hovered || at == run.search().at());
        if let Some(node) = self.nodes[1..].iter().find(|node| Some(node.start) == previewed) {
            painter.preview(node);
        }
    }

    /// Pointing previews a node, and a click or a tap also goes there.
    pub fn handle_gesture(
        &mut self,
        gesture: Gesture,
        point: Point,
        viewport: Viewport,
        run: &Run,
        cx: &mut Context,
    ) {
        let node = self.node_at(point, viewport, run, cx);
        match gesture {
            Gesture::Tap => self.go_to(node, cx),
            Gesture::Hover => (self.previewed, self.is_hovered) = (node, true),
            _ => self.previewed = None,
        }
    }

    pub fn handle_arrow(&mut self, direction: Direction, run: &Run, cx: &mut Context) {
        let node = self.node_towards(direction, run, cx);
        self.go_to(node, cx);
    }

    fn go_to(&mut self, node: Option<u64>, cx: &mut Context) {
        (self.previewed, self.is_hovered) = (node, false);
        if let Some(position) = node {
            cx.navigate(Command::Seek(Goal::position(position)));
        }
    }

    /// The position of the node nearest to a point, if one is near.
    fn node_at(
        &mut self,
        point: Point,
        viewport: Viewport,
        run: &Run,
        cx: &Context,
    ) -> Option<u64> {
        let plan = self.plan(viewport, run, cx);
        let reach = (plan.level * 0.6).max(30.0);
        let (mut nearest, mut least) = (None, reach * reach);
        for node in self.nodes.iter().filter(|node| node.depth == 0 || plan.shows(node)) {
            let (x, y) = plan.place(node);
            // A wedge hangs below its node.
            let middle =
                if matches!(node.outcome, Outcome::Folded { .. }) { point.1.max(y) } else { y };
            let distance = (x - point.0) * (x - point.0) + (middle - point.1) * (middle - point.1);
            if distance < least {
                (nearest, least) = (Some(node.start), distance);
            }
        }
        nearest
    }

    /// The position of the current node's parent, first child, or neighbour on its level.
    fn node_towards(&mut self, direction: Direction, run: &Run, cx: &Context) -> Option<u64> {
        self.refresh(run, cx, 0);
        let now = run.search().at();
        let index = self.nodes.iter().rposition(|node| node.holds(now))?;
        let (current, before, after) =
            (&self.nodes[index], &self.nodes[..index], &self.nodes[index + 1..]);
        let is_level = |node: &&TreeNode| node.depth == current.depth;
        let target = match direction {
            Direction::Up => Some(&self.nodes[current.parent]),
            Direction::Down => after.first().filter(|node| node.parent == index),
            Direction::Left => before.iter().rfind(is_level),
            Direction::Right => after.iter().find(is_level),
        };
        Some(target?.start)
    }
}
