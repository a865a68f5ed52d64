//! Squares, and the lines along which queens attack.

/// A square of the board. Both numbers count from 0, and row 0 is at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Square {
    /// The row, from the top.
    pub row: u8,
    /// The column, from the left.
    pub col: u8,
}

/// A line that two squares can share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Line {
    /// Equal `row`.
    Row,
    /// Equal `col`. A search keeps one queen to a column, so only boards set by hand meet this.
    Column,
    /// Equal `row - col`: down and to the right.
    Diagonal,
    /// Equal `row + col`: up and to the right.
    AntiDiagonal,
}

impl Square {
    /// The square at `row` and `col`.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// The line along which queens here and on `other` attack each other, if they do.
    /// A queen does not attack her own square.
    #[inline]
    pub fn line_to(self, other: Self) -> Option<Line> {
        let down = i32::from(other.row) - i32::from(self.row);
        let across = i32::from(other.col) - i32::from(self.col);
        match (down, across) {
            (0, 0) => None,
            (0, _) => Some(Line::Row),
            (_, 0) => Some(Line::Column),
            _ if down == across => Some(Line::Diagonal),
            _ if down == -across => Some(Line::AntiDiagonal),
            _ => None,
        }
    }

    /// The same square with the board flipped about its main diagonal.
    #[doc(hidden)]
    pub const fn transposed(self) -> Self {
        Self { row: self.col, col: self.row }
    }

    /// The rows that a queen here attacks in another column, one bit each. Bits below the
    /// board's last row may be set.
    #[inline]
    pub(crate) fn attacks_in(self, col: u8) -> u32 {
        let row = 1 << self.row;
        let distance = self.col.abs_diff(col);
        row | row << distance | row >> distance
    }
}

/// Every pair of `queens` that attack each other, in the order of the list. Queens see through
/// one another, so three in a row make three pairs.
pub fn attacking_pairs(queens: &[Square]) -> impl Iterator<Item = (Square, Square, Line)> {
    queens.iter().enumerate().flat_map(move |(index, &first)| {
        let later = queens[index + 1..].iter();
        later.filter_map(move |&second| Some((first, second, first.line_to(second)?)))
    })
}
