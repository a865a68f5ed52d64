//! Puts listed queens on a board. A list seldom says how large that is, or where counting starts.

use super::pieces::{Bounds, Piece};
use super::{ParseError, ParsedBoard, Reading};
use crate::MAX_SIZE;

/// The size of a chessboard.
const CHESS: usize = 8;

/// A queen's row and column as they were written.
pub(super) struct Pair {
    pub row: usize,
    pub col: usize,
    pub line: usize,
}

/// How we know which number of a pair is the row.
#[derive(PartialEq)]
pub(super) enum Order {
    Named,
    Assumed,
}

/// A board from pairs of numbers, which may count from 0 or 1.
pub(super) fn numbered(pieces: &[Piece], mut pairs: Vec<Pair>, order: Order) -> Reading {
    let Some(largest) = largest(&pairs) else { return Ok(None) };
    let (count, stated) = (pairs.len(), stated_size(pieces));
    let is_ours = is_our_json(pieces);
    let has_zero = pairs.iter().any(|pair| pair.row == 0 || pair.col == 0);
    // Most of a board would touch row or column 0, if there were one.
    let fills_board_from_one = match stated {
        Some(size) => largest == size,
        None => count >= 4 && (count >= largest || order == Order::Assumed),
    };
    let base = usize::from(!has_zero && !is_ours && fills_board_from_one);
    let size = stated.unwrap_or(largest + 1 - base);
    for pair in &mut pairs {
        (pair.row, pair.col) = (pair.row - base, pair.col - base);
    }
    let mut board = fill(&pairs, size, is_ours)?;
    if order == Order::Assumed {
        board.note(&format!("The pairs were read as (row, column), counted from {base}."));
    } else if !has_zero && !is_ours {
        board.note(&format!("Rows and columns were read as counted from {base}."));
    }
    if stated.is_none() && board.squares.len() != size {
        note_size(&mut board);
    }
    Ok(Some(board))
}

/// A board from ranks and files, which count from 1 at the bottom left.
pub(super) fn chess(pieces: &[Piece], mut squares: Vec<Pair>) -> Reading {
    let Some(largest) = largest(&squares) else { return Ok(None) };
    let stated = stated_size(pieces);
    let is_full = largest >= 4 && squares.len() >= largest;
    let size = stated.unwrap_or(if is_full { largest } else { largest.max(CHESS) });
    for square in &mut squares {
        // A rank above the board becomes a row below it, to be refused like any other.
        (square.row, square.col) = (size.checked_sub(square.row).unwrap_or(size), square.col - 1);
    }
    let mut board = fill(&squares, size, false)?;
    if stated.is_none() && largest != CHESS {
        note_size(&mut board);
    }
    Ok(Some(board))
}

/// The empty board of the stated size.
pub(super) fn no_queens(pieces: &[Piece]) -> Reading {
    let is_empty = |piece: &Piece| piece.tokens.last().is_some_and(|token| token.is(":"));
    let has_more_numbers = pieces.iter().skip(1).any(|piece| !piece.numbers().is_empty());
    let size = stated_size(pieces).filter(|_| is_empty(&pieces[0]) && !has_more_numbers);
    size.map(|size| ParsedBoard::empty(size, pieces[0].line)).transpose()
}

/// Whether the text starts like `{"size": 8, "squares": [...]}`, which always counts from 0.
pub(super) fn is_our_json(pieces: &[Piece]) -> bool {
    let has_key = |key| {
        let mut fragments = pieces.iter().filter(|piece| piece.bounds != Bounds::Brackets('{'));
        fragments.any(|piece| piece.tokens.windows(2).any(|two| two[0].is(key) && two[1].is(":")))
    };
    has_key("size") && has_key("squares")
}

/// The size, if the text gives it as `N = 8`, `size: 8`, `8x8` or `8-queens`.
fn stated_size(pieces: &[Piece]) -> Option<usize> {
    pieces.iter().find_map(|piece| {
        piece.tokens.windows(3).find_map(|three| {
            let [first, middle, last] = three else { return None };
            let is_assigned = first.is("n size") && middle.is("= :");
            let is_area = (middle.is("x") || middle.text == ['×']) && first.text == last.text;
            let is_title = middle.is("-") && last.is("queens");
            let size = if is_title { first } else { last }.number();
            size.filter(|&size| size > 0 && (is_assigned || is_area || is_title))
        })
    })
}

fn largest(pairs: &[Pair]) -> Option<usize> {
    pairs.iter().map(|pair| pair.row.max(pair.col)).max()
}

fn note_size(board: &mut ParsedBoard) {
    let size = board.size;
    board.note(&format!("The text gives no size, so the board was taken to be {size}×{size}."));
}

/// Places pairs that count from 0. Unless they are known to be one board, they may be several.
fn fill(pairs: &[Pair], size: usize, is_one_board: bool) -> Result<ParsedBoard, ParseError> {
    for pair in pairs {
        let farthest = pair.row.max(pair.col);
        if farthest >= MAX_SIZE {
            return Err(ParseError::too_large(pair.line));
        } else if farthest >= size {
            let cause = format!("A queen here is off the {size}×{size} board.");
            return Err(ParseError::at(pair.line, &cause));
        }
    }
    let mut board = ParsedBoard::empty(size, pairs[0].line)?;
    let is_several = !is_one_board && starts_with_full_board(pairs, size);
    let mut has_repeats = false;
    for pair in if is_several { &pairs[..size] } else { pairs } {
        has_repeats |= !board.place(pair.row, pair.col);
    }
    if is_several {
        board.note_more_boards();
    }
    if has_repeats {
        board.note("A square that is listed more than once was read as one queen.");
    }
    Ok(board)
}

/// Whether there are queens for two boards or more, and the first fill every row or every column.
fn starts_with_full_board(pairs: &[Pair], size: usize) -> bool {
    let (mut rows, mut cols) = (0_u32, 0_u32);
    for pair in pairs.iter().take(size) {
        (rows, cols) = (rows | 1 << pair.row, cols | 1 << pair.col);
    }
    let is_full = |lines: u32| lines.count_ones() as usize == size;
    size >= 4 && pairs.len() >= 2 * size && (is_full(rows) || is_full(cols))
}
