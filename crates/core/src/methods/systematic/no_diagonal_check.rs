//! A bug, on purpose: the safety test forgets the diagonals, so every permutation passes.

use super::USUAL_OPTIONS;
use super::depth_first::DepthFirst;
use super::path::Path;
use super::rule::Rule;
use crate::methods::{Family, Method};
use crate::{Event, MAX_SIZE, Square, Stats};

pub static METHOD: Method = Method {
    id: "no-diagonal-check",
    name: "Bug: no diagonal check",
    idea: "A bug, on purpose: the test looks along rows but forgets the diagonals.",
    family: Family::Bug,
    max_size: MAX_SIZE,
    options: USUAL_OPTIONS,
    measures: &[],
    restarts: 0,
    code: "\
place(col): @start
  if col == n: record a solution; return @solution
  for row in 0 .. n-1:
    if row in queens: continue @reject bug
    queens.push(row) @place
    place(col + 1)
    queens.pop() @backtrack",
    start: |options| DepthFirst::start(&options.board, RowsOnly),
};

#[derive(Clone)]
struct RowsOnly;

impl Rule for RowsOnly {
    fn object(&mut self, path: &Path, square: Square, stats: &mut Stats) -> Option<Event> {
        let mut queens = path.queens().inspect(|_| stats.add_checks(1));
        Some(Event::rejection(square, queens.find(|queen| queen.row == square.row)?))
    }

    fn counts_checks(&self, _: &Path) -> bool {
        true
    }
}
