//! The undefined behaviour that a runner of C or C++ can see.

use serde::Deserialize;

/// What the program did. A `name` is as in its source.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "what", rename_all = "kebab-case")]
pub enum Undefined {
    /// It went outside an array or a container, whose `length` may not be known.
    Index { name: String, index: i64, length: Option<u64> },
    /// A function ended without the value that it promises.
    NoReturn { name: String },
    /// It divided a whole number by zero.
    Division,
    /// It followed a pointer that was null, or led outside its memory.
    Pointer,
    /// It broke a rule of the standard library, which has these words for it.
    Library { words: String },
}
