//! The positions that a file shows.

use nqueens_core::timeline::{Goal, Measure};

use crate::playback::Seekable;

/// Its two ends, and every position between them that the reader's steps stop on.
pub(super) struct Range {
    /// Those found so far.
    pub stops: Vec<u64>,
    /// Where the next one is, until the last has been found.
    next: Option<Goal>,
    to: Goal,
}

/// A range has more stops than a file can hold.
pub(super) struct TooLong;

impl Range {
    pub fn new(from: u64, to: Goal) -> Self {
        Self { stops: Vec::new(), next: Some(Goal::position(from)), to }
    }

    /// A single position, which needs no finding.
    pub fn moment(position: u64) -> Self {
        Self { stops: vec![position], next: None, to: Goal::END }
    }

    /// Walks through the range, and returns whether it has found every stop. Either end may turn
    /// out to be past the end of the run.
    pub fn measure(
        &mut self,
        seekable: &mut dyn Seekable,
        steps: Measure,
        most: u64,
        has_time: &mut dyn FnMut() -> bool,
    ) -> Result<bool, TooLong> {
        let last = if self.to.measure == Measure::Events { self.to.count } else { u64::MAX };
        while let Some(next) = self.next {
            // What is known to be too long needs no journey.
            let is_plain = steps == Measure::Events && self.to.measure == Measure::Events;
            let known = last.min(seekable.reach()).saturating_sub(next.count);
            if self.stops.len() as u64 + if is_plain { known } else { 0 } >= most {
                return Err(TooLong);
            }
            if !seekable.travel(next, has_time) {
                return Ok(false);
            }
            self.stops.push(seekable.position().min(last));
            let is_last = seekable.is_done() || seekable.progress().has_reached(self.to);
            self.next = (!is_last).then(|| seekable.later(steps, 1));
            if !is_last && !has_time() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
