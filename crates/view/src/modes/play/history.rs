//! The boards that Undo and Redo lead to. They are kept in the element's memory.

use nqueens_core::{Board, Square};

use super::board_of;
use crate::widget::Context;

const KEY: &str = "undo";
const MOST_UNDOS: usize = 500;

/// A board is kept as a digit for each square, which is a sum of these.
const QUEEN: u8 = 1;
const BLOCKED: u8 = 2;
const GIVEN: u8 = 4;

#[derive(Default)]
pub(super) struct History {
    /// The oldest first.
    boards: Vec<String>,
    /// The index of the one on show.
    at: usize,
}

impl History {
    /// The history that was kept. If that ended on another board, Undo leads back to it.
    pub fn recall(cx: &Context) -> Self {
        let mut history = Self::default();
        for word in cx.recall(KEY).split(' ') {
            match word {
                "now" => history.at = history.boards.len().saturating_sub(1),
                _ if read(word).is_some() => history.boards.push(word.into()),
                _ => {}
            }
        }
        history.add(&cx.settings().options.board, &cx.settings().givens);
        history
    }

    pub fn remember(&self, cx: &mut Context) {
        let mut text = String::new();
        for (index, board) in self.boards.iter().enumerate() {
            text += board;
            text += if index == self.at { " now " } else { " " };
        }
        cx.remember(KEY, &text);
    }

    /// Goes on to a board, which leaves nothing to redo. False if it is the one on show.
    pub fn add(&mut self, board: &Board, givens: &[Square]) -> bool {
        let digits = write(board, givens);
        if self.boards.get(self.at) == Some(&digits) {
            return false;
        }
        self.boards.truncate(self.at + 1);
        if self.boards.len() > MOST_UNDOS {
            self.boards.remove(0);
        }
        self.at = self.boards.len();
        self.boards.push(digits);
        true
    }

    pub fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub fn can_redo(&self) -> bool {
        self.at + 1 < self.boards.len()
    }

    /// Goes back or on by one board, if there is one, and gives it with its givens.
    pub fn step(&mut self, by: isize) -> Option<(Board, Vec<Square>)> {
        let at = self.at.checked_add_signed(by)?;
        let board = read(self.boards.get(at)?);
        self.at = at;
        board
    }
}

fn write(board: &Board, givens: &[Square]) -> String {
    let size = board.size();
    let mut digits = vec![b'0'; size * size];
    for (squares, mark) in
        [(&board.pins()[..], QUEEN), (&board.blocked(), BLOCKED), (givens, GIVEN)]
    {
        for square in squares {
            digits[usize::from(square.col) * size + usize::from(square.row)] |= mark;
        }
    }
    String::from_utf8(digits).unwrap_or_default()
}

fn read(digits: &str) -> Option<(Board, Vec<Square>)> {
    let size = digits.len().isqrt();
    if size * size != digits.len() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return None;
    }
    let with = |marks: u8| {
        let mut squares = Vec::new();
        for (index, digit) in digits.bytes().enumerate() {
            if digit & marks == marks {
                squares.push(Square::new((index % size) as u8, (index / size) as u8));
            }
        }
        squares
    };
    Some((board_of(size, &with(QUEEN), &with(BLOCKED))?, with(QUEEN | GIVEN)))
}
