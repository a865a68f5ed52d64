//! Lays a search tree out from left to right, whole or folded.

use nqueens_core::{Event, Search};

/// One node. Nodes are listed in the order that the search reaches them, the root first.
pub(super) struct Twig {
    pub parent: usize,
    pub depth: u8,
    /// From 0, at the left, to 1.
    pub x: f32,
    /// How much of that width a leaf has to itself.
    pub breadth: f32,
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
        has_solution: bool,
    },
}

/// A young folded tree is not stretched across the panel.
const FOLDED_ROOM: f32 = 36.0;

const ROOT: Twig = Twig {
    parent: 0,
    depth: 0,
    x: 0.5,
    breadth: 0.0,
    start: 0,
    end: u64::MAX,
    outcome: Outcome::Inner,
};

impl Twig {
    /// Whether it is on the current path at this position.
    pub fn holds(&self, position: u64) -> bool {
        (self.start..self.end).contains(&position)
    }
}

/// Every node of a run.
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
    spread(&mut twigs, 0.0);
    twigs
}

/// The current path, with its finished siblings folded.
pub(super) fn folded(search: &Search) -> Vec<Twig> {
    let scale = libm::log10(search.at() as f64 + 10.0);
    let (mut twigs, mut current) = (vec![ROOT], 0);
    for branch in search.branches() {
        let outcome = match branch.is_open() {
            true => Outcome::Inner,
            false => Outcome::Folded {
                weight: (libm::log10((branch.end - branch.start + 1) as f64) / scale) as f32,
                has_solution: branch.has_solution,
            },
        };
        twigs.push(Twig {
            parent: current,
            depth: branch.depth + 1,
            start: branch.start,
            end: branch.end,
            outcome,
            ..ROOT
        });
        if branch.is_open() {
            current = twigs.len() - 1;
        }
    }
    spread(&mut twigs, FOLDED_ROOM);
    twigs
}

/// Sets the leaves side by side, in at least `least_room`, and each parent midway over its children.
fn spread(twigs: &mut [Twig], least_room: f32) {
    let mut room = 0.0;
    for index in 0..twigs.len() {
        let is_leaf = twigs.get(index + 1).is_none_or(|next| next.parent != index);
        let twig = &mut twigs[index];
        twig.breadth = match twig.outcome {
            Outcome::Folded { weight, .. } => 0.5 + 6.0 * weight * weight,
            _ => f32::from(u8::from(is_leaf)),
        };
        twig.x = room + twig.breadth / 2.0;
        room += twig.breadth;
    }
    let (whole, mut spans) = (room.max(least_room), vec![None; twigs.len()]);
    // Going backwards, every node comes after all of its children.
    for (index, twig) in twigs.iter_mut().enumerate().rev() {
        let own_place = (twig.x + (whole - room) / 2.0) / whole;
        twig.x = spans[index].map_or(own_place, |(left, right)| (left + right) / 2.0);
        twig.breadth /= whole;
        spans[twig.parent] = Some((twig.x, spans[twig.parent].map_or(twig.x, |(_, right)| right)));
    }
}
