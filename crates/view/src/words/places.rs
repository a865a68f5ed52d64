//! The names of squares, rows, columns and lines of attack.

use nqueens_core::{Line, RowSet, Square};

use super::{Argument, Labels, Value, Words};
use crate::say;

/// Selects the variant `row`, `column`, `diagonal` or `anti-diagonal`.
impl Argument for Line {
    fn value(&self, _: Words) -> Value {
        let variant = match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
        };
        Value::Text(variant.into())
    }
}

impl Words {
    /// "row 3".
    pub fn row(self, row: u8) -> String {
        say!(self, "row-name", label = self.naming.row_label(row))
    }

    /// "column 2".
    pub fn col(self, col: u8) -> String {
        say!(self, "column-name", label = self.naming.col_label(col))
    }

    /// The same as a label, which in some languages drops an article.
    pub fn col_heading(self, col: u8) -> String {
        say!(self, "column-heading", label = self.naming.col_label(col))
    }

    /// "columns 2 to 5", or "column 2" if it is only one.
    pub fn col_range(self, first: u8, last: u8) -> String {
        if first == last {
            return self.col(first);
        }
        let (first, last) = (self.naming.col_label(first), self.naming.col_label(last));
        say!(self, "column-range", first, last)
    }

    /// "rows 1, 2 and 4". A long list is only counted.
    pub fn rows(self, rows: RowSet) -> String {
        let labels: Vec<String> = rows.iter().map(|row| self.naming.row_label(row)).collect();
        match labels.len() {
            1 => say!(self, "row-name", label = labels[0]),
            2..=5 => say!(self, "row-list", labels = self.list(&labels)),
            count => say!(self, "row-count", count),
        }
    }

    /// "row 1, column 2", or "c7". The screen's row always comes first.
    pub fn square(self, square: Square) -> String {
        self.name_square(square, false)
    }

    /// The same, at the start of a sentence.
    pub fn square_heading(self, square: Square) -> String {
        self.name_square(square, true)
    }

    fn name_square(self, square: Square, is_heading: bool) -> String {
        let shown = self.naming.on_screen(square);
        let (row, column) = (self.naming.side_label(shown.row), self.naming.top_label(shown.col));
        match self.naming.labels {
            Labels::Chess => column + &row,
            _ if is_heading => say!(self, "square-heading", row, column),
            _ => say!(self, "square", row, column),
        }
    }

    /// "a, b and c".
    pub fn list(self, items: &[String]) -> String {
        match items {
            [] | [_] => items.concat(),
            [most @ .., last] => say!(self, "list-end", most = self.series(most), last = *last),
        }
    }

    /// "a, b, c".
    pub fn series(self, items: &[String]) -> String {
        let joined = items.iter().cloned().reduce(|most, next| say!(self, "list-step", most, next));
        joined.unwrap_or_default()
    }
}
