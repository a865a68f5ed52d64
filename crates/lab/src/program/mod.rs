//! Examines a program: the verdict first, then the board, the cause and the recording.

mod costing;
mod diagnosis;
mod watcher;

use std::rc::Rc;

use crate::answer::Answer;
use crate::board::{self, Candidate};
use crate::cause::pattern;
use crate::examination::{
    Choice, Examination, Offer, Request, Summary, Tally, USUAL_SIZE, Verdict,
};
use crate::finding::{Cause, Doubt, Finding, Obstacle};
use crate::language::Compiler;
use crate::launch::{Basis, Launch, launches};
use crate::lines::Plan;
use crate::phrase::phrase;
use crate::protocol::{Ending, Outline};
use crate::session::{Host, News, Session};
use crate::verdict::{self, Judgement, Tester, Trial};
use crate::{Goal, Language, Recording, fix, limits};
use diagnosis::Diagnosis;
use watcher::{Survey, Watched, Watcher};

/// A run of this size has attacks of every kind in it.
const SIZE_OF_PATTERNS: usize = 6;

pub async fn examine(mut session: Session<'_, impl Host>, request: &Request) -> Examination {
    let (language, seed) = (session.language, request.seed);
    let outline = match session.outline().await {
        Ok(outline) => outline,
        Err(ending) => return refused(session, request, &ending).await,
    };
    let launches = launches(&outline);
    let mut tester = Tester::new(&mut session, seed, request.goal);
    let mut trial = match launches.iter().find(|it| request.launch.as_ref() == Some(&it.id)) {
        Some(chosen) => tester.try_launch(chosen).await,
        None => verdict::believed_trial(&mut tester, &launches).await,
    };
    tester.try_further(&mut trial, request.size).await;

    // Only watching can settle a judgement that goes against the program.
    let mut finding = doubt_about(&trial);
    let is_settled = !trial.judgement.is_adverse();
    if is_settled {
        tester.session.host.tell(&News::Verdict(&summary(language, &trial, finding.as_ref())));
    }
    let remarks = verdict::remarks(&mut tester, &trial).await;

    let mut watcher = Watcher { session: &mut session, seed };
    let mut survey = watcher.survey(&trial).await;
    let mut watched = None;
    if !is_settled {
        let found = diagnose(&mut watcher, &outline, &mut trial, &mut survey, request).await;
        (finding, watched) = found.unzip();
        watcher.session.host.tell(&News::Verdict(&summary(language, &trial, finding.as_ref())));
    }
    let board = board_to_show(&survey, request);
    if let Some((finding, board)) = finding.as_mut().zip(board) {
        sharpen(finding, &mut watcher, &trial, survey.path_for(board)).await;
    }

    let size = size_to_record(request, &trial.launch, finding.as_ref());
    let watched = match watched.filter(|watched| watched.size == size) {
        Some(watched) => watched,
        None => watcher.watch(&trial, board, size, limits::RECORDING_ENTRIES).await.into(),
    };
    let costs = match finding {
        None if request.costs => costing::costs(&mut watcher, &trial, board, &watched).await,
        _ => None,
    };
    let fix = match finding.as_ref().filter(|_| request.fix) {
        Some(finding) => fix::of_faulty(&mut session, request, (&trial, &launches), finding).await,
        None => None,
    };
    let fills_rows = board.is_some_and(|board| board.fills_rows);
    let steps = board.map(|board| watched.steps(board)).unwrap_or_default();
    let program = (language, session.source);
    if let Some(plan) = Plan::new(program, &watched.job, (&steps, fills_rows), finding.as_ref()) {
        session.host.tell(&News::Plan(&plan.text()));
    }
    let record = |_| Recording::new(&watched.trace, &steps, size, fills_rows, &watched.output);
    Examination {
        summary: summary(language, &trial, finding.as_ref()),
        finding: finding.map(|finding| finding.reported(fills_rows)),
        remarks,
        fix,
        costs,
        size,
        is_size_fixed: trial.launch.basis == Basis::AsWritten,
        launches: choice_of_launch(&launches, &trial),
        boards: choice_of_board(&survey, board, request),
        recording: board.map(record),
        output: watched.output.clone(),
    }
}

