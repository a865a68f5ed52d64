//! Draws a tree. Each node is as rich as its room allows: a board, a labelled disc or a dot.

use nqueens_core::Square;

use super::layout::{Outcome, TreeNode};
use super::plan::Plan;
use crate::board::{squares_of, thumbnail};
use crate::draw::{Align, Figure, Ink, Point, Scene, text_width};
use crate::playback::Run;
use crate::say;
use crate::words::Words;

/// Nodes are little boards up to this size, if a square can be this many pixels wide.
const LARGEST_BOARD: u8 = 6;
const LEAST_CELL: f32 = 6.0;
/// The least room for a label, as a multiple of the usual one's size.
const LEAST_LABEL: f32 = 0.72;

/// What the nodes of one level have in common.
#[derive(Clone, Copy)]
struct Level {
    /// The least width that a placement has to itself.
    room: f32,
    /// The first node's column.
    col: Option<u8>,
    /// Whether another node is in another column.
    is_mixed: bool,
}

/// When a node is, in the order of drawing.
#[derive(Clone, Copy, PartialEq)]
enum Tense {
    Future,
    Past,
    Now,
}

pub(super) struct TreePainter<'a> {
    scene: &'a mut Scene,
    nodes: &'a [TreeNode],
    plan: Plan,
    run: &'a Run,
    words: Words,
    /// By depth.
    levels: Vec<Level>,
    /// The side of the little boards, or 0 if there is no room for them.
    board_side: f32,
}

impl<'a> TreePainter<'a> {
    pub fn new(
        scene: &'a mut Scene,
        nodes: &'a [TreeNode],
        plan: Plan,
        run: &'a Run,
        words: Words,
    ) -> Self {
        let empty = Level { room: plan.width, col: None, is_mixed: false };
        let mut levels = vec![empty; nodes.len() + plan.hidden + plan.levels];
        let (size, mut side) = (words.naming.size, plan.level * 0.68);
        for node in &nodes[1..] {
            let level = &mut levels[node.depth];
            level.is_mixed |= *level.col.get_or_insert(node.square.col) != node.square.col;
            if node.outcome != Outcome::Rejected {
                level.room = level.room.min(node.breadth * plan.width);
                side = side.min(level.room * 0.84);
            }
        }
        let cell = scene.viewport.snap(side / f32::from(size));
        let has_boards = size <= LARGEST_BOARD && cell >= LEAST_CELL;
        let board_side = if has_boards { cell * f32::from(size) } else { 0.0 };
        Self { scene, nodes, plan, run, words, levels, board_side }
    }

    pub fn draw(&mut self) {
        self.name_levels();
        let (plan, pen) = (self.plan, self.plan.text / 11.0);
        for (tense, ink, width, opacity) in [
            (Tense::Future, Ink::Muted, 1.0, 0.25),
            (Tense::Past, Ink::Muted, 1.1, 0.75),
            (Tense::Now, Ink::Accent, 2.6, 1.0),
        ] {
            // Edges go behind all the nodes, so that the current path hides no label.
            for node in self.nodes {
                if plan.shows(node) && self.tense(node) == tense {
                    let parent = &self.nodes[node.parent];
                    let edge = Figure::Curve(self.joint(parent, 1.0), self.joint(node, -1.0));
                    let thinning = if node.outcome == Outcome::Rejected { 0.6 } else { 1.0 };
                    self.scene.add(edge, ink.pen(width * pen * thinning).faded(opacity));
                }
            }
        }
        for tense in [Tense::Future, Tense::Past, Tense::Now] {
            for node in self.nodes {
                if plan.shows(node) && self.tense(node) == tense {
                    self.node(node, tense);
                }
            }
        }
        if plan.hidden == 0 {
            self.scene.circle(plan.place(&self.nodes[0]), 2.6 * pen, Ink::Accent.fill());
        }
        if plan.horizon == 0 {
            let (promise, at) = (say!(self.words, "tree-empty"), plan.y(plan.levels.div_ceil(2)));
            let size = plan.text.min(plan.width / text_width(&promise));
            self.scene.text(
                (plan.left + plan.width / 2.0, at),
                size,
                Align::Middle,
                &promise,
                Ink::Muted,
            );
        }
    }

    fn tense(&self, node: &TreeNode) -> Tense {
        match self.run.search().at() {
            now if node.holds(now) => Tense::Now,
            now if node.start > now => Tense::Future,
            _ => Tense::Past,
        }
    }

    /// Where an edge meets a node: at its top (-1) or its bottom (1).
    fn joint(&self, node: &TreeNode, end: f32) -> Point {
        let (x, y) = self.plan.place(node);
        let reach = match node.outcome {
            _ if !self.plan.shows(node) => 0.0,
            Outcome::Rejected => self.plan.text * 0.5,
            _ => self.board_side / 2.0,
        };
        (x, y + end * reach)
    }

