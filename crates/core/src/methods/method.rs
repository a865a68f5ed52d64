//! What the registry knows about one method.

use super::Machine;
use crate::stats::Measure;
use crate::text::squares_text;
use crate::{OptionError, Options};

/// A method's names, limits, pseudocode and constructor.
pub struct Method {
    /// The name used in links.
    pub id: &'static str,
    /// The name shown to people.
    pub name: &'static str,
    /// The idea, in one sentence.
    pub idea: &'static str,
    /// What kind of method it is.
    pub family: Family,
    /// The largest board that it takes.
    pub max_size: usize,
    /// The options that it reads, besides `size`.
    pub options: &'static [&'static str],
    /// The totals that it keeps besides the common ones.
    pub measures: &'static [Measure],
    /// How often it begins again, unless `restarts` says otherwise.
    pub restarts: u32,
    /// Pseudocode. A line may end in ` @` and tags: the kinds of event that it emits, `start` if
    /// it is current at position 0, and `bug` if it is at fault.
    pub code: &'static str,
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

impl Method {
    /// Whether it reads this option.
    pub fn takes(&self, option: &str) -> bool {
        self.options.contains(&option)
    }

    /// Refuses what this method could only take by solving another problem.
    pub(crate) fn check(&self, options: &Options) -> Result<(), OptionError> {
        let (id, size) = (self.id, options.board.size());
        if size > self.max_size {
            let advice = format!("{id} takes a whole number from 1 to {}", self.max_size);
            return Err(OptionError::new("size", &size.to_string(), &advice));
        }
        for (name, squares) in
            [("pins", options.board.pins()), ("blocked", options.board.blocked())]
        {
            if !squares.is_empty() && !self.takes(name) {
                let advice = format!("{id} takes none; leave {name} out, or use backtracking");
                return Err(OptionError::new(name, &squares_text(&squares), &advice));
            }
        }
        match &options.start {
            Some(start) if self.takes("start") => self.check_start(start, size),
            _ => Ok(()),
        }
    }

    fn check_start(&self, start: &[u8], size: usize) -> Result<(), OptionError> {
        let refuse = |advice: &str| {
            let rows: Vec<String> = start.iter().map(u8::to_string).collect();
            Err(OptionError::new("start", &rows.join(" "), advice))
        };
        if start.len() != size || start.iter().any(|&row| usize::from(row) >= size) {
            return refuse(&format!("use {size} rows, each from 0 to {}", size - 1));
        }
        let rows_used = start.iter().fold(0u32, |used, row| used | 1 << row).count_ones();
        if self.takes("population") && rows_used as usize != size {
            return refuse("a population holds permutations, so use each row once");
        }
        Ok(())
    }
}