/// The examination of a program that has no outline.
async fn refused(
    mut session: Session<'_, impl Host>,
    request: &Request,
    ending: &Ending,
) -> Examination {
    let finding = unparsed(&session, ending);
    let fix =
        if request.fix { fix::of_refused(&mut session, request, &finding).await } else { None };
    Examination { fix, ..Examination::without_a_run(session.language, finding) }
}

/// Why a program did not parse.
fn unparsed(session: &Session<'_, impl Host>, ending: &Ending) -> Finding {
    let (finding, other) = (Finding::of_ending(ending, None), Language::of(session.source));
    let cause = match finding.cause {
        Cause::Syntax { .. } if other != session.language && other != Language::Log => {
            Cause::OtherLanguage { name: other.title() }
        }
        Cause::Syntax { error } if session.language.compiler() != Compiler::None => {
            Cause::NotCompiled { error }
        }
        cause => cause,
    };
    Finding { cause, ..finding }
}

fn doubt_about(trial: &Trial) -> Option<Finding> {
    Some(match trial.judgement {
        Judgement::WhichGoal(most) => {
            Finding::of(Cause::Unclear(Doubt::WhichGoal, phrase!("lab-which-goal", count = most)))
        }
        Judgement::Unclear(Obstacle::Ending, _) => {
            Finding::of_ending(&trial.culprit()?.ending, None)
        }
        Judgement::Unclear(obstacle, size) => Finding { size, ..Finding::of(obstacle.into()) },
        _ => return None,
    })
}

/// The finding about the run that went wrong, and that run.
async fn diagnose(
    watcher: &mut Watcher<'_, '_, impl Host>,
    outline: &Outline,
    trial: &mut Trial,
    survey: &mut Survey,
    request: &Request,
) -> Option<(Finding, Rc<Watched>)> {
    let program = (watcher.session.language, outline);
    let mut watched = watcher.watch_widely(trial, survey, trial.judgement.size()?).await;
    let board = board_to_show(survey, request);
    if let Judgement::Silent(_) = trial.judgement {
        let diagnosis =
            Diagnosis::new(program, (trial, trial.culprit()?), (survey, board), &watched);
        if let Some(count) = diagnosis.count_among_numbers() {
            trial.judge_by(Some(count));
            let Some(size) = trial.judgement.size() else {
                return Some((doubt_about(trial)?, watched));
            };
            watched = watcher.watch_widely(trial, survey, size).await;
        }
    }
    let diagnosis = Diagnosis::new(program, (trial, trial.culprit()?), (survey, board), &watched);
    let mut finding = diagnosis.finding();
    // The false board is only to be seen in the grid that was never cleared.
    if let Cause::NeverCleared { name, .. } = &finding.cause
        && let Some(grid) = board::grid_named(&watched.trace, name, watched.size)
    {
        let steps = watched.steps(&grid);
        let position = steps.position_at(diagnosis.moment()?);
        let last = steps.all[..position].last();
        finding.line = last.map(|taken| watched.trace.beats[taken.beat].line);
        finding.position = Some(position);
        survey.candidates.retain(|other| other.reading.key() != grid.reading.key());
        survey.candidates.insert(0, grid);
    }
    Some((finding, watched))
}

