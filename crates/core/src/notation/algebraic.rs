//! Squares by their chess names, such as `c5` or `Qd8`. Rank 1 is the bottom row.

use super::pieces::Piece;
use super::placement::{self, Pair};
use super::tokens::{Kind, Token, after_label};
use super::{ParseError, Reading};

pub(super) fn read(pieces: &[Piece]) -> Reading {
    let mut squares = Vec::new();
    for piece in pieces {
        let line = piece.line;
        let before = squares.len();
        let (mut strays, mut first_stray) = (0, None);
        let mut tokens = after_label(&piece.tokens);
        while let [token, rest @ ..] = tokens {
            tokens = rest;
            if let Some((file, rank)) = rest.first().and_then(|next| square(token, next)) {
                squares.push(Pair { row: rank, col: file, line });
                tokens = &rest[1..];
            } else if !token.is_mark() && !token.is("and queens queen on at") {
                strays += 1;
                first_stray = first_stray.or(Some(token.text));
            }
        }
        let found = squares.len() - before;
        match first_stray {
            // A title may hold one such word by chance.
            Some(_) if found < 2 || found < strays => squares.truncate(before),
            Some(word) => {
                return Err(ParseError::quoting(line, word, "is not a square such as c5."));
            }
            None if found > 0 && piece.is_cut_short() => return Err(ParseError::cut_short(line)),
            None => {}
        }
    }
    // Beside a list of rows, a lone `x1` or `n8` is its name.
    if squares.len() < 2 && pieces.iter().any(|piece| piece.numbers().len() > 1) {
        return Ok(None);
    }
    placement::chess(pieces, squares)
}

/// The file and the rank, both from 1, if these two tokens name a square.
fn square(letters: &Token, digits: &Token) -> Option<(usize, usize)> {
    let (Kind::Word, &([file] | ['q', file])) = (letters.kind, letters.text) else { return None };
    let rank = digits.number().filter(|_| digits.is_attached)?;
    Some((file as usize - 'a' as usize + 1, rank))
}
