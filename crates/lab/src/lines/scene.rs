//! What the page shows of one stop. `www/lab/lines/types.ts` has the same shapes.

use serde::Serialize;

use super::drawing::Drawing;
use super::history::Call;
use super::{Stepper, text_of};
use crate::limits;
use crate::phrase::{Phrase, phrase};
use crate::protocol::StepKind;

/// A runaway recursion has thousands.
const MOST_CALLS: usize = 16;
const MOST_VARIABLES: usize = 40;
/// Of what was printed, this many of the latest characters are shown.
const MOST_PRINTED: usize = 600;
/// A name or a value is cut to this many characters in a sentence.
const MOST_SAID: usize = 40;

/// One moment of a run.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    /// The line to mark, or 0, and its text.
    line: u32,
    text: String,
    /// The line of the same call that has just run, or 0.
    line_before: u32,
    /// The board's position.
    position: usize,
    /// Whether the board came to that position before this moment.
    is_board_earlier: bool,
    can_go_back: bool,
    can_go_on: bool,
    sentences: Vec<Phrase>,
    /// The innermost first.
    calls: Vec<OpenCall>,
    /// How many more are open.
    more_calls: usize,
    globals: Vec<Held>,
    printed: String,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct OpenCall {
    name: String,
    depth: usize,
    /// The line that it is on.
    line: u32,
    /// Whether a call further in is of the same function.
    is_repeat: bool,
    variables: Vec<Held>,
}

/// A variable and its value.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct Held {
    name: String,
    text: String,
    is_changed: bool,
    /// What it was, if it has just changed from something.
    was: Option<String>,
    drawing: Option<Drawing>,
}

impl Scene {
    pub(super) fn with_board_at(self, position: usize) -> Self {
        Self { position, ..self }
    }

    /// The board has gone further than the recording of lines.
    pub(super) fn beyond(position: usize) -> Self {
        let sentences = vec![phrase!("lab-lines-beyond", most = limits::LINES)];
        Self { position, sentences, can_go_back: true, ..Self::default() }
    }
}

impl Stepper {
    pub(super) fn scene(&self, note: Option<Phrase>) -> Scene {
        let (history, at) = (&self.history, self.at);
        let stop = history.stops[at];
        let before = stop.previous.map(|previous| history.stops[previous]);
        let is_early = self.decision.as_ref().is_some_and(|it| it.lead.contains(&at));
        let calls = self.calls();
        Scene {
            line: stop.line,
            text: text_of(&self.source, stop.line).into(),
            line_before: before.filter(|it| it.kind == StepKind::Line).map_or(0, |it| it.line),
            position: stop.position,
            is_board_earlier: history.reaching(stop.position) < at && !is_early,
            can_go_back: at > 0,
            can_go_on: at < history.last(),
            sentences: [note, Some(self.sentence()), self.afterword()]
                .into_iter()
                .flatten()
                .collect(),
            more_calls: history.call_at(at).depth - calls.len(),
            calls,
            globals: self.variables_of(&history.calls[0]),
            printed: self.printed(stop.printed),
        }
    }

    fn sentence(&self) -> Phrase {
        let (stop, call) = (self.history.stops[self.at], self.history.call_at(self.at));
        let (line, name) = (stop.line, short(&call.name));
        if let Some(decision) = self.decision.as_ref().filter(|it| it.stop == self.at)
            && let Some(end) = decision.answer
            && let Some(value) = self.history.result_at(end)
        {
            let name = short(&self.history.call_at(end).name);
            return phrase!(
                "lab-lines-decides",
                line = line,
                name = name,
                value = short(&value.text)
            );
        }
        match (stop.kind, self.history.result_at(self.at).map(|value| short(&value.text))) {
            (StepKind::Line, _) => phrase!("lab-lines-next", line = line),
            (StepKind::Call, _) if call.calling_line == 0 => {
                phrase!("lab-lines-begins", name = name)
            }
            (StepKind::Call, _) => {
                phrase!("lab-lines-calls", line = call.calling_line, name = name)
            }
            (StepKind::Return, _) if call.depth == 0 => phrase!("lab-lines-finished"),
            (StepKind::Return, Some(value)) => {
                phrase!("lab-lines-returns", name = name, value = value)
            }
            (StepKind::Return, None) => phrase!("lab-lines-ends", name = name),
            (StepKind::Throw, _) => phrase!("lab-lines-throws", name = name),
        }
    }

    fn afterword(&self) -> Option<Phrase> {
        let is_finished = self.history.stops[self.at].line == 0;
        if self.at == self.history.last() && !is_finished {
            return Some(match self.is_cut {
                true => phrase!("lab-lines-cut"),
                false => phrase!("lab-lines-last"),
            });
        }
        let is_early = self.decision.as_ref()?.lead.contains(&self.at);
        is_early.then(|| phrase!("lab-lines-early"))
    }

    fn calls(&self) -> Vec<OpenCall> {
        let mut line = self.history.stops[self.at].line;
        let mut calls: Vec<OpenCall> = Vec::new();
        for call in self.history.open_calls(self.at).take(MOST_CALLS).filter(|it| it.depth > 0) {
            let name = short(&call.name);
            let is_repeat = calls.iter().any(|inner| inner.name == name);
            let variables = self.variables_of(call);
            calls.push(OpenCall { name, depth: call.depth, line, is_repeat, variables });
            line = call.calling_line;
        }
        calls
    }

    /// What has just changed is what the last line of the innermost call did, with all that it
    /// called. So a moment looks the same however it is reached.
    fn variables_of(&self, call: &Call) -> Vec<Held> {
        let (history, at) = (&self.history, self.at);
        let since = history.stops[at].previous.or(at.checked_sub(1));
        let held = call.variables.iter().filter_map(|variable| {
            let now = history.value_of(variable, at)?;
            let before = since.and_then(|since| history.value_of(variable, since));
            let was = before.filter(|it| it.text != now.text || it.value != now.value);
            Some(Held {
                name: short(&variable.name),
                text: now.text.clone(),
                is_changed: was.is_some() || (before.is_none() && since.is_some()),
                was: was.map(|it| it.text.clone()),
                drawing: Drawing::of(now, was),
            })
        });
        held.take(MOST_VARIABLES).collect()
    }

    fn printed(&self, count: usize) -> String {
        let count = count.min(self.output.chars().count());
        let skipped = count.saturating_sub(MOST_PRINTED);
        let shown = self.output.chars().take(count).skip(skipped);
        (skipped > 0).then_some('…').into_iter().chain(shown).collect()
    }
}

fn short(text: &str) -> String {
    match text.char_indices().nth(MOST_SAID) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
