//! What the lab and a runner say to each other, as JSON.
//!
//! This is the one source: `www/lab/protocol.ts` is generated from it, as `bindings.rs` says.
//! A reply is untrusted, and a field that is missing from it has its default.

#[cfg(test)]
mod bindings;
mod job;
mod outcome;
mod outline;
mod undefined;
mod watched;

use serde::Serialize;

pub use crate::value::Value;
pub use job::{Call, Job, Splice, Watch};
pub use outcome::{Again, CallCount, End, Ending, Outcome};
pub use outline::{Function, Number, Outline, Parameter, Role, Shape};
pub use undefined::Undefined;
pub use watched::{
    Change, LineLog, LineStep, RawTrace, Shown, Signature, StepKind, Variable, entry,
};

/// What a runner is asked.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Question<'a> {
    pub source: &'a str,
    /// With no job, the reply is an `Outline`. With one, it is an `Outcome`.
    pub job: Option<&'a Job>,
    /// Edits of the source. With these, the job is run on each edited copy instead, and the reply
    /// is a list of `Outcome`s. The job still names numbers and functions by the source's outline.
    pub copies: Option<&'a [Vec<Splice>]>,
}
