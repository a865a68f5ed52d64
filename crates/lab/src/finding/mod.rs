//! What is wrong with a program, or why that cannot be told.

mod cause;
mod doubt;
mod ending;
mod pattern;
mod undefined;

use nqueens_core::Square;
use serde::Serialize;

pub use cause::Cause;
pub use doubt::{Doubt, Obstacle};
pub use ending::quoted;
pub use pattern::{Direction, Edge, Limit, Pattern};

use crate::phrase::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub cause: Cause,
    pub size: Option<usize>,
    /// The line at which the fault shows.
    pub line: Option<u32>,
    pub position: Option<usize>,
}

/// A finding as the page gets it, with squares in the program's own rows and columns.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Reported {
    pub kind: Option<&'static str>,
    pub doubt: Option<Doubt>,
    pub size: Option<usize>,
    pub line: Option<u32>,
    pub position: Option<usize>,
    pub square: Option<Square>,
    pub message: Phrase,
    /// A second sentence, on what all such moments of the run have in common.
    pub detail: Option<Phrase>,
}

impl Finding {
    pub fn of(cause: Cause) -> Self {
        Self { cause, size: None, line: None, position: None }
    }

    pub fn at(size: usize, cause: Cause) -> Self {
        Self { size: Some(size), ..Self::of(cause) }
    }

    pub fn reported(&self, fills_rows: bool) -> Reported {
        let turn = |square: Square| if fills_rows { square.transposed() } else { square };
        let Self { size, line, position, ref cause } = *self;
        let mut message = cause.phrase(&turn);
        message.args.entry("size").or_insert(size.unwrap_or(0).into());
        message.args.entry("line").or_insert(line.unwrap_or(0).into());
        let detail = cause.detail(fills_rows);
        let (kind, doubt, square) = (cause.kind(), cause.doubt(), cause.square().map(turn));
        Reported { kind, doubt, size, line, position, square, message, detail }
    }
}
