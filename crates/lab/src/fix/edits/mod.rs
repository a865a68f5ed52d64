//! The small edits that might mend a program. Each file proposes those of one sort.
//!
//! An edit's cost says how unlikely it is, before anything is known of the fault: 10 for an
//! everyday slip, 25 for a rare one, and 40 for a long shot.

mod arithmetic;
mod attacks;
mod base_cases;
mod calls;
mod clauses;
mod conditions;
mod copies;
mod guards;
mod layout;
mod moves;
mod names;
mod operators;
mod placing;
mod punctuation;
mod results;
mod scans;
mod starts;
mod undoing;
mod upkeep;

use serde::Serialize;

use super::code::{Code, Span};
use crate::finding::Finding;
use crate::phrase::{Phrase, phrase};
use crate::protocol::Splice;

/// A solver has about a thousand. This only bounds the memory that an odd program can take.
const MOST_PROPOSED: usize = 60_000;

/// What an edit is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    /// Changes when a condition holds.
    Test,
    /// Makes a test see one more attack.
    Attack,
    /// Makes a number one more or less.
    Bound,
    /// Changes any other value.
    Value,
    Copy,
    /// Gives each line of a grid a list of its own.
    Lines,
    Undo,
    /// Gives a search its case for a full board.
    Base,
    /// Changes what runs, or when.
    Flow,
    /// Passes on a result that was dropped.
    Result,
    /// Lets a function assign to an outer variable.
    Scope,
    Syntax,
}

#[derive(Clone, Debug)]
pub struct Edit {
    /// In order, and not touching.
    pub splices: Vec<Splice>,
    /// The line to change, or the one next to which something is added.
    pub line: u32,
    pub purpose: Purpose,
    pub cost: i32,
    /// What to do, in a sentence.
    pub message: Phrase,
}

/// Every edit of a program that runs.
pub fn of_working(code: &Code, finding: &Finding) -> Vec<Edit> {
    let mut edits = Edits { code, all: Vec::new() };
    edits.operators();
    edits.arithmetic();
    edits.names();
    edits.conditions();
    edits.clauses();
    edits.scans();
    edits.copies();
    edits.undoing();
    edits.results();
    edits.upkeep();
    edits.imports();
    edits.starts(finding);
    edits.guards();
    edits.base_cases();
    edits.calls();
    edits.placing();
    edits.moves();
    edits.all
}

/// The edits for a program that is refused at this line.
pub fn of_refused(code: &Code, finding: &Finding, line: u32) -> Vec<Edit> {
    let mut edits = Edits { code, all: of_working(code, finding) };
    edits.all.retain(|edit| edit.line == line || edit.purpose == Purpose::Scope);
    edits.punctuation(line);
    edits.all
}

/// Puts splices in order, and joins those that touch. `None` if two overlap.
pub fn joined(mut splices: Vec<Splice>) -> Option<Vec<Splice>> {
    splices.sort_by_key(|splice| (splice.start, splice.end));
    let mut joined: Vec<Splice> = Vec::new();
    for splice in splices {
        match joined.last_mut() {
            Some(last) if last.end > splice.start => return None,
            Some(last) if last.end == splice.start => {
                last.end = splice.end;
                last.text += &splice.text;
            }
            _ => joined.push(splice),
        }
    }
    Some(joined)
}

/// A text with splices made, which must be in order.
pub fn spliced(source: &str, splices: &[Splice]) -> String {
    let mut text = source.to_owned();
    for splice in splices.iter().rev() {
        text.replace_range(splice.start..splice.end, &splice.text);
    }
    text
}

/// Code as a sentence quotes it.
fn on_one_line(code: &str) -> String {
    code.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The sign that goes the other way.
fn opposite(sign: &str) -> &'static str {
    match sign {
        "+" => "-",
        "-" => "+",
        "++" => "--",
        _ => "++",
    }
}

struct Edits<'a> {
    code: &'a Code<'a>,
    all: Vec<Edit>,
}

impl Edits<'_> {
    fn push(&mut self, purpose: Purpose, cost: i32, line: u32, all: Vec<Splice>, message: Phrase) {
        let edit = |splices| Edit { splices, line, purpose, cost, message };
        self.all.extend(joined(all).filter(|_| self.all.len() < MOST_PROPOSED).map(edit));
    }

    fn replace(&mut self, purpose: Purpose, cost: i32, span: Span, text: impl Into<String>) {
        let (text, bytes) = (text.into(), self.code.bytes(&span));
        let (old, new) = (on_one_line(self.code.text(&span)), on_one_line(&text));
        if old != new && !old.is_empty() {
            let line = self.code.tokens[span.start].line;
            let message = phrase!("lab-edit-replace", line = line, old = old, new = new);
            let splice = Splice { start: bytes.start, end: bytes.end, text };
            self.push(purpose, cost, line, vec![splice], message);
        }
    }

    fn replace_token(&mut self, purpose: Purpose, cost: i32, index: usize, text: &str) {
        self.replace(purpose, cost, index..index + 1, text);
    }

    /// Adds simple statements after one, in the same block.
    fn add_after(&mut self, purpose: Purpose, cost: i32, statement: usize, added: &[String]) {
        let (code, line) = (self.code, self.code.last_line(statement));
        let splices = layout::after(code, statement, &layout::simple(code, added));
        let message =
            phrase!("lab-edit-add-after", line = line, new = on_one_line(&added.join("; ")));
        self.push(purpose, cost, line, splices, message);
    }

    /// Adds a simple statement before one, in the same block.
    fn add_before(&mut self, purpose: Purpose, cost: i32, statement: usize, added: &str) {
        let (code, line) = (self.code, self.code.line(statement));
        let splices = layout::before(code, statement, &layout::simple(code, &[added.into()]));
        let message = phrase!("lab-edit-add-before", line = line, new = on_one_line(added));
        self.push(purpose, cost, line, splices, message);
    }

    /// Adds a statement that has a block before another.
    fn add_lines_before(&mut self, purpose: Purpose, cost: i32, statement: usize, lines: &str) {
        let line = self.code.line(statement);
        let message = phrase!("lab-edit-add-before", line = line, new = on_one_line(lines));
        self.push(purpose, cost, line, layout::before(self.code, statement, lines), message);
    }

    /// Adds a simple statement as the first that a block runs.
    fn add_first(&mut self, purpose: Purpose, cost: i32, block: usize, added: &str) {
        match self.code.children(Some(block)).first() {
            Some(&first) => self.add_before(purpose, cost, first, added),
            None => self.add_to_block(purpose, cost, block, added),
        }
    }

    /// Adds a simple statement as the last that a block runs.
    fn add_to_block(&mut self, purpose: Purpose, cost: i32, block: usize, added: &str) {
        match self.code.children(Some(block)).last() {
            Some(&last) if self.code.is_jump(last) => self.add_before(purpose, cost, last, added),
            Some(&last) => self.add_after(purpose, cost, last, &[added.into()]),
            None => {
                let (code, line) = (self.code, self.code.line(block));
                let splices =
                    layout::into_empty(code, block, &layout::simple(code, &[added.into()]));
                let message = phrase!("lab-edit-add-after", line = line, new = added);
                self.push(purpose, cost, line, vec![splices], message);
            }
        }
    }
}
