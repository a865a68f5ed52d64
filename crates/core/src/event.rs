//! What a search reports, one step at a time.

use crate::{Line, Queens, RowSet, Square};

/// One step of a search.
///
/// Backtracking emits only the first four kinds. Other methods reuse those where they mean the
/// same. A `cost` is always a number of attacking pairs.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "type", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's comment explains its fields")]
pub enum Event {
    /// A queen was put on a square.
    Place { row: u8, col: u8 },
    /// A square was passed over: `by`, the attacker in the earliest column, reaches it `along` a
    /// line. Both are `None` for a blocked square.
    Reject { row: u8, col: u8, by: Option<Square>, along: Option<Line> },
    /// A queen was lifted again.
    Backtrack { row: u8, col: u8, reason: Reason },
    /// The board is a solution. `index` counts from 1.
    Solution { index: u64, queens: Queens },

    /// A full board failed its check: the first attacking pair is this queen and `by`.
    Clash { row: u8, col: u8, by: Square, along: Line },

    /// Forward checking took `rows` from a later column, because the new queen `by` attacks them.
    Prune { col: u8, rows: RowSet, by: Square },
    /// Arc consistency took from `col` the `rows`, perhaps none, that no row of `against` supports.
    Revise { col: u8, against: u8, rows: RowSet },
    /// A column has no rows left.
    Wipeout { col: u8 },
    /// The `count` squares that the last queen cost the other columns were given back.
    Restore { count: u32 },

    /// A square was passed over, because the `cost` with a queen there plus a lower `bound` for
    /// the columns left cannot beat the `best` board.
    Cut { row: u8, col: u8, cost: u32, bound: u32, best: u32 },
    /// A full board is the best so far, though no solution.
    Best { cost: u32, queens: Queens },

    /// Min-conflicts picked a queen that is attacked by `conflicts` others.
    Choose { row: u8, col: u8, conflicts: u32 },
    /// Hill climbing priced every move: the cheapest leave `best` pairs, and there are `ties` of them.
    Survey { cost: u32, best: u32, ties: u32 },
    /// Annealing suggests a move that changes the cost by `delta`, and takes it with this `chance`.
    Propose { row: u8, col: u8, from: u8, delta: i32, chance: f64, temperature: f64 },
    /// Annealing turned its proposed move down.
    Refuse { row: u8, col: u8 },
    /// The queen of `col` went `from` one row to `row`, which may be the same, leaving `cost`.
    /// The textbook's genetic algorithm mutates a child so.
    Move { row: u8, col: u8, from: u8, cost: u32 },
    /// Hill climbing has no move left that it may take.
    Stuck { cost: u32 },
    /// A local search began again from a random board.
    Restart { cost: u32, queens: Queens },

    /// Two members of the population, counted from 0, were picked as parents.
    Select { first: u32, second: u32 },
    /// A child took columns `from` to `to`, inclusive, from the first parent and the rest from the
    /// second. `fitness` is its number of pairs that do not attack.
    Crossover { from: u8, to: u8, fitness: u32, queens: Queens },
    /// Two columns of the child swapped rows.
    Mutate { first: u8, second: u8, fitness: u32 },
    /// The children became the population, with this `best` and `mean` fitness.
    Generation { number: u32, best: u32, mean: f64 },
}

/// What happened below a queen that is lifted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// No queen could follow: a column had no row to take, or the full board failed.
    DeadEnd,
    /// The next column had rows to take, and all are explored.
    Exhausted,
    /// The board was a solution.
    Solution,
}

impl Event {
    /// The event's name, as in the `type` field of its JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Place { .. } => "place",
            Self::Reject { .. } => "reject",
            Self::Backtrack { .. } => "backtrack",
            Self::Solution { .. } => "solution",
            Self::Clash { .. } => "clash",
            Self::Prune { .. } => "prune",
            Self::Revise { .. } => "revise",
            Self::Wipeout { .. } => "wipeout",
            Self::Restore { .. } => "restore",
            Self::Cut { .. } => "cut",
            Self::Best { .. } => "best",
            Self::Choose { .. } => "choose",
            Self::Survey { .. } => "survey",
            Self::Propose { .. } => "propose",
            Self::Refuse { .. } => "refuse",
            Self::Move { .. } => "move",
            Self::Stuck { .. } => "stuck",
            Self::Restart { .. } => "restart",
            Self::Select { .. } => "select",
            Self::Crossover { .. } => "crossover",
            Self::Mutate { .. } => "mutate",
            Self::Generation { .. } => "generation",
        }
    }

    /// Rejects `square` because of `attacker`.
    #[inline]
    pub(crate) fn rejection(square: Square, attacker: Square) -> Self {
        // Only the no-undo bug meets a queen on the very square, and its row test finds her.
        let along = square.line_to(attacker).unwrap_or(Line::Row);
        Self::Reject { row: square.row, col: square.col, by: Some(attacker), along: Some(along) }
    }
}
