//! Watched runs: one of every variable, to find the board, and then of the board alone.

use std::rc::Rc;

use crate::board::{self, Candidate, Reading};
use crate::goal::Goal;
use crate::limits;
use crate::protocol::{End, Job, Watch};
use crate::session::{Host, Session};
use crate::steps::Steps;
use crate::trace::Trace;
use crate::value::Value;
use crate::verdict::Trial;

/// Up to this size, looking for a cause can afford to watch every container.
const MOST_WATCHED_WIDELY: usize = 6;
/// A board that is this often safe has surely been found.
const SURELY_SAFE: f64 = 6.0;

pub struct Watcher<'a, 's, H> {
    pub session: &'a mut Session<'s, H>,
    pub seed: u32,
}

/// What watching every variable showed.
#[derive(Default)]
pub struct Survey {
    pub candidates: Vec<Candidate>,
    /// The keys of the containers that change.
    containers: Vec<String>,
    runs: Vec<Rc<Watched>>,
}

/// A watched run.
pub struct Watched {
    pub size: usize,
    pub job: Job,
    pub trace: Trace,
    pub output: String,
    /// Whether it was stopped before it would have been unwatched.
    pub is_cut: bool,
}

impl<H: Host> Watcher<'_, '_, H> {
    /// A second size is tried if the first shows no board that gets anywhere.
    pub async fn survey(&mut self, trial: &Trial) -> Survey {
        let runs =
            trial.runs.iter().chain(&trial.misses).filter(|it| !it.ending.kind.is_unsupported());
        let mut sizes: Vec<usize> = runs.map(|run| run.size).collect();
        sizes.dedup();

        let mut survey = Survey::default();
        for size in sizes.into_iter().take(2) {
            let watched = Rc::new(self.run(trial, size, None, limits::SURVEY_ENTRIES).await);
            let candidates = credible_boards(trial, &watched);
            let total = |all: &[Candidate]| all.first().map_or(0.0, |best| best.total);
            if total(&candidates) >= total(&survey.candidates) {
                survey.candidates = candidates;
                survey.containers = changing_containers(&watched.trace);
            }
            survey.runs.push(watched);
            if survey.candidates.first().is_some_and(|best| best.score.safe >= SURELY_SAFE) {
                break;
            }
        }
        survey
    }

    /// Watches all that could explain what went wrong at a size.
    pub async fn watch_widely(
        &mut self,
        trial: &Trial,
        survey: &Survey,
        size: usize,
    ) -> Rc<Watched> {
        let is_stopped = is_stopped(trial, size);
        if let Some(run) =
            survey.runs.iter().find(|it| it.size == size && (is_stopped || !it.is_cut))
        {
            return run.clone();
        }
        let mut keys: Vec<String> = survey.candidates.iter().flat_map(keys_of).collect();
        keys.extend(survey.containers.iter().filter(|_| size <= MOST_WATCHED_WIDELY).cloned());
        let keys = Some(keys).filter(|_| !is_stopped);
        Rc::new(self.run(trial, size, keys, limits::RECORDING_ENTRIES).await)
    }

    pub async fn watch(
        &mut self,
        trial: &Trial,
        board: Option<&Candidate>,
        size: usize,
        entries: usize,
    ) -> Watched {
        self.run(trial, size, Some(board.map(keys_of).unwrap_or_default()), entries).await
    }

