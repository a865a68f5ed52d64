//! Talking to the runner of one program.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::language::Guess;
use crate::protocol::{End, Ending, Job, Outcome, Outline, Question, Splice};
use crate::recording::LinedEvent;
use crate::{Examination, Language, Summary};

/// The lab's way to the sandbox, and to whoever is waiting.
pub trait Host {
    /// Passes a request to the runner of a language, and gives its reply.
    fn ask(&mut self, language: Language, request: String) -> impl Future<Output = String>;

    /// Hears how the examination is going.
    fn tell(&mut self, news: &News);

    /// A clock, which only the search for an edit looks at. With none, that has no limit of time.
    fn seconds(&self) -> f64 {
        0.0
    }
}

/// How an examination is going.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum News<'a> {
    /// The program is being run at this size, for its answer.
    Checking(usize),
    /// The verdict, ahead of its cause and the recording.
    Verdict(&'a Summary),
    /// The program is being watched at this size.
    Recording(usize),
    /// This many edits have been tried.
    Editing(usize),
    /// The next of the recording's events.
    Events(&'a [LinedEvent]),
    /// How to make the recorded run again, line by line: a [`crate::Plan`], as JSON.
    Plan(&'a str),
    /// Everything else.
    Done(&'a Examination),
}

pub(crate) struct Session<'a, H> {
    pub host: &'a mut H,
    pub language: Language,
    pub source: &'a str,
}

impl<'a, H: Host> Session<'a, H> {
    pub fn new(host: &'a mut H, language: Language, source: &'a str) -> Self {
        Self { host, language, source }
    }

    /// What does not parse may be sound in a language that no runner has, and is then named so.
    pub async fn outline(&mut self) -> Result<Outline, Ending> {
        let mut outline: Outline = self.ask(None, None).await.ok_or_else(Ending::default)?;
        let Some(ending) = outline.ending.take() else { return Ok(outline) };
        Err(match Guess::of(self.source) {
            Guess::Foreign(title) if ending.kind == End::Syntax => {
                Ending { kind: End::Foreign, message: title.into(), ..ending }
            }
            _ => ending,
        })
    }

    pub async fn run_job(&mut self, job: &Job) -> Outcome {
        let news = if job.watch.is_some() { News::Recording } else { News::Checking };
        self.host.tell(&news(job.size));
        self.ask(Some(job), None).await.unwrap_or_default()
    }

    /// Runs one job on edited copies of the source, and gives an outcome for each. A copy that
    /// brings the runner down takes the others with it, so ask for a few dozen at a time.
    pub async fn run_copies(&mut self, job: &Job, copies: &[Vec<Splice>]) -> Vec<Outcome> {
        let mut outcomes: Vec<Outcome> =
            self.ask(Some(job), Some(copies)).await.unwrap_or_default();
        outcomes.resize_with(copies.len(), Outcome::default);
        outcomes
    }

    async fn ask<Reply: DeserializeOwned>(
        &mut self,
        job: Option<&Job>,
        copies: Option<&[Vec<Splice>]>,
    ) -> Option<Reply> {
        let question =
            serde_json::to_string(&Question { source: self.source, job, copies }).ok()?;
        serde_json::from_str(&self.host.ask(self.language, question).await).ok()
    }
}
