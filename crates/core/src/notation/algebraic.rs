//! Squares by their chess names, such as `c5` or `Qd8`. Rank 1 is the bottom row.

use super::pieces::Piece;
use super::placement::{self, Pair};
use super::tidy::{has, trim};
use super::tokens::{Kind, Token, after_label};
use super::{ParseError, Reading};

pub(super) fn read(pieces: &[Piece]) -> Reading {
    let mut squares = Vec::new();
    let mut typo = None;
    for piece in pieces {
        let line = piece.line;
        let before = squares.len();
        let (mut strays, mut first_stray) = (0, None);
        let mut tokens = after_label(&piece.tokens);

        while let [token, rest @ ..] = tokens {
            tokens = rest;
            let rank = rest.first().filter(|next| next.is_attached).and_then(Token::number);
            if let (Some(file), Some(rank)) = (file(token), rank) {
                squares.push(Pair { row: rank, col: file, line });
                tokens = &rest[1..];
            } else if !token.is_mark() && !token.is("and") {
                strays += 1;
                // Plain words may lead up to the first square.
                if squares.len() > before || rank.is_some() || token.is_numeric() {
                    first_stray = first_stray.or(Some(token.text));
                }
            }
        }
        let found = squares.len() - before;
        if strays > 0 && found < 2 {
            // A title may hold one such word by chance, but is longer than a mistyped square.
            squares.truncate(before);
            if piece.tokens.len() > 1 && trim(piece.text).len() <= 4 && !has(piece.text, '=') {
                typo = Some(not_a_square(line, trim(piece.text)));
            }
        } else if let Some(word) = first_stray {
            return Err(not_a_square(line, word));
        } else if found > 0 && piece.is_cut_short() {
            return Err(ParseError::cut_short(line));
        }
    }
    // Beside a list of rows, a lone `x1` or `n8` is its name.
    if squares.len() < 2 && pieces.iter().any(|piece| piece.numbers().len() > 1) {
        return Ok(None);
    }
    if let Some(error) = typo.filter(|_| !squares.is_empty()) {
        return Err(error);
    }
    placement::chess(pieces, squares)
}

/// The file that a word such as `c` or `qc` names, counted from 1.
fn file(word: &Token) -> Option<usize> {
    let (Kind::Word, &([file] | ['q', file])) = (word.kind, word.text) else { return None };
    Some(file as usize - 'a' as usize + 1)
}

fn not_a_square(line: usize, word: &[char]) -> ParseError {
    ParseError::quoting(line, word, "is not a square such as c5.")
}
