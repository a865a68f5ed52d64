//! Finds the board among a program's variables, by how they behave and never by their names.
//!
//! Every variable is decoded in every way that fits, and each history is scored.

mod cursor;
mod reading;
mod score;

use std::collections::BTreeSet;

pub use cursor::Cursor;
pub use reading::{Moment, Reading};

use crate::coding::{Coding, Numbering};
use crate::phrase::{Phrase, phrase};
use crate::puzzle::{self, Board};
use crate::trace::{Beat, Note, Trace, Variable};
use crate::value::Value;
use reading::Depth;
use score::Score;

/// How many readings are offered to the learner.
const MOST_OFFERED: usize = 6;
/// How many variables are tried as the board, and how many as its depth or a call's choice.
const MOST_TRIED: usize = 60;

/// A reading that is worth offering.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub reading: Reading,
    /// Its variable's, which no other candidate has.
    pub name: String,
    pub description: Phrase,
    pub cursor: Option<Cursor>,
    pub fills_rows: bool,
    pub score: Score,
    pub total: f64,
    /// Where its first queen went.
    pub opening: Option<nqueens_core::Square>,
    /// Whether the program finds its solutions without putting their last queens on this board.
    pub omits_last: bool,
}

/// The best reading of each variable that could be the board, the likeliest first. `given` are the
/// boards that the run gave as its answer.
pub fn candidates(
    trace: &Trace,
    size: usize,
    most_solutions: usize,
    given: &[Board],
) -> Vec<Candidate> {
    let histories = trace.histories();
    let mut scored = Vec::new();
    for reading in readings(trace, size) {
        let moments = reading.moments(trace, size);
        let score = Score::of(&moments, size);
        let borrowed = if is_borrowed(trace, &reading, moments.len()) { 0.7 } else { 1.0 };
        let total = score.total(&reading, most_solutions) * borrowed;
        let changes = trace.variable(reading.key()).is_some_and(|it| histories[it].len() > 1);
        let agrees = match passes_through(&moments, given, size) {
            Some(passes) => passes || (changes && score.solutions > 0),
            None => changes && score.is_like_a_search(),
        };
        if agrees && score.safe > 0.0 && total > 0.0 {
            scored.push((total, reading));
        }
    }
    scored.sort_by(|first, second| second.0.total_cmp(&first.0));

    let mut candidates: Vec<Candidate> = Vec::new();
    for (total, reading) in scored {
        let name =
            |reading: &Reading| trace.variable(reading.key()).map(|it| &trace.variables[it].name);
        let is_new = candidates.iter().all(|other| name(&other.reading) != name(&reading));
        let is_poor = candidates.first().is_some_and(|best| total < 0.3 * best.total);
        if is_new && !is_poor && candidates.len() < MOST_OFFERED {
            candidates.extend(Candidate::of(reading, trace, size, total));
        }
    }
    candidates
}

/// The variable of this name, read as a grid.
pub fn grid_named(trace: &Trace, name: &str, size: usize) -> Option<Candidate> {
    let is_it = |reading: &Reading| {
        matches!(reading, Reading::Variable { coding: Coding::Grid { .. }, .. })
            && trace.variable(reading.key()).is_some_and(|it| trace.variables[it].name == name)
    };
    let grids = readings(trace, size).into_iter().filter(is_it);
    let grids = grids.filter_map(|reading| Candidate::of(reading, trace, size, 0.0));
    grids.max_by(|first, second| first.score.safe.total_cmp(&second.score.safe))
}

impl Candidate {
    fn of(reading: Reading, trace: &Trace, size: usize, total: f64) -> Option<Self> {
        let moments = reading.moments(trace, size);
        let cursor = Cursor::find(trace, &moments, size);
        let variable = &trace.variables[trace.variable(reading.key())?];
        Some(Self {
            name: variable.name.clone(),
            description: describe(&reading, variable),
            fills_rows: fills_rows(trace, &reading, cursor.as_ref()),
            opening: moments.first().and_then(|moment| moment.board.first().copied()),
            score: Score::of(&moments, size),
            omits_last: false,
            reading,
            cursor,
            total,
        })
    }
}

/// Whether a history reaches one of the given boards, or all but its last queen. `None` if none of
/// those could be the end of a search.
fn passes_through(moments: &[Moment], given: &[Board], size: usize) -> Option<bool> {
    let is_full = |board: &&Board| board.len() == size;
    let full = given.iter().filter(is_full).flat_map(|it| [it.clone(), puzzle::transposed(it)]);
    let full: Vec<Board> = full.take(MOST_TRIED).collect();
    let is_given = |Moment { board, .. }: &Moment| {
        board.len() + 1 >= size && full.iter().any(|given| given.starts_with(board))
    };
    (!full.is_empty()).then(|| moments.len() > 1 && moments.iter().any(is_given))
}

