//! Examines a program: the verdict first, then the board, the cause and the recording.

mod diagnosis;
mod watcher;

use crate::answer::Answer;
use crate::board::Candidate;
use crate::examination::{
    Choice, Examination, Offer, Request, Summary, Tally, USUAL_SIZE, Verdict,
};
use crate::finding::{Cause, Finding, Obstacle};
use crate::language::Guess;
use crate::launch::{Launch, launches};
use crate::protocol::{End, Ending};
use crate::session::{Host, News, Session};
use crate::verdict::{Court, Judgement, Trial};
use crate::{Language, Recording};
use diagnosis::Diagnosis;
use watcher::{Survey, Watcher};

pub async fn examine(mut session: Session<'_, impl Host>, request: &Request) -> Examination {
    let (language, seed) = (session.language, request.seed);
    let outline = match session.outline().await {
        Ok(outline) => outline,
        Err(ending) => return Examination::without_a_run(language, refusal(&session, &ending)),
    };
    let launches = launches(&outline);
    let mut court = Court { session: &mut session, outline: &outline, launches: &launches, seed };
    let asked = request.launch.as_ref().and_then(|id| id.parse().ok());
    let trial = match asked.filter(|&index| index < launches.len()) {
        Some(index) => court.try_launch(index).await,
        None => court.decide().await,
    };
    // Watching the program may yet change any other verdict.
    if trial.judgement == Judgement::Correct {
        session.host.tell(&News::Verdict(&summary(language, &trial, Verdict::Correct)));
    }

    let mut watcher = Watcher { session: &mut session, trial: &trial, seed };
    let survey = watcher.survey().await;
    let is_asked = |board: &&Candidate| request.board.as_deref() == Some(board.reading.key());
    let board = survey.candidates.iter().find(is_asked).or(survey.candidates.first());

    let is_silent = trial.judgement == Judgement::Unclear(Obstacle::Silent);
    let mut watched = None;
    let (verdict, finding) =
        match (trial.culprit().or(trial.runs.first().filter(|_| is_silent)), trial.judgement) {
            (Some(run), _) => {
                let watched = watched.insert(watcher.watch_widely(&survey, run.size).await);
                let uncalled = outline.uncalled_search(watcher.session.source);
                let (verdict, finding) =
                    Diagnosis { trial: &trial, run, survey: &survey, board, watched, uncalled }
                        .conclude();
                (verdict, Some(finding))
            }
            (None, Judgement::Unclear(doubt)) => {
                (Verdict::Unclear, Some(Finding::of(Cause::from(doubt))))
            }
            (None, _) => (Verdict::Correct, None),
        };
    let summary = summary(language, &trial, verdict);
    if trial.judgement != Judgement::Correct {
        watcher.session.host.tell(&News::Verdict(&summary));
    }

    let size = size_to_record(request, &trial.launch, finding.as_ref());
    let watched = match watched.filter(|watched| watched.size == size) {
        Some(watched) => watched,
        None => watcher.watch(board, size).await,
    };
    let fills_rows = board.is_some_and(|board| board.fills_rows);
    let record = |board| {
        Recording::new(&watched.trace, &watched.steps(board), size, fills_rows, &watched.output)
    };
    Examination {
        summary,
        finding: finding.map(|finding| finding.reported(fills_rows)),
        remarks: Vec::new(),
        size,
        is_size_fixed: trial.launch.is_fixed,
        launches: choice_of_launch(&launches, &trial),
        boards: choice_of_board(&survey, board),
        recording: board.map(record),
        output: watched.output,
    }
}

/// Why a program did not parse.
fn refusal(session: &Session<'_, impl Host>, ending: &Ending) -> Finding {
    let finding = Finding::of_ending(ending, None);
    let name = match Guess::of(session.source).language() {
        guess if guess == session.language || ending.kind != End::Syntax => return finding,
        Language::Python if session.source.contains("def ") => "Python",
        Language::JavaScript if session.source.contains("function") => "JavaScript",
        _ => return finding,
    };
    Finding { cause: Cause::OtherLanguage { name }, ..finding }
}

fn size_to_record(request: &Request, launch: &Launch, finding: Option<&Finding>) -> usize {
    let asked = request.size.filter(|size| (1..=nqueens_core::MAX_SIZE).contains(size));
    let faulty =
        finding.filter(|finding| finding.cause.kind().is_some()).and_then(|finding| finding.size);
    launch.own_size.filter(|_| launch.is_fixed).or(asked).or(faulty).unwrap_or(USUAL_SIZE)
}

fn summary(language: Language, trial: &Trial, verdict: Verdict) -> Summary {
    let is_read = |answer: &Answer| match answer {
        Answer::Silent => verdict == Verdict::Wrong,
        Answer::Unreadable => false,
        _ => verdict != Verdict::Unclear,
    };
    let goal = trial.goal;
    let sizes =
        trial.runs.iter().filter(|run| run.has_ended() && is_read(&run.answer)).filter_map(|run| {
            Some(Tally {
                size: run.size,
                found: goal.found(&run.answer, run.size),
                expected: goal.expected(run.size)?,
            })
        });
    Summary { language, verdict, seeks: goal.name(), sizes: sizes.collect() }
}

fn choice_of_launch(launches: &[Launch], trial: &Trial) -> Choice {
    let offer = |(index, launch): (usize, &Launch)| Offer {
        id: index.to_string(),
        description: launch.description.clone(),
    };
    Choice {
        chosen: Some(trial.index.to_string()),
        options: launches.iter().enumerate().map(offer).collect(),
    }
}

fn choice_of_board(survey: &Survey, chosen: Option<&Candidate>) -> Choice {
    let offer = |board: &Candidate| Offer {
        id: board.reading.key().into(),
        description: board.description.clone(),
    };
    Choice {
        chosen: chosen.map(|board| offer(board).id),
        options: survey.candidates.iter().map(offer).collect(),
    }
}
