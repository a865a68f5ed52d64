//! Small lists that events carry by value, so that stepping never allocates.

use std::fmt;
use std::ops::Deref;

use crate::board::bits;
use crate::{MAX_SIZE, Square};

/// A full board: the row of the queen in each column. It reads as a slice.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Queens {
    size: u8,
    rows: [u8; MAX_SIZE],
}

impl Queens {
    pub(crate) fn from_fn(size: usize, mut row_in: impl FnMut(usize) -> u8) -> Self {
        let mut queens = Self { size: size as u8, rows: [0; MAX_SIZE] };
        for (col, row) in queens.rows_mut().iter_mut().enumerate() {
            *row = row_in(col);
        }
        queens
    }

    pub(crate) fn rows_mut(&mut self) -> &mut [u8] {
        &mut self.rows[..self.size.into()]
    }

    /// The least of a permutation's eight rotations and reflections, which names its group.
    /// Turning the board over about its diagonal and its middle, in turn, visits them all.
    #[doc(hidden)]
    pub fn least_image(self) -> Self {
        let (mut least, mut image) = (self, self);
        for _ in 0..4 {
            for square in image.squares() {
                image.rows[usize::from(square.row)] = square.col;
            }
            least = least.min(image);
            image.rows_mut().reverse();
            least = least.min(image);
        }
        least
    }

    /// The queens' squares, column by column.
    pub fn squares(&self) -> Vec<Square> {
        (0..).zip(self.iter()).map(|(col, &row)| Square { row, col }).collect()
    }
}

impl Deref for Queens {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.rows[..self.size.into()]
    }
}

impl fmt::Debug for Queens {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

/// Some of the rows of one column.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RowSet(pub(crate) u32);

impl RowSet {
    /// The rows, from the top.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        bits(self.0)
    }

    /// How many rows there are.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl fmt::Debug for RowSet {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(feature = "serde")]
mod as_lists {
    use serde::{Serialize, Serializer};

    impl Serialize for super::Queens {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            (**self).serialize(serializer)
        }
    }

    impl Serialize for super::RowSet {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.iter().collect::<Vec<u8>>().serialize(serializer)
        }
    }
}
