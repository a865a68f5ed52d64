//! All that the view knows about a run, besides its events.

use std::rc::Rc;

use nqueens_core::methods::{Avoids, Family, Traits};
use nqueens_core::options::OptionName;
use nqueens_core::recording::transposed;
use nqueens_core::timeline::Measure;
use nqueens_core::{Board, Event, Options, Order};

use super::Recording;
use crate::say;
use crate::words::Words;

/// Describes a run. The view reads this and never asks which method it has, so it can also show
/// a run that is none of ours.
#[derive(Clone, Debug)]
pub(crate) struct RunDescription {
    /// Picks the run's name, idea and listings from the catalogue.
    pub id: &'static str,
    pub family: Family,
    pub traits: Traits,
    /// The totals that it keeps besides the common ones.
    pub measures: &'static [Measure],
    pub board: Board,
    pub stops_at_first: bool,
    /// Whether it fills the column with the minimum remaining values first.
    pub picks_fewest: bool,
    /// Present if the run is a learner's program.
    pub recording: Option<Rc<Recording>>,
}

impl RunDescription {
    pub fn of(options: &Options) -> Self {
        let method = options.algorithm.method();
        Self {
            id: method.id,
            family: method.family,
            traits: method.traits,
            measures: method.measures,
            board: options.board.clone(),
            stops_at_first: options.stops_at_first(),
            picks_fewest: method.takes(OptionName::Order) && options.order == Order::FewestFirst,
            recording: None,
        }
    }

    /// Of a learner's program, nothing can be taken for granted.
    pub fn recorded(recording: Rc<Recording>, board: Board) -> Self {
        Self {
            id: "program",
            family: if recording.is_walk { Family::Local } else { Family::Complete },
            traits: Traits::LOCAL,
            measures: &[],
            board,
            stops_at_first: false,
            picks_fewest: false,
            recording: Some(recording),
        }
    }

    /// Whether it is a program that fills rows. Scripts and files get its own rows and columns.
    pub fn is_turned(&self) -> bool {
        self.recording.as_ref().is_some_and(|recording| recording.is_turned)
    }

    /// An event as scripts and files get it.
    pub fn reported(&self, event: Event) -> Event {
        if self.is_turned() { transposed(event) } else { event }
    }

    pub fn is_local(&self) -> bool {
        self.family == Family::Local
    }

    /// Whether a dead end means that every square of the next column was attacked.
    pub fn shows_dead_columns(&self) -> bool {
        let traits = self.traits;
        traits.fills_in_order && traits.avoids == Avoids::Attacks && traits.takes_queens_back
    }

    /// The method's name, and its order unless that is the usual one.
    pub fn name(&self, words: Words) -> String {
        let method = words.named("method", self.id);
        if self.picks_fewest { say!(words, "with-fewest-first", method) } else { method }
    }

    /// The idea, in one sentence.
    pub fn idea(&self, words: Words) -> String {
        words.named("idea", self.id)
    }
}
