//! Cuts text into the stretches that may each hold one row, one list or one pair.

use std::cell::Cell;

use super::tidy::{Tidy, run_length, trim};
use super::tokens::{Kind, Token, mentions, tokenise};

/// The words that say that a line is about queens.
pub(super) const QUEEN_WORDS: &str = "q qs queen queens";

/// The words of a log that follows a search, and of its lines that put a queen down.
const SEARCH_WORDS: &str =
    "try trying checking remove removing removed backtrack backtracking undo";
const PLACING_WORDS: &str = "place placing placed";

/// The pieces that no reader has taken yet, and what is known of the text as a whole.
pub(super) struct Text<'a> {
    pub pieces: Vec<Piece<'a>>,
    /// The size that the caller expects.
    pub expected: Option<usize>,
    /// Whether it is one piece, with nothing beside it but its size or a word for queens. Only then
    /// is a lone value a board.
    pub is_bare: bool,
    /// Whether it holds the source of a program.
    pub has_code: bool,
    /// Whether a program printed it. What is damage in a person's text may then be its mistake.
    pub is_output: bool,
}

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
    pub line: usize,
    pub last_line: usize,
    /// How many brackets are open around it.
    pub depth: usize,
    /// How many brackets that hold others have closed before it.
    pub section: usize,
    /// How many outermost brackets have opened, up to here.
    pub outermost: usize,
    /// The word before its brackets, as in `queens: [1, 3]`.
    pub name: &'a [char],
    /// Whether that word touches them, as in `range(0, 6)`.
    pub is_call: bool,
    /// The size of its board: the expected one, or else the one that the text last stated.
    pub size: Option<usize>,
    taken: Cell<bool>,
}

impl Piece<'_> {
    pub fn is_bracketed(&self) -> bool {
        matches!(self.bounds, Bounds::Brackets(_) | Bounds::Unclosed)
    }

    /// Whether it holds an ellipsis, or lacks its closing bracket.
    pub fn is_cut_short(&self) -> bool {
        self.bounds == Bounds::Unclosed
            || self.tokens.iter().any(|token| token.kind == Kind::Mark('…'))
    }

    /// Whether no other line and no outer bracket lies between the two.
    pub fn follows(&self, earlier: &Self) -> bool {
        self.section == earlier.section && self.line <= earlier.last_line + 1
    }

    /// The token after `key:`.
    pub fn value_of(&self, key: &str) -> Option<&Token<'_>> {
        let is_entry = |three: &&[Token]| three[1].kind == Kind::Mark(':') && three[0].is(key);
        self.tokens.windows(3).find(is_entry).map(|three| &three[2])
    }

    /// Keeps it from later readers, and gives its first and last lines.
    pub fn take(&self) -> (usize, usize) {
        self.taken.set(true);
        (self.line, self.last_line)
    }

    pub fn is_taken(&self) -> bool {
        self.taken.get()
    }
}

impl<'a> Text<'a> {
    pub fn new(tidy: &'a Tidy, expected: Option<usize>) -> Self {
        let has_code = tidy.statements > 1;
        let mut pieces = split(&tidy.chars, has_code);
        drop_moves(&mut pieces);
        let mut size = pieces.iter().find_map(stated_size);
        let mut values = tidy.statements;
        for piece in &mut pieces {
            let stated = stated_size(piece);
            size = stated.or(size);
            piece.size = expected.or(size);
            let is_name = piece.bounds == Bounds::Fragment && mentions(&piece.tokens, QUEEN_WORDS);
            values += usize::from(stated.is_none() && !is_name);
        }
        Self { pieces, expected, is_bare: values <= 1, has_code, is_output: false }
    }
}

/// Leaves out the moves of a search, such as "Removing queen at (2, 3)". Together they are no board.
fn drop_moves(pieces: &mut Vec<Piece>) {
    let tells = |line: &[Piece], words| {
        let tokens = line.iter().flat_map(|piece| &piece.tokens);
        line.iter().any(|piece| mentions(&piece.tokens, words))
            && matches!(tokens.filter(|token| token.is_numeric()).count(), 2 | 3)
    };
    let lines = || pieces.chunk_by(|a, b| a.line == b.line);
    if lines().any(|line| tells(line, SEARCH_WORDS)) {
        for line in lines().filter(|line| tells(line, SEARCH_WORDS) || tells(line, PLACING_WORDS)) {
            line.iter().for_each(|piece| _ = piece.take());
        }
        pieces.retain(|piece| !piece.is_taken());
    }
}

