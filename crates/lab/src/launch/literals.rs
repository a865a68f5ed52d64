//! Which of a program's numbers may be its size, and whether any others depend on it.

use nqueens_core::MAX_SIZE;

use super::Basis;
use super::names::{is_setting_name, is_size_name};
use crate::phrase::{Phrase, phrase};
use crate::protocol::{Number, Outline, Role};
use crate::puzzle;

/// How many different numbers are tried as the size.
const MOST_VALUES: usize = 6;
/// A list this long has room for the diagonals of a chessboard.
const ROOMY: i32 = 15;

/// Numbers to put the size in place of.
pub struct Resizing {
    pub id: String,
    pub basis: Basis,
    /// The number that is replaced, if a board of that size can be judged.
    pub own_size: Option<usize>,
    pub description: Phrase,
    /// As in a job.
    pub numbers: Vec<(usize, i32)>,
}

/// For each number that may be the size: where it is set, everywhere, and with its neighbours too.
pub fn resizings(outline: &Outline) -> Vec<Resizing> {
    let all = &outline.numbers;
    let mut resizings: Vec<Resizing> = Vec::new();
    for own in likely_values(all) {
        let own_size = Some(own as usize).filter(|size| (4..=MAX_SIZE).contains(size));
        let mut add = |id, basis, description, numbers: Vec<_>| {
            if !numbers.is_empty() && resizings.iter().all(|other| other.numbers != numbers) {
                resizings.push(Resizing { id, basis, own_size, description, numbers });
            }
        };
        let is_set = |n: &Number| n.value == own && (is_given(n) || n.role == Role::Board);
        if let Some(first) = all.iter().filter(|n| is_set(n)).min_by_key(|n| n.line) {
            let is_alone = all.iter().all(|n| is_set(n) || !is_tied_to(first, n));
            let basis = if is_alone { Basis::Setting } else { Basis::Guess };
            add(own.to_string(), basis, describe(first), replacing(all, own, is_set));
        }
        if own_size.is_some() {
            let is_near = |n: &Number| {
                n.value == own || (n.value.abs_diff(own) == 1 && n.role != Role::Board)
            };
            let (every, near) =
                (replacing(all, own, |n| n.value == own), replacing(all, own, is_near));
            let description = phrase!("lab-launch-every", value = own);
            add(format!("every {own}"), Basis::Guess, description, every);
            add(format!("near {own}"), Basis::Guess, phrase!("lab-launch-near", value = own), near);
        }
    }
    resizings
}

fn describe(number: &Number) -> Phrase {
    match number.role {
        Role::Board => phrase!("lab-launch-board", line = number.line),
        _ => phrase!("lab-launch-number", value = number.value, line = number.line),
    }
}

/// The numbers that pass a test, each with how much more than the size it is.
fn replacing(all: &[Number], own: i32, test: impl Fn(&Number) -> bool) -> Vec<(usize, i32)> {
    (0..).zip(all).filter(|(_, n)| test(n)).map(|(index, n)| (index, n.value - own)).collect()
}

/// Whether it is given to a variable or a parameter.
fn is_given(number: &Number) -> bool {
    matches!(number.role, Role::Named | Role::Default | Role::Argument)
}

/// The numbers that may be the size, the likeliest first.
fn likely_values(all: &[Number]) -> Vec<i32> {
    let mut given: Vec<&Number> =
        all.iter().filter(|n| is_given(n) && (2..=1000).contains(&n.value)).collect();
    given.sort_by_key(|n| {
        let is_odd = !is_board_size(n.value);
        (!is_size_name(&n.name), is_setting_name(&n.name), is_odd, n.role == Role::Default, n.line)
    });
    let mut values = Vec::new();
    for number in given {
        if !values.contains(&number.value) && values.len() < MOST_VALUES {
            values.push(number.value);
        }
    }
    values.extend(most_written(all).filter(|value| !values.contains(value)));
    values
}

fn is_board_size(value: i32) -> bool {
    (4..=MAX_SIZE as i32).contains(&value)
}

/// The size of a program that has it written out wherever it is needed.
fn most_written(all: &[Number]) -> Option<i32> {
    let is_written = |n: &&Number| {
        matches!(n.role, Role::Length | Role::Board | Role::Compared) && is_board_size(n.value)
    };
    // `row <= 7` and `range(1, 9)` are both ways to write a chessboard.
    let size =
        |n: &Number| if n.role != Role::Board && matches!(n.value, 7 | 9) { 8 } else { n.value };
    let written: Vec<i32> = all.iter().filter(is_written).map(size).collect();
    let times = |size: i32| written.iter().filter(|&&other| other == size).count();
    (4..=MAX_SIZE as i32).filter(|&size| times(size) > 0).max_by_key(|&size| times(size))
}

/// Whether a program may break if `size` is changed and `other` is not.
fn is_tied_to(size: &Number, other: &Number) -> bool {
    let may_be_size = is_given(other) && is_board_size(other.value);
    is_another_size(size, other)
        || may_depend_on(size.value, other)
        || (may_be_size && may_depend_on(other.value, size))
}

/// As in `solve(4)` followed by `solve(1)`, or `n = 4` followed by `solve(8)`.
fn is_another_size(size: &Number, other: &Number) -> bool {
    let is_alike = other.role == size.role && other.name == size.name && other.value > 0;
    is_given(other) && (is_alike || (other.role == Role::Argument && is_board_size(other.value)))
}

fn may_depend_on(own: i32, number: &Number) -> bool {
    let (diagonals, pairs, mask) = (2 * own - 1, own * (own - 1) / 2, (1 << own.min(30)) - 1);
    let total = puzzle::total(own as usize).unwrap_or(0) as i32;
    let derived =
        [own - 1, own, own + 1, diagonals - 1, diagonals, 2 * own, own * own, pairs, mask, total];
    match number.role {
        _ if number.value < 3 => false,
        // `if n < 4` holds at any size.
        Role::Compared if number.value <= 4 => false,
        Role::Length | Role::Board if number.value < ROOMY => true,
        _ => derived.contains(&number.value),
    }
}
