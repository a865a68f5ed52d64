//! The one way in which an option is refused.

use std::fmt;

use super::OptionName;
use crate::Algorithm;

/// A value is quoted up to this many characters, so that a garbled link gets a readable message.
const LONGEST_QUOTE: usize = 60;

/// An option's value was refused. The message names the option, the value and what is allowed.
#[derive(Clone, Debug, PartialEq)]
pub struct OptionError {
    option: &'static str,
    quote: String,
    advice: Advice,
}

// The limits in an `Advice` are never NaN.
impl Eq for OptionError {}

/// The kind of an [`OptionError`]: what would be right instead.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the English below says what each means")]
pub enum Advice {
    Whole { least: u64, most: u64 },
    Decimal { least: f64, most: f64 },
    OneOf(&'static [&'static str]),
    AnyOf(&'static [&'static str]),
    Speed,
    Moment,
    Squares { last: u8 },
    Rows,
    View,
    RowForEachColumn { size: usize },
    EachRowOnce,
    RoomForStarts { count: usize },
    TooLargeFor(Algorithm),
    NotTakenBy(Algorithm),
    NewerFormat,
    EmptyBoardsOnly,
    Unpredictable,
    TooLargeToCount,
    NoSolution,
    OutOfMemory,
}

impl OptionError {
    /// Refuses `value` for an option, or for an argument of this name.
    #[doc(hidden)]
    pub fn new(option: &'static str, value: &str, advice: Advice) -> Self {
        let mut quote: String = value.chars().take(LONGEST_QUOTE).collect();
        if quote.len() < value.len() {
            quote.push('…');
        }
        Self { option, quote, advice }
    }

    /// The name of the option at fault.
    pub fn option(&self) -> &str {
        self.option
    }

    /// The same, if it is an option and not an argument.
    #[doc(hidden)]
    pub fn name(&self) -> Option<OptionName> {
        OptionName::from_id(self.option)
    }

    /// The value that was refused, or its start.
    #[doc(hidden)]
    pub fn quote(&self) -> &str {
        &self.quote
    }

    /// What would be right.
    #[doc(hidden)]
    pub fn advice(&self) -> Advice {
        self.advice
    }
}

/// The API's messages are always in English. The page words the same errors from its catalogue.
impl fmt::Display for OptionError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { option, quote, advice } = self;
        let advice = match *advice {
            Advice::Whole { least, most: u64::MAX } => format!("use a whole number from {least}"),
            Advice::Whole { least, most } => {
                format!("use a whole number from {least} to {}", grouped(most))
            }
            Advice::Decimal { least, most: most @ ..1.0 } => {
                format!("use a number from {least} to {most}")
            }
            Advice::Decimal { least, most } => {
                format!("use a number from {least} to {}", grouped(most as u64))
            }
            Advice::OneOf(words) => format!("use one of {}", words.join(", ")),
            Advice::AnyOf(words) => format!("use any of {}; or none", words.join(", ")),
            Advice::Speed => "use a number of events a second from 0.25, or max".into(),
            Advice::Moment => "use a whole number from 0, or end, solution, dead-end or \
                backtrack; solution:2 is the second"
                .into(),
            Advice::Squares { last } => {
                format!("use row,col pairs with spaces between, each number from 0 to {last}")
            }
            Advice::Rows => "use the row for each column, counted from 0, as in \"1 3 0 2\"".into(),
            Advice::View => {
                "use the first row, the first column and the width, as in \"40 20 8\"".into()
            }
            Advice::RowForEachColumn { size } => {
                format!("use {size} rows, each from 0 to {}", size - 1)
            }
            Advice::EachRowOnce => "a population holds permutations, so use each row once".into(),
            Advice::RoomForStarts { count } => {
                format!("start has {count} boards, so use at least that many, or give fewer")
            }
            Advice::TooLargeFor(algorithm) => {
                let most = algorithm.method().max_size;
                format!("{} takes a whole number from 1 to {most}", algorithm.id())
            }
            Advice::NotTakenBy(algorithm) => {
                format!("{} takes none; leave {option} out, or use backtracking", algorithm.id())
            }
            Advice::NewerFormat => {
                "this copy reads format version 1, so open the link with a newer one".into()
            }
            Advice::EmptyBoardsOnly => "this mode works on empty boards, so leave it out".into(),
            Advice::Unpredictable => "it moves by chance, so for predict use hill-climbing, \
                min-conflicts or a depth-first method"
                .into(),
            Advice::TooLargeToCount => {
                "to count, use a size up to 20, or pin queens in all but 20 columns".into()
            }
            Advice::NoSolution => {
                "no solution exists for 2 or 3 queens, so use 1, or 4 or more".into()
            }
            Advice::OutOfMemory => "there is not enough memory, so use a smaller number".into(),
        };
        write!(formatter, "{option} cannot be \"{quote}\": {advice}.")
    }
}

impl std::error::Error for OptionError {}

/// A number in groups of three: `17,868`.
fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
