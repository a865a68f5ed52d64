//! Finds the line to change, and an edit that is proved to work.
//!
//! 1. `code` reads the program as tokens and statements.
//! 2. `edits` proposes small edits, and `rank` puts them in order.
//! 3. `search` tries each on a copy, and has the first that passes judged in full. `combine` gives it
//!    several at once, if none works alone.
//! 4. If none does, `place` gives a line only where the run and the code show one.

mod code;
mod combine;
mod diff;
mod edits;
mod place;
mod rank;
mod search;
#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::answer::{Answer, Claims};
use crate::finding::Finding;
use crate::launch::{Basis, Launch};
use crate::phrase::{Phrase, phrase};
use crate::protocol::{Outcome, Splice};
use crate::session::{Host, Session};
use crate::verdict::{Run, Trial};
use crate::{Goal, Request, Tidied, limits};
use code::Code;
use edits::{Edit, Purpose};
use place::Sign;
use search::{Proof, Search};

/// The second hint and the third.
#[derive(Debug, Serialize)]
pub struct Fix {
    /// The line to change, if that is known.
    line: Option<u32>,
    /// Names that line, or says that it is not known.
    place: Vec<Phrase>,
    change: Option<Change>,
}

/// One edit, or several for a fault that is in several places.
#[derive(Debug, Serialize)]
struct Change {
    /// What to do, why, and what that was proved to give.
    sentences: Vec<Phrase>,
    hunks: Vec<diff::Hunk>,
    /// The whole program, edited.
    source: String,
    #[serde(skip)]
    splices: Vec<Splice>,
}

/// For a program that ran, and was found to be wrong or to fail.
pub async fn of_faulty(
    session: &mut Session<'_, impl Host>,
    request: &Request,
    (trial, launches): (&Trial, &[Launch]),
    finding: &Finding,
) -> Option<Fix> {
    finding.cause.kind()?;
    let Some(code) = readable(session) else { return Some(Fix::too_long()) };
    let edits = rank::ranked(edits::of_working(&code, finding), &code, finding);
    // A program that fails at once may not have shown that it can take a size.
    let is_resizable = |it: &&Launch| matches!(it.basis, Basis::Setting | Basis::Asked);
    let launch = [&trial.launch].into_iter().chain(launches).find(is_resizable);
    let launch = launch.filter(|_| trial.launch.basis == Basis::AsWritten).unwrap_or(&trial.launch);
    let mut search = Search::new(session, request.seed, request.goal.or(shown_goal(trial)));
    search.likelier_goal = match code.names.searches.is_empty() {
        true => trial.goal,
        false if code.tests_its_recursion() => Goal::One,
        false => Goal::All,
    };
    Some(match search.mend(&edits, trial, launch).await {
        Some(proof) => Fix::proved(code.source, proof),
        None => Fix::unproved(place::traced(&code, finding, finds_any(trial)), &search),
    })
}

/// For a program that does not parse or compile.
pub async fn of_refused(
    session: &mut Session<'_, impl Host>,
    request: &Request,
    finding: &Finding,
) -> Option<Fix> {
    let line = finding.line.filter(|_| finding.cause.is_refusal())?;
    let Some(code) = readable(session) else { return Some(Fix::too_long()) };
    let edits = rank::ranked(edits::of_refused(&code, finding, line), &code, finding);
    let mut search = Search::new(session, request.seed, request.goal);
    Some(match search.mend_refused(&edits).await {
        Ok(proof) => Fix::proved(code.source, proof),
        Err(Some(edit)) if edit.purpose == Purpose::Syntax => {
            Fix::of(code.source, &[edit], phrase!("lab-fix-more-remains"))
        }
        Err(_) => Fix::unproved(place::traced(&code, finding, false), &search),
    })
}

fn readable<'a>(session: &Session<'a, impl Host>) -> Option<Code<'a>> {
    let is_short = session.source.chars().count() <= limits::EDITED_SOURCE;
    is_short.then(|| Code::of(session.source, session.language))
}

