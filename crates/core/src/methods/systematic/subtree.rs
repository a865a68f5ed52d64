//! Counts what backtracking would do below a position, without doing it.
//!
//! Below a queen there are N attempts for each unfinished board, one backtrack for each placement
//! and one event for each solution. So counting boards is enough, and bitmasks do that quickly.

use super::path::Path;
use crate::Stats;
use crate::board::bits;

/// The count gives up rather than hold more boards than this in one column. That keeps it a small
/// piece of work, in a fixed piece of memory.
const MOST_NODES: usize = 8192;

/// The totals below one queen, leaving out her own placement and backtrack.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Subtree {
    pub placements: u64,
    pub solutions: u64,
    dead_ends: u64,
    /// False if the count gave up.
    pub is_whole: bool,
}

/// An unfinished board: what its new queens attack in the next column, and the rows to try there.
#[derive(Clone, Copy, Default)]
struct Node {
    rows: u32,
    diagonals: u32,
    anti_diagonals: u32,
    untried: u32,
}

impl Subtree {
    /// Counts a column at a time. The path must have an empty column.
    pub(super) fn below(path: &Path) -> Self {
        let columns: Vec<u8> = bits(path.empty_columns()).collect();
        let mut subtree = Self::default();
        let [mut nodes, mut children] = [(); 2].map(|()| Vec::with_capacity(MOST_NODES));
        let root = Node { untried: path.safe_rows(columns[0]), ..Node::default() };
        nodes.extend((root.untried != 0).then_some(root));
        for pair in columns.windows(2) {
            let (distance, open) = (pair[1] - pair[0], path.safe_rows(pair[1]));
            while !nodes.is_empty() {
                let (tried, known) = (nodes.len(), children.len());
                if tried + known > MOST_NODES {
                    return subtree;
                }
                place_one_queen_each(&mut nodes, &mut children, distance, open);
                subtree.placements += tried as u64;
                subtree.dead_ends += (tried - (children.len() - known)) as u64;
            }
            std::mem::swap(&mut nodes, &mut children);
        }
        // One row is left for the last column, so each board that can take a queen is a solution.
        subtree.solutions = nodes.len() as u64;
        subtree.placements += subtree.solutions;
        Self { is_whole: true, ..subtree }
    }

    pub fn add_to(&self, stats: &mut Stats, size: u64) {
        let unfinished_boards = 1 + self.placements - self.solutions;
        let attempts = size * unfinished_boards;
        stats.attempts += attempts;
        stats.placements += self.placements;
        stats.handled += self.placements;
        stats.rejections += attempts - self.placements;
        stats.backtracks += self.placements;
        stats.dead_ends += self.dead_ends;
        stats.solutions += self.solutions;
        stats.events += attempts + self.placements + self.solutions;
    }

    /// What the count cost, in steps. Four placements take about as long as one step.
    pub fn work(&self) -> u64 {
        16 + self.placements / 4
    }
}

/// Tries the first untried row of every node. Nodes with more to try stay, and children with a row
/// to try join `children`. Both are always written, and kept by moving the write position: a
/// branch here would be mispredicted so often as to triple the time.
fn place_one_queen_each(nodes: &mut Vec<Node>, children: &mut Vec<Node>, distance: u8, open: u32) {
    let (mut kept, mut born) = (0, children.len());
    children.resize(born + nodes.len(), Node::default());
    let (parents, nursery) = (nodes.as_mut_slice(), children.as_mut_slice());
    for index in 0..parents.len() {
        let node = parents[index];
        let queen = node.untried & node.untried.wrapping_neg();
        parents[kept] = Node { untried: node.untried ^ queen, ..node };
        kept += usize::from(node.untried != queen);

        let rows = node.rows | queen;
        let diagonals = (node.diagonals | queen) << distance;
        let anti_diagonals = (node.anti_diagonals | queen) >> distance;
        let untried = open & !(rows | diagonals | anti_diagonals);
        nursery[born] = Node { rows, diagonals, anti_diagonals, untried };
        born += usize::from(untried != 0);
    }
    nodes.truncate(kept);
    children.truncate(born);
}
