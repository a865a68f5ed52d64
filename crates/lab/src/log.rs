//! Reads what a program in any language printed as it searched.

use nqueens_core::notation::find_boards;
use nqueens_core::recording::{MOST_QUEENS, Step};
use nqueens_core::{MAX_SIZE, Square};

use crate::answer::{Answer, Boards};
use crate::board::{Moment, is_turned};
use crate::cause::{Evidence, full_boards};
use crate::examination::{Examination, Summary, Tally, Verdict};
use crate::finding::{Cause, Finding, Obstacle};
use crate::puzzle::{self, Board};
use crate::steps::Steps;
use crate::trace::Trace;
use crate::verdict::Goal;
use crate::{Language, Recording};

const PLACING: [&str; 3] = ["plac", "put", "add"];
const REMOVING: [&str; 5] = ["remov", "unplac", "backtrack", "lift", "undo"];

/// The board after each line that changed it. A square's first number is its `col`.
struct Log {
    size: usize,
    boards: Vec<(u32, Board)>,
}

pub fn is_log(text: &str) -> bool {
    Log::read(text, None).is_some()
}

impl Log {
    fn read(text: &str, size: Option<usize>) -> Option<Self> {
        Self::of_changes(text, size).or_else(|| Self::of_boards(text))
    }

    fn of_changes(text: &str, size: Option<usize>) -> Option<Self> {
        let changes: Vec<_> = (1..)
            .zip(text.lines())
            .filter_map(|(number, line)| Some((number, change(line)?)))
            .collect();
        let numbers = || changes.iter().flat_map(|(_, (_, pair))| *pair);
        let base = numbers().min()?.min(1);
        let least = usize::from(numbers().max()? - base) + 1;
        let mut queens = Vec::new();
        let boards = changes.iter().map(|&(line, (is_placed, [row, col]))| {
            let square = Square::new(col - base, row - base);
            queens.retain(|queen| *queen != square);
            queens.extend((is_placed && queens.len() < MOST_QUEENS).then_some(square));
            (line, puzzle::sorted(queens.clone()))
        });
        let size = size.filter(|&size| size >= least).unwrap_or(least.max(4));
        (size <= MAX_SIZE).then(|| Self { size, boards: boards.collect() })
    }

    fn of_boards(text: &str) -> Option<Self> {
        let sizes = find_boards(text, None).ok()?.into_iter().filter_map(|found| found.board.ok());
        let size = sizes.map(|board| board.size).max().filter(|&size| size >= 4)?;
        let boards = find_boards(text, Some(size)).ok()?.into_iter().filter_map(|found| {
            let squares =
                found.board.ok().filter(|board| board.squares.len() <= MOST_QUEENS)?.squares;
            Some((found.first_line as u32, puzzle::transposed(&squares)))
        });
        Some(Self { size, boards: boards.collect() }).filter(|log| !log.boards.is_empty())
    }
}

/// Whether a line places or removes a queen, and her row and column.
fn change(line: &str) -> Option<(bool, [u8; 2])> {
    let line = line.to_lowercase();
    let words = || line.split(|each: char| !each.is_alphanumeric());
    let says =
        |starts: &[&str]| words().any(|word| starts.iter().any(|start| word.starts_with(start)));
    let numbers: Vec<u8> = words().filter_map(|word| word.parse().ok()).collect();
    let (&[first, second], true) = (numbers.last_chunk()?, says(&PLACING) || says(&REMOVING))
    else {
        return None;
    };
    let is_column_first =
        line.find("col").zip(line.find("row")).is_some_and(|(col, row)| col < row);
    Some((!says(&REMOVING), if is_column_first { [second, first] } else { [first, second] }))
}

pub fn examine(text: &str, size: Option<usize>) -> Examination {
    let Some(Log { size, boards }) = Log::read(text, size) else {
        return Examination::without_a_run(
            Language::Log,
            Finding::of(Cause::from(Obstacle::NoSteps)),
        );
    };
    let trace = Trace::of_lines(boards.iter().map(|(line, _)| *line));
    let moments = |is_turned: bool| -> Vec<Moment> {
        let turn =
            |board: &Board| if is_turned { puzzle::transposed(board) } else { board.clone() };
        (0..)
            .zip(&boards)
            .map(|(beat, (_, board))| Moment { beat, board: turn(board).into() })
            .collect()
    };
    let fills_rows = !is_turned(&moments(false), size);
    let steps = Steps::of(&trace, &moments(!fills_rows), None, size);
    let (goal, claimed) = claims(&steps, size);
    let answer = Answer::Boards(claimed);

    let (found, expected) = (goal.found(&answer, size), goal.expected(size).unwrap_or(0));
    let evidence = Evidence {
        size,
        goal,
        answer: &answer,
        trace: &trace,
        steps: &steps,
        cursor: None,
        is_whole: !steps.is_cut,
    };
    let finding = |cause| Finding { size: Some(size), ..Finding::of(cause) };
    let (verdict, finding) = match evidence.explain() {
        _ if goal.is_met(&answer, size) => (Verdict::Correct, None),
        _ if steps.is_walk => (Verdict::Unclear, Some(finding(Cause::from(Obstacle::Chance)))),
        _ if Some(found) == (size as u64).checked_pow(size as u32) => {
            (Verdict::Unclear, Some(finding(Cause::from(Obstacle::EveryBoard))))
        }
        Some(clue) => {
            let position = clue.step.map(|step| (step + 1).min(steps.all.len()));
            (Verdict::Wrong, Some(Finding { line: clue.line, position, ..finding(clue.cause) }))
        }
        None => {
            (Verdict::Wrong, Some(finding(Cause::WrongCount { found, expected, reached: None })))
        }
    };
    Examination {
        summary: Summary {
            language: Language::Log,
            verdict,
            seeks: goal.name(),
            sizes: vec![Tally { size, found, expected }],
        },
        finding: finding.map(|finding| finding.reported(fills_rows)),
        remarks: Vec::new(),
        size,
        is_size_fixed: true,
        output: String::new(),
        launches: Default::default(),
        boards: Default::default(),
        recording: Some(Recording::new(&trace, &steps, size, fills_rows, "")),
    }
}

/// A log does not say what it accepts, so every full board is taken as a claim. But a program
/// that never goes on from an attacked queen is only testing the last one.
fn claims(steps: &Steps, size: usize) -> (Goal, Boards) {
    let goes_on = |_, step: &Step, queens: &[Square]| {
        (matches!(step, Step::Place(_)) && !puzzle::is_safe(queens)).then_some(())
    };
    let is_lax = steps.find_map(goes_on).is_some();
    let full = full_boards(steps).into_iter().map(|(_, queens)| puzzle::sorted(queens));
    let mut boards: Vec<Board> = full.filter(|board| is_lax || puzzle::is_safe(board)).collect();
    if steps.is_walk {
        boards.truncate(1);
    }
    let last_try = steps.all.iter().rfind(|taken| taken.step != Step::Lift);
    let ends_on_first =
        boards.len() == 1 && last_try.is_some_and(|taken| taken.step == Step::Check);
    let is_one = ends_on_first || steps.is_walk || puzzle::total(size).is_none();
    (if is_one { Goal::One } else { Goal::All }, Boards::of(boards))
}
