//! Reads what a program in any language printed as it searched.

mod claims;
mod read;

use crate::answer::{Answer, Boards};
use crate::board::{Moment, is_turned};
use crate::cause::Evidence;
use crate::examination::{Examination, Summary, Tally, Verdict};
use crate::finding::{Cause, Doubt, Finding};
use crate::phrase::phrase;
use crate::puzzle::{self, Board};
use crate::remark::{Remark, RemarkKind};
use crate::steps::Steps;
use crate::trace::Trace;
use crate::{Goal, Language, Recording};
use claims::Claims;
use read::{Flaw, Log};

/// A log that keeps to a smaller board is more likely to be a search that gave up early.
const SMALLEST_SIZE: usize = 4;

pub fn is_log(text: &str) -> bool {
    read::has_changes(text) || Log::read(text, None).is_ok_and(|log| log.size >= SMALLEST_SIZE)
}

/// A log has a size of its own. Another is taken only if the log fits it, and is not right as it is.
pub fn examine(text: &str, asked: Option<usize>, goal: Option<Goal>) -> Examination {
    let own =
        Log::read(text, None).map(|log| (log.size >= SMALLEST_SIZE).then(|| judge(&log, goal)));
    match (own, asked.map(|size| (size, Log::read(text, Some(size))))) {
        (Ok(Some(mut own)), Some((asked, other)))
            if asked != own.size && (other.is_err() || own.summary.verdict == Verdict::Correct) =>
        {
            let message = phrase!("lab-log-own-size", own = own.size, asked = asked);
            own.remarks.push(Remark { kind: RemarkKind::UntriedSize, message });
            own
        }
        (Ok(Some(own)), None) => own,
        (_, Some((_, Ok(log)))) => judge(&log, goal),
        (_, Some((_, Err(flaw)))) | (Err(flaw), None) => unclear(Doubt::NoAnswer, flaw),
        (Ok(None), None) => {
            unclear(Doubt::NoSize, Flaw { line: None, message: phrase!("lab-log-no-size") })
        }
    }
}

fn unclear(doubt: Doubt, flaw: Flaw) -> Examination {
    Examination::without_a_run(Language::Log, flaw.finding(doubt))
}

impl Flaw {
    fn finding(self, doubt: Doubt) -> Finding {
        Finding { line: self.line, ..Finding::of(Cause::Unclear(doubt, self.message)) }
    }
}

fn judge(log: &Log, set_goal: Option<Goal>) -> Examination {
    let (size, boards) = (log.size, &log.boards);
    let trace = Trace::of_lines(boards.iter().map(|(line, _)| *line));
    let moments = |is_turned: bool| -> Vec<Moment> {
        let turn =
            |board: &Board| if is_turned { puzzle::transposed(board) } else { board.clone() };
        (0..)
            .zip(boards)
            .map(|(beat, (_, board))| Moment { beat, board: turn(board).into() })
            .collect()
    };
    let fills_rows = !is_turned(&moments(false), size);
    let steps = Steps::of(&trace, &moments(!fills_rows), None, size);
    let Claims { goal, boards: claimed, doubt } = log.claims(steps.is_walk);
    let goal = set_goal.unwrap_or(goal);
    let doubt = doubt.filter(|(doubt, _)| set_goal.is_none() || *doubt != Doubt::WhichGoal);
    let has_tally = doubt.is_none() || !claimed.is_empty();
    let answer = Answer::Boards(Boards::of(claimed));

    let (found, expected) = (answer.found().unwrap_or(0), goal.expected(size).unwrap_or(0));
    let evidence = Evidence {
        size,
        goal,
        answer: &answer,
        is_printed: false,
        trace: &trace,
        steps: &steps,
        cursor: None,
        key: None,
        is_whole: !steps.is_cut,
    };
    let finding = |cause| Finding::at(size, cause);
    // Solutions alone show no search in which a cause could lie.
    let is_searched = !log.is_answers() || boards.iter().any(|(_, it)| !puzzle::is_safe(it));
    let (verdict, finding) = match (doubt, evidence.explain().filter(|_| is_searched)) {
        _ if goal.is_met(&answer, size) => (Verdict::Correct, None),
        (Some((doubt, flaw)), _) => {
            (Verdict::Unclear, Some(Finding { size: Some(size), ..flaw.finding(doubt) }))
        }
        (None, Some(clue)) => {
            let position = clue.step.map(|step| (step + 1).min(steps.all.len()));
            (Verdict::Wrong, Some(Finding { line: clue.line, position, ..finding(clue.cause) }))
        }
        (None, None) => (Verdict::Wrong, Some(finding(Cause::WrongCount { found, expected }))),
    };
    Examination {
        summary: Summary {
            language: Language::Log,
            verdict,
            goal,
            sizes: Vec::from_iter(Tally::of(&answer, goal, size).filter(|_| has_tally)),
            untried: Vec::new(),
        },
        finding: finding.map(|finding| finding.reported(fills_rows)),
        remarks: Vec::new(),
        fix: None,
        costs: None,
        size,
        is_size_fixed: false,
        output: String::new(),
        launches: Default::default(),
        boards: Default::default(),
        recording: Some(Recording::new(&trace, &steps, size, fills_rows, "")),
    }
}
