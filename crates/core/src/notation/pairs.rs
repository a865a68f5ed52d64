//! Queens given as a row and a column: under a header, by name, or as bare pairs.

use super::pieces::{Bounds, Piece};
use super::placement::{self, Order, Pair};
use super::tidy::has;
use super::tokens::{Kind, Token};
use super::{ParseError, Reading};

const ROW: &str = "row r rank";
const COL: &str = "col column c file";

/// A table whose header, such as `col,row`, says which number is which.
pub(super) fn read_table(pieces: &[Piece]) -> Reading {
    let mut header: Option<(usize, usize, usize)> = None;
    let mut pairs = Vec::new();
    let mut misfit = None;
    for piece in pieces {
        let fields: Vec<&Token> = piece.tokens.iter().filter(|token| !token.is_mark()).collect();
        if !fields.iter().any(|field| field.is_numeric()) {
            let place_of = |names| fields.iter().position(|field| field.is(names));
            if let (Some(row), Some(col), ..=5) = (place_of(ROW), place_of(COL), fields.len()) {
                header = Some((row, col, fields.len()));
            }
            continue;
        }
        let Some((row, col, width)) = header else { continue };
        // One field more than the header has is an index, as pandas prints it.
        let index = usize::from(fields.len() == width + 1);
        let number = |place: usize| fields.get(place + index)?.number();
        match (number(row), number(col)) {
            (Some(row), Some(col)) if fields.len() <= width + 1 => {
                if let Some(line) = misfit {
                    return Err(not_a_pair(line));
                }
                pairs.push(Pair { row, col, line: piece.line });
            }
            _ if pairs.is_empty() && fields.len() > width + 1 => header = None,
            _ if piece.bounds != Bounds::Line => {}
            _ if fields[0].is_numeric() => return Err(not_a_pair(piece.line)),
            // A footer, unless more pairs follow.
            _ => misfit = Some(piece.line),
        }
    }
    let mut reading = placement::numbered(pieces, pairs, Order::Named)?;
    if let (Some(board), Some(line)) = (&mut reading, misfit) {
        board.note(&format!("Line {line} was read as a footer, not as a queen."));
    }
    Ok(reading)
}

/// Numbers that follow their names: `{"row": 0, "col": 1}`, or "Queen 1 is in column 2, row 4".
pub(super) fn read_named(pieces: &[Piece]) -> Reading {
    let mut pairs = Vec::new();
    let (mut row, mut col) = (None, None);
    // Where a name first went without its partner, and where the latest name was.
    let (mut misfit, mut line) = (None, 0);
    for piece in pieces {
        let mut name: Option<&Token> = None;
        for token in piece.tokens.iter().filter(|token| !token.is_mark()) {
            if token.is_numeric() && name.is_some_and(Token::is_numeric) && pairs.is_empty() {
                // In "row: 1 3 0 2" the name belongs to a whole list.
                (row, col) = (None, None);
            }
            let slot = match name.replace(token) {
                Some(name) if token.is_numeric() && name.is(ROW) => &mut row,
                Some(name) if token.is_numeric() && name.is(COL) => &mut col,
                _ => continue,
            };
            if slot.is_some() {
                misfit = misfit.or(Some(line));
            }
            line = piece.line;
            *slot = Some(token.number());
            if let (Some(named_row), Some(named_col)) = (row, col) {
                let (Some(named_row), Some(named_col)) = (named_row, named_col) else {
                    return Err(not_a_pair(line));
                };
                pairs.push(Pair { row: named_row, col: named_col, line });
                (row, col) = (None, None);
            }
        }
    }
    match misfit.or(row.or(col).map(|_| line)) {
        Some(line) if !pairs.is_empty() => Err(not_a_pair(line)),
        _ if pairs.is_empty() && placement::is_our_json(pieces) => placement::no_queens(pieces),
        _ => placement::numbered(pieces, pairs, Order::Named),
    }
}