fn readings(trace: &Trace, size: usize) -> Vec<Reading> {
    let histories = trace.histories();
    let those = |test: fn(&Value) -> bool| {
        let all = trace.variables.iter().zip(&histories);
        all.filter(move |(_, history)| history.iter().any(|value| test(value))).take(MOST_TRIED)
    };
    let numbers =
        || those(|value| matches!(value, Value::Int(_))).map(|(variable, _)| variable.key.clone());

    let mut readings = Vec::new();
    for (variable, history) in
        those(|value| value.is_container() || matches!(value, Value::Text(_)))
    {
        for coding in Coding::candidates(history.iter().copied().take(40), size) {
            let reading = |is_turned, depth| Reading::Variable {
                key: variable.key.clone(),
                coding: coding.clone(),
                is_turned,
                depth,
            };
            let moments = reading(false, None).moments(trace, size);
            let is_turned = coding.names_both() && is_turned(&moments, size);
            readings.extend((!moments.is_empty()).then(|| reading(is_turned, None)));
            if may_be_stale(&moments) && matches!(coding, Coding::List { .. } | Coding::Pairs(_)) {
                let writes = [Vec::new(), lines_that_edit(trace, &variable.key)];
                let depths = numbers().flat_map(|key| {
                    let first = coding.first_line();
                    writes.clone().map(|writes| Depth { key: key.clone(), first, writes })
                });
                readings.extend(depths.map(|depth| reading(is_turned, Some(depth))));
            }
        }
    }
    for function in recursive_functions(trace) {
        for key in numbers() {
            readings.extend(Numbering::ALL.map(|numbering| Reading::Calls {
                function,
                key: key.clone(),
                numbering,
            }));
        }
    }
    readings
}

/// Whether it is the second index that a history fills in order.
pub fn is_turned(moments: &[Moment], size: usize) -> bool {
    let lead = |Moment { board, .. }: &Moment| {
        let turned = puzzle::is_filled_in_order(&puzzle::transposed(board), size);
        i64::from(turned) - i64::from(puzzle::is_filled_in_order(board, size))
    };
    moments.iter().map(lead).sum::<i64>() > 0
}

/// Whether queens are mostly written over, rather than taken off.
fn may_be_stale(moments: &[Moment]) -> bool {
    let replaces = |pair: &&[Moment]| pair[0].board.len() == pair[1].board.len();
    moments.windows(2).filter(replaces).count() * 5 > moments.len()
}

fn lines_that_edit(trace: &Trace, key: &str) -> Vec<u32> {
    let variable = trace.variable(key);
    let edits = |beat: &&Beat| {
        let is_edit = |note: &Note| Some(note.variable) == variable && !note.is_assigned;
        beat.returns == 0 && trace.notes(beat).iter().any(is_edit)
    };
    let lines: BTreeSet<u32> = trace.beats.iter().filter(edits).map(|beat| beat.line).collect();
    lines.into_iter().collect()
}

fn recursive_functions(trace: &Trace) -> BTreeSet<i64> {
    let (mut open, mut recursive) = (Vec::new(), BTreeSet::new());
    for beat in &trace.beats {
        open.truncate(open.len().saturating_sub(beat.returns));
        recursive
            .extend(beat.call.filter(|function| open.iter().rev().take(8).any(|f| f == function)));
        open.extend(beat.call);
    }
    recursive.into_iter().take(4).collect()
}

/// Whether a variable keeps coming and going, as a helper's parameter does.
fn is_borrowed(trace: &Trace, reading: &Reading, moments: usize) -> bool {
    let variable = trace.variable(reading.key());
    let notes = trace.beats.iter().flat_map(|beat| trace.notes(beat));
    let ends = notes.filter(|note| Some(note.variable) == variable && note.value.is_none()).count();
    ends > 1 && ends * 2 > moments
}

/// A list does not say whether its entries are rows or columns, so the program's names must.
fn fills_rows(trace: &Trace, reading: &Reading, cursor: Option<&Cursor>) -> bool {
    if let Reading::Variable { coding, is_turned, .. } = reading
        && coding.names_both()
    {
        return !is_turned;
    }
    let says_rows = |key: &str| {
        let name = trace.variables[trace.variable(key)?].name.to_lowercase();
        let says = |word, letter| name.contains(word) || name == letter;
        (says("row", "r") || says("col", "c")).then(|| says("col", "c"))
    };
    // With no name for the squares tried, a call's first argument is the line being filled, or
    // else a mask of the lines that cross it.
    let by_argument = || {
        let mut arguments = trace.labels.iter().filter_map(|label| label.split_once('('));
        arguments.find_map(|(_, given)| {
            let mut named = given.split(", ").filter_map(|each| each.split_once('='));
            match named.find(|(_, value)| !value.starts_with(['[', '{']))?.0 {
                "row" | "cols" | "columns" => Some(true),
                "col" | "column" | "rows" => Some(false),
                _ => None,
            }
        })
    };
    cursor.and_then(|cursor| says_rows(&cursor.key)).or_else(by_argument).unwrap_or(true)
}

fn describe(reading: &Reading, variable: &Variable) -> Phrase {
    let name = variable
        .name
        .strip_prefix('(')
        .and_then(|name| name.strip_suffix(')'))
        .unwrap_or(&variable.name);
    let id = match reading {
        Reading::Calls { .. } => "lab-board-calls",
        Reading::Variable { coding: Coding::Grid { .. }, .. } => "lab-board-grid",
        Reading::Variable { coding: Coding::List { .. } | Coding::Stack(_), .. } => {
            "lab-board-list"
        }
        Reading::Variable { .. } => "lab-board-squares",
    };
    phrase!(id, name = name)
}
