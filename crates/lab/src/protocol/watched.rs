//! What a watched run sends back: a trace of its variables, and perhaps a log of its lines.

use serde::Deserialize;

use super::Value;

/// The kinds of entry in a trace. Each is followed by two numbers.
pub mod entry {
    /// The line, and how many characters have been printed. It closes a beat.
    pub const AT: i64 = 0;
    /// A variable, and the value that was assigned to it.
    pub const BIND: i64 = 1;
    /// A variable, and the value that it now has for another reason, or -1 for none.
    pub const CHANGE: i64 = 2;
    /// A function, and the list of arguments that it was called with.
    pub const CALL: i64 = 3;
    /// The innermost call has ended: the value that it returned, or -1 if it threw, and then 0.
    pub const RETURN: i64 = 4;
}

/// A trace as a runner sends it.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct RawTrace {
    /// Threes of a kind of entry and two numbers, which are mostly places in the lists below.
    pub entries: Vec<i64>,
    pub values: Vec<Value>,
    pub variables: Vec<Variable>,
    pub functions: Vec<Signature>,
    /// Each has a value for every parameter. Only numbers and short collections of numbers or of
    /// pairs are shown, so null will do for anything else.
    pub arguments: Vec<Vec<Value>>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Variable {
    /// Names it in every run of the program.
    pub key: String,
    /// As in the source. A value with no name has its expression, in brackets.
    pub name: String,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<String>,
}

/// A run, line by line.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct LineLog {
    pub steps: Vec<LineStep>,
    /// Each distinct value, once.
    pub values: Vec<Shown>,
}

/// A moment at which a debugger would stop.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LineStep {
    pub kind: StepKind,
    pub line: u32,
    /// How many calls are open. One that is starting or ending counts.
    pub depth: usize,
    /// For a call, the function's name.
    pub name: Option<String>,
    /// What is returned or thrown, as a place among the log's values.
    pub value: Option<usize>,
    /// How the variables differ from the step before. A call's variables end with it, unlisted.
    pub changes: Vec<Change>,
    /// How many entries of the same run's trace come before this moment.
    pub traced: usize,
    /// How many characters have been printed.
    pub printed: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    /// The line is about to run.
    Line,
    /// A function has been entered, or a generator resumed. The line is the function's first.
    Call,
    /// The line has returned or yielded a value.
    Return,
    /// An exception is leaving the call.
    Throw,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Change {
    /// The open call whose variable it is, from 1, or 0 for a global.
    pub depth: usize,
    pub name: String,
    /// A place among the log's values, or `None` if the variable is gone.
    pub value: Option<usize>,
}

/// A value, for showing to the learner.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shown {
    /// As its language writes it, cut short if it is long.
    pub text: String,
    pub value: Value,
}
