//! The one table of options: each one's name, and the values that it takes.
//!
//! A test holds `n-queens.d.ts` to this table.

use crate::{Algorithm, MAX_SIZE};

/// The values that an option takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Values {
    /// A whole number from the first to the second.
    Whole(u64, u64),
    /// Any number from the first to the second.
    Decimal(f64, f64),
    /// One of these words. Unless the option's reader says otherwise, the first is the default.
    OneOf(&'static [&'static str]),
    /// Any of these words, or `none`.
    AnyOf(&'static [&'static str]),
    /// On when present, unless `false`.
    Flag,
    /// Squares, such as `4,1 3,3`.
    Squares,
    /// The row for each column, such as `1 3 0 2` or `2413`; or several boards, with `;` between.
    Rows,
    /// Events a second, or `max`.
    Speed,
    /// A square part of a board: its first row, its first column and its side, such as `40 20 8`.
    View,
    /// A position, or a named moment such as `dead-end:2`.
    Moment,
    /// What a learner's program is to find: `all`, `one`, `unique`, or a number for the first few.
    Sought,
    /// Any text.
    Text,
}

macro_rules! table {
    ($($variant:ident $id:literal => $values:expr,)*) => {
        /// An option of the element, and so of links and of `createSearch`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "docs/api.md explains each option")]
        pub enum OptionName {
            $($variant,)*
        }

        static TABLE: &[(OptionName, &str, Values)] = &[$((OptionName::$variant, $id, $values),)*];
    };
}

use Values::*;

table! {
    V "v" => Whole(1, u64::MAX),
    Mode "mode" => OneOf(&["watch", "predict", "play", "compare", "counts", "giant", "program"]),
    // `counts` and `giant` have limits of their own.
    Size "size" => Whole(1, MAX_SIZE as u64),
    Algorithm "algorithm" => OneOf(Algorithm::IDS),
    Versus "versus" => OneOf(Algorithm::IDS),
    Clock "clock" => OneOf(&["queens", "events"]),
    Stop "stop" => OneOf(&["all", "first"]),
    Order "order" => OneOf(&["in-order", "fewest-first"]),
    VersusOrder "versus-order" => OneOf(&["in-order", "fewest-first"]),
    Seed "seed" => Whole(0, u32::MAX as u64),
    Pins "pins" => Squares,
    Blocked "blocked" => Squares,
    Start "start" => Rows,
    Sideways "sideways" => Whole(0, 1000),
    Restarts "restarts" => Whole(0, 1000),
    Temperature "temperature" => Decimal(0.01, 1000.0),
    Cooling "cooling" => Decimal(0.5, 0.9999),
    Population "population" => Whole(2, 200),
    Mutation "mutation" => Decimal(0.0, 1.0),
    At "at" => Moment,
    Until "until" => Moment,
    Steps "steps" => OneOf(&["all", "queens"]),
    Speed "speed" => Speed,
    Autoplay "autoplay" => Flag,
    Loop "loop" => Flag,
    Controls "controls" => OneOf(&["full", "minimal", "none"]),
    Panels "panels" => AnyOf(&["code", "state", "tree", "solutions"]),
    Future "future" => Flag,
    Theme "theme" => OneOf(&["auto", "light", "dark"]),
    Labels "labels" => OneOf(&["0", "1", "chess"]),
    Fill "fill" => OneOf(&["columns", "rows"]),
    Language "language" => OneOf(&["pseudocode", "python", "javascript", "java", "c", "cpp", "log"]),
    Source "source" => Text,
    Goal "goal" => Sought,
    Hints "hints" => OneOf(&["edit", "line", "cause"]),
    Launch "launch" => Text,
    Board "board" => Text,
    Questions "questions" => Whole(1, 50),
    Givens "givens" => Squares,
    View "view" => View,
}

impl OptionName {
    /// Every option.
    pub fn all() -> impl Iterator<Item = Self> {
        TABLE.iter().map(|&(name, ..)| name)
    }

    /// The option that has this name in attributes and links.
    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|name| name.id() == id)
    }

    /// Its name in attributes and links.
    pub fn id(self) -> &'static str {
        TABLE[self as usize].1
    }

    /// The values that it takes.
    pub fn values(self) -> Values {
        TABLE[self as usize].2
    }

    /// The words that it takes, if it takes words.
    pub fn words(self) -> &'static [&'static str] {
        match self.values() {
            OneOf(words) | AnyOf(words) => words,
            _ => &[],
        }
    }

    /// Whether a number is within its limits.
    pub(super) fn allows(self, number: f64) -> bool {
        match self.values() {
            Whole(least, most) => (least as f64..=most as f64).contains(&number),
            Decimal(least, most) => (least..=most).contains(&number),
            Speed => number >= 0.25,
            _ => false,
        }
    }
}
