//! FEN: ranks from the top with slashes between, in which a number is that many empty squares.

use super::pieces::{Bounds, Piece};
use super::tidy::{has, is_one_of, split};
use super::tokens::digits;
use super::{ParseError, ParsedBoard, Reading};

pub(super) fn read(pieces: &[Piece]) -> Reading {
    let mut first: Option<ParsedBoard> = None;
    for piece in pieces {
        let is_alone = pieces.len() == 1 && piece.bounds == Bounds::Line;
        if !is_alone && !has(piece.text, '/') {
            continue;
        }
        let mut words = split(piece.text, &[' ', '\t', '\n', ',', ';', ':', '=', '<', '>']);
        words.retain(|word| !word.is_empty());
        // Alone, or named as FEN, even `2/2` and `1` are boards rather than a count.
        let is_named = words.len() > 1 && is_one_of(words[0], "fen");
        let is_certain = is_alone && (is_named || words.len() == 1 || is_full_record(&words));
        for (index, word) in words.iter().enumerate() {
            if !is_fen(word, is_certain && index == usize::from(is_named)) {
                continue;
            }
            if let Some(board) = &mut first {
                board.note_more_boards();
                return Ok(first);
            }
            let mut board = read_ranks(word, piece.line)?;
            if words == [['1']] {
                board.note("The 1 was read as FEN for one empty square.");
            }
            first = Some(board);
        }
    }
    Ok(first)
}

/// Whether the side to move and the castling rights follow the first word.
fn is_full_record(words: &[&[char]]) -> bool {
    matches!(words, [_, ['w' | 'b'], ['-'], ..])
}

/// Tells FEN, even with mistakes in it, from a date, a path or "solution 2/2".
fn is_fen(word: &[char], is_certain: bool) -> bool {
    let ranks = split(word, &['/']);
    let is_rank = |rank: &&[char]| {
        rank.iter().all(|c| matches!(c, '0'..='9' | '.' | 'q' | 'k' | 'r' | 'b' | 'n' | 'p'))
    };
    let sound_ranks = ranks.iter().filter(|rank| !rank.is_empty() && is_rank(rank)).count();
    let is_empty_board = ranks.iter().all(|rank| digits(rank) == (ranks.len(), rank.len()));
    match ranks.len() {
        1 => is_certain && is_one_of(word, "1 q"),
        2 => sound_ranks == 2 && is_certain && (has(word, 'q') || is_empty_board),
        count => sound_ranks + 1 >= count && has(word, 'q') || is_empty_board,
    }
}

fn read_ranks(word: &[char], line: usize) -> Result<ParsedBoard, ParseError> {
    let ranks = split(word.strip_suffix(&['/']).unwrap_or(word), &['/']);
    let mut board = ParsedBoard::empty(ranks.len(), line)?;
    for (row, &rank) in ranks.iter().enumerate() {
        let (mut rest, mut col) = (rank, 0);
        while !rest.is_empty() && col <= board.size {
            let (squares, length) = match rest[0] {
                '0'..='9' => digits(rest),
                '.' => (1, 1),
                'q' => {
                    board.place(row, col);
                    (1, 1)
                }
                _ => {
                    return Err(ParseError::quoting(line, rank, "holds a piece that is no queen."));
                }
            };
            (rest, col) = (&rest[length..], col + squares);
        }
        if col != board.size {
            let size = board.size;
            let complaint = format!("should cover {size} squares, as the FEN has {size} ranks.");
            return Err(ParseError::quoting(line, rank, &complaint));
        }
    }
    Ok(board)
}
