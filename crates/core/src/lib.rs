//! N-Queens searches as resumable state machines.

mod board;
mod completion;
mod error;
mod random;
mod square;

pub use board::{Board, MAX_SIZE};
#[doc(hidden)]
pub use completion::{Completer, Hint, Hinter, Outlook, PuzzleMaker};
pub use error::OptionError;
pub use square::{Line, Square, attacking_pairs};
