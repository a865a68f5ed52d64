//! Brute force and permutations: build a whole board, and only then check it.

use super::USUAL_OPTIONS;
use super::backtracking::first_attack;
use super::depth_first::DepthFirst;
use super::path::Path;
use super::rule::Rule;
use crate::methods::{Family, Method};
use crate::stats::Measure;
use crate::{Event, Stats};

pub static BRUTE_FORCE: Method = Method {
    id: "brute-force",
    name: "Brute force",
    idea: "Build every board with one queen in each column, and check it only when it is full.",
    family: Family::Complete,
    // Beyond this, even the first solution is billions of boards away.
    max_size: 10,
    options: USUAL_OPTIONS,
    measures: &[Measure::Boards],
    restarts: 0,
    code: "\
build(col): @start
  if col == n:
    if any two queens attack: return @clash
    record a solution; return @solution
  for row in 0 .. n-1: @reject
    queens.push(row) @place
    build(col + 1)
    queens.pop() @backtrack",
    start: |options| DepthFirst::start(&options.board, WholeBoards { reuses_rows: true }),
};

pub static PERMUTATIONS: Method = Method {
    id: "permutations",
    name: "Permutations",
    idea: "Build every board with one queen in each row and column, then check its diagonals.",
    max_size: 12,
    code: "\
build(col): @start
  if col == n:
    if two queens share a diagonal: return @clash
    record a solution; return @solution
  for row in the rows not yet used: @reject
    queens.push(row) @place
    build(col + 1)
    queens.pop() @backtrack",
    start: |options| DepthFirst::start(&options.board, WholeBoards { reuses_rows: false }),
    ..BRUTE_FORCE
};

#[derive(Clone)]
struct WholeBoards {
    reuses_rows: bool,
}

impl Rule for WholeBoards {
    fn candidates(&self, path: &Path, _: u8) -> u32 {
        if self.reuses_rows {
            return path.all_rows;
        }
        path.queens().fold(path.all_rows, |rows, queen| rows & !(1 << queen.row))
    }

    /// Compares each queen, from the left, with those before her.
    fn judge(&mut self, path: &Path, stats: &mut Stats) -> Option<Event> {
        stats.boards += 1;
        path.queens().find_map(|queen| {
            match first_attack(path.queens().take(queen.col.into()), queen, stats)? {
                Event::Reject { row, col, by, along } => {
                    Some(Event::Clash { row, col, by: by?, along: along? })
                }
                _ => None,
            }
        })
    }

    fn counts_checks(&self, _: &Path) -> bool {
        true
    }
}