/// The size, if the piece gives it as `N = 8`, `size: 8`, `8x8` or `8-queens`.
fn stated_size(piece: &Piece) -> Option<usize> {
    piece.tokens.windows(3).find_map(|three| {
        let [first, middle, last] = three else { return None };
        let (size, is_stated) = match (first.kind, middle.text, last.kind) {
            (Kind::Word, ['=' | ':'], Kind::Number(size)) => (size, first.is("n size")),
            (Kind::Number(size), ['x' | '×'], _) => (size, first.text == last.text),
            (Kind::Number(size), ['-'], Kind::Word) => (size, last.is("queens")),
            _ => return None,
        };
        (is_stated && size > 0).then_some(size)
    })
}

/// The pieces of a text, without blank lines and the commas between brackets. In source code, what
/// is assigned to a variable is part of the program, and is left out too.
fn split(mut text: &[char], has_code: bool) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let (mut line, mut depth, mut section, mut outermost) = (1, 0_usize, 0, 0);
    // The latest cut, the text before it, and the depth outside any value that is being assigned.
    let (mut before, mut lead_in, mut assigned_at) = ('\n', &text[..0], None);
    loop {
        let (length, bounds) = measure(text, before);
        let (whole, rest) = text.split_at(length);
        let inner = trim(whole);
        let last_line = line + whole.iter().filter(|&&letter| letter == '\n').count();
        let is_glue = bounds == Bounds::Fragment
            && inner.iter().all(|letter| matches!(letter, ',' | ';' | ' ' | '\t'));
        let is_blank = bounds == Bounds::Line && inner.is_empty();
        if !is_blank && !is_glue && assigned_at.is_none() {
            pieces.push(Piece {
                // A line keeps its indent, which is all that places the queens in some grids.
                text: if bounds == Bounds::Line { whole } else { inner },
                tokens: tokenise(inner),
                bounds,
                line,
                last_line,
                depth,
                section,
                outermost,
                name: last_word(lead_in),
                is_call: lead_in.last().is_some_and(char::is_ascii_alphanumeric),
                size: None,
                taken: Cell::new(false),
            });
        }
        let [cut, rest @ ..] = rest else { return pieces };
        (line, lead_in) = (last_line, &whole[..0]);
        match cut {
            '\n' => line += 1,
            '[' | '(' | '{' => {
                let is_assigned = has_code && inner.last() == Some(&'=');
                assigned_at = assigned_at.or(is_assigned.then_some(depth));
                outermost += usize::from(depth == 0);
                (depth, lead_in) = (depth + 1, whole);
            }
            _ => {
                depth = depth.saturating_sub(1);
                section += usize::from(!matches!(bounds, Bounds::Brackets(_)));
                assigned_at = assigned_at.filter(|&outside| outside < depth);
            }
        }
        (before, text) = (*cut, rest);
    }
}

/// The length and bounds of the piece that starts `text`, after the cut `before`.
fn measure(text: &[char], before: char) -> (usize, Bounds) {
    if matches!(before, '[' | '(' | '{') {
        let length = run_length(text, |&letter| !is_bracket(letter));
        match text.get(length) {
            Some(']' | ')' | '}') => return (length, Bounds::Brackets(before)),
            None => return (length, Bounds::Unclosed),
            Some(_) => {}
        }
    }
    let length = run_length(text, |&letter| letter != '\n' && !is_bracket(letter));
    let ends_line = text.get(length).is_none_or(|&after| after == '\n');
    (length, if before == '\n' && ends_line { Bounds::Line } else { Bounds::Fragment })
}

/// The word at the end of `text`, before any `:` or `=`.
fn last_word(mut text: &[char]) -> &[char] {
    while let [rest @ .., ' ' | ':' | '='] = text {
        text = rest;
    }
    text.rsplit(|letter| !letter.is_ascii_lowercase()).next().unwrap_or_default()
}

fn is_bracket(letter: char) -> bool {
    matches!(letter, '[' | ']' | '(' | ')' | '{' | '}')
}
