//! Cuts text into the stretches that may each hold one row, one list or one pair.

use super::tidy::{run_length, trim};
use super::tokens::{Kind, Token, tokenise};

/// What bounds a piece.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bounds {
    /// It is a whole line.
    Line,
    /// It is the part of a line that lies before, between or after brackets.
    Fragment,
    /// It is inside an innermost pair of brackets, which opens with this character. It may span
    /// lines.
    Brackets(char),
    /// It follows a bracket that the text never closes.
    Unclosed,
}

/// A stretch of tidy text with no brackets in it.
pub(super) struct Piece<'a> {
    pub text: &'a [char],
    pub tokens: Vec<Token<'a>>,
    pub bounds: Bounds,
    /// The line on which it starts.
    pub line: usize,
    /// How many cuts come before it. Blank lines and outer brackets show as jumps in this number.
    pub cuts: usize,
}

impl Piece<'_> {
    pub fn is_bracketed(&self) -> bool {
        matches!(self.bounds, Bounds::Brackets(_) | Bounds::Unclosed)
    }

    /// The piece's whole numbers, whatever lies between them.
    pub fn numbers(&self) -> Vec<usize> {
        self.tokens.iter().filter_map(Token::number).collect()
    }

    /// Whether it holds an ellipsis, or lacks its closing bracket.
    pub fn is_cut_short(&self) -> bool {
        self.bounds == Bounds::Unclosed
            || self.tokens.iter().any(|token| token.kind == Kind::Mark('…'))
    }
}

/// The pieces of a text that starts on `line`, without blank ones and the commas between brackets.
pub(super) fn split(mut text: &[char], mut line: usize) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut before = '\n';
    for cuts in 0.. {
        let mut length = run_length(text, |&letter| letter != '\n' && !is_bracket(letter));
        let ends_line = text.get(length).is_none_or(|&after| after == '\n');
        let mut bounds = if before == '\n' && ends_line { Bounds::Line } else { Bounds::Fragment };
        if matches!(before, '[' | '(' | '{') {
            let to_bracket = run_length(text, |&letter| !is_bracket(letter));
            match text.get(to_bracket) {
                Some(']' | ')' | '}') => (length, bounds) = (to_bracket, Bounds::Brackets(before)),
                None => (length, bounds) = (to_bracket, Bounds::Unclosed),
                Some(_) => {}
            }
        }
        let (whole, rest) = text.split_at(length);
        let inner = trim(whole);
        let is_glue = bounds == Bounds::Fragment
            && inner.iter().all(|letter| matches!(letter, ',' | ';' | ' ' | '\t'));
        if !inner.is_empty() && !is_glue {
            // A line keeps its indent, which is all that places the queens in some grids.
            let text = if bounds == Bounds::Line { whole } else { inner };
            pieces.push(Piece { text, tokens: tokenise(inner), bounds, line, cuts });
        }
        let [cut, rest @ ..] = rest else { break };
        line += whole.iter().filter(|&&letter| letter == '\n').count() + usize::from(*cut == '\n');
        (before, text) = (*cut, rest);
    }
    pieces
}

fn is_bracket(letter: char) -> bool {
    matches!(letter, '[' | ']' | '(' | ')' | '{' | '}')
}
