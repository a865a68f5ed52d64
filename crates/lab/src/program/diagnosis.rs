//! Puts a trial's judgement together with what watching the program showed.

use std::collections::HashSet;

use nqueens_core::recording::Step;

use super::watcher::{Survey, Watched};
use crate::answer::Answer;
use crate::board::Candidate;
use crate::cause::{Clue, Evidence, never_lifted, shared_lines, solutions_reached};
use crate::examination::Verdict;
use crate::finding::{Cause, Finding, Obstacle};
use crate::puzzle;
use crate::steps::Steps;
use crate::verdict::{Judgement, Run, Trial};

/// A search that has been through this many different boards is slow, not endless.
const BOARDS_OF_PROGRESS: usize = 300;

/// A run that is not known to be right, watched.
pub struct Diagnosis<'a> {
    pub trial: &'a Trial,
    pub run: &'a Run,
    pub survey: &'a Survey,
    pub board: Option<&'a Candidate>,
    pub watched: &'a Watched,
    /// The name of a recursive function that nothing calls.
    pub uncalled: Option<&'a str>,
}

impl Diagnosis<'_> {
    pub fn conclude(&self) -> (Verdict, Finding) {
        let shown = self.board.map(|board| self.watched.steps(board)).unwrap_or_default();
        let is_idle =
            self.run.output.is_empty() && !self.trial.launch.is_call() && shown.all.is_empty();
        let is_silent = self.trial.judgement == Judgement::Unclear(Obstacle::Silent);
        if let Some(name) = self.uncalled.filter(|_| is_silent && is_idle) {
            let cause = Cause::NeverCalled { name: name.into() };
            return (Verdict::Wrong, Finding { size: Some(self.run.size), ..Finding::of(cause) });
        }
        match self.trial.judgement {
            Judgement::Failed(_) if self.is_merely_slow(&shown) => self.doubt(Obstacle::Slow),
            Judgement::Failed(_) => {
                let finding = Finding::of_ending(&self.run.ending, Some(self.run.size));
                (
                    Verdict::Failed,
                    Finding { position: self.board.map(|_| shown.all.len()), ..finding },
                )
            }
            _ => self.explain(&shown),
        }
    }

    fn doubt(&self, doubt: Obstacle) -> (Verdict, Finding) {
        (Verdict::Unclear, Finding { size: Some(self.run.size), ..Finding::of(Cause::from(doubt)) })
    }

    /// Only on a large board can a sound search run out of work at the first size tried.
    fn is_merely_slow(&self, steps: &Steps) -> bool {
        let mut boards = HashSet::new();
        steps.for_each(|_, step, queens| {
            if *step != Step::Lift {
                boards.insert(queens.to_vec());
            }
        });
        let is_first = self.trial.runs.len() == 1 && self.run.size > 5;
        self.run.ending.kind.is_limit() && is_first && boards.len() > BOARDS_OF_PROGRESS
    }

    fn explain(&self, shown: &Steps) -> (Verdict, Finding) {
        let (Run { size, answer, .. }, goal, trace) =
            (self.run, self.trial.goal, &self.watched.trace);
        let size = *size;
        let path = self.board.map(|board| self.survey.path_for(board));
        // A variable that only looks a little like a board must not be the ground of a finding.
        let path =
            path.filter(|path| path.starts_empty || path.score.solutions > 0 || shown.is_walk);
        let steps = path.map(|path| self.watched.steps(path)).unwrap_or_default();
        let cursor = path.and_then(|path| path.cursor.as_ref());
        let evidence =
            Evidence { size, goal, answer, trace, steps: &steps, cursor, is_whole: !steps.is_cut };
        // A square is only missed by a search that tries squares in turn.
        let is_miss = |clue: &Clue| {
            matches!(clue.cause, Cause::SkippedSquare { .. } | Cause::StoppedEarly { .. })
        };
        let is_searching = steps.all.len() > 1 && (cursor.is_some() || !self.run.is_random);
        let clue = shared_lines(trace, size).or_else(|| {
            path.and_then(|_| evidence.explain()).filter(|clue| is_searching || !is_miss(clue))
        });
        let reached = solutions_reached(&steps).len() as u64;

        let (found, expected) = (goal.found(answer, size), goal.expected(size).unwrap_or(0));
        let is_open = found < expected && clue.as_ref().is_none_or(is_miss);
        let suspect = self.board.filter(|_| is_open);
        let clue =
            suspect.and_then(|board| never_lifted(trace, board.reading.key(), size)).or(clue);
        let false_one = evidence.claimed().iter().find(|board| !puzzle::is_solution(board, size));
        let is_printed = matches!(answer, Answer::Boards(given) if given.is_printed);
        let is_silent = self.trial.judgement == Judgement::Unclear(Obstacle::Silent);
        // A board that lacks only its last queen may be how the program counts.
        let is_near =
            steps.find_map(|_, _, queens| (queens.len() + 1 >= size).then_some(())).is_some();
        let is_refusal = |clue: &Clue| {
            !is_near || cursor.is_some() && !matches!(clue.cause, Cause::StoppedEarly { .. })
        };
        let finding = match clue {
            _ if is_silent
                && (reached > 0 || steps.is_cut || !clue.as_ref().is_some_and(is_refusal)) =>
            {
                return self.doubt(Obstacle::Silent);
            }
            Some(clue) => {
                let position = self.board.map(|_| position_in(shown, &steps, &clue));
                // The calls gain and lose a queen a line away from where the board does.
                let shown_line =
                    || Some(trace.beats[shown.all.get(position?.checked_sub(1)?)?.beat].line);
                let line = match clue.cause {
                    Cause::UnsafeQueen { .. } | Cause::NotUndone { .. } => {
                        shown_line().or(clue.line)
                    }
                    _ => clue.line,
                };
                Finding { cause: clue.cause, size: Some(size), line, position }
            }
            // Its search was right, so it is more likely that its boards were misread.
            None if is_printed && reached >= expected && reached > 0 => {
                return self.doubt(Obstacle::Conflict);
            }
            None => {
                let cause = match false_one.map(Vec::len) {
                    Some(queens) if queens == size => Cause::FalseSolution,
                    Some(queens) => Cause::WrongQueens { queens },
                    None => Cause::WrongCount { found, expected, reached: path.map(|_| reached) },
                };
                Finding { size: Some(size), ..Finding::of(cause) }
            }
        };
        (Verdict::Wrong, finding)
    }
}

/// Where a clue that was found in `steps` lies among those that are `shown`.
fn position_in(shown: &Steps, steps: &Steps, clue: &Clue) -> usize {
    let Some(taken) = clue.step.and_then(|step| steps.all.get(step)) else {
        return if clue.step.is_some() { shown.all.len() } else { shown.position_at(clue.beat) };
    };
    let by_then = shown.position_at(taken.beat);
    if let Cause::NotUndone { queen, .. } = clue.cause {
        // The board may lose her a little after the calls do, or never.
        let lift = shown.find_map(|index, step, queens| {
            let is_hers = *step == Step::Lift && queens.last() == Some(&queen);
            (is_hers && shown.all[index].beat >= taken.beat).then_some(index + 1)
        });
        return lift.filter(|&lift| lift <= by_then + 2).unwrap_or(by_then);
    }
    let lately = by_then.saturating_sub(nqueens_core::MAX_SIZE);
    let same = shown.all[lately..by_then].iter().rposition(|other| other.step == taken.step);
    same.filter(|_| taken.step != Step::Lift).map_or(by_then, |index| lately + index + 1)
}
