//! Everything that is said: names of squares, numbers, and a sentence for each event.
//!
//! Sentences are written for a search that fills columns. [`Naming::orient`] turns them for one
//! that fills rows, and into ranks and files, just before they are shown.

mod naming;
mod narration;
mod numbers;
mod outcome;

pub(crate) use naming::{Labels, Naming};
pub(crate) use narration::narrate;
pub(crate) use numbers::{abridged, counted, duration, factorial, large, listed, plural, power};

use crate::markup::{Node, el};

/// What kind of news a sentence brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Now,
    Bad,
    Good,
}

/// A sentence whose first words are stressed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sentence {
    pub tone: Tone,
    pub lead: String,
    pub rest: String,
}

impl Tone {
    /// A sentence in this tone. `rest` starts with its own space or stop.
    pub fn say(self, lead: &str, rest: &str) -> Sentence {
        Sentence { tone: self, lead: lead.into(), rest: rest.into() }
    }
}

impl Sentence {
    pub fn text(&self, naming: Naming) -> String {
        naming.orient(&format!("{}{}", self.lead, self.rest))
    }

    pub fn markup(&self, naming: Naming) -> Node {
        let class = ["", "now", "bad", "good"][self.tone as usize];
        let lead = el("strong").class(class).text(&naming.orient(&self.lead));
        el("p.narration").attr("part", "narration").child(lead).text(&naming.orient(&self.rest))
    }
}
