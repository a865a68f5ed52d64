//! Why a text could not be read as a board.

use std::fmt;

/// A word is quoted up to this many characters.
const LONGEST_QUOTE: usize = 20;

/// A text could not be read as a board. The message gives the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    line: Option<usize>,
    cause: String,
}

impl ParseError {
    /// The line at fault, counted from 1. `None` if the fault is with the text as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    #[inline(never)]
    pub(super) fn anywhere(cause: &str) -> Self {
        Self { line: None, cause: cause.into() }
    }

    #[inline(never)]
    pub(super) fn at(line: usize, cause: &str) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    /// Blames one word. `complaint` finishes the sentence, as in "is not a square".
    pub(super) fn quoting(line: usize, word: &[char], complaint: &str) -> Self {
        let mut cause = String::from('"');
        word.iter().take(LONGEST_QUOTE).for_each(|&letter| cause.push(letter));
        cause.push_str(if word.len() > LONGEST_QUOTE { "…\" " } else { "\" " });
        cause.push_str(complaint);
        Self { line: Some(line), cause }
    }

    pub(super) fn too_large(line: usize) -> Self {
        Self::at(line, "The board is larger than 32×32, the largest that can be read.")
    }

    pub(super) fn cut_short(line: usize) -> Self {
        Self::at(line, "The list was cut short; print all of it and paste it again.")
    }

    pub(super) fn not_square(line: usize, rows: usize, cols: usize) -> Self {
        Self::at(
            line,
            &format!("The grid reads as {cols} wide and {rows} high, but must be square."),
        )
    }

    pub(super) fn ragged(line: usize, width: usize, expected: usize) -> Self {
        Self::at(line, &format!("This row is {width} wide, but should be {expected} wide."))
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(formatter, "Line {line}: ")?;
        }
        formatter.write_str(&self.cause)
    }
}

impl std::error::Error for ParseError {}
