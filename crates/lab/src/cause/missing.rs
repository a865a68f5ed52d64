//! Causes of solutions that are never found.

use nqueens_core::Square;
use nqueens_core::recording::Step;

use super::leak::Leak;
use super::{Clue, Evidence, solutions_reached};
use crate::finding::Cause;
use crate::goal::Goal;
use crate::puzzle::{self, Board};

/// Where a run gave up the way to a solution.
#[derive(Clone, Copy)]
struct Skip {
    square: Square,
    /// The step that shows it best.
    step: usize,
    /// Whether the program is known to have looked at the square.
    was_tested: bool,
    /// Whether another queen was placed instead.
    has_rival: bool,
}

impl Evidence<'_> {
    pub(super) fn missed_solution(&self) -> Option<Clue> {
        let reached = solutions_reached(self.steps);
        if self.steps.all.is_empty()
            || self.steps.is_walk
            || (self.goal == Goal::One && !reached.is_empty())
        {
            return None;
        }
        let mut missed = puzzle::solutions(self.size);
        missed.retain(|solution| !reached.contains(solution));
        // A program that mirrors its solutions never reaches half of those that it gives.
        let is_given = |b: &Board| {
            self.claimed().contains(b) && self.claimed().contains(&puzzle::transposed(b))
        };
        if !missed.iter().all(is_given) {
            missed.retain(|solution| !is_given(solution));
        }
        let skip = self.first_skip(&missed)?;

        let leak = self.first_leak(skip.square, skip.step);
        if let Some(first) = leak.filter(|leak| leak.step <= skip.step) {
            let Leak { variable, queen, step } =
                self.leak_that_blocks(skip.square, skip.step, first.variable).unwrap_or(first);
            let name = self.trace.variables[variable].name.clone();
            return Some(self.clue(Cause::NotUndone { queen, name, skipped: skip.square }, step));
        }
        if !skip.was_tested && skip.has_rival && self.never_backtracks() {
            let last = self.last_try_before(skip.step)?;
            return Some(self.clue(Cause::NeverBacktracks { untried: skip.square }, last));
        }
        let later = || self.steps.all.iter().skip(skip.step).map(|taken| &taken.step);
        let goes_on = later().any(|step| matches!(step, Step::Place(_)));
        // A test that is too strict goes on to the next square, but a budget that is spent does not.
        let is_refused = skip.was_tested
            && (usize::from(skip.square.row) + 1 == self.size
                || matches!(later().nth(1), Some(Step::Pass(_))));
        let last = self.last_try_before(skip.step);
        let is_content = last.is_some_and(|last| self.steps.all[last].step == Step::Check);
        let has_stopped = !goes_on && (self.cursor.is_some() || !reached.is_empty());
        if !is_refused && (has_stopped || (is_content && !skip.was_tested)) {
            let is_right_so_far = self.answer.false_board(self.size).is_none();
            let clue = self.clue(Cause::StoppedEarly { untried: skip.square }, last?);
            return is_right_so_far.then_some(clue);
        }
        let clue = self.clue(Cause::SkippedSquare { square: skip.square, edge: None }, skip.step);
        Some(Clue { line: self.line_of_refusal(&clue, skip).or(clue.line), ..clue })
    }

    /// The last step up to this one that lifts no queen.
    fn last_try_before(&self, step: usize) -> Option<usize> {
        let so_far = self.steps.all.get(..=step).unwrap_or(&self.steps.all);
        let is_next = |index: usize| index == step && matches!(so_far[index].step, Step::Place(_));
        (0..so_far.len()).rfind(|&index| so_far[index].step != Step::Lift && !is_next(index))
    }

    /// Whether it gets stuck, and yet never tries a second square for any queen but the first.
    fn never_backtracks(&self) -> bool {
        let (mut has_lifted, mut most_queens) = (false, 0);
        let second_try = self.steps.find_map(|_, step, queens| {
            match step {
                Step::Place(_) if has_lifted && !queens.is_empty() => return Some(()),
                Step::Place(_) => (has_lifted, most_queens) = (false, queens.len() + 1),
                Step::Lift => has_lifted = true,
                _ => {}
            }
            None
        });
        second_try.is_none() && most_queens > 1 && !self.tests_after_placing()
    }

    /// The first time that the run leaves a board without having tried the next queen of a solution
    /// that it never finds.
    fn first_skip(&self, missed: &[Board]) -> Option<Skip> {
        let tests_after_placing = self.tests_after_placing();
        // For the empty board and each queen: the step that placed her, and those that followed.
        let mut nodes: Vec<(usize, Vec<(usize, Step)>)> = vec![(0, Vec::new())];
        let mut skips = Vec::new();
        let mut queens_at_end = Vec::new();
        self.steps.for_each(|index, step, queens| {
            queens_at_end.clear();
            queens_at_end.extend(queens);
            match step {
                Step::Lift => {
                    let (start, tries) = nodes.pop().unwrap_or_default();
                    let skip = self.skip_at(queens, &tries, index, missed);
                    let refused = queens.last().filter(|_| tests_after_placing && tries.is_empty());
                    skips.extend(skip.map(|skip| {
                        refused.map_or(skip, |&square| Skip {
                            square,
                            step: start,
                            was_tested: true,
                            ..skip
                        })
                    }));
                    queens_at_end.pop();
                }
                _ => nodes
                    .last_mut()
                    .into_iter()
                    .for_each(|(_, tries)| tries.push((index, step.clone()))),
            }
            if let Step::Place(square) = step {
                nodes.push((index, Vec::new()));
                queens_at_end.push(*square);
            }
        });
        for (depth, (_, tries)) in nodes.iter().enumerate().rev() {
            let skip = self.skip_at(&queens_at_end[..depth], tries, self.steps.all.len(), missed);
            skips.extend(skip.filter(|skip| skip.was_tested || self.is_whole));
        }
        skips.into_iter().min_by_key(|skip| skip.step)
    }

    /// What was skipped among the `tries` from one board, which was left at the step `end`.
    fn skip_at(
        &self,
        queens: &[Square],
        tries: &[(usize, Step)],
        end: usize,
        missed: &[Board],
    ) -> Option<Skip> {
        let placed = || {
            tries.iter().filter_map(|(index, step)| match step {
                Step::Place(square) => Some((*index, *square)),
                _ => None,
            })
        };
        let is_free = |col: &u8| queens.iter().all(|queen| queen.col != *col);
        let col = (placed().next().map(|(_, square)| square.col))
            .or_else(|| self.steps.order.as_ref()?.get(queens.len()).copied())
            .or_else(|| (0..self.size as u8).find(is_free))?;
        let ahead =
            missed.iter().filter(|solution| queens.iter().all(|queen| solution.contains(queen)));
        let untried =
            ahead.filter(|solution| placed().all(|(_, square)| !solution.contains(&square)));
        let skips = untried.map(|solution| {
            let square = solution[usize::from(col)];
            let pass =
                tries.iter().find(|(_, step)| *step == Step::Pass(square)).map(|(index, _)| *index);
            let next = placed().find(|(_, other)| other.row > square.row).map(|(index, _)| index);
            let (was_tested, has_rival) = (pass.is_some(), placed().next().is_some());
            Skip { square, step: pass.or(next).unwrap_or(end), was_tested, has_rival }
        });
        let skip = skips.min_by_key(|skip| (skip.step, skip.square.row))?;
        Some(Skip { step: skip.step.min(self.steps.all.len()), ..skip })
    }

    /// Whether the program puts each queen down before it tests her.
    fn tests_after_placing(&self) -> bool {
        let is_attacked = |_, step: &Step, queens: &[Square]| match step {
            Step::Place(square) => puzzle::attacker(queens, *square),
            _ => None,
        };
        self.steps.find_map(is_attacked).is_some()
    }

    /// The line at which a helper turned the square down, if a helper did.
    fn line_of_refusal(&self, clue: &Clue, skip: Skip) -> Option<u32> {
        let beats = &self.trace.beats;
        let inner = beats.get(clue.beat.checked_sub(1)?)?;
        (skip.was_tested && beats[clue.beat].returns > 0 && inner.call.is_none())
            .then_some(inner.line)
    }
}
