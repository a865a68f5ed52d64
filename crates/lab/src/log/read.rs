//! Reads a log: lines such as `place 2 3` and `remove 2 3`, or else printed boards.

use nqueens_core::notation::find_boards;
use nqueens_core::{MAX_SIZE, Square};

use crate::phrase::{Phrase, phrase};
use crate::puzzle::{self, Board};

/// What a log shows. A square's first number is its `col`.
#[derive(Debug)]
pub struct Log {
    pub size: usize,
    /// The board at each step, and the step's line.
    pub boards: Vec<(u32, Board)>,
    /// Whether the steps are lines of `place` and `remove`, and not printed boards.
    pub is_told: bool,
}

/// Why a log does not add up.
#[derive(Debug)]
pub struct Flaw {
    pub line: Option<u32>,
    pub message: Phrase,
}

/// A line of `place` or `remove`.
struct Change {
    line: u32,
    is_placed: bool,
    numbers: [u8; 2],
}

fn flaw(line: u32, message: Phrase) -> Flaw {
    Flaw { line: Some(line), message }
}

impl Log {
    /// Reads it at a size, or else at the least that holds it.
    pub fn read(text: &str, size: Option<usize>) -> Result<Self, Flaw> {
        let changes = (1..).zip(text.lines()).filter_map(|(line, text)| change(line, text));
        match changes.collect::<Result<Vec<_>, _>>()?[..] {
            [] => Self::of_boards(text, size),
            ref changes => Self::of_changes(changes, size),
        }
    }

    fn of_changes(changes: &[Change], size: Option<usize>) -> Result<Self, Flaw> {
        let [first, second] = [0, 1].map(|axis| {
            let numbers = || changes.iter().map(|change| change.numbers[axis]);
            (numbers().min().unwrap_or(0).min(1), numbers().max().unwrap_or(0))
        });
        // One number may count from 1 and the other from 0, if both then end together.
        let is_square = first.1 - first.0 == second.1 - second.0;
        let bases = if is_square { [first.0, second.0] } else { [first.0.min(second.0); 2] };
        let least = usize::from((first.1 - bases[0]).max(second.1 - bases[1])) + 1;
        let size = size.unwrap_or(least.min(MAX_SIZE));

        let (mut queens, mut boards) = (Vec::new(), Vec::new());
        for &Change { line, is_placed, numbers: [row, col] } in changes {
            let square = Square::new(col - bases[1], row - bases[0]);
            let refusal = |id| Err(flaw(line, phrase!(id, row = row, col = col, side = size)));
            match (is_placed, queens.iter().position(|&queen| queen == square)) {
                _ if usize::from(square.row.max(square.col)) >= size => {
                    return refusal("lab-log-off-board");
                }
                (true, Some(_)) => return refusal("lab-log-taken"),
                (true, None) if queens.len() == size => return refusal("lab-log-too-many"),
                (true, None) => queens.push(square),
                (false, Some(index)) => _ = queens.remove(index),
                (false, None) => return refusal("lab-log-vacant"),
            }
            boards.push((line, puzzle::sorted(queens.clone())));
        }
        Ok(Self { size, boards, is_told: true })
    }

    fn of_boards(text: &str, size: Option<usize>) -> Result<Self, Flaw> {
        let find = |size| find_boards(text, size).unwrap_or_default().into_iter();
        let size = size.or_else(|| find(None).filter_map(|it| Some(it.board.ok()?.size)).max());
        let mut log = Self { size: size.unwrap_or(0), boards: Vec::new(), is_told: false };
        for found in find(Some(log.size)) {
            let line = found.first_line as u32;
            let board = found.board.map_err(|_| flaw(line, phrase!("lab-log-damaged")))?;
            if board.squares.len() > log.size {
                return Err(flaw(line, phrase!("lab-log-too-many", side = log.size)));
            }
            log.boards.push((line, puzzle::transposed(&board.squares)));
        }
        if log.boards.is_empty() {
            return Err(no_steps(text));
        }
        Ok(log)
    }
}

/// Whether a line of the text is a step.
pub fn has_changes(text: &str) -> bool {
    text.lines().any(|line| matches!(change(0, line), Some(Ok(_))))
}

/// `None` unless the line starts as a step does, with its verb and a number.
fn change(line: u32, text: &str) -> Option<Result<Change, Flaw>> {
    let is_gap = |letter: char| letter.is_whitespace() || ",:()[]".contains(letter);
    let mut words = text.split(is_gap).filter(|word| !word.is_empty()).peekable();
    let verb = words.next()?;
    let is_placed = verb.eq_ignore_ascii_case("place");
    if !is_placed && !verb.eq_ignore_ascii_case("remove") || words.peek()?.parse::<i64>().is_err() {
        return None;
    }
    Some(match words.map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(row), Ok(col)] => Ok(Change { line, is_placed, numbers: [row, col] }),
        _ => Err(flaw(line, phrase!("lab-log-not-a-step"))),
    })
}

/// Points to the first line that may have been meant as a step, as it has two numbers.
fn no_steps(text: &str) -> Flaw {
    let numbers =
        |line: &str| line.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u8>).count();
    match (1..).zip(text.lines()).find(|(_, line)| numbers(line) == 2) {
        Some((line, _)) => flaw(line, phrase!("lab-log-not-a-step")),
        None => Flaw { line: None, message: phrase!("lab-unclear-no-steps") },
    }
}
