//! N-Queens searches as resumable state machines.

mod board;
mod error;
mod random;
mod square;

pub use board::{Board, MAX_SIZE};
pub use error::OptionError;
pub use square::{Line, Square, attacking_pairs};