    async fn run(
        &mut self,
        trial: &Trial,
        size: usize,
        variables: Option<Vec<String>>,
        entries: usize,
    ) -> Watched {
        let judged = trial.run_at(size);
        let seed = judged.map_or(self.seed, |run| run.seed);
        let mut job = trial.launch.job(size, seed, limits::work(self.session.language));
        let mut watch = Watch { variables, entries, ..Watch::default() };
        // Where there is no solution, a search by chance never ends either.
        let has_stalled = trial.runs.iter().any(|run| run.ending.kind.is_limit());
        if has_stalled || is_stopped(trial, size) || (trial.is_random() && judged.is_none()) {
            watch.entries = limits::STALLED_ENTRIES;
            job.most_work /= 10;
        }
        job.watch = Some(watch);
        let outcome = match judged.map(|run| run.ending.kind) {
            // It would only take as long again, and tell nothing.
            Some(End::Timeout | End::Crash) => Default::default(),
            _ => self.session.run_job(&job).await,
        };
        Watched {
            size,
            job,
            trace: Trace::new(outcome.trace.unwrap_or_default()),
            output: judged.map_or(outcome.output, |run| run.output.clone()),
            is_cut: outcome.ending.kind == End::Entries || outcome.ending.kind.is_limit(),
        }
    }
}

/// Whether a run was still going when it reached some limit.
fn is_stopped(trial: &Trial, size: usize) -> bool {
    trial
        .run_at(size)
        .is_some_and(|run| run.ending.kind.is_limit() || run.ending.kind == End::Stack)
}

/// The readings of a run that agree with its answer.
fn credible_boards(trial: &Trial, Watched { size, trace, is_cut, .. }: &Watched) -> Vec<Candidate> {
    let (size, answer) = (*size, trial.answer_at(*size));
    let most_solutions = if trial.goal == Goal::One { 1 } else { usize::MAX };
    let given = if *is_cut { &[] } else { answer.boards() };
    let mut candidates = board::candidates(trace, size, most_solutions, given);
    let has_solved = answer.has_solution(size) || trial.goal.is_met(answer, size);
    if has_solved && !is_cut {
        // The board of a search that succeeds gets at least as far as its last queen.
        candidates.retain(|it| it.score.most_queens + 1 >= size);
        for candidate in &mut candidates {
            candidate.omits_last = candidate.score.solutions == 0;
        }
    }
    candidates
}

impl Survey {
    /// The board as the calls see it, if that agrees with `board`. It stays true to the search even
    /// when the variable keeps queens that it should have lost.
    pub fn path_for<'a>(&'a self, board: &'a Candidate) -> &'a Candidate {
        let agrees = |calls: &&Candidate| {
            let is_as_good = calls.score.safe >= (0.9 * board.score.safe).max(2.0);
            matches!(calls.reading, Reading::Calls { .. })
                && is_as_good
                && calls.opening == board.opening
        };
        self.candidates.iter().find(agrees).unwrap_or(board)
    }

    /// Whether the likeliest reading reaches no solution, and another tells a different story.
    pub fn is_in_doubt(&self) -> bool {
        let [best, others @ ..] = &self.candidates[..] else { return false };
        let differs = |other: &Candidate| {
            other.total > 0.7 * best.total && (other.score.safe - best.score.safe).abs() > 1.0
        };
        best.score.solutions == 0 && !best.omits_last && others.iter().any(differs)
    }
}

impl Watched {
    pub fn steps(&self, board: &Candidate) -> Steps {
        let moments = board.reading.moments(&self.trace, self.size);
        let steps = Steps::of(&self.trace, &moments, board.cursor.as_ref(), self.size);
        let steps = if board.omits_last { steps.with_last_queens(self.size) } else { steps };
        Steps { is_cut: steps.is_cut || self.is_cut, ..steps }
    }
}

fn keys_of(board: &Candidate) -> Vec<String> {
    let cursor = board.cursor.iter().map(|cursor| cursor.key.clone());
    board.reading.keys().into_iter().chain(cursor).collect()
}

fn changing_containers(trace: &Trace) -> Vec<String> {
    let changes =
        |history: &Vec<&Value>| history.len() > 1 && history.iter().any(|v| v.is_container());
    let histories = trace.variables.iter().zip(trace.histories());
    histories
        .filter(|(_, history)| changes(history))
        .map(|(variable, _)| variable.key.clone())
        .collect()
}
