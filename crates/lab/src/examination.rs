//! What the lab is asked, and what it gives back. `www/lab/types.ts` has the same shapes.

use serde::{Deserialize, Serialize};

use crate::finding::{Finding, Reported};
use crate::phrase::Phrase;
use crate::remark::Remark;
use crate::{Language, Recording};

/// The size that is recorded when nothing calls for another.
pub(crate) const USUAL_SIZE: usize = 5;

/// A program to examine.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Request {
    /// Its text.
    pub source: String,
    /// Told from the text if not given.
    pub language: Option<Language>,
    /// The size to record.
    pub size: Option<usize>,
    /// Seeds its random numbers.
    pub seed: u32,
    /// The id of one of an earlier examination's launches, in place of the lab's own choice.
    pub launch: Option<String>,
    /// The same for the board.
    pub board: Option<String>,
    /// Whether the recording's events are wanted too.
    pub events: bool,
}

/// What a program's answers come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Right at every size tried.
    Correct,
    /// Some answer is wrong.
    Wrong,
    /// It did not parse, threw, or did not end.
    Failed,
    /// No answer could be read.
    Unclear,
}

/// The verdict, and what it rests on.
#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub(crate) language: Language,
    pub(crate) verdict: Verdict,
    /// `all`, `one`, `unique` or `some`.
    pub(crate) seeks: &'static str,
    pub(crate) sizes: Vec<Tally>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Tally {
    pub size: usize,
    pub found: u64,
    pub expected: u64,
}

/// What the lab chose, and what else it could have.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Choice {
    pub chosen: Option<String>,
    pub options: Vec<Offer>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Offer {
    pub id: String,
    pub description: Phrase,
}

/// All that the lab learnt.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Examination {
    #[serde(flatten)]
    pub(crate) summary: Summary,
    pub(crate) finding: Option<Reported>,
    pub(crate) remarks: Vec<Remark>,
    /// The size that was recorded.
    pub(crate) size: usize,
    /// Whether the program runs at that size only.
    pub(crate) is_size_fixed: bool,
    pub(crate) output: String,
    pub(crate) launches: Choice,
    pub(crate) boards: Choice,
    /// The run at that size, if a board was found.
    pub recording: Option<Recording>,
}

impl Examination {
    /// For a text that could not be run at all.
    pub(crate) fn without_a_run(language: Language, finding: Finding) -> Self {
        let verdict =
            if finding.cause.kind().is_some() { Verdict::Failed } else { Verdict::Unclear };
        Self {
            summary: Summary { language, verdict, seeks: "all", sizes: Vec::new() },
            finding: Some(finding.reported(false)),
            remarks: Vec::new(),
            size: USUAL_SIZE,
            is_size_fixed: false,
            output: String::new(),
            launches: Choice::default(),
            boards: Choice::default(),
            recording: None,
        }
    }
}
