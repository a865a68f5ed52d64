//! Boards as text: reading what other programs print, and writing our own.
//!
//! Reading has four stages, each linear in the length of the text. `tidy` irons out differences
//! that mean nothing, and `pieces` cuts the text at line ends and brackets. Each of the `READERS`
//! then takes the pieces that it can account for, and makes candidates of them. Lastly `choose`
//! tells the boards from what only looks like one.
//!
//! For a program that was run at a known size, `output` makes that choice instead, and `counts`
//! reads the numbers that are left. Only the lab links those two.

mod algebraic;
mod block;
mod cells;
mod choose;
mod counts;
mod error;
mod exports;
mod fen;
mod grid;
mod list;
mod named;
mod note;
mod output;
mod pairs;
mod pieces;
mod rows;
mod spaced;
mod squares;
mod symbols;
mod tidy;
mod tokens;
mod write;

pub use counts::Number;
pub use error::{Fault, ParseError};
pub use note::Note;
pub use output::{Output, read_output};
pub use write::{Notation, write_board};

use crate::{MAX_SIZE, Square};
use choose::{Candidate, Choice, Form};
use pieces::Text;

/// The forms that are hardest to mistake for another come first.
const READERS: [fn(&Text) -> Vec<Candidate>; 11] = [
    exports::read,
    fen::read,
    named::read_table,
    grid::read,
    spaced::read,
    named::read,
    algebraic::read,
    list::read_long,
    pairs::read,
    list::read_short,
    list::read_upright,
];

/// A board that was read from text. Its queens may attack each other, and there may be any number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct ParsedBoard {
    /// The number of rows, and of columns: 1 to 32.
    pub size: usize,
    /// The queens, sorted by row and then by column.
    pub squares: Vec<Square>,
    /// One sentence for each choice that was made between possible readings.
    pub notes: Vec<String>,
    /// The same notes as values, to be put into other languages. No part of the public API.
    #[doc(hidden)]
    #[cfg_attr(feature = "serde", serde(skip))]
    pub choices: Vec<Note>,
}

/// A stretch of text that is meant as a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The line on which it starts, counted from 1.
    pub first_line: usize,
    /// The line on which it ends.
    pub last_line: usize,
    /// The board, or how it is damaged.
    pub board: Result<ParsedBoard, ParseError>,
}

/// Reads a board from a grid, a list of rows, pairs, algebraic squares or FEN, as programs and
/// people write them. Of several boards, it reads the first.
///
/// ```
/// use nqueens_core::{Square, parse_board};
///
/// let board = parse_board(".Q..\n...Q\nQ...\n..Q.")?;
/// assert_eq!((board.size, board.squares[0]), (4, Square::new(0, 1)));
///
/// let board = parse_board("Qs = [2, 4, 1, 3]")?;
/// assert!(board.notes[0].contains("counted from 1"));
/// # Ok::<(), nqueens_core::ParseError>(())
/// ```
///
/// # Errors
///
/// If the text is over 1 MB, holds no board, or holds one that is damaged or larger than 32×32.
pub fn parse_board(text: &str) -> Result<ParsedBoard, ParseError> {
    let choice = read(text, None)?;
    let main = choice.main().ok_or_else(|| no_board(text))?;
    let mut board = main.found.board.clone()?;
    match (main.form, choice.boards.len()) {
        (Form::Trace, _) => board.note(Note::FirstSolution),
        (Form::List, 2..) => board.note(Note::FirstList { line: main.found.first_line }),
        (_, 2..) => board.note(Note::FirstBoard),
        _ => {}
    }
    board.note_passed_over(&choice.passed_over);
    Ok(board)
}

/// Reads every board in the text, in order. If any is left out, because it is damaged or unlike the
/// rest, a note on the first board says so.
///
/// ```
/// let boards = nqueens_core::parse_boards("1: [1, 3, 0, 2]\n2: [2, 0, 3, 1]\nTotal: 2")?;
/// assert_eq!(boards.len(), 2);
/// # Ok::<(), nqueens_core::ParseError>(())
/// ```
///
/// # Errors
///
/// If the text is over 1 MB, or holds no board that can be read.
pub fn parse_boards(text: &str) -> Result<Vec<ParsedBoard>, ParseError> {
    let (mut boards, mut damaged, mut first_error) = (Vec::new(), Vec::new(), None);
    for found in read(text, None)?.into_found() {
        match found.board {
            Ok(board) => boards.push(board),
            Err(error) => {
                damaged.push(found.first_line);
                first_error = first_error.or(Some(error));
            }
        }
    }
    let Some(first) = boards.first_mut() else {
        return Err(first_error.unwrap_or_else(|| no_board(text)));
    };
    if let [line, ..] = damaged[..] {
        first.note(Note::Damaged { count: damaged.len(), line });
    }
    Ok(boards)
}

/// Every board in the text, in order, damaged ones included.
///
/// If a `size` is expected, then pairs and short lists are put on a board of that size, and other
/// sizes are left out. So are all forms but one, for a program may print each board in two.
///
/// # Errors
///
/// If the text is too long.
pub fn find_boards(text: &str, size: Option<usize>) -> Result<Vec<Found>, ParseError> {
    Ok(if size == Some(0) { Vec::new() } else { read(text, size)?.into_found() })
}

/// The refusal of a text in which [`find_boards`] finds nothing.
pub fn no_board(text: &str) -> ParseError {
    let mut line = 1;
    for letter in text.chars() {
        match letter {
            '\n' => line += 1,
            ' ' | '\t' | '\r' | '\u{a0}' | '\u{feff}' => {}
            _ => return ParseError::at(line, Fault::NoBoard),
        }
    }
    ParseError::anywhere(Fault::Empty)
}

fn read(raw: &str, size: Option<usize>) -> Result<Choice, ParseError> {
    // One character is a 1×1 board only as it is written here. A small letter is a slip of the hand.
    if matches!(raw.trim_ascii().as_bytes(), [b'a'..=b'z']) {
        return Ok(Choice::default());
    }
    let tidy = tidy::tidy(&exports::essence(raw)?, size.is_none());
    let mut text = Text::new(&tidy, size);
    Ok(choose::choose(candidates(&mut text), &text))
}

/// What all the readers make of a text, in its order.
fn candidates(text: &mut Text) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for reader in READERS {
        candidates = choose::merge(candidates, reader(text));
        text.pieces.retain(|piece| !piece.is_taken());
    }
    candidates
}

impl ParsedBoard {
    /// An empty board, for a text that shows this size on this line.
    fn empty(size: usize, line: usize) -> Result<Self, ParseError> {
        if size > MAX_SIZE {
            return Err(ParseError::at(line, Fault::TooLarge));
        }
        Ok(Self { size, squares: Vec::new(), notes: Vec::new(), choices: Vec::new() })
    }

    /// Adds a queen, whose square must be on the board. False if there is one there already.
    fn place(&mut self, row: usize, col: usize) -> bool {
        let square = Square::new(row as u8, col as u8);
        let Err(index) = self.squares.binary_search(&square) else { return false };
        self.squares.insert(index, square);
        true
    }

    fn note(&mut self, note: Note) {
        self.notes.push(note.to_string());
        self.choices.push(note);
    }

    fn note_passed_over(&mut self, lines: &[usize]) {
        if let [line, ..] = *lines {
            self.note(Note::PassedOver { count: lines.len(), line });
        }
    }
}
