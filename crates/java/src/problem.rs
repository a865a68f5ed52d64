//! Why a program cannot be run: a mistake of its own, or a gap of ours.

use serde::Serialize;

use crate::tree::Node;

pub type Result<T> = std::result::Result<T, Problem>;

#[derive(Clone, Debug, Serialize)]
pub struct Problem {
    pub kind: Kind,
    pub line: u32,
    /// A mistake in `javac`'s words, or the name of what is unsupported, if it has one.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// `javac` would certainly refuse it.
    Mistake,
    /// It may well be right.
    Unsupported,
}

impl Node {
    pub fn mistake(&self, message: impl Into<String>) -> Problem {
        Problem { kind: Kind::Mistake, line: self.line, message: message.into() }
    }

    /// This uses something that we lack, such as a class or a method.
    pub fn lacks(&self, name: impl Into<String>) -> Problem {
        Problem { kind: Kind::Unsupported, line: self.line, message: name.into() }
    }

    /// This is written in a way that we cannot follow.
    pub fn unsupported(&self) -> Problem {
        self.lacks("")
    }
}
