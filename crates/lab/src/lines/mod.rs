//! Stepping through a program by line.
//!
//! An examination leaves a [`Plan`]. Only when the learner asks is the run on the board made again,
//! with its lines. A [`Stepper`] then answers each [`Order`] with the [`Scene`] to show.

mod deciding;
mod drawing;
mod history;
mod moves;
mod plan;
mod scene;

pub use moves::Order;
pub use plan::Plan;
pub use scene::Scene;

use crate::limits;
use crate::protocol::End;
use crate::session::{Host, Session};
use crate::trace::Trace;
use deciding::Decision;
use history::History;

/// A run that has been recorded line by line.
pub struct Stepper {
    history: History,
    source: Vec<String>,
    output: String,
    /// Whether the program went on after the last stop.
    is_cut: bool,
    /// Where the run goes wrong, if that is within the recording.
    decision: Option<Decision>,
    /// The stop that is shown.
    at: usize,
}

impl Stepper {
    /// Makes the planned run. There is no stepper if it gives no lines.
    pub async fn record(plan: Plan, host: &mut impl Host) -> Option<Self> {
        let Plan { language, source, mut job, beats, fault } = plan;
        job.watch.as_mut()?.lines = limits::LINES;
        let outcome = Session::new(host, language, &source).run_job(&job).await;
        let trace = Trace::new(outcome.trace.unwrap_or_default());
        let position_at = |traced| {
            let over = trace.beats_within(traced);
            beats.partition_point(|&beat| beat < over)
        };
        let mut history = History::new(outcome.lines?, position_at)?;
        let is_cut = outcome.ending.kind == End::Entries || outcome.ending.kind.is_limit();
        if outcome.ending.kind == End::Finished {
            history.finish(beats.len());
        }

        let source: Vec<String> = source.lines().map(|line| line.trim().into()).collect();
        let decision = fault.and_then(|fault| deciding::find(&history, &source, &fault, is_cut));
        if let Some(decision) = &decision {
            history.show_early(decision.stop, decision.position);
        }
        Some(Self { history, source, output: outcome.output, is_cut, decision, at: 0 })
    }
}

/// The text of a line, which is counted from 1.
fn text_of(source: &[String], line: u32) -> &str {
    (line as usize).checked_sub(1).and_then(|index| source.get(index)).map_or("", String::as_str)
}
