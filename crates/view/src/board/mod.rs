//! The board: where its squares are, how things are drawn on them, and how it reads aloud.

mod cursor;
mod grid;
mod key;
mod moment;
mod painter;
mod passed;
mod reading;

pub(crate) use cursor::Cursor;
pub(crate) use grid::Grid;
pub(crate) use key::{GAME_MARKS, key, marks_of};
pub(crate) use moment::{Moment, queens_on_show, squares_of, standing_queens};
pub(crate) use painter::{BoardPainter, thumbnail};
pub(crate) use reading::{BoardFacts, board_markup};
