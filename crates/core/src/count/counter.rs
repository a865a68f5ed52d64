//! Runs a count, or one part of it, in short slices.

use super::borders::Borders;
use super::lanes::Width;
use super::position::Position;
use super::search::Search;
use super::symmetric::SymmetricSearch;
use super::task::Task;
use super::{MAX_FREE_COLUMNS, Tally};
use crate::{Board, OptionError};

/// The largest board whose inside fits 16-bit lanes.
const MAX_NARROW_SIZE: usize = 18;

// There is no clock here, so work is measured in effort: the kernel spends 1 on each vector of
// states, and the other kinds of step are priced to match.
const EFFORT_PER_SLICE: usize = 40_000;
const EFFORT_PER_CHOICE: usize = 16;
const EFFORT_PER_TASK: usize = 400;
const EFFORT_PER_SYMMETRIC_STEP: usize = 50;

/// A count that can be paused, and shared between threads.
///
/// Make one counter for each part, call [`work`](Self::work) on each until it returns true, add
/// up their [`tally`](Self::tally), and pass the sum to
/// [`Count::from_tally`](super::Count::from_tally).
#[derive(Debug)]
pub struct Counter {
    borders: Borders,
    search: Search,
    symmetric: SymmetricSearch,
    /// How many borders the one being searched stands for.
    weight: u64,
    parts: u32,
    /// How many tasks belong to other parts before this one's next.
    tasks_to_skip: u32,
    tally: Tally,
    is_finished: bool,
}

impl Counter {
    /// A counter for every `parts`-th task of `board`, starting with number `part`.
    ///
    /// # Errors
    ///
    /// Refuses a board with more than 20 unpinned columns, and a `part` not below `parts`.
    pub fn new(board: &Board, part: u32, parts: u32) -> Result<Self, OptionError> {
        let width = if board.size() <= MAX_NARROW_SIZE { Width::Narrow } else { Width::Wide };
        Self::with_width(board, part, parts, width)
    }

    /// Like [`new`](Self::new), but always on the 32-bit lanes that only large boards need, so
    /// that tests can reach them quickly.
    #[doc(hidden)]
    pub fn with_wide_lanes(board: &Board, part: u32, parts: u32) -> Result<Self, OptionError> {
        Self::with_width(board, part, parts, Width::Wide)
    }

    fn with_width(board: &Board, part: u32, parts: u32, width: Width) -> Result<Self, OptionError> {
        let start = Position::new(board);
        let free_columns = start.free_cols.count_ones() as usize;
        if free_columns > MAX_FREE_COLUMNS {
            let advice = "to count, use a size up to 20, or pin queens in all but 20 columns";
            return Err(OptionError::new("size", &board.size().to_string(), advice));
        }
        if part >= parts {
            let advice = "use a whole number below the number of parts";
            return Err(OptionError::new("part", &(part as usize).to_string(), advice));
        }
        Ok(Self {
            borders: Borders::new(start, board.is_plain()),
            search: Search::new(width),
            symmetric: SymmetricSearch::default(),
            weight: 0,
            parts,
            tasks_to_skip: part,
            tally: Tally::default(),
            is_finished: false,
        })
    }

    /// Does a slice of the work, about half a millisecond in WebAssembly. True when finished.
    pub fn work(&mut self) -> bool {
        let mut effort = 0;
        while effort < EFFORT_PER_SLICE && !self.is_finished {
            effort += self.step();
        }
        self.is_finished
    }

    /// The share of this part that is done. It never falls, keeps roughly in step with time, and
    /// reaches 1 only at the end.
    pub fn progress(&self) -> f64 {
        if self.is_finished { 1.0 } else { self.borders.progress() }
    }

    /// What this part has found so far.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Does the next small piece of work, and returns its effort.
    fn step(&mut self) -> usize {
        if let Some(batch) = self.search.step() {
            self.tally.solutions += self.weight * batch.solutions;
            batch.effort
        } else if let Some(turns) = self.symmetric.step() {
            self.tally.symmetric += self.weight * turns;
            EFFORT_PER_SYMMETRIC_STEP
        } else if self.borders.is_finished() {
            self.is_finished = true;
            0
        } else {
            self.try_next_border()
        }
    }

    fn try_next_border(&mut self) -> usize {
        let Some(border) = self.borders.try_next() else { return EFFORT_PER_CHOICE };
        if self.tasks_to_skip > 0 {
            self.tasks_to_skip -= 1;
            return EFFORT_PER_CHOICE;
        }
        self.tasks_to_skip = self.parts - 1;
        self.weight = border.weight;
        if border.position.free_cols == 0 {
            self.tally.solutions += border.weight;
        } else {
            self.search.start(Task::new(&border.position));
        }
        if border.is_symmetric {
            self.symmetric.start(border.position);
        }
        EFFORT_PER_TASK
    }
}
