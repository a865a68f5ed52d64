//! Help for someone who places queens by hand: an outlook, hints and puzzles.
//!
//! Finishing a board is NP-complete, so nothing here runs to its end in one call. Each type has a
//! `work` method that does one short slice; call it until it returns true, or stop at any time.

mod completer;
mod hinter;
mod puzzle;
mod search;

pub use completer::{Completer, Outlook};
pub use hinter::{Hint, Hinter};
pub use puzzle::PuzzleMaker;
