//! N-Queens searches as resumable state machines.

mod board;
mod completion;
mod error;
mod notation;
mod random;
mod square;

pub use board::{Board, MAX_SIZE};
#[doc(hidden)]
pub use completion::{Completer, Hint, Hinter, Outlook, PuzzleMaker};
pub use error::OptionError;
#[doc(hidden)]
pub use notation::{Notation, write_board};
pub use notation::{ParseError, ParsedBoard, parse_board};
pub use square::{Line, Square, attacking_pairs};
