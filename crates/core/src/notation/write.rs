//! Writes boards in forms that [`parse_board`](super::parse_board) reads back exactly.

use crate::{MAX_SIZE, Square};

/// A way to write a board as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// The row for each column, as JSON: `[1, 3, null, 2]`. If queens share a column, it is
    /// `{"size": 4, "squares": [{"row": 0, "col": 1}, ...]}` instead.
    List,
    /// One line for each row: `. Q . .`.
    Grid,
    /// The placement field of FEN: `1Q2/3Q/Q3/2Q1`.
    Fen,
}

/// A board of size 1 to 32 as text, with no line end after it. Squares off the board are left out.
pub fn write_board(size: usize, squares: &[Square], notation: Notation) -> String {
    let size = size.min(MAX_SIZE);
    let has_queen = &|row: usize, col: usize| squares.contains(&Square::new(row as u8, col as u8));
    match notation {
        Notation::List => list(size, has_queen).unwrap_or_else(|| json(size, has_queen)),
        Notation::Grid => grid(size, has_queen),
        Notation::Fen => fen(size, has_queen),
    }
}

/// Says whether there is a queen at a row and column.
type HasQueen<'a> = &'a dyn Fn(usize, usize) -> bool;

/// `None` if a column has two queens.
fn list(size: usize, has_queen: HasQueen) -> Option<String> {
    let mut text = String::from("[");
    for col in 0..size {
        text += if col > 0 { ", " } else { "" };
        let mut rows = (0..size).filter(|&row| has_queen(row, col));
        match (rows.next(), rows.next()) {
            (None, _) => text += "null",
            (Some(row), None) => text += &row.to_string(),
            (Some(_), Some(_)) => return None,
        }
    }
    Some(text + "]")
}

fn json(size: usize, has_queen: HasQueen) -> String {
    let mut text = format!(r#"{{"size": {size}, "squares": ["#);
    let mut separator = "";
    for row in 0..size {
        for col in (0..size).filter(|&col| has_queen(row, col)) {
            text += &format!(r#"{separator}{{"row": {row}, "col": {col}}}"#);
            separator = ", ";
        }
    }
    text + "]}"
}

fn grid(size: usize, has_queen: HasQueen) -> String {
    let mut text = String::new();
    for row in 0..size {
        for col in 0..size {
            text.push(if has_queen(row, col) { 'Q' } else { '.' });
            text.push(if col + 1 < size { ' ' } else { '\n' });
        }
    }
    text.pop();
    text
}

fn fen(size: usize, has_queen: HasQueen) -> String {
    let mut text = String::new();
    for row in 0..size {
        let mut gap = 0_usize;
        for col in 0..=size {
            if col < size && !has_queen(row, col) {
                gap += 1;
                continue;
            }
            if gap > 0 {
                text += &gap.to_string();
            }
            text.push(if col < size { 'Q' } else { '/' });
            gap = 0;
        }
    }
    text.pop();
    text
}
