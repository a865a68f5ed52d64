//! Names for squares and lines, in a course's own notation.

use nqueens_core::internals::{Notation, grouped, write_board};
use nqueens_core::{Line, RowSet, Square};

use super::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Labels {
    FromZero,
    FromOne,
    Chess,
}

/// The `labels` and `fill` options, for a board of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Naming {
    pub size: u8,
    pub labels: Labels,
    /// With `fill="rows"`, the search's columns run across the screen.
    pub is_transposed: bool,
}

/// Words for a row, each with its twin for a column.
type Twins = [[&'static str; 2]];

static PROSE: &Twins =
    &[["row", "column"], ["rows", "columns"], ["Row", "Column"], ["Rows", "Columns"]];
static CHESS: &Twins =
    &[["rank", "file"], ["ranks", "files"], ["Rank", "File"], ["Ranks", "Files"]];
static CODE: &Twins = &[["row", "col"], ["rows", "cols"], ["row", "column"]];

impl Naming {
    /// Where a square is on the screen. It is its own inverse.
    pub fn on_screen(self, square: Square) -> Square {
        if self.is_transposed { square.transposed() } else { square }
    }

    /// A board as text, the way it looks on the screen.
    pub fn write(self, queens: &[Square], notation: Notation) -> String {
        let shown: Vec<Square> = queens.iter().map(|&queen| self.on_screen(queen)).collect();
        write_board(self.size.into(), &shown, notation)
    }

    /// What an exported picture of a board says of itself, so that the file can be read back.
    pub fn description(self, queens: &[Square]) -> String {
        format!("FEN {}", self.write(queens, Notation::Fen))
    }

    /// The label beside a row of the screen.
    pub fn side_label(self, index: u8) -> String {
        match self.labels {
            Labels::FromZero => index,
            Labels::FromOne => index + 1,
            Labels::Chess => self.size - index,
        }
        .to_string()
    }

    /// The label above a column of the screen. After file z come aa, ab and so on.
    pub fn top_label(self, index: u8) -> String {
        if self.labels != Labels::Chess {
            return self.side_label(index);
        }
        format!("{}{}", if index < 26 { "" } else { "a" }, char::from(b'a' + index % 26))
    }

    /// The number of a row or column of a giant board, which never has chess's labels.
    pub fn number(self, line: u32) -> String {
        grouped(u64::from(line) + u64::from(self.labels != Labels::FromZero))
    }

    pub fn row_label(self, row: u8) -> String {
        if self.is_transposed { self.top_label(row) } else { self.side_label(row) }
    }

    pub fn col_label(self, col: u8) -> String {
        if self.is_transposed { self.side_label(col) } else { self.top_label(col) }
    }

    /// "row 3". Like the names below, it is yet to be [oriented](Self::orient).
    pub fn row(self, row: u8) -> String {
        format!("row {}", self.row_label(row))
    }

    /// "column 2".
    pub fn col(self, col: u8) -> String {
        format!("column {}", self.col_label(col))
    }

    /// "columns 2 to 5", or "column 2" if it is only one.
    pub fn col_range(self, first: u8, last: u8) -> String {
        if first == last {
            return self.col(first);
        }
        format!("columns {} to {}", self.col_label(first), self.col_label(last))
    }

    /// "rows 1, 2 and 4". A long list is only counted.
    pub fn rows(self, rows: RowSet) -> String {
        let labels: Vec<String> = rows.iter().map(|row| self.row_label(row)).collect();
        match labels.len() {
            1 => format!("row {}", labels[0]),
            2..=5 => format!("rows {}", listed(&labels)),
            count => format!("{count} rows"),
        }
    }

    /// "row 1, column 2", or "c7". The screen's row always comes first.
    pub fn square(self, square: Square) -> String {
        let (row, col, shown) =
            (self.row(square.row), self.col(square.col), self.on_screen(square));
        match self.labels {
            Labels::Chess => self.top_label(shown.col) + &self.side_label(shown.row),
            _ if self.is_transposed => format!("{col}, {row}"),
            _ => format!("{row}, {col}"),
        }
    }

    /// "the queens at row 0, column 0 and row 1, column 1 share a diagonal".
    pub fn clash(self, first: Square, second: Square, along: Line) -> String {
        let article = if along == Line::AntiDiagonal { "an" } else { "a" };
        let (first, second) = (self.square(first), self.square(second));
        format!("the queens at {first} and {second} share {article} {}", Self::line(along))
    }

    pub fn line(line: Line) -> &'static str {
        match line {
            Line::Row => "row",
            Line::Column => "column",
            Line::Diagonal => "diagonal",
            Line::AntiDiagonal => "anti-diagonal",
        }
    }

    /// Turns a finished sentence to match the screen, and puts it in chess's words if need be.
    pub fn orient(self, sentence: &str) -> String {
        self.swap_words(sentence, PROSE, if self.labels == Labels::Chess { CHESS } else { PROSE })
    }

    /// Turns a line of pseudocode to match the screen.
    pub fn orient_code(self, code: &str) -> String {
        self.swap_words(code, CODE, CODE)
    }

    /// Replaces each word of `from` with the same word of `to`, or with its twin if transposed.
    fn swap_words(self, text: &str, from: &Twins, to: &Twins) -> String {
        if !self.is_transposed && std::ptr::eq(from, to) {
            return text.into();
        }
        let (mut swapped, mut word) = (String::new(), String::new());
        for letter in text.chars().chain([' ']) {
            if letter.is_ascii_alphabetic() {
                word.push(letter);
                continue;
            }
            let found = from.as_flattened().iter().position(|known| *known == word);
            swapped +=
                found.map_or(&word, |at| to.as_flattened()[at ^ usize::from(self.is_transposed)]);
            swapped.push(letter);
            word.clear();
        }
        swapped.pop();
        swapped
    }
}
