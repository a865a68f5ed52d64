//! Finds a queen that is put on a square which the board does not have.

use super::{Clue, Evidence};
use crate::finding::Cause;
use crate::value::Value;

impl Evidence<'_> {
    /// A board's history has no place for her, so she shows only in the cursor: it is past the end
    /// of its line when the search goes deeper, or when a list gains that number.
    pub(super) fn off_board(&self) -> Option<Clue> {
        let (trace, cursor) = (self.trace, self.cursor?);
        let (variable, first) = (trace.variable(&cursor.key)?, cursor.first()?);
        let past = first + self.size as i64;
        let times = |value: Option<usize>| value.map_or(0, |it| count(&trace.values[it], past));
        let mut now = vec![None; trace.variables.len()];
        let mut calls = 0;
        for (index, beat) in trace.beats.iter().enumerate() {
            let value = trace.number(now[variable]).filter(|&it| it == past || it == first - 1);
            calls += usize::from(beat.call.is_some());
            let function = |frame: usize| trace.frames.get(frame).map(|it| trace.function(it));
            let mut is_placed =
                beat.call.is_some() && function(calls) == function(beat.frame as usize);
            for note in trace.notes(beat) {
                let before = std::mem::replace(&mut now[note.variable], note.value);
                let is_edit = !note.is_assigned && beat.returns == 0 && value == Some(past);
                is_placed |= is_edit && times(note.value) > times(before);
            }
            if let Some(value) = value.filter(|_| is_placed) {
                let name = trace.variables[variable].name.clone();
                let cause = Cause::OffBoard { name, value, first };
                return Some(Clue { cause, beat: index, step: None, line: Some(beat.line) });
            }
        }
        None
    }
}

/// How often a number is among the items of a list, or of its items.
fn count(value: &Value, number: i64) -> usize {
    let each = |item: &Value| usize::from(*item == Value::Int(number)) + count(item, number);
    value.items().unwrap_or_default().iter().map(each).sum()
}
