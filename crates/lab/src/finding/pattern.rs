//! What all the mistakes of a run have in common. As everywhere, `col` is the line being filled.

use nqueens_core::Square;

use crate::phrase::{Phrase, phrase};

/// A kind of attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub direction: Direction,
    pub limit: Option<Limit>,
}

/// Where an attacker is, seen from the square that she attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// The signs of the rows and of the columns to go.
    Towards(i8, i8),
    EitherDiagonal,
    Any,
}

/// Where else the attacker must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Edge(Edge),
    /// In the next column.
    Adjacent,
    /// At least this many columns away.
    Beyond(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    FirstCol,
    LastCol,
    FirstRow,
    LastRow,
}

impl Direction {
    pub fn between(square: Square, attacker: Square) -> Self {
        Self::Towards(attacker.row.cmp(&square.row) as i8, attacker.col.cmp(&square.col) as i8)
    }

    fn name(self, fills_rows: bool) -> &'static str {
        const NAMES: [[&str; 3]; 3] = [
            ["upper-left", "above", "upper-right"],
            ["left", "any", "right"],
            ["lower-left", "below", "lower-right"],
        ];
        match self {
            Self::Towards(down, across) => {
                let (down, across) = if fills_rows { (across, down) } else { (down, across) };
                NAMES[(down + 1) as usize][(across + 1) as usize]
            }
            Self::EitherDiagonal => "diagonals",
            Self::Any => "any",
        }
    }
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::FirstCol, Self::LastCol, Self::FirstRow, Self::LastRow];

    pub fn holds(self, square: Square, size: usize) -> bool {
        match self {
            Self::FirstCol => square.col == 0,
            Self::LastCol => usize::from(square.col) + 1 == size,
            Self::FirstRow => square.row == 0,
            Self::LastRow => usize::from(square.row) + 1 == size,
        }
    }

    pub(super) fn name(self, fills_rows: bool) -> &'static str {
        ["left", "right", "top", "bottom"][(self as usize + 2 * usize::from(fills_rows)) % 4]
    }
}

impl Pattern {
    pub fn fits(self, square: Square, attacker: Square, size: usize) -> bool {
        let distance = square.col.abs_diff(attacker.col);
        let is_in_direction = match self.direction {
            Direction::Any => true,
            Direction::EitherDiagonal => square.row != attacker.row && distance > 0,
            towards => towards == Direction::between(square, attacker),
        };
        is_in_direction
            && self.limit.is_none_or(|limit| match limit {
                Limit::Edge(edge) => edge.holds(attacker, size),
                Limit::Adjacent => distance == 1,
                Limit::Beyond(least) => distance >= least,
            })
    }

    pub(super) fn phrase(self, fills_rows: bool) -> Phrase {
        let (limit, distance) = match self.limit {
            None => ("none", 0),
            Some(Limit::Edge(edge)) => (edge.name(fills_rows), 0),
            Some(Limit::Adjacent) => ("adjacent", 1),
            Some(Limit::Beyond(least)) => ("beyond", least),
        };
        let from = self.direction.name(fills_rows);
        phrase!("lab-misses", from = from, limit = limit, distance = distance)
    }
}
