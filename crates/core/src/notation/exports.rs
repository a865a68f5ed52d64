//! Our own files: the SVG picture, and states and events as JSON or JSON Lines.
//!
//! These are searched in the raw text, because a trace's first solution may lie deep inside it.

use super::tidy::tidy;
use super::{ParseError, Reading, fen, list, pieces};

pub(super) fn read(text: &str) -> Reading {
    let bytes = text.as_bytes();
    if let Some(start) = bytes.windows(9).position(|tag| tag.eq_ignore_ascii_case(b"<desc>FEN")) {
        let chars = excerpt(text, start + "<desc>".len(), b'<');
        return fen::read(&pieces::split(&chars, line_at(bytes, start)));
    }
    let found = scan_json(bytes);
    let Some(start) = found.queens else {
        let cause = "This trace holds no solution; paste one that does, or a board.";
        return if found.has_events { Err(ParseError::anywhere(cause)) } else { Ok(None) };
    };
    let chars = excerpt(text, start, b']');
    let mut reading = list::read_ours(&pieces::split(&chars, line_at(bytes, start)))?;
    match &mut reading {
        Some(board) if found.has_others && found.has_events => {
            board.note("The text is a trace of events; its first solution was read.");
        }
        Some(board) if found.has_others => board.note_more_boards(),
        _ => {}
    }
    Ok(reading)
}

/// What the outermost JSON objects of a text hold.
#[derive(Default)]
struct Found {
    /// Where the `queens` list of the first state or solution starts.
    queens: Option<usize>,
    has_events: bool,
    /// Whether there are objects besides that one.
    has_others: bool,
}

fn scan_json(bytes: &[u8]) -> Found {
    let mut found = Found::default();
    let mut depth = 0_usize;
    let (mut queens, mut holds_board) = (None, false);
    for (index, byte) in bytes.iter().enumerate() {
        match byte {
            b'{' if found.queens.is_some() => return Found { has_others: true, ..found },
            b'{' => depth += 1,
            b'}' if depth == 1 && holds_board && queens.is_some() => found.queens = queens,
            b'}' if depth == 1 => (depth, queens, holds_board) = (0, None, false),
            b'}' => depth = depth.saturating_sub(1),
            b'"' if depth == 1 => {
                let rest = &bytes[index + 1..];
                if let Some(value) = value_of(rest, b"type\"") {
                    let is_solution = strip_word(value, b"\"solution\"").is_some();
                    let is_queen = strip_word(value, b"\"queen\"").is_some();
                    holds_board |= is_solution;
                    found.has_events |= !is_queen;
                    found.has_others |= !is_solution;
                }
                holds_board |= value_of(rest, b"position\"").is_some();
                if let Some(value @ [b'[', ..]) = value_of(rest, b"queens\"") {
                    queens = Some(bytes.len() - value.len());
                }
            }
            _ => {}
        }
    }
    found
}

/// What follows the colon, if `bytes` starts with this key.
fn value_of<'a>(bytes: &'a [u8], key: &[u8]) -> Option<&'a [u8]> {
    strip_word(strip_word(bytes, key)?, b":")
}

/// What follows `word` and any spaces, if `bytes` starts with it.
fn strip_word<'a>(bytes: &'a [u8], word: &[u8]) -> Option<&'a [u8]> {
    let (start, rest) = bytes.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then(|| rest.trim_ascii_start())
}

/// The tidy text from `start` up to and including the byte `last`.
fn excerpt(text: &str, start: usize, last: u8) -> Vec<char> {
    let rest = text.get(start..).unwrap_or_default();
    let end = rest.bytes().position(|byte| byte == last).map_or(rest.len(), |index| index + 1);
    tidy(rest.get(..end).unwrap_or_default()).0
}

fn line_at(bytes: &[u8], offset: usize) -> usize {
    1 + bytes.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