/// Pairs with no names, or just one: `(0, 1), (1, 3)`, `0,1 1,3`, `{0: 1, 1: 3}`, "Column 0: 1".
pub(super) fn read_bare(pieces: &[Piece]) -> Reading {
    // Beside pairs in brackets, any on the rest of the line are just numbering.
    let has_brackets = pieces.iter().any(|piece| piece.is_bracketed() && holds_pairs(piece));
    let mut pairs = Vec::new();
    let mut first: Option<&Piece> = None;
    let mut order = Order::Assumed;
    for piece in pieces.iter().filter(|piece| piece.is_bracketed() || !has_brackets) {
        if !holds_pairs(piece) {
            continue;
        }
        first = first.or(Some(piece));
        let col_is_first = names_col_first(piece);
        if col_is_first.is_some() {
            order = Order::Named;
        }
        for two in piece.numbers().chunks_exact(2) {
            let (row, col) = if col_is_first == Some(true) { (1, 0) } else { (0, 1) };
            pairs.push(Pair { row: two[row], col: two[col], line: piece.line });
        }
    }
    let Some(first) = first else { return Ok(None) };
    // One pair is more likely to be a list of two rows, or a time beside the real board.
    let is_lone_tuple = first.bounds == Bounds::Brackets('(') || first.bounds == Bounds::Line;
    if pairs.len() == 1 && !(is_lone_tuple && pieces.iter().all(|p| p.numbers().len() < 3)) {
        return Ok(None);
    }
    for piece in pieces {
        let tokens = &piece.tokens;
        let starts_with_number = tokens.first().is_some_and(Token::is_numeric);
        if piece.is_cut_short() && (starts_with_number || tokens.iter().all(Token::is_mark)) {
            return Err(ParseError::cut_short(piece.line));
        }
        let ends_like_pair =
            matches!(&tokens[..], [.., comma, last] if comma.is(",") && last.is_numeric());
        // A number alone on a line before the pairs is the size or the count.
        let is_heading = piece.cuts < first.cuts && tokens.len() == 1;
        let is_meant_as_pair = (starts_with_number || ends_like_pair) && !is_heading;
        if piece.bounds == first.bounds && is_meant_as_pair && !holds_pairs(piece) {
            return Err(not_a_pair(piece.line));
        }
    }
    placement::numbered(pieces, pairs, order)
}

/// Whether the piece is two numbers, or a chain in which one mark joins and another separates.
fn holds_pairs(piece: &Piece) -> bool {
    let mut gaps = Vec::new();
    let mut gap = ' ';
    let mut has_label = false;
    for token in &piece.tokens {
        match token.kind {
            Kind::Number(_) => gaps.push(std::mem::replace(&mut gap, ' ')),
            Kind::Mark(mark) if gap == ' ' && mark != '_' => gap = mark,
            Kind::Mark(_) => {}
            Kind::Word if token.is("q x y queen is in at row col column") => {}
            Kind::Word if gaps.is_empty() => has_label = true,
            Kind::Word | Kind::OddNumber => return false,
        }
    }
    match gaps[..] {
        [_, _] => !has_label && piece.bounds != Bounds::Fragment,
        [_, joiner, separator, ..] => {
            let mut chain = gaps.chunks(2).skip(1);
            joiner != separator && chain.all(|two| two == [separator, joiner])
        }
        _ => false,
    }
}

/// Which number is the column, if a name says so. In `row[0] = 1` the name is no guide.
fn names_col_first(piece: &Piece) -> Option<bool> {
    let name = piece.tokens.iter().position(|token| token.is("row col column"))?;
    let names_second = piece.tokens[..name].iter().any(Token::is_numeric);
    (!has(piece.text, '=')).then(|| piece.tokens[name].is(ROW) == names_second)
}

fn not_a_pair(line: usize) -> ParseError {
    ParseError::at(line, "Each queen needs one row and one column, as whole numbers from 0 or 1.")
}
