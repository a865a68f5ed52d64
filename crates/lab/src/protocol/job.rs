//! How to run a program once.

use serde::{Deserialize, Serialize};

use super::Value;

/// One run. The same job always has the same outcome.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Job {
    pub size: usize,
    pub seed: u32,
    /// Which of the outline's numbers become the size, each with what is then added to it.
    pub numbers: Vec<(usize, i32)>,
    pub input: String,
    pub arguments: Vec<String>,
    /// What to call in place of the program's own driver.
    pub call: Option<Call>,
    pub watch: Option<Watch>,
    pub most_work: u64,
    /// How many characters are kept from the start of the output. A tenth as many are kept from
    /// its end, and what lies between is dropped.
    pub most_output: usize,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Call {
    /// Its place among the outline's functions.
    pub function: usize,
    pub constructor: Vec<Value>,
    pub arguments: Vec<Value>,
    /// Whether to make the call a second time, with a new object and new arguments.
    pub again: bool,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Watch {
    /// The keys of the variables to trace, or `None` for all.
    pub variables: Option<Vec<String>>,
    /// The run is stopped when its trace is this long.
    pub entries: usize,
    /// If not 0, the run is also recorded line by line, and is stopped after this many steps.
    pub lines: usize,
}

/// Text to put in place of a part of the source. Those of one copy do not overlap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Splice {
    /// In bytes of UTF-8.
    pub start: usize,
    pub end: usize,
    pub text: String,
}
