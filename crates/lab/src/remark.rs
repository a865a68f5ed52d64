//! What is worth knowing about a program, but decides nothing.

use serde::Serialize;

use crate::phrase::Phrase;

/// One of a report's remarks.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Remark {
    pub kind: RemarkKind,
    pub message: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RemarkKind {
    /// The pasted text was tidied.
    Cleaned,
    /// It gives a wrong answer at size 1, 2 or 3.
    SmallSize,
    /// A second call gives another answer.
    KeptState,
    /// A size could not be tried.
    UntriedSize,
}