/// Adds what a larger run's mistakes have in common.
async fn sharpen(
    finding: &mut Finding,
    watcher: &mut Watcher<'_, '_, impl Host>,
    trial: &Trial,
    path: &Candidate,
) {
    let Some(faulty) = finding.size else { return };
    let is_tried = trial.run_at(SIZE_OF_PATTERNS).is_some_and(|run| run.has_ended());
    let size = if is_tried { faulty.max(SIZE_OF_PATTERNS) } else { faulty };
    if !matches!(finding.cause, Cause::UnsafeQueen { .. } | Cause::SkippedSquare { .. }) {
        return;
    }
    let steps = watcher.watch(trial, Some(path), size, limits::SURVEY_ENTRIES).await.steps(path);
    match &mut finding.cause {
        Cause::UnsafeQueen { queen, attacker, pattern } => {
            let found = pattern::of_missed_attacks(&steps, size, trial.goal == Goal::One);
            *pattern = found.filter(|found| found.fits(*queen, *attacker, faulty));
        }
        Cause::SkippedSquare { square, edge } if !steps.is_cut => {
            *edge = pattern::unused_edge(&steps, size).filter(|it| it.holds(*square, faulty));
        }
        _ => {}
    }
}

fn board_to_show<'a>(survey: &'a Survey, request: &Request) -> Option<&'a Candidate> {
    let is_asked = |board: &&Candidate| request.board.as_ref() == Some(&board.name);
    survey.candidates.iter().find(is_asked).or(survey.candidates.first())
}

fn size_to_record(request: &Request, launch: &Launch, finding: Option<&Finding>) -> usize {
    let fixed = launch.own_size.filter(|_| launch.basis == Basis::AsWritten);
    let asked = request.size.filter(|size| (1..=nqueens_core::MAX_SIZE).contains(size));
    let faulty =
        finding.filter(|finding| finding.cause.kind().is_some()).and_then(|finding| finding.size);
    fixed.or(asked).or(faulty).unwrap_or(USUAL_SIZE)
}

/// Only what is known to be its answer is listed as found.
fn summary(language: Language, trial: &Trial, finding: Option<&Finding>) -> Summary {
    let verdict = Verdict::of(finding);
    let is_asking = matches!(trial.judgement, Judgement::WhichGoal(_));
    let gives_anything = trial.runs.iter().any(|run| run.claims.given().next().is_some());
    let is_known = match &trial.answers {
        _ if verdict == Verdict::Unclear => is_asking,
        Some(series) if series.goal.is_some() || series.rank.is_sure() => true,
        _ => verdict == Verdict::Wrong && !gives_anything,
    };
    let is_silent = matches!(trial.judgement, Judgement::Silent(_));
    let goal = if is_asking { Goal::All } else { trial.goal };
    let tally = |size| {
        let answer = if is_silent { &Answer::Nothing } else { trial.answer_at(size) };
        Tally::of(answer, goal, size)
    };
    let ended = trial.runs.iter().filter(|run| is_known && run.has_ended());
    let mut untried: Vec<usize> = trial.untried.iter().map(|(size, _)| *size).collect();
    untried.retain(|_| verdict == Verdict::Correct);
    untried.sort_unstable();
    let sizes = ended.filter_map(|run| tally(run.size)).collect();
    Summary { language, verdict, goal, sizes, untried }
}

fn choice_of_launch(launches: &[Launch], trial: &Trial) -> Choice {
    // Arguments that were made up are only offered if they worked.
    let is_offered =
        |it: &&Launch| it.id == trial.launch.id || !it.is_call() || it.basis > Basis::Guess;
    let offer = |it: &Launch| Offer { id: it.id.clone(), description: it.description.clone() };
    Choice {
        chosen: Some(trial.launch.id.clone()),
        options: launches.iter().filter(is_offered).map(offer).collect(),
        is_in_doubt: trial.launch.basis == Basis::Guess,
    }
}

fn choice_of_board(survey: &Survey, chosen: Option<&Candidate>, request: &Request) -> Choice {
    let offer = |board: &Candidate| Offer {
        id: board.name.clone(),
        description: board.description.clone(),
    };
    Choice {
        chosen: chosen.map(|board| offer(board).id),
        options: survey.candidates.iter().map(offer).collect(),
        is_in_doubt: survey.is_in_doubt() || (request.board.is_some() && chosen.is_some()),
    }
}
