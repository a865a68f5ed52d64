//! All that is needed to make an examination's run again, line by line.

use nqueens_core::Square;
use nqueens_core::recording::Step;
use serde::{Deserialize, Serialize};

use crate::finding::{Cause, Finding};
use crate::protocol::Job;
use crate::steps::Steps;
use crate::{Language, limits, puzzle};

/// The page keeps this unread, and hands it back if the learner asks to step by line.
#[derive(Debug, Deserialize, Serialize)]
pub struct Plan {
    pub(super) language: Language,
    pub(super) source: String,
    /// The job whose run is on the board. It gives the same trace every time.
    pub(super) job: Job,
    /// The beat of that trace at which each step on the board is taken.
    pub(super) beats: Vec<usize>,
    pub(super) fault: Option<Fault>,
}

/// Where a run's finding shows.
#[derive(Debug, Deserialize, Serialize)]
pub(super) struct Fault {
    pub position: usize,
    pub line: Option<u32>,
    pub mistake: Mistake,
    /// Whether the program tests each queen once she is on the board.
    pub tests_after_placing: bool,
}

#[derive(Debug, Deserialize, Serialize)]
pub(super) enum Mistake {
    /// A test let an attacked queen through.
    Allowed(Attack),
    /// A test turned a safe square down.
    Refused,
    /// The run ended in an error.
    Failed,
    Other,
}

/// Squares are a row and a column, in the program's own terms.
#[derive(Debug, Deserialize, Serialize)]
pub(super) struct Attack {
    pub queen: [i64; 2],
    pub attacker: [i64; 2],
    /// The attacker's place in a flat list of queens.
    pub index: i64,
    pub is_diagonal: bool,
}

impl Plan {
    /// As the page keeps it.
    pub(crate) fn text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// There is none for a large board.
    pub(crate) fn new(
        (language, source): (Language, &str),
        job: &Job,
        (steps, fills_rows): (&Steps, bool),
        finding: Option<&Finding>,
    ) -> Option<Self> {
        if job.size > limits::LINES_SIZE {
            return None;
        }
        let finding = finding.filter(|finding| finding.size == Some(job.size));
        Some(Self {
            language,
            source: source.into(),
            job: job.clone(),
            beats: steps.all.iter().take(limits::LINES).map(|taken| taken.beat).collect(),
            fault: finding.and_then(|finding| Fault::of(finding, steps, fills_rows)),
        })
    }
}

impl Fault {
    fn of(finding: &Finding, steps: &Steps, fills_rows: bool) -> Option<Self> {
        let position = finding.position?;
        let step = position.checked_sub(1).and_then(|index| steps.all.get(index));
        let own = |square: Square| {
            let Square { row, col } = if fills_rows { square.transposed() } else { square };
            [row.into(), col.into()]
        };
        let mistake = match (&finding.cause, step.map(|taken| &taken.step)) {
            (&Cause::UnsafeQueen { queen, attacker, .. }, Some(Step::Place(_))) => {
                Mistake::Allowed(Attack {
                    queen: own(queen),
                    attacker: own(attacker),
                    index: attacker.col.into(),
                    is_diagonal: queen.row != attacker.row && queen.col != attacker.col,
                })
            }
            (
                Cause::SkippedSquare { square, .. } | Cause::TestReturnsNothing { square, .. },
                Some(Step::Pass(tried) | Step::Place(tried)),
            ) if square == tried => Mistake::Refused,
            (Cause::Exception { .. } | Cause::UndefinedBehaviour(_), _) => Mistake::Failed,
            _ => Mistake::Other,
        };
        let tests_after_placing = tests_after_placing(steps);
        Some(Self { position, line: finding.line, mistake, tests_after_placing })
    }
}

/// Such a program passes over no square, and lifts many an attacked queen at once.
fn tests_after_placing(steps: &Steps) -> bool {
    let (mut placed, mut refused, mut passed) = (0, 0, 0);
    steps.for_each(|index, step, queens| match step {
        Step::Place(square) => {
            let is_lifted = steps.all.get(index + 1).is_some_and(|next| next.step == Step::Lift);
            placed += 1;
            refused += usize::from(is_lifted && puzzle::attacker(queens, *square).is_some());
        }
        Step::Pass(_) => passed += 1,
        _ => {}
    });
    passed == 0 && refused * 4 > placed
}
