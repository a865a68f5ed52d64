//! Runs a program unwatched at each size, in one way, and judges its answers.

use nqueens_core::Line;
use nqueens_core::square::attacking_pairs;

use super::Goal;
use super::goal::completes_a_board;
use crate::answer::Answer;
use crate::finding::Obstacle;
use crate::launch::Launch;
use crate::limits;
use crate::protocol::{End, Ending, Outline};
use crate::puzzle::{self, Board};
use crate::session::{Host, Session};

/// How many seeds a search that depends on chance gets at each size.
const MOST_SEEDS: u32 = 25;
/// No sound search needs this many times more work for the next size.
const MOST_GROWTH: u64 = 1000;

/// One run.
#[derive(Clone, Debug)]
pub struct Run {
    pub size: usize,
    pub seed: u32,
    pub answer: Answer,
    pub ending: Ending,
    pub output: String,
    pub is_random: bool,
    work: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Correct,
    /// The run with this index gave a wrong answer.
    Wrong(usize),
    /// The run with this index threw, or did not end.
    Failed(usize),
    Unclear(Obstacle),
}

#[derive(Clone, Debug)]
pub struct Trial {
    /// The launch's place among all of them.
    pub index: usize,
    pub launch: Launch,
    pub runs: Vec<Run>,
    pub goal: Goal,
    pub judgement: Judgement,
}

impl Trial {
    pub async fn hold(
        session: &mut Session<'_, impl Host>,
        outline: &Outline,
        (index, launch): (usize, &Launch),
        seed: u32,
    ) -> Self {
        let budget = limits::work(session.language);
        let mut runs: Vec<Run> = Vec::new();
        let mut misses = Vec::new();
        let mut slow = 0;
        for size in launch.sizes() {
            let run = best_run(session, launch, size, seed, &mut misses).await;
            if run.ending.kind.is_limit() && (run.is_random || is_merely_slow(&run, &runs, budget))
            {
                // Chance may be kinder at the next size.
                slow += 1;
                if run.is_random && slow < 3 {
                    continue;
                }
                break;
            }
            let is_last = !run.has_ended()
                || run.answer == Answer::Unreadable
                || is_next_too_slow(&run, &runs, budget);
            runs.push(run);
            if is_last {
                break;
            }
        }
        if runs.iter().any(|run| run.is_random && run.answer.has_solution(run.size))
            && !have_blind_spot(&misses)
        {
            // It is sound, and was unlucky at the other sizes.
            runs.retain(|run| !run.has_ended() || !run.is_unlucky());
        }

        keep_one_of_repeats(&mut runs);

        let ended = runs.iter().filter(|run| run.has_ended());
        let answers: Vec<_> = ended.map(|run| (run.size, &run.answer)).collect();
        let goal = Goal::of(&answers, session.source, outline);
        let is_completion = completes_a_board(&answers, session.source);
        let is_idle = runs.iter().all(|run| run.output.is_empty() && run.answer == Answer::Silent)
            && outline.uncalled_search(session.source).is_some();
        let mut trial =
            Self { index, launch: launch.clone(), runs, goal, judgement: Judgement::Correct };
        trial.judgement = match trial.judge(&misses) {
            Judgement::Wrong(_) if is_completion => Judgement::Unclear(Obstacle::FirstQueen),
            // No size would have made any difference.
            Judgement::Unclear(Obstacle::Size) if is_idle => Judgement::Unclear(Obstacle::Silent),
            judgement => judgement,
        };
        if have_blind_spot(&misses) && goal == Goal::One {
            trial.convict(misses);
        }
        trial
    }

    fn judge(&self, misses: &[Run]) -> Judgement {
        if let [first, second, ..] = &self.runs[..] {
            let is_same = first.work == second.work && first.output == second.output;
            if is_same && first.answer == second.answer && !self.launch.is_call() {
                return Judgement::Unclear(Obstacle::Size);
            }
        }
        let has_spoken = self.runs.iter().any(|run| run.answer.has_solution(run.size));
        for (index, run) in self.runs.iter().enumerate() {
            return match run.answer {
                _ if !run.has_ended() => Judgement::Failed(index),
                _ if self.goal.is_met(&run.answer, run.size) => continue,
                _ if run.ending.kind == End::Input => Judgement::Unclear(Obstacle::Input),
                Answer::Silent if !has_spoken => Judgement::Unclear(Obstacle::Silent),
                Answer::Unreadable => Judgement::Unclear(Obstacle::Unreadable),
                _ if self.goal.expected(run.size).is_none() => Judgement::Unclear(Obstacle::Size),
                _ if run.is_unlucky() && !misses.is_empty() => Judgement::Unclear(Obstacle::Chance),
                _ => Judgement::Wrong(index),
            };
        }
        // A search that is stuck has a full board or says so. It does not pass off part of one.
        let is_part = |miss: &Run| {
            matches!(&miss.answer, Answer::Boards(given) if !given.is_printed
                && given.boards.iter().any(|board| (1..miss.size).contains(&board.len())))
        };
        match &self.runs[..] {
            [] => Judgement::Unclear(Obstacle::Slow),
            _ if misses.iter().any(is_part) => Judgement::Unclear(Obstacle::Chance),
            _ => Judgement::Correct,
        }
    }

