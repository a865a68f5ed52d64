//! What a watched run did, checked and put in order.

use std::collections::HashMap;
use std::ops::Range;

use crate::label::label;
use crate::limits;
pub use crate::protocol::Variable;
use crate::protocol::entry::{AT, BIND, CALL, CHANGE, RETURN};
use crate::protocol::{RawTrace, Signature};
use crate::value::Value;

/// Something that happened at one line.
#[derive(Clone, Debug, Default)]
pub struct Beat {
    pub line: u32,
    pub printed: u32,
    /// The frame that the line belongs to.
    pub frame: u32,
    /// The function that the line called. The notes are then of its parameters.
    pub call: Option<i64>,
    /// How many calls have just ended.
    pub returns: usize,
    /// How many of the runner's entries there are up to its end.
    entries: usize,
    notes: Range<usize>,
}

/// A variable's new value.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub variable: usize,
    pub value: Option<usize>,
    pub is_assigned: bool,
}

/// A call. Frame 0 is the top level.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    pub parent: u32,
    pub label: u32,
    /// What it returned, as a place among the values. `None` if it threw, or is still open.
    pub returned: Option<usize>,
    /// The places of its function and of its arguments.
    call: Option<(usize, usize)>,
}

/// Every index in it is in range.
#[derive(Debug, Default)]
pub struct Trace {
    pub beats: Vec<Beat>,
    pub values: Vec<Value>,
    pub variables: Vec<Variable>,
    pub frames: Vec<Frame>,
    pub labels: Vec<String>,
    notes: Vec<Note>,
    functions: Vec<Signature>,
    arguments: Vec<Vec<Value>>,
}

impl Trace {
    /// Keeps the entries up to the first that makes no sense.
    pub fn new(raw: RawTrace) -> Self {
        let RawTrace { entries, values, variables, functions, arguments } = raw;
        let mut trace = Self { values, variables, functions, arguments, ..Self::of_lines([]) };
        let (mut beat, mut frame) = (Beat::default(), 0);
        for (count, entry) in (1..=limits::RECORDING_ENTRIES).zip(entries.chunks_exact(3)) {
            beat.entries = count;
            if trace.take(entry, &mut beat, &mut frame).is_none() {
                break;
            }
        }
        trace.label_frames();
        trace
    }

    /// Calls with the same function and arguments share a label.
    fn label_frames(&mut self) {
        let mut known = HashMap::new();
        for index in 1..self.frames.len() {
            let frame = self.frames[index];
            self.frames[index].label = *known.entry(frame.call).or_insert_with(|| {
                self.labels.push(label(self.function(&frame), self.arguments(&frame)));
                self.labels.len() as u32 - 1
            });
        }
    }

    /// The name of a frame's function. The top level's is empty.
    pub fn function(&self, frame: &Frame) -> &str {
        frame.call.map_or("", |(function, _)| &self.functions[function].name)
    }

    /// A frame's parameters, each with what it was given.
    pub fn arguments(&self, frame: &Frame) -> impl Iterator<Item = (&str, &Value)> {
        frame.call.into_iter().flat_map(|(function, arguments)| {
            let names = self.functions[function].parameters.iter().map(String::as_str);
            names.zip(&self.arguments[arguments])
        })
    }

    /// How many beats are over by a step of the same run's line log, given its `traced`.
    pub fn beats_within(&self, traced: usize) -> usize {
        self.beats.partition_point(|beat| beat.entries <= traced)
    }

    /// A trace in which nothing is known but these lines.
    pub fn of_lines(lines: impl IntoIterator<Item = u32>) -> Self {
        let beats = lines.into_iter().map(|line| Beat { line, ..Beat::default() }).collect();
        Self { beats, frames: vec![Frame::default()], ..Self::default() }
    }

    fn take(&mut self, entry: &[i64], beat: &mut Beat, frame: &mut u32) -> Option<()> {
        let below = |number: i64, end: usize| usize::try_from(number).ok().filter(|&n| n < end);
        match *entry {
            [AT, line, printed] => {
                let caller = self.frames[*frame as usize].parent;
                beat.frame = if beat.call.is_some() { caller } else { *frame };
                (beat.line, beat.printed) = (line.try_into().ok()?, printed.try_into().ok()?);
                let end = self.notes.len();
                beat.notes.end = end;
                self.beats
                    .push(std::mem::replace(beat, Beat { notes: end..end, ..Beat::default() }));
            }
            [kind @ (BIND | CHANGE), variable, value] => self.notes.push(Note {
                variable: below(variable, self.variables.len())?,
                value: below(value, self.values.len()),
                is_assigned: kind == BIND,
            }),
            [CALL, function, arguments] => {
                let call = (
                    below(function, self.functions.len())?,
                    below(arguments, self.arguments.len())?,
                );
                self.frames.push(Frame { parent: *frame, call: Some(call), ..Frame::default() });
                (*frame, beat.call) = (self.frames.len() as u32 - 1, Some(function));
            }
            [RETURN, value, _] => {
                self.frames[*frame as usize].returned = below(value, self.values.len());
                *frame = self.frames[*frame as usize].parent;
                beat.returns += 1;
            }
            _ => return None,
        }
        Some(())
    }

    pub fn notes(&self, beat: &Beat) -> &[Note] {
        &self.notes[beat.notes.clone()]
    }

    pub fn variable(&self, key: &str) -> Option<usize> {
        self.variables.iter().position(|variable| variable.key == key)
    }

    /// The whole number that a note gives, if it does.
    pub fn number(&self, value: Option<usize>) -> Option<i64> {
        match self.values[value?] {
            Value::Int(number) => Some(number),
            _ => None,
        }
    }

    /// The values that each variable takes, in order, each once.
    pub fn histories(&self) -> Vec<Vec<&Value>> {
        let mut histories = vec![Vec::new(); self.variables.len()];
        let mut seen = std::collections::HashSet::new();
        for note in self.notes.iter().filter(|note| seen.insert((note.variable, note.value))) {
            histories[note.variable].extend(note.value.map(|value| &self.values[value]));
        }
        histories
    }
}
