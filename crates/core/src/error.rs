//! The one way in which an option is refused.

use std::fmt;

/// A value is quoted up to this many characters, so that a garbled link gets a readable message.
const LONGEST_QUOTE: usize = 60;

/// An option's value was refused. The message names the option, the value and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionError {
    option: String,
    message: String,
}

impl OptionError {
    /// Refuses `value` for `option`. `advice` finishes the sentence, as in "use 0 or 1".
    #[doc(hidden)]
    pub fn new(option: &str, value: &str, advice: &str) -> Self {
        let mut quote: String = value.chars().take(LONGEST_QUOTE).collect();
        if quote.len() < value.len() {
            quote.push('…');
        }
        Self {
            option: option.into(),
            message: format!("{option} cannot be \"{quote}\": {advice}."),
        }
    }

    /// The name of the option at fault.
    pub fn option(&self) -> &str {
        &self.option
    }
}

impl fmt::Display for OptionError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for OptionError {}
