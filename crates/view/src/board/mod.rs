//! The board: where its squares are, how things are drawn on them, and how it reads aloud.

mod cursor;
mod easel;
mod grid;
mod moment;
mod reading;

pub(crate) use cursor::Cursor;
pub(crate) use easel::{Easel, thumbnail};
pub(crate) use grid::Grid;
pub use moment::search_svg;
pub(crate) use moment::{Moment, squares_of};
pub(crate) use reading::{BOARD_NAMES, BoardFacts, board_markup};
