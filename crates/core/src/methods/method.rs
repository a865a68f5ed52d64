//! What the registry knows about one method.

use super::Machine;
use crate::options::{Advice, OptionName, rows_text, squares_text};
use crate::stats::Measure;
use crate::{OptionError, Options};

/// A method's limits, habits and constructor. What is said of it is in the message catalogue.
pub struct Method {
    /// The name used in links, and in the catalogue.
    pub id: &'static str,
    /// What kind of method it is.
    pub family: Family,
    /// The largest board that it takes.
    pub max_size: usize,
    /// The options that it reads, besides `size`.
    pub options: &'static [OptionName],
    /// The totals that it keeps besides the common ones.
    pub measures: &'static [Measure],
    /// How often it begins again, unless `restarts` says otherwise.
    pub restarts: u32,
    /// How it behaves, as far as pictures and sentences need to know.
    pub traits: Traits,
    pub(crate) start: fn(&Options) -> Box<dyn Machine>,
}

/// The kinds of method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Depth first, and finds every solution.
    Complete,
    /// Improves a full board by chance, and may give up.
    Local,
    /// Depth first, and wrong on purpose.
    Bug,
}

/// What may be taken for granted about a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Traits {
    /// Where it never places a queen.
    pub avoids: Avoids,
    /// Whether it looks for attacks only once the board is full.
    pub judges_only_full_boards: bool,
    /// Whether a dead end always lies in the next empty column.
    pub fills_in_order: bool,
    /// Whether every board that it calls a solution is one.
    pub has_true_solutions: bool,
    /// Whether a backtrack really takes the queen off the board.
    pub takes_queens_back: bool,
    /// Whether a learner can work out each move, but for ties.
    pub is_predictable: bool,
}

/// The squares that a method keeps its queens off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Avoids {
    /// Any square will do.
    Nothing,
    /// Those in the row of another queen.
    SharedRows,
    /// Those that another queen attacks.
    Attacks,
}

impl Traits {
    /// Tests each square, column by column. Other depth-first methods say how they differ.
    pub const BACKTRACKING: Self = Self {
        avoids: Avoids::Attacks,
        judges_only_full_boards: false,
        fills_in_order: true,
        has_true_solutions: true,
        takes_queens_back: true,
        is_predictable: true,
    };

    /// Keeps a full board, attacks and all.
    pub const LOCAL: Self = Self {
        avoids: Avoids::Nothing,
        fills_in_order: false,
        is_predictable: false,
        ..Self::BACKTRACKING
    };
}

impl Method {
    /// Whether it reads this option.
    pub fn takes(&self, option: OptionName) -> bool {
        self.options.contains(&option)
    }

    /// Refuses what this method could only take by solving another problem.
    pub(crate) fn check(&self, options: &Options) -> Result<(), OptionError> {
        let (algorithm, board) = (options.algorithm, &options.board);
        if board.size() > self.max_size {
            let advice = Advice::TooLargeFor(algorithm);
            return Err(OptionError::new("size", &board.size().to_string(), advice));
        }
        for (name, squares) in
            [(OptionName::Pins, board.pins()), (OptionName::Blocked, board.blocked())]
        {
            if !squares.is_empty() && !self.takes(name) {
                let advice = Advice::NotTakenBy(algorithm);
                return Err(OptionError::new(name.id(), &squares_text(&squares), advice));
            }
        }
        if !self.takes(OptionName::Start) {
            return Ok(());
        }
        let (count, most) = (options.starts().count(), options.population as usize);
        if self.takes(OptionName::Population) && count > most {
            let advice = Advice::RoomForStarts { count };
            return Err(OptionError::new("population", &most.to_string(), advice));
        }
        options.starts().try_for_each(|start| self.check_start(start, board.size()))
    }

    fn check_start(&self, start: &[u8], size: usize) -> Result<(), OptionError> {
        let error = |advice| Err(OptionError::new("start", &rows_text(start), advice));
        if start.len() != size || start.iter().any(|&row| usize::from(row) >= size) {
            return error(Advice::RowForEachColumn { size });
        }
        let rows_used = start.iter().fold(0u32, |used, row| used | 1 << row).count_ones();
        if self.traits.avoids == Avoids::SharedRows && rows_used as usize != size {
            return error(Advice::EachRowOnce);
        }
        Ok(())
    }
}
