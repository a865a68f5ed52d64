//! N-Queens searches as resumable state machines.

mod board;
mod count;
mod error;
mod giant;
mod random;
mod square;

pub use board::{Board, MAX_SIZE};
pub use count::{Count, Counter, Tally, count};
pub use error::OptionError;
pub use giant::{Checker, Repair, Solved, Solver, solve};
pub use square::{Line, Square, attacking_pairs};
