//! Watched runs: one of every variable, to find the board, and then of the board alone.

use crate::board::{self, Candidate, Reading};
use crate::limits;
use crate::protocol::{End, Watch};
use crate::session::{Host, Session};
use crate::steps::Steps;
use crate::trace::Trace;
use crate::value::Value;
use crate::verdict::{Goal, Judgement, Run, Trial};

/// Up to this size, looking for a cause can afford to watch every container.
const MOST_WATCHED_WIDELY: usize = 6;

pub struct Watcher<'a, 's, H> {
    pub session: &'a mut Session<'s, H>,
    pub trial: &'a Trial,
    pub seed: u32,
}

/// What watching every variable showed.
#[derive(Default)]
pub struct Survey {
    pub candidates: Vec<Candidate>,
    /// The keys of the containers that change.
    containers: Vec<String>,
}

/// A watched run.
pub struct Watched {
    pub size: usize,
    pub trace: Trace,
    pub output: String,
    /// Whether it was stopped before it would have been unwatched.
    pub is_cut: bool,
}

impl<H: Host> Watcher<'_, '_, H> {
    /// A second size is tried if the first shows no board that gets anywhere.
    pub async fn survey(&mut self) -> Survey {
        let most_solutions = if self.trial.goal == Goal::One { 1 } else { usize::MAX };
        let is_correct = self.trial.judgement == Judgement::Correct;
        let mut sizes: Vec<usize> = self.trial.runs.iter().map(|run| run.size).take(2).collect();
        sizes.extend(self.trial.launch.sizes().first().filter(|_| sizes.is_empty()));

        let mut best = Survey::default();
        for size in sizes {
            let Watched { trace, is_cut, .. } = self.run(size, None, limits::SURVEY_ENTRIES).await;
            let mut candidates = board::candidates(&trace, size, most_solutions);
            // A correct program's board must get somewhere.
            candidates
                .retain(|c| !is_correct || c.score.solutions > 0 || c.score.safe >= 6.0 || is_cut);
            // Calls only suggest a board, so there it must get as far as its last queen.
            candidates.retain(|c| {
                let is_short =
                    matches!(c.reading, Reading::Calls { .. }) && c.score.most_queens + 1 < size;
                !is_correct || !is_short || is_cut
            });
            let has_solved = |run: &Run| run.size == size && run.has_solved();
            for candidate in candidates.iter_mut().filter(|c| c.score.solutions == 0) {
                candidate.omits_last = !is_cut && self.trial.runs.iter().any(has_solved);
            }
            let total =
                |candidates: &[Candidate]| candidates.first().map_or(0.0, |best| best.total);
            if total(&candidates) >= total(&best.candidates) {
                best = Survey { candidates, containers: changing_containers(&trace) };
            }
            if best.candidates.first().is_some_and(|best| best.score.safe >= 6.0) {
                break;
            }
        }
        best
    }

    /// Watches all that could explain a wrong answer.
    pub async fn watch_widely(&mut self, survey: &Survey, size: usize) -> Watched {
        let mut keys: Vec<String> = survey.candidates.iter().flat_map(keys_of).collect();
        keys.extend(survey.containers.iter().filter(|_| size <= MOST_WATCHED_WIDELY).cloned());
        self.run(size, Some(keys), limits::RECORDING_ENTRIES).await
    }

    pub async fn watch(&mut self, board: Option<&Candidate>, size: usize) -> Watched {
        self.run(size, Some(board.map(keys_of).unwrap_or_default()), limits::RECORDING_ENTRIES)
            .await
    }

    async fn run(
        &mut self,
        size: usize,
        variables: Option<Vec<String>>,
        entries: usize,
    ) -> Watched {
        let judged = self.trial.runs.iter().find(|run| run.size == size);
        let seed = judged.map_or(self.seed, |run| run.seed);
        // An endless loop shows all that it has to show early on.
        let is_endless = judged.is_some_and(|run| run.ending.kind.is_limit());
        let watch = Watch {
            variables,
            entries: if is_endless { limits::SURVEY_ENTRIES } else { entries },
            lines: 0,
        };
        let outcome = match judged.map(|run| run.ending.kind) {
            // It would only take as long again, and tell nothing.
            Some(End::Timeout | End::Crash) => Default::default(),
            _ => self.session.run(&self.trial.launch, size, seed, Some(watch)).await,
        };
        Watched {
            size,
            trace: Trace::new(outcome.trace.unwrap_or_default()),
            output: judged.map_or(outcome.output, |run| run.output.clone()),
            is_cut: outcome.ending.kind == End::Entries || outcome.ending.kind.is_limit(),
        }
    }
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