/// A program that gives nothing, a false board, or one solution at only some sizes, has not shown
/// whether it seeks one or all.
fn shown_goal(trial: &Trial) -> Option<Goal> {
    if trial.runs.iter().any(|run| !run.has_ended() && prints_several(run)) {
        return Some(Goal::All);
    }
    let answers = &trial.answers.as_ref().filter(|series| series.rank.is_sure())?.answers;
    let is_guessed = |it: &Answer| matches!(it, Answer::Boards(given) if given.is_count_guessed);
    let counted = answers.iter().filter(|(_, answer)| !is_guessed(answer));
    let mut found = counted.map(|(_, answer)| answer.found().unwrap_or(0));
    let is_shown = match trial.goal {
        Goal::One => {
            found.all(|it| it > 0) && answers.iter().any(|(size, it)| it.has_solution(*size))
        }
        _ => found.any(|it| it > 1),
    };
    is_shown.then_some(trial.goal)
}

/// Whether it gave a solution, or a count above 0, at some size.
fn finds_any(trial: &Trial) -> bool {
    trial.runs.iter().any(|run| {
        let answer = trial.answer_at(run.size);
        matches!(answer, Answer::Count(1..)) || answer.has_solution(run.size)
    })
}

/// Whether a run printed more than one solution. One that failed or was stopped has no claims to ask.
fn prints_several(run: &Run) -> bool {
    let printed = Outcome { output: run.output.clone(), ..Outcome::default() };
    let is_several =
        |it: &Answer| matches!(it, Answer::Boards(all) if all.distinct_solutions(run.size) > 1);
    Claims::of(&printed, run.size, false).given().any(is_several)
}

impl Fix {
    fn proved(source: &str, Proof { mut edits, trial }: Proof) -> Self {
        edits.sort_by_key(|edit| edit.line);
        let sizes: Vec<usize> = trial.runs.iter().map(|run| run.size).collect();
        let goal = if let Goal::First(_) = trial.goal {
            "some".into()
        } else {
            serde_json::json!(trial.goal)
        };
        Self::of(
            source,
            &edits,
            phrase!("lab-fix-proved", goal = goal, count = sizes.len(), sizes = sizes),
        )
    }

    fn of(source: &str, edits: &[Edit], outcome: Phrase) -> Self {
        let splices = combine::splices_of(&edits.iter().collect::<Vec<_>>()).unwrap_or_default();
        let line = edits[0].line;
        let is_added =
            edits[0].splices.iter().all(|it| it.start == it.end && it.text.contains('\n'));
        let mut place = vec![match is_added {
            true => phrase!("lab-fix-missing", line = line),
            false => phrase!("lab-fix-line", line = line),
        }];
        let mut others: Vec<u32> =
            edits.iter().map(|it| it.line).filter(|&it| it != line).collect();
        others.dedup();
        place.extend(others.iter().map(|other| phrase!("lab-fix-another", line = other)));
        let mut sentences = Vec::new();
        for edit in edits {
            sentences.push(edit.message.clone());
            sentences.extend(reason_for(edit.purpose));
        }
        sentences.dedup();
        sentences.push(outcome);
        let (hunks, source) = (diff::hunks(source, &splices), edits::spliced(source, &splices));
        Self { line: Some(line), place, change: Some(Change { sentences, hunks, source, splices }) }
    }

    fn unproved(traced: Option<Sign>, search: &Search<impl Host>) -> Self {
        let tried = match search.is_out_of_time() {
            true => {
                phrase!("lab-fix-out-of-time", count = search.tried, seconds = limits::FIX_SECONDS)
            }
            false => phrase!("lab-fix-none-works", count = search.tried),
        };
        let place = match traced {
            Some(Sign { line, reason, name }) => {
                phrase!("lab-fix-traced", line = line, reason = reason, name = name)
            }
            None => phrase!("lab-fix-unknown"),
        };
        Self { line: traced.map(|sign| sign.line), place: vec![place, tried], change: None }
    }

    fn too_long() -> Self {
        let place = vec![phrase!("lab-fix-too-long", most = limits::EDITED_SOURCE)];
        Self { line: None, place, change: None }
    }

    /// Moves the edit from the tidied text to the one that was pasted.
    pub fn follow(&mut self, pasted: &str, tidy: impl Fn(&str) -> Tidied) {
        if let Some(change) = &mut self.change {
            change.source = diff::in_pasted(pasted, &change.splices, tidy);
        }
    }
}

/// Only some edits have a reason that holds whatever the program.
fn reason_for(purpose: Purpose) -> Option<Phrase> {
    Some(match purpose {
        Purpose::Undo => phrase!("lab-fix-why-undo"),
        Purpose::Base => phrase!("lab-fix-why-base"),
        Purpose::Copy => phrase!("lab-fix-why-copy"),
        Purpose::Lines => phrase!("lab-fix-why-lines"),
        _ => return None,
    })
}
