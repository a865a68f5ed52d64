//! Causes that lie in how a grid is kept.

use nqueens_core::Square;
use nqueens_core::recording::Step;

use super::{Clue, Evidence, full_boards};
use crate::coding::{Coding, has_identical_lines};
use crate::finding::Cause;
use crate::puzzle;
use crate::trace::Trace;

impl Evidence<'_> {
    /// When the search reaches a solution, a grid has that and queens that it has gone back from.
    pub(super) fn never_cleared(&self) -> Option<Clue> {
        let (trace, size) = (self.trace, self.size);
        let solutions = full_boards(self.steps).into_iter().filter(|(_, it)| puzzle::is_safe(it));
        solutions.take(2).find_map(|(step, solution)| {
            let beat = self.steps.all[step].beat;
            let mut now = vec![None; trace.variables.len()];
            for note in trace.beats[..=beat].iter().flat_map(|beat| trace.notes(beat)) {
                now[note.variable] = note.value;
            }
            trace.variables.iter().zip(now).find_map(|(variable, value)| {
                let value = &trace.values[value?];
                let grids = Coding::candidates([value].into_iter(), size).into_iter();
                let grids = grids.filter(|it| matches!(it, Coding::Grid { queen: Some(_), .. }));
                let boards = grids.filter_map(|coding| coding.decode(value, size));
                let mut boards = boards.flat_map(|board| [puzzle::transposed(&board), board]);
                let board = boards.find(|board| {
                    let holds = solution.iter().all(|queen| board.contains(queen));
                    holds && board.len() > size && board.iter().all(|it| self.was_placed(*it, step))
                })?;
                let queen = board.into_iter().find(|queen| !solution.contains(queen))?;
                let cause = Cause::NeverCleared { queen, name: variable.name.clone() };
                Some(self.clue(cause, step))
            })
        })
    }

    fn was_placed(&self, square: Square, by: usize) -> bool {
        self.steps.all[..by].iter().any(|taken| taken.step == Step::Place(square))
    }
}

/// A grid whose lines all change at once is one list many times over.
pub fn shared_lines(trace: &Trace, size: usize) -> Option<Clue> {
    let mut last = vec![None; trace.variables.len()];
    for (index, beat) in trace.beats.iter().enumerate() {
        for note in trace.notes(beat) {
            let before = std::mem::replace(&mut last[note.variable], note.value);
            let count = |value: Option<usize>| value.map(|value| trace.values[value].count());
            let is_edit =
                !note.is_assigned && beat.returns == 0 && count(before) == count(note.value);
            let is_alike = |value: usize| has_identical_lines(&trace.values[value], size);
            let was_blank = before.is_some_and(|value| {
                let lines = trace.values[value].items().unwrap_or_default();
                lines.iter().all(|line| *line == lines[0]) && !is_alike(value)
            });
            if is_edit && was_blank && note.value.is_some_and(is_alike) {
                let cause =
                    Cause::SharedLines { name: trace.variables[note.variable].name.clone() };
                return Some(Clue { cause, beat: index, step: None, line: Some(beat.line) });
            }
        }
    }
    None
}