    /// A band for every other level, and a name for each that has nodes.
    fn name_levels(&mut self) {
        let Plan { hidden, levels, level, text, .. } = self.plan;
        for depth in hidden + 1..=hidden + levels {
            let y = self.plan.y(depth);
            if depth % 2 == 1 {
                let size = (self.scene.viewport.width, level);
                self.scene.rect((0.0, y - level / 2.0), size, Ink::Muted.tint(0.07));
            }
            let name = match self.levels[depth] {
                Level { is_mixed: true, .. } => say!(self.words, "tree-level", depth),
                Level { col: Some(col), .. } => self.words.col_heading(col),
                _ => continue,
            };
            self.scene.text((text * 0.3, y), text, Align::Start, &name, Ink::Muted);
        }
    }

    /// A node's row, and its column too if its level does not tell that.
    fn label(&self, node: &TreeNode) -> String {
        let names = self.words.naming;
        if !self.levels[node.depth].is_mixed {
            return names.row_label(node.square.row);
        }
        let Square { row, col } = names.on_screen(node.square);
        names.side_label(row) + "," + &names.top_label(col)
    }

    /// Green would vouch for a bug's false solutions.
    fn solution_ink(&self) -> Ink {
        if self.run.description.traits.has_true_solutions { Ink::Solution } else { Ink::Text }
    }

    fn node(&mut self, node: &TreeNode, tense: Tense) {
        let Plan { text, level, width, .. } = self.plan;
        let (at, pen, side) = (self.plan.place(node), text / 11.0, self.board_side);
        let is_solution = node.outcome == Outcome::Solution && node.start < self.run.search().at();
        let is_dead = node.outcome == Outcome::DeadEnd && tense == Tense::Past;
        let ink = match tense {
            Tense::Future => Ink::Border,
            _ if is_solution => self.solution_ink(),
            _ if is_dead || node.outcome == Outcome::Rejected => Ink::Conflict,
            Tense::Past => Ink::Muted,
            Tense::Now => Ink::Accent,
        };
        // The current path keeps its labels however crowded the tree is.
        let room = match node.outcome {
            _ if tense == Tense::Now => level,
            Outcome::Rejected | Outcome::Folded { .. } => node.breadth * width,
            _ => self.levels[node.depth].room,
        };
        let radius = (room.min(level) * 0.46).min(text * 0.95);
        let (mut label_at, mut most_text) = (at, text);
        // Where a tick or a cross goes, and how large it is.
        let mut badge = (at, radius.min(4.0 * pen).max(2.0));
        let has_label = radius * 1.5 >= text * LEAST_LABEL;
        let mut label_ink = if tense == Tense::Future { Ink::Muted } else { Ink::Text };

        if let Outcome::Folded { weight, has_solution } = node.outcome {
            self.wedge(node, weight, has_solution);
        }
        if node.outcome == Outcome::Rejected {
            // A dot, since a cross means a dead end.
            self.scene.circle(at, (radius * 0.7).min(2.4 * pen), ink.fill());
            if level < text * 3.4 || room < text {
                return;
            }
            label_at.1 += text * 0.9;
        } else if side > 0.0 {
            self.board(node, (at.0 - side / 2.0, at.1 - side / 2.0), side, ink);
            if tense == Tense::Future {
                let corner = (at.0 - side / 2.0, at.1 - side / 2.0);
                self.scene.rect(corner, (side, side), Ink::Surface.tint(0.6));
            }
            // The label has a disc of its own on the board's corner, so that no edge runs over it.
            label_at = (at.0 - side / 2.0 - text * 0.3, at.1 - side / 2.0 - text * 0.3);
            self.scene.circle(label_at, text * 0.52, Ink::Surface.fill());
            self.scene.circle(label_at, text * 0.52, ink.pen(pen * 0.7));
            most_text = text * 0.8;
            let reach = side / 2.0 + text * 0.15;
            badge = ((at.0 + reach, at.1 + reach), text * 0.42);
        } else if has_label {
            let is_filled = tense == Tense::Now;
            self.scene.circle(at, radius, if is_filled { ink } else { Ink::Surface }.fill());
            self.scene.circle(at, radius, ink.pen(1.2 * pen));
            if is_filled {
                label_ink = Ink::OnAccent;
            }
            badge = ((at.0 + radius * 0.6, at.1 + radius * 1.1), radius * 0.55);
        } else if !is_solution && !is_dead {
            self.scene.circle(at, badge.1 * 0.6, ink.fill());
        }
        if has_label {
            let label = self.label(node);
            let size = most_text.min(radius * 1.5).min(radius * 2.0 / text_width(&label));
            self.scene.text(label_at, size, Align::Middle, &label, label_ink);
        }
        if is_solution {
            self.diamond(badge.0, badge.1.max(3.5) * 1.3);
        } else if is_dead {
            self.scene.circle(badge.0, badge.1, Ink::Surface.fill());
            self.scene.cross(badge.0, badge.1 * 0.65, ink.pen(1.5 * pen));
        }
    }

