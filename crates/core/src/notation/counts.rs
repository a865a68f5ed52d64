//! The numbers that a program printed beside its boards. One of them may be its count.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

/// The numbers that one statement printed in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    /// The last of them.
    pub value: i64,
    /// Its line, counted from 1.
    pub line: usize,
    /// Stands for the words of the line and the place in it, and so is the same in every run.
    pub slot: u64,
    /// How many there were. A few each get a slot of their own, and so count once.
    pub times: usize,
}

/// Up to this many numbers in one slot are told apart, as in `print(count); print(steps)`.
const MOST_TURNS: usize = 4;

/// The numbers on these lines of plain text, in order. Those in lists are left out.
pub(super) fn numbers<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<Number> {
    let mut slots: BTreeMap<u64, Vec<(usize, u64, i64)>> = BTreeMap::new();
    for (line, text) in lines {
        let outside = text.split(']').filter_map(|part| part.split('[').next());
        let runs =
            outside.flat_map(|it| it.split(|c: char| !c.is_ascii_digit() && !".,:/-".contains(c)));
        let label = hash(words(text).collect::<String>());
        for (place, run) in (0..).zip(runs.filter(|run| run.contains(|c: char| c.is_ascii_digit())))
        {
            let printing = whole_number(run).map(|value| (line, place, value));
            slots.entry(hash((label, place))).or_default().extend(printing);
        }
    }
    let mut numbers = BTreeMap::new();
    for (slot, printings) in slots {
        let times = if printings.len() > MOST_TURNS { printings.len() } else { 1 };
        // Turns count from the last, which is the one that a table up to the size ends on.
        for (turn, &(line, place, value)) in printings[times - 1..].iter().rev().enumerate() {
            numbers.insert((line, place), Number { value, line, slot: hash((slot, turn)), times });
        }
    }
    numbers.into_values().collect()
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// Reads `92`, `-1` and `14,200`, but no decimal, date or time of day.
fn whole_number(run: &str) -> Option<i64> {
    let digits = run.trim_matches(|c: char| !c.is_ascii_digit());
    let is_negative = run.strip_prefix('-').is_some_and(|rest| rest.starts_with(digits));
    let is_grouped = digits.split(',').skip(1).all(|group| group.len() == 3);
    let number: i64 = digits.replace(',', "").parse().ok().filter(|_| is_grouped)?;
    Some(if is_negative { -number } else { number })
}

/// The words of a line of plain text, but for those with which boards are written.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphabetic()).filter(|word| {
        !word.chars().all(|letter| "qxo".contains(letter))
            && !matches!(*word, "true" | "false" | "none" | "null")
    })
}
