//! Lays a search tree out from left to right, whole or folded.

use nqueens_core::{Event, Search};

/// One node. Nodes are listed in the order that the search reaches them, the root first.
pub(super) struct Twig {
    pub parent: usize,
    pub depth: u8,
    /// From 0, at the left, to 1.
    pub x: f32,
    /// The position just after its placement.
    pub start: u64,
    /// The position just after its backtrack, or the largest there is.
    pub end: u64,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Inner,
    DeadEnd,
    Solution,
    /// A finished subtree. `weight`, up to 1, grows with the logarithm of its events.
    Folded {
        weight: f32,
        solutions: u64,
    },
}

const ROOT: Twig =
    Twig { parent: 0, depth: 0, x: 0.5, start: 0, end: u64::MAX, outcome: Outcome::Inner };

impl Twig {
    /// Whether it is on the current path at this position.
    pub fn holds(&self, position: u64) -> bool {
        (self.start..self.end).contains(&position)
    }
}

/// Every node of a run, with the leaves evenly spaced and each parent midway over its children.
pub(super) fn whole(search: Search) -> Vec<Twig> {
    let (mut twigs, mut current) = (vec![ROOT], 0);
    for (position, event) in (1..).zip(search) {
        match event {
            Event::Place { .. } => {
                twigs[current].outcome = Outcome::Inner;
                let depth = twigs[current].depth + 1;
                twigs.push(Twig {
                    parent: current,
                    depth,
                    start: position,
                    outcome: Outcome::DeadEnd,
                    ..ROOT
                });
                current = twigs.len() - 1;
            }
            Event::Solution { .. } => twigs[current].outcome = Outcome::Solution,
            Event::Backtrack { .. } => {
                twigs[current].end = position;
                current = twigs[current].parent;
            }
            _ => {}
        }
    }
    // Going backwards, every node comes after all of its children.
    let leaves = twigs.iter().filter(|twig| twig.outcome != Outcome::Inner).count() as f32;
    let (mut spans, mut leaves_left) = (vec![None; twigs.len()], leaves);
    for (index, twig) in twigs.iter_mut().enumerate().rev() {
        twig.x = match spans[index] {
            Some((left, right)) => (left + right) / 2.0,
            None if index == 0 => ROOT.x,
            None => {
                leaves_left -= 1.0;
                (leaves_left + 0.5) / leaves
            }
        };
        spans[twig.parent] = Some((twig.x, spans[twig.parent].map_or(twig.x, |(_, right)| right)));
    }
    twigs
}

/// The current path and its finished siblings. Each stands in the slot of its row.
pub(super) fn folded(search: &Search, size: usize) -> Vec<Twig> {
    let scale = libm::log10(search.at() as f64 + 10.0);
    let (mut twigs, mut current) = (vec![ROOT], 0);
    for branch in search.branches() {
        let outcome = branch.end.map_or(Outcome::Inner, |end| Outcome::Folded {
            weight: (libm::log10((end - branch.start + 1) as f64) / scale) as f32,
            solutions: branch.solutions,
        });
        twigs.push(Twig {
            parent: current,
            depth: branch.depth + 1,
            x: (f32::from(branch.square.row) + 0.5) / size as f32,
            start: branch.start,
            end: branch.end.unwrap_or(u64::MAX),
            outcome,
        });
        if branch.end.is_none() {
            current = twigs.len() - 1;
        }
    }
    twigs
}
