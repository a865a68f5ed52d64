//! What is worth knowing about a program, but decides nothing.

use super::trial::Untried;
use super::{Judgement, Run, Tester, Trial};
use crate::answer::{Answer, Claims, Source};
use crate::finding::quoted;
use crate::launch::Basis;
use crate::limits;
use crate::phrase::{Phrase, phrase};
use crate::protocol::{End, Outcome};
use crate::remark::{Remark, RemarkKind};
use crate::session::Host;

/// Only a right program is tried at the smallest sizes, and called twice.
pub async fn remarks(tester: &mut Tester<'_, '_, impl Host>, trial: &Trial) -> Vec<Remark> {
    let mut remarks = Vec::new();
    if trial.judgement != Judgement::Correct {
        return remarks;
    }
    let mut add = |kind, message| remarks.push(Remark { kind, message });
    for message in untried(trial) {
        add(RemarkKind::UntriedSize, message);
    }
    if trial.is_random() || !matches!(trial.launch.basis, Basis::Asked | Basis::Setting) {
        return remarks;
    }
    for size in 1..=3 {
        let run = match trial.at_three.clone().filter(|_| size == 3) {
            Some(run) => run,
            None => tester.run(&trial.launch, size, tester.seed, limits::SMALL_WORK).await,
        };
        if let Some(message) = small_size(trial, &run) {
            add(RemarkKind::SmallSize, message);
            break;
        }
    }
    if let Some(message) = kept_state(tester, trial).await {
        add(RemarkKind::KeptState, message);
    }
    remarks
}

/// One sentence for each reason, with its sizes.
fn untried(trial: &Trial) -> Vec<Phrase> {
    if trial.launch.basis == Basis::AsWritten {
        return vec![phrase!("lab-only-own-size", size = trial.launch.own_size)];
    }
    let sentence = |(reason, word): (Untried, &str)| {
        let those = trial.untried.iter().filter(|(_, each)| *each == reason);
        let sizes: Vec<usize> = those.map(|(size, _)| *size).collect();
        (!sizes.is_empty())
            .then(|| phrase!("lab-untried", sizes = sizes, count = sizes.len(), reason = word))
    };
    let reasons = [
        (Untried::Work, "work"),
        (Untried::Output, "output"),
        (Untried::Luck, "luck"),
        (Untried::Room, "room"),
    ];
    reasons.into_iter().filter_map(sentence).collect()
}

/// Boards this small are hard to read from text, so only what is plain is remarked on.
fn small_size(trial: &Trial, run: &Run) -> Option<Phrase> {
    let (size, source) = (run.size, &trial.answers.as_ref()?.source);
    if matches!(run.ending.kind, End::Exception | End::UndefinedBehaviour) {
        let (line, error) = (run.ending.line.unwrap_or(0), quoted(&run.ending.message));
        return Some(phrase!("lab-small-error", size = size, line = line, error = error));
    }
    let found = match (source, run.claims.get(source).filter(|_| run.has_ended())) {
        (_, Some(answer @ (Answer::Count(_) | Answer::Nothing))) => answer.found()?,
        (Source::Returned, Some(Answer::Boards(given))) if given.count == 0 => 0,
        (_, Some(answer)) if size > 1 && answer.boards().iter().any(|it| it.len() == size) => {
            answer.found().filter(|_| trial.goal.is_exhaustive())?
        }
        _ => return None,
    };
    let expected = trial.goal.expected(size)?;
    (found != expected as i64)
        .then(|| phrase!("lab-small-size", size = size, found = found, expected = expected))
}

/// Online judges call a function several times in one process.
async fn kept_state(tester: &mut Tester<'_, '_, impl Host>, trial: &Trial) -> Option<Phrase> {
    let (size, source) = (trial.runs.first()?.size, &trial.answers.as_ref()?.source);
    let mut job = trial.launch.job(size, tester.seed, limits::work(tester.session.language));
    job.call.as_mut().filter(|_| !matches!(source, Source::Kept(_)))?.again = true;
    let again = tester.session.run_job(&job).await.again?;
    let outcome = Outcome { returned: again.returned, output: again.output, ..Outcome::default() };
    let claims = Claims::of(&outcome, size, true);
    let answer = claims.get(source).unwrap_or(&Answer::Nothing);
    let (found, expected) = (answer.found()?, trial.goal.expected(size)?);
    (found != expected as i64)
        .then(|| phrase!("lab-kept-state", size = size, found = found, expected = expected))
}
