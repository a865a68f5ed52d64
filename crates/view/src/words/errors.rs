//! Why an option was refused, in the reader's language.

use nqueens_core::OptionError;
use nqueens_core::options::{Advice, OptionName};

use super::Words;
use crate::say;

impl Words {
    /// For an author: it names the option and the value as they were written.
    pub(crate) fn option_error(self, error: &OptionError) -> String {
        let advice = self.advice(error);
        say!(self, "option-error", option = error.option(), value = error.quote(), advice)
    }

    /// For a reader who used the controls: it speaks of things as the page does.
    pub(crate) fn refusal(self, error: &OptionError) -> String {
        match error.advice() {
            Advice::TooLargeFor(algorithm) => {
                let method = self.named("method", algorithm.id());
                say!(self, "refused-too-large", method, most = algorithm.method().max_size)
            }
            Advice::NotTakenBy(algorithm) => {
                let pins = error.name() == Some(OptionName::Pins);
                say!(
                    self,
                    "refused-constraint",
                    method = self.named("method", algorithm.id()),
                    pins
                )
            }
            Advice::EachRowOnce => say!(self, "refused-start"),
            Advice::Whole { .. } | Advice::Decimal { .. } | Advice::RoomForStarts { .. } => {
                let (option, advice) = (self.named("option", error.option()), self.advice(error));
                say!(self, "option-error", option, value = error.quote(), advice)
            }
            _ => self.option_error(error),
        }
    }

    /// What would be right instead.
    pub(crate) fn advice(self, error: &OptionError) -> String {
        // Options are written with a decimal point, and so with no grouping, in every language.
        let written = |number: f64| number.to_string();
        match error.advice() {
            Advice::Whole { least, most: u64::MAX } => say!(self, "advice-whole-from", least),
            Advice::Whole { least, most } => say!(self, "advice-whole", least, most),
            Advice::Decimal { least, most } => {
                say!(self, "advice-decimal", least = written(least), most = written(most))
            }
            Advice::OneOf(words) => say!(self, "advice-one-of", words = words.join(", ")),
            Advice::AnyOf(words) => say!(self, "advice-any-of", words = words.join(", ")),
            Advice::Speed => say!(self, "advice-speed"),
            Advice::Moment => say!(self, "advice-moment"),
            Advice::Squares { last } => say!(self, "advice-squares", last),
            Advice::Rows => say!(self, "advice-rows"),
            Advice::View => say!(self, "advice-view"),
            Advice::RowForEachColumn { size } => {
                say!(self, "advice-row-for-each-column", size, last = size - 1)
            }
            Advice::EachRowOnce => say!(self, "advice-each-row-once"),
            Advice::RoomForStarts { count } => say!(self, "advice-room-for-starts", count),
            Advice::TooLargeFor(algorithm) => {
                let most = algorithm.method().max_size;
                say!(self, "advice-too-large-for", method = algorithm.id(), most)
            }
            Advice::NotTakenBy(algorithm) => {
                say!(self, "advice-not-taken-by", method = algorithm.id(), option = error.option())
            }
            Advice::NewerFormat => say!(self, "advice-newer-format"),
            Advice::EmptyBoardsOnly => say!(self, "advice-empty-boards-only"),
            Advice::Unpredictable => say!(self, "advice-unpredictable"),
            Advice::TooLargeToCount => say!(self, "advice-too-large-to-count"),
            Advice::NoSolution => say!(self, "advice-no-solution"),
            Advice::OutOfMemory => say!(self, "advice-out-of-memory"),
        }
    }
}
