//! Which way of starting a program to believe.
//!
//! An accusation needs a witness: a size and a way to run the program that its author can repeat.
//! A size that it asks for is theirs. A number that was replaced, or an argument that was made up,
//! is our guess, and counts against the program only if the program as it is written agrees.

use std::cmp::Reverse;
use std::mem::discriminant;

use super::{Judgement, Trial, Uptake};
use crate::answer::Rank;
use crate::finding::Obstacle;
use crate::launch::{Basis, Launch};
use crate::protocol::End;

/// How much a trial counts for, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Nothing,
    /// Watching it may show a fault.
    Suspicion,
    FaultAsWritten,
    RightAsWritten,
    FaultInCall,
    RightInCall,
    FaultInWhole,
    RightInWhole,
    /// Its function returns a list, of which its driver shows only part.
    ListBehindWhole,
}

/// Whether a launch could change what these trials come to.
pub fn is_worth_trying(launch: &Launch, trials: &[Trial]) -> bool {
    let is_entry = launch.is_call() && launch.basis > Basis::Guess && !launch.is_helper;
    let is_resizable = |trial: &&Trial| trial.launch.basis != Basis::AsWritten;
    if let Some(right) = trials.iter().filter(is_resizable).find(|it| it.judgement.is_right()) {
        let shows_part = !right.goal.is_exhaustive() && !right.is_random();
        return is_entry && shows_part && trials.iter().all(|trial| !trial.launch.is_call());
    }
    // A helper's right answer is of no use if the function that calls it gives another, or none.
    let has_spoken = |trial: &&Trial| {
        trial.judgement.is_adverse() && (trial.launch.is_call() || !launch.is_helper)
    };
    let is_last_resort = launch.is_call() && !is_entry;
    let makes_needless = |trial: &Trial| match trial.judgement {
        _ if trial.launch.basis == Basis::Guess => launch.is_helper && took_size(trial),
        Judgement::Silent(_) => took_size(trial) && is_last_resort,
        _ => is_plain(trial) || (is_last_resort && took_size(trial)),
    };
    !trials.iter().filter(is_resizable).filter(has_spoken).any(makes_needless)
}

/// The trial that counts for most. If it shows a fault that has no witness, it is unclear.
pub fn most_believable(mut trials: Vec<Trial>) -> Trial {
    let merit = |&index: &usize| {
        let trial = &trials[index];
        (weight(trial, &trials), has_advice(trial), trial.uptake(), Reverse(index))
    };
    let best = (0..trials.len()).max_by_key(merit).unwrap_or_default();
    let is_unfounded = trials[best].judgement.is_adverse() && !has_witness(&trials[best], &trials);
    let wants_input = trials.iter().any(|trial| misreads_input(trial, &trials));
    let mut trial = trials.swap_remove(best);
    if is_unfounded {
        let obstacle = if wants_input { Obstacle::Input } else { Obstacle::Size };
        trial.judgement = Judgement::Unclear(obstacle, None);
    }
    trial
}

fn weight(trial: &Trial, all: &[Trial]) -> Weight {
    let (is_call, is_written) = (trial.launch.is_call(), trial.launch.basis == Basis::AsWritten);
    let is_list = trial.answers.as_ref().is_some_and(|series| series.rank == Rank::List);
    let is_behind = is_call
        && is_list
        && trial.uptake() == Uptake::Boards
        && all.iter().any(|it| !it.launch.is_call() && it.judgement.is_right() && took_size(it));
    match trial.judgement {
        Judgement::Unclear(Obstacle::FirstQueen, _) if !is_call => Weight::FaultInWhole,
        Judgement::Unclear(..) => Weight::Nothing,
        Judgement::WhichGoal(_) if is_written => Weight::Suspicion,
        _ if trial.judgement.is_adverse() && !has_witness(trial, all) => Weight::Nothing,
        Judgement::Correct if is_written => Weight::RightAsWritten,
        _ if is_behind => Weight::ListBehindWhole,
        Judgement::Correct | Judgement::WhichGoal(_) if is_call => Weight::RightInCall,
        Judgement::Correct | Judgement::WhichGoal(_) => Weight::RightInWhole,
        Judgement::Silent(_) => Weight::Suspicion,
        Judgement::Stalled(_) if !took_size(trial) => Weight::Suspicion,
        _ if is_written => Weight::FaultAsWritten,
        _ if is_call => Weight::FaultInCall,
        _ => Weight::FaultInWhole,
    }
}

