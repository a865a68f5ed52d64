//! Tells a run that is slow from one that is getting nowhere.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::trace::Trace;
use crate::value::Value;

/// A loop over a line of the board gives its variable fewer values than this.
const RUNAWAY: usize = 40;

/// Whether the second half of a trace reaches a state that the first half never did. A variable
/// that only ever grows, or only ever shrinks, such as a count of steps, is no part of the state.
pub fn makes_progress(trace: &Trace) -> bool {
    let is_runaway: Vec<bool> = trace.histories().iter().map(|it| is_runaway(it)).collect();
    let hash = |variable: usize, value: Option<usize>| {
        BuildHasherDefault::<DefaultHasher>::default().hash_one((variable, value))
    };
    let mut now = vec![None; trace.variables.len()];
    let (mut state, mut seen, mut last_news) = (0, HashSet::new(), 0);
    for (index, beat) in trace.beats.iter().enumerate() {
        for note in trace.notes(beat).iter().filter(|note| !is_runaway[note.variable]) {
            let before = std::mem::replace(&mut now[note.variable], note.value);
            state ^= hash(note.variable, before) ^ hash(note.variable, note.value);
        }
        if seen.insert(state) {
            last_news = index;
        }
    }
    seen.len() > RUNAWAY && 2 * last_news > trace.beats.len()
}

fn is_runaway(history: &[&Value]) -> bool {
    let extents: Vec<i128> = history.iter().map(|value| extent(value)).collect();
    let steps = || extents.windows(2).map(|pair| pair[1] - pair[0]);
    // A few steps back do not undo a steady drift, and a value that is too long to send is null.
    let (up, down) = (steps().filter(|&it| it > 0).count(), steps().filter(|&it| it < 0).count());
    let is_long = history.iter().any(|value| items_held(value) > 999);
    history.len() > RUNAWAY && (is_long || up.max(down) * 20 >= history.len() * 19)
}

/// A number, or how much a collection holds. One of its numbers may be running away by itself.
fn extent(value: &Value) -> i128 {
    match value {
        Value::Int(number) => (*number).into(),
        Value::Text(text) => text.len() as i128,
        Value::Map { map } => map.len() as i128,
        _ => {
            let numbers = value.items().unwrap_or_default().iter().filter_map(Value::number);
            let largest = numbers.map(i64::unsigned_abs).max().filter(|&it| it > RUNAWAY as u64);
            items_held(value) + i128::from(largest.unwrap_or(0))
        }
    }
}

/// The items of a list, and those of the lists in it.
fn items_held(value: &Value) -> i128 {
    let inner = value.items().unwrap_or_default().iter().map(Value::count);
    inner.chain([value.count()]).map(i128::from).sum()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// A run of 600 turns, in which two variables take these values.
    fn progresses(values: impl Fn(i64) -> [serde_json::Value; 2]) -> bool {
        let (mut entries, mut known) = (Vec::new(), Vec::new());
        for (variable, value) in (0..600).flat_map(|turn| values(turn).into_iter().enumerate()) {
            let place = known.iter().position(|other| *other == value).unwrap_or(known.len());
            known.extend((place == known.len()).then_some(value));
            entries.extend([1, variable, place, 0, 1, 0]);
        }
        let variables = ["0", "1"].map(|key| json!({ "key": key, "name": key }));
        let raw = json!({ "entries": entries, "values": known, "variables": variables });
        makes_progress(&Trace::new(serde_json::from_value(raw).unwrap()))
    }

    #[test]
    fn going_round_or_running_away_is_no_progress() {
        assert!(!progresses(|turn| [json!(turn % 4), json!([turn % 7])]));
        assert!(!progresses(|turn| [json!(turn % 4), json!(-turn)]));
        assert!(!progresses(|turn| [json!(turn % 4), json!([2, 100 + turn, 0])]));
        assert!(!progresses(|turn| [json!(0), json!(vec![0; turn as usize])]));
    }

    #[test]
    fn counting_through_boards_is_progress() {
        assert!(progresses(|turn| [json!(turn), json!([turn / 64, turn / 8 % 8, turn % 8])]));
        assert!(progresses(|turn| [json!(turn / 25), json!(turn % 25)]));
    }
}
