//! Where each order leads.

use serde::Deserialize;

use super::{Scene, Stepper};
use crate::phrase::{Phrase, phrase};
use crate::protocol::StepKind;

/// What the learner asks of the stepper.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// To the next stop, which may be inside a call.
    Into,
    /// To the next stop of this call, or of a caller.
    Over,
    /// To where this call returns.
    Out,
    /// The reverse of `Into`.
    Back,
    /// The reverse of `Over`.
    BackOver,
    /// To the next time that this line runs.
    Line(u32),
    /// To where the board has just reached this position.
    Position(usize),
    /// To where the run goes wrong. The board is at this position.
    Fault(usize),
}

impl Stepper {
    /// Carries out an order. One that leads nowhere leaves the stepper where it is.
    pub fn obey(&mut self, order: Order) -> Scene {
        let (at, last) = (self.at, self.history.last());
        let depth_at = |stop| self.history.call_at(stop).depth;
        let is_level = |stop: &usize| depth_at(*stop) <= depth_at(at);
        let is_ending = |stop: usize| {
            matches!(self.history.stops[stop].kind, StepKind::Return | StepKind::Throw)
        };
        let is_way_out =
            |stop: &usize| depth_at(*stop) < depth_at(at) || (is_level(stop) && is_ending(*stop));
        let (mut later, mut note) = (at + 1..=last, None);
        self.at = match (order, &self.decision) {
            (Order::Into, _) => last.min(at + 1),
            (Order::Back, _) => at.saturating_sub(1),
            (Order::Over | Order::Out, _) if is_ending(at) => last.min(at + 1),
            (Order::Over, _) => later.find(is_level).unwrap_or(last),
            (Order::Out, _) => later.find(is_way_out).unwrap_or(last),
            (Order::BackOver, _) => self.history.stops[at].previous.unwrap_or(at.saturating_sub(1)),
            (Order::Line(line), _) => {
                let stop;
                (stop, note) = self.next_run_of(line);
                stop
            }
            (Order::Fault(_), Some(decision)) => decision.stop,
            (Order::Position(position) | Order::Fault(position), _) => {
                let stop = self.history.reaching(position);
                if stop > last && self.is_cut {
                    self.at = last;
                    return Scene::beyond(position);
                }
                // One line may take several steps on the board, which then stays where it is.
                self.at = stop.min(last);
                return self.scene(None).with_board_at(position);
            }
        };
        self.scene(note)
    }

    /// If the line does not run again, it is the first time that it ran.
    fn next_run_of(&self, line: u32) -> (usize, Option<Phrase>) {
        let stops = &self.history.stops;
        let runs = |&stop: &usize| {
            stops[stop].line == line && matches!(stops[stop].kind, StepKind::Line | StepKind::Call)
        };
        if let Some(next) = (self.at + 1..stops.len()).find(runs) {
            return (next, None);
        }
        match (0..=self.at).find(runs) {
            Some(first) => (first, Some(phrase!("lab-lines-wrapped", line = line))),
            None => (self.at, Some(phrase!("lab-lines-never", line = line))),
        }
    }
}