/// Whether it has a doubt that says more than that no size could be given.
fn has_advice(trial: &Trial) -> bool {
    matches!(trial.judgement, Judgement::Unclear(obstacle, _) if obstacle != Obstacle::Size)
        && (trial.launch.basis != Basis::Guess || took_size(trial))
}

fn took_size(trial: &Trial) -> bool {
    trial.uptake() >= Uptake::Work
}

/// Whether there can be no doubt that the size went where it belongs.
fn is_plain(trial: &Trial) -> bool {
    let is_asked = trial.launch.basis == Basis::Asked && !trial.launch.is_call();
    let is_waiting = trial.culprit().is_some_and(|run| run.ending.kind == End::Input);
    trial.uptake() == Uptake::Boards || (is_asked && took_size(trial) && !is_waiting)
}

/// Whether the fault in a trial can be held against the program.
fn has_witness(trial: &Trial, all: &[Trial]) -> bool {
    let (launch, uptake) = (&trial.launch, trial.uptake());
    let any = |test: &dyn Fn(&Trial) -> bool| all.iter().any(test);
    let is_right_as_written =
        any(&|it| it.launch.basis == Basis::AsWritten && it.judgement == Judgement::Correct);
    let is_outdone = any(&|it| {
        let is_rival = it.launch.is_call() == launch.is_call() && !it.launch.is_helper;
        is_rival && it.launch.basis != Basis::AsWritten && took_size(it) && !took_size(trial)
    });
    match launch.basis {
        // Its size is a guess too, so only an error, or boards of that size, say anything.
        Basis::AsWritten => {
            let is_stopped = trial.culprit().is_some_and(|run| !run.has_ended());
            let has_read = trial.runs.iter().any(|run| run.inputs_read > 0);
            (is_stopped && !has_read) || (uptake == Uptake::Boards && !is_right_as_written)
        }
        _ if is_outdone || misreads_input(trial, all) => false,
        Basis::Guess => {
            let is_own = |it: &Trial| it.launch.own_size == launch.own_size;
            let agrees = |it: &Trial| it.launch.basis == Basis::AsWritten && are_alike(it, trial);
            !launch.is_call() && !is_right_as_written && any(&|it| agrees(it) && is_own(it))
        }
        // Where a driver calls it, its argument may be a row, and the size may come from elsewhere.
        _ if launch.is_call() => {
            let has_driver = any(&|it| !it.launch.is_call());
            let is_echoed = any(&|it| !it.launch.is_call() && are_alike(it, trial));
            let is_handed_size = !has_driver && !launch.replaces_numbers();
            (uptake == Uptake::Boards || !is_right_as_written)
                && (trial.has_worked_harder() || is_handed_size || is_echoed)
        }
        _ if uptake == Uptake::Boards => true,
        Basis::Setting if is_right_as_written => {
            let is_own_size = any(&|it| {
                it.launch.basis == Basis::AsWritten
                    && it.judgement == Judgement::Correct
                    && it.launch.own_size == launch.own_size
            });
            is_own_size && !any(&|it| it.launch.is_call() && it.judgement.is_right())
        }
        _ => true,
    }
}

/// Whether two trials went wrong in the same way.
fn are_alike(first: &Trial, second: &Trial) -> bool {
    let line = |trial: &Trial| match trial.judgement {
        Judgement::Failed(_) => trial.culprit().and_then(|run| run.ending.line),
        _ => None,
    };
    discriminant(&first.judgement) == discriminant(&second.judgement) && line(first) == line(second)
}

/// Whether it threw while making sense of its input: other input gives another error at that line.
fn misreads_input(trial: &Trial, all: &[Trial]) -> bool {
    let Some(run) = trial.culprit().filter(|run| run.is_idle()) else { return false };
    let written = all.iter().filter(|other| other.launch.basis == Basis::AsWritten);
    trial.launch.gives_size_as_input()
        && run.ending.kind == End::Exception
        && written.flat_map(|other| &other.runs).any(|other| {
            other.ending.line == run.ending.line
                && other.ending.message != run.ending.message
                && other.work == run.work
        })
}