    /// The board at a node, with the node's own queen and a frame in `ink`.
    fn board(&mut self, node: &TreeNode, corner: Point, side: f32, ink: Ink) {
        let (names, (others, own)) = (self.words.naming, self.queens_at(node));
        thumbnail(self.scene, corner, side, &others, names, Ink::Queen);
        let (cell, Square { row, col }) = (side / f32::from(names.size), names.on_screen(own));
        let centre = |start: f32, index: u8| start + (f32::from(index) + 0.5) * cell;
        let at = (centre(corner.0, col), centre(corner.1, row));
        let is_plain = matches!(ink, Ink::Border | Ink::Muted);
        self.scene.queen(at, cell, if is_plain { Ink::Queen } else { ink }.fill());
        let pen = self.plan.text / if is_plain { 16.0 } else { 7.0 };
        self.scene.rect(corner, (side, side), ink.pen(pen));
    }

    /// The queens that stand before a node, and the square where the board shows its own.
    fn queens_at(&self, node: &TreeNode) -> (Vec<Square>, Square) {
        if !self.run.description.traits.takes_queens_back {
            // Queens off the path stand too, so only the run can tell. Such a run is short.
            let mut search = self.run.timeline.origin().clone();
            search.nth(node.start as usize - 1);
            let is_placed = node.outcome != Outcome::Rejected;
            let mut queens = squares_of(&search.queens());
            let own = queens.pop_if(|_| is_placed).unwrap_or(node.square);
            return (queens, own);
        }
        let mut queens = self.run.description.board.pins();
        let mut above = &self.nodes[node.parent];
        while above.depth > 0 {
            queens.push(above.square);
            above = &self.nodes[above.parent];
        }
        (queens, node.square)
    }

    fn diamond(&mut self, (x, y): Point, reach: f32) {
        let points = [(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)];
        self.scene.lines(&points, self.solution_ink().fill());
    }

    /// A finished subtree, with the number of its events if that fits.
    fn wedge(&mut self, node: &TreeNode, weight: f32, has_solution: bool) {
        let ((x, y), text) = (self.plan.place(node), self.plan.text);
        let height = (self.scene.viewport.height - 2.0 - y) * weight;
        let (half, base) = (node.breadth * self.plan.width * 0.47, y + height);
        let ink = if has_solution { self.solution_ink() } else { Ink::Muted };
        self.scene.lines(&[(x, y), (x + half, base), (x - half, base)], ink.tint(0.25));
        if has_solution {
            self.diamond((x, y + height / 2.0), text * 0.4);
        }
        let events = self.words.abridged((node.end - node.start + 1) as f64);
        if height >= text * 3.0 && half * 2.0 >= text * text_width(&events) {
            self.scene.text((x, base - text * 0.7), text * 0.9, Align::Middle, &events, Ink::Text);
        }
    }

    /// Rings a node, and shows its board on a card in the half that the node is not in.
    pub fn preview(&mut self, node: &TreeNode) {
        let (at, text, viewport) = (self.plan.place(node), self.plan.text, self.scene.viewport);
        let radius = (self.board_side * 0.75).max(text * 1.2);
        self.scene.circle(at, radius, Ink::Text.pen(text / 7.0));

        let side = (viewport.height - text * 3.6).min(viewport.width * 0.3).min(text * 10.0);
        let size = (side + text, side + text * 3.0);
        let left = if at.0 < viewport.width / 2.0 { viewport.width - size.0 - 2.0 } else { 2.0 };
        self.scene.rect((left, 2.0), size, Ink::Surface.fill());
        self.scene.rect((left, 2.0), size, Ink::Text.pen(1.5));
        let ink = if node.outcome == Outcome::Rejected { Ink::Conflict } else { Ink::Accent };
        self.board(node, (left + text / 2.0, 2.0 + text / 2.0), side.max(1.0), ink);
        let name = self.words.square_heading(self.queens_at(node).1);
        let size_of_name = text.min(side / text_width(&name));
        let under = (left + size.0 / 2.0, 2.0 + side + text * 1.8);
        self.scene.text(under, size_of_name, Align::Middle, &name, Ink::Text);
    }
}
