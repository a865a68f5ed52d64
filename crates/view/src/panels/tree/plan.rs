//! Where a tree's levels and nodes lie on the canvas, for drawing and for hitting.

use super::layout::TreeNode;
use crate::draw::{Point, Viewport, text_width};
use crate::widget::Context;

/// The least height of a level whose labels can be read.
const LEAST_LEVEL: f32 = 15.0;
const MARGIN: f32 = 6.0;

#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// How many levels are left out at the top, so that the end of a long path can be read.
    pub hidden: usize,
    /// How many are shown.
    pub levels: usize,
    /// The height of each.
    pub level: f32,
    /// The size of a label. It grows with the room.
    pub text: f32,
    /// Where the levels' names end and the nodes begin.
    pub left: f32,
    /// The width that the nodes share.
    pub width: f32,
    /// Nodes that the search reaches after this position are not shown.
    pub horizon: u64,
}

impl Plan {
    pub fn new(
        nodes: &[TreeNode],
        least_levels: usize,
        now: u64,
        viewport: Viewport,
        cx: &Context,
    ) -> Self {
        let words = cx.words();
        let (mut deepest, mut current) = (least_levels, 0);
        for node in nodes {
            deepest = deepest.max(node.depth);
            if node.holds(now) {
                current = node.depth;
            }
        }
        let height = viewport.height - 2.0 * MARGIN;
        let levels = deepest.min((height / LEAST_LEVEL) as usize).max(1);
        // The levels move up by half a panel at a time, so that they seldom do.
        let hidden = (current + 1).saturating_sub(levels).next_multiple_of(levels.div_ceil(2));
        let level = height / levels as f32;
        let text = (viewport.width / 44.0).min(level * 0.45).clamp(11.0, 24.0);
        let left = text * (text_width(&words.col_heading(words.naming.size - 1)) + 0.8);
        let width = viewport.width - left - text * 0.7;
        Self {
            hidden: hidden.min(deepest.saturating_sub(levels)),
            levels,
            level,
            text,
            left,
            width,
            horizon: if cx.settings().shows_future { u64::MAX } else { now },
        }
    }

    /// Whether a node has grown, on one of the levels that are shown.
    pub fn shows(&self, node: &TreeNode) -> bool {
        node.start <= self.horizon
            && node.depth > self.hidden
            && node.depth <= self.hidden + self.levels
    }

    /// The middle of a level. The root, and whatever is left out, is at the top.
    pub fn y(&self, depth: usize) -> f32 {
        MARGIN + (depth as f32 - self.hidden as f32 - 0.41).max(0.0) * self.level
    }

    pub fn place(&self, node: &TreeNode) -> Point {
        (self.left + node.x * self.width, self.y(node.depth))
    }
}
