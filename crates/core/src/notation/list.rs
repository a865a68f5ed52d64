//! Lists that give the row for each column: `[1, 3, 0, 2]`, `2413`, or one number to a line.

use super::pieces::{Bounds, Piece};
use super::tokens::{Kind, Token, after_label};
use super::{ParseError, ParsedBoard, Reading};

/// The ways in which programs print a column with no queen.
const NO_QUEEN: &str = "null none nil nan undefined -1";

/// A stretch of text that may be the list. An entry is `None` for an empty column.
struct List {
    entries: Vec<Option<usize>>,
    line: usize,
    /// What is wrong with it, should it turn out to be the list.
    fault: Option<ParseError>,
}

pub(super) fn read(pieces: &[Piece]) -> Reading {
    read_best(pieces, false)
}

/// Reads a list that we wrote, whose meaning is known and so needs no note.
pub(super) fn read_ours(pieces: &[Piece]) -> Reading {
    read_best(pieces, true)
}

/// Titles and timings hold numbers too, so the first of the longest lists is taken.
fn read_best(pieces: &[Piece], is_ours: bool) -> Reading {
    let lists = find_lists(pieces);
    let Some(mut best) = lists.first() else { return Ok(None) };
    for list in &lists {
        if list.merit() > best.merit() {
            best = list;
        }
    }
    let mut board = best.to_board(is_ours)?;
    let is_rival = |list: &&List| list.entries.len() > 1 && list.fault.is_none();
    if lists.iter().filter(is_rival).count() > 1 {
        let line = best.line;
        board.note(&format!(
            "The text holds more than one list; the first of the longest, on line {line}, was read."
        ));
    }
    Ok(Some(board))
}

fn find_lists(pieces: &[Piece]) -> Vec<List> {
    let mut lists = Vec::new();
    let mut one_to_a_line = List { entries: Vec::new(), line: 0, fault: None };
    let mut digit_strings = Vec::new();
    for piece in pieces {
        let tokens = if piece.is_bracketed() { &piece.tokens } else { after_label(&piece.tokens) };
        let Some(mut list) = List::of(piece, tokens) else { continue };
        if list.entries.len() > 1 {
            lists.push(list);
        } else if let Some(digits) = digit_string(tokens) {
            list.entries = digits;
            digit_strings.push(list);
        } else if piece.is_bracketed() {
            // One number in round brackets is a call or an aside, and no list.
            lists.extend((piece.bounds != Bounds::Brackets('(')).then_some(list));
        } else if piece.bounds == Bounds::Line && tokens.len() == piece.tokens.len() {
            if one_to_a_line.entries.is_empty() {
                one_to_a_line.line = piece.line;
            }
            one_to_a_line.entries.push(list.entries[0]);
            one_to_a_line.fault = one_to_a_line.fault.or(list.fault);
        }
    }
    // One number by itself is a count, unless it can be the row of a 1×1 board.
    if !matches!(one_to_a_line.entries[..], [] | [Some(2..)]) {
        lists.push(one_to_a_line);
    }
    // Beside a real list, a long number is a count or a time.
    let has_real_list = lists.iter().any(|list| list.entries.len() > 3);
    if has_real_list || digit_strings.is_empty() { lists } else { digit_strings }
}

/// The digits of a number such as `2413`, if it is long enough to be more than a row.
fn digit_string(tokens: &[Token]) -> Option<Vec<Option<usize>>> {
    let digits = tokens.iter().find(|token| token.is_numeric())?.text;
    let mut entries = Vec::new();
    for digit in digits {
        entries.push(Some(digit.to_digit(10)? as usize));
    }
    (entries.len() > 2).then_some(entries)
}

impl List {
    /// The list that these tokens of the piece make. `None` if they are prose.
    fn of(piece: &Piece, tokens: &[Token]) -> Option<Self> {
        let line = piece.line;
        let mut list = Self { entries: Vec::new(), line, fault: None };
        let is_entry = |token: &Token| token.is_numeric() || token.is(NO_QUEEN);
        let last = tokens.iter().rposition(is_entry)?;
        let (mut words, mut field_is_empty) = (0, true);
        for (index, token) in tokens.iter().enumerate() {
            let is_within = piece.is_bracketed() || !list.entries.is_empty() && index <= last;
            let is_loose = field_is_empty || !token.is_attached;
            match token.kind {
                Kind::Number(row) => list.entries.push(Some(row)),
                _ if token.is(NO_QUEEN) => list.entries.push(None),
                Kind::Mark(',') if field_is_empty && is_within => list.entries.push(None),
                Kind::Mark('_' | '?' | '-' | '.') if is_loose && is_within => {
                    list.entries.push(None)
                }
                Kind::Mark(',' | ';' | '|' | '-' | '.' | '>' | '…') => {}
                Kind::Word | Kind::Mark(_) if !is_within => {
                    words += usize::from(token.kind == Kind::Word);
                    continue;
                }
                _ => {
                    words += usize::from(token.kind != Kind::OddNumber);
                    list.entries.push(None);
                    let fault =
                        ParseError::quoting(line, token.text, "is not the number of a row.");
                    list.fault = list.fault.or(Some(fault));
                }
            }
            field_is_empty = token.kind == Kind::Mark(',');
        }
        if piece.is_cut_short() {
            list.fault = Some(ParseError::cut_short(line));
        }
        let numbers = tokens.iter().filter(|token| is_entry(token)).count();
        (words == 0 || numbers > 2 && (numbers > words || list.fault.is_none())).then_some(list)
    }

    /// Longer is better, and a list that just counts up is more likely to be column labels.
    fn merit(&self) -> usize {
        let counts_up = self.entries.windows(2).all(|two| two[0].map(|row| row + 1) == two[1]);
        2 * self.entries.len() + usize::from(!counts_up)
    }

    fn to_board(&self, is_ours: bool) -> Result<ParsedBoard, ParseError> {
        let size = self.entries.len();
        let mut board = ParsedBoard::empty(size, self.line)?;
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let has = |row| self.entries.contains(&Some(row));
        let base = usize::from(has(size) && !has(0));
        for (col, entry) in self.entries.iter().enumerate() {
            let Some(row) = *entry else { continue };
            if row >= size + base {
                let last = size - 1;
                let cause = format!(
                    "A list of {size} takes rows from 0 to {last} or from 1 to {size}, \
                     but this one goes beyond that."
                );
                return Err(ParseError::at(self.line, &cause));
            }
            board.place(row - base, col);
        }
        if !board.squares.is_empty() && (!is_ours || base == 1) {
            board.note(&format!(
                "The list of {size} was read as the row for each column, counted from {base}."
            ));
        }
        Ok(board)
    }
}