    /// Takes the first of the misses as the answer at its size.
    fn convict(&mut self, misses: Vec<Run>) {
        let Some(miss) = misses.into_iter().find(|miss| miss.board().is_some()) else { return };
        self.runs.retain(|run| run.size != miss.size);
        let index = self.runs.partition_point(|run| run.size < miss.size);
        self.runs.insert(index, miss);
        self.judgement = Judgement::Wrong(index);
    }

    pub fn lacks_module(&self) -> bool {
        self.culprit().is_some_and(|run| run.ending.kind == End::Module)
    }

    /// The run that went wrong, if one did.
    pub fn culprit(&self) -> Option<&Run> {
        match self.judgement {
            Judgement::Wrong(index) | Judgement::Failed(index) => self.runs.get(index),
            _ => None,
        }
    }
}

impl Run {
    pub fn has_ended(&self) -> bool {
        matches!(self.ending.kind, End::Finished | End::Input)
    }

    /// Whether it gives a solution, or counts them all.
    pub fn has_solved(&self) -> bool {
        self.answer.has_solution(self.size) || self.answer.is_complete(self.size)
    }

    /// Whether it may be a search by chance that gave up, or got stuck.
    fn is_unlucky(&self) -> bool {
        let is_single = match &self.answer {
            Answer::Boards(given) => given.count <= 1 || given.is_printed,
            _ => true,
        };
        self.is_random
            && is_single
            && !self.answer.has_solution(self.size)
            && !self.answer.is_complete(self.size)
    }

    /// The full board that it ended with.
    fn board(&self) -> Option<&Board> {
        let Answer::Boards(given) = &self.answer else { return None };
        given.boards.last().filter(|board| board.len() == self.size)
    }
}

/// A search by chance may give up, so it gets more seeds. Its `misses` are kept.
async fn best_run(
    session: &mut Session<'_, impl Host>,
    launch: &Launch,
    size: usize,
    first_seed: u32,
    misses: &mut Vec<Run>,
) -> Run {
    let mut work: u64 = 0;
    let mut seed = first_seed;
    loop {
        let outcome = session.run(launch, size, seed, None).await;
        work = work.saturating_add(outcome.work);
        let run = Run {
            size,
            seed,
            answer: Answer::of(&outcome, size),
            ending: outcome.ending,
            output: outcome.output,
            is_random: outcome.is_random,
            work: outcome.work,
        };
        if !run.has_ended() || !run.is_unlucky() {
            return run;
        }
        misses.push(run.clone());
        seed = seed.wrapping_add(1);
        if seed.wrapping_sub(first_seed) == MOST_SEEDS || work > limits::work(session.language) / 2
        {
            return run;
        }
    }
}

/// A program may look for one solution several times over, by several methods or from several
/// starts. It then prints as many at every size, even where there are not that many to find.
fn keep_one_of_repeats(runs: &mut [Run]) {
    let count = |run: &Run| match &run.answer {
        Answer::Boards(given) if given.is_printed && !given.is_list => given
            .boards
            .iter()
            .all(|board| puzzle::is_solution(board, run.size))
            .then_some(given.count),
        _ => None,
    };
    let first = runs.first().and_then(count);
    if runs.len() > 2 && first > Some(1) && runs.iter().all(|run| count(run) == first) {
        for run in runs {
            if let Answer::Boards(given) = &mut run.answer {
                given.boards.truncate(1);
                given.count = 1;
            }
        }
    }
}

/// A search that gets stuck leaves attacks along both diagonals, sooner or later. If they only ever
/// lie along one line, it cannot see that line.
fn have_blind_spot(misses: &[Run]) -> bool {
    let boards: Vec<&Board> = misses.iter().filter_map(Run::board).collect();
    let attacks = boards.iter().flat_map(|board| attacking_pairs(board));
    let lines: Vec<Line> = attacks.map(|(_, _, line)| line).collect();
    boards.len() >= 16 && lines.iter().all(|line| *line == lines[0])
}

fn is_merely_slow(run: &Run, before: &[Run], budget: u64) -> bool {
    let most = before.iter().map(|run| run.work).max();
    most.is_some_and(|most| {
        run.ending.kind != End::Work || most.saturating_mul(MOST_GROWTH) > budget
    })
}

/// Whether work is growing so fast that the next size is sure to be stopped.
fn is_next_too_slow(run: &Run, before: &[Run], budget: u64) -> bool {
    let is_exhaustive =
        !run.is_random && !matches!(&run.answer, Answer::Boards(given) if given.count <= 1);
    let growth = before.last().map_or(0, |last| run.work / last.work.max(1));
    is_exhaustive && run.work.saturating_mul(growth) > 2 * budget
}
