//! Finds the rows of a grid among the pieces, and the cells in each row.

use super::pieces::{Bounds, Piece};
use super::tidy::{has, is_one_of, run_length, split, trim};
use super::tokens::{Kind, number};

/// A square of a grid, or a label beside it: one character, or a number of up to two digits.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cell(u32);

pub(super) const BLANK: Cell = Cell::symbol(' ');
pub(super) const DOT: Cell = Cell::symbol('.');
pub(super) const QUEEN: Cell = Cell::symbol('q');
pub(super) const ZERO: Cell = Cell(0);
pub(super) const ONE: Cell = Cell(1);

impl Cell {
    /// Values below this are numbers; the rest are characters, moved up by this much.
    const NUMBERS: u32 = 100;

    const fn symbol(letter: char) -> Self {
        match letter {
            '0'..='9' => Self(letter as u32 - '0' as u32),
            _ => Self(letter as u32 + Self::NUMBERS),
        }
    }

    /// The character that shows it, or `#` for a number above 9.
    pub fn letter(self) -> char {
        let letter = self.0.checked_sub(Self::NUMBERS).map(char::from_u32);
        letter.unwrap_or(char::from_digit(self.0, 10)).unwrap_or('#')
    }

    pub fn is_number(self) -> bool {
        self.0 < Self::NUMBERS
    }

    /// Whether it is a number that no grid of zeros and ones has.
    pub fn is_above_one(self) -> bool {
        self.is_number() && self.0 > 1
    }

    /// Whether it is one of the usual ways to draw an empty square.
    pub fn looks_empty(self) -> bool {
        matches!(self.letter(), '0' | ' ' | '.' | '-' | '_' | '·')
    }

    /// Its place in a run of labels, which may be numbers or letters.
    pub fn ordinal(self) -> Option<usize> {
        match self.letter() {
            letter @ 'a'..='z' => Some(letter as usize - 'a' as usize + 1),
            _ => self.is_number().then_some(self.0 as usize),
        }
    }
}

/// How many of the cells pass the test.
#[inline(never)]
pub(super) fn count(cells: &[Cell], test: fn(Cell) -> bool) -> usize {
    cells.iter().filter(|&&cell| test(cell)).count()
}

/// A run of cells that may be a row of a grid.
pub(super) struct Row {
    pub cells: Vec<Cell>,
    pub line: usize,
    /// As in [`Piece::cuts`].
    pub cuts: usize,
}

impl Row {
    /// Whether it repeats one symbol that draws lines as often as it draws empty squares.
    pub fn may_be_rule(&self) -> bool {
        let first = self.cells[0];
        !first.is_number()
            && matches!(first.letter(), ' ' | '-' | '_' | '*' | '#' | '~')
            && self.cells.iter().all(|&cell| cell == first)
    }

    /// Tells a row of a grid from a list of rows and a line of column labels.
    pub fn is_drawn(&self) -> bool {
        let unlabelled = match &self.cells[..] {
            [left, middle @ .., right] if left == right => middle,
            [_, rest @ ..] => rest,
            [] => return false,
        };
        let has_numbered_queen = count(unlabelled, Cell::looks_empty) + 1 == unlabelled.len()
            && self.cells.len() > 3
            && self.cells[0].looks_empty();
        let is_alphabet =
            unlabelled.windows(2).any(|two| two == [Cell::symbol('b'), Cell::symbol('c')]);
        (count(unlabelled, Cell::is_above_one) == 0 || has_numbered_queen) && !is_alphabet
    }
}

/// Every piece that is made of cells, as one row or, like `[".Q..", "...Q", ...]`, as several.
pub(super) fn rows(pieces: &[Piece]) -> Vec<Row> {
    let mut rows = Vec::new();
    for piece in pieces {
        if is_rule(piece.text) || piece.bounds == Bounds::Fragment && piece.tokens.len() < 3 {
            continue;
        }
        let mut line = piece.line;
        for text in row_texts(piece) {
            if let Some(cells) = cells(text).filter(|cells| !cells.is_empty()) {
                rows.push(Row { cells, line, cuts: piece.cuts });
            }
            line += usize::from(has(text, '\n'));
        }
    }
    rows
}

/// Whether it is a line of a frame or a table, such as `+---+---+` or `|:-:|:-:|`.
fn is_rule(text: &[char]) -> bool {
    let holds = |mark| has(text, mark);
    let is_table_rule = split(text, &['|']).len() > 3 && text.windows(2).any(|two| two == ['-'; 2]);
    text.iter().all(|mark| matches!(mark, '-' | '=' | '+' | '|' | ':' | ' '))
        && (holds('=') || holds(':') || holds('+') && holds('-') || is_table_rule)
}

/// Parts a piece that holds a whole board into its rows.
fn row_texts<'a>(piece: &Piece<'a>) -> Vec<&'a [char]> {
    let text = without_label(piece.text);
    for separator in [';', '|', ',', ' '] {
        let mut parts = split(text, &[separator]);
        parts.retain(|part| !trim(part).is_empty());
        let [first, .., last] = parts[..] else { continue };
        let width_of = |part| cells(part).map_or(0, |cells| cells.len());
        let width = width_of(first);
        let is_square = width == parts.len() && width == width_of(last);
        let is_list = piece.is_bracketed() && separator == ',';
        if is_square && (width > 2 || piece.is_bracketed()) || width > 2 && is_list {
            return parts;
        }
    }
    vec![text]
}

/// Drops a label in words, such as `Row 3:`.
fn without_label(text: &[char]) -> &[char] {
    let label = run_length(text, |&letter| letter != ':' && letter != '=');
    match (trim(text), text.get(label + 1..)) {
        // Lines that say they are columns must not pass for rows.
        (['c', 'o', 'l', ..], _) => text,
        (['a'..='z', 'a'..='z', ..], Some(rest)) => rest,
        _ => text,
    }
}

/// The cells of one row, with its labels. `None` if the text is prose.
fn cells(text: &[char]) -> Option<Vec<Cell>> {
    let has_bars = has(text, '|');
    let mut fields = split(text, if has_bars { &['|'] } else { &[',', ';'] });
    if fields.len() == 1 {
        fields = split(text, &['\t']);
    }
    let mut words = Vec::new();
    for (index, field) in fields.iter().enumerate() {
        let before = words.len();
        for word in split(field, &[' ', '\t', '\n']) {
            if !word.is_empty() {
                words.push(word);
            }
        }
        let is_outside_frame = has_bars && (index == 0 || index + 1 == fields.len());
        if words.len() == before && !is_outside_frame {
            words.push(&[' ']);
        }
    }

    let mut cells = Vec::new();
    for &word in &words {
        // A row with no gaps is one word, with at most a label on each side.
        let is_whole_row = words.len() == 1 || word.len() > 2 && is_only_long_word(&words);
        match whole_cell(word, words.len() == 1) {
            Some(cell) => cells.push(cell),
            None if is_whole_row && is_prose(word) => return None,
            None if is_whole_row => {
                word.iter().for_each(|&letter| cells.push(Cell::symbol(letter)))
            }
            None => cells.push(padded_cell(word)?),
        }
    }
    if !has_bars {
        drop_stray_blanks(&mut cells);
    }
    // `q0 = 1` and `q0: 1` only look like rows.
    let is_assignment = count(&cells, |cell| matches!(cell.letter(), '=' | ':')) == 1;
    (!is_assignment && cells != [BLANK]).then_some(cells)
}

/// No grid is drawn with more than two letters besides Q.
fn is_prose(word: &[char]) -> bool {
    let letters = word.iter().filter(|&&letter| letter.is_ascii_lowercase() && letter != 'q');
    letters.fold(0_u32, |set, &letter| set | 1 << (letter as u8 - b'a')).count_ones() > 2
}

fn is_only_long_word(words: &[&[char]]) -> bool {
    words.len() <= 3 && words.iter().filter(|word| whole_cell(word, false).is_none()).count() == 1
}

/// The cell that this word stands for as a whole. A word that is alone, such as `10`, is more
/// likely to be a row than a number.
fn whole_cell(word: &[char], is_alone: bool) -> Option<Cell> {
    let (kind, length) = number(word);
    match (word, kind) {
        (&[letter], _) => Some(Cell::symbol(letter)),
        (['q', '0'..='9'] | ['q', '0'..='9', '0'..='9'], _) if !is_alone => Some(QUEEN),
        ([_, '.', '0', ..] | [_, 'e', ..], Kind::Number(value @ 0..=1)) if length == word.len() => {
            Some(Cell(value as u32))
        }
        (['0' | '1', '.'], Kind::Number(value)) => Some(Cell(value as u32)),
        (_, Kind::Number(value @ 0..100))
            if !is_alone
                && matches!(length, 1 | 2)
                && matches!(word[length..], [] | [':' | '.']) =>
        {
            Some(Cell(value as u32))
        }
        _ if is_one_of(word, "true #t") => Some(ONE),
        _ if is_one_of(word, "false #f") => Some(ZERO),

        _ if is_one_of(word, "none null nil nan empty undefined &nbsp; -1") => Some(DOT),
        _ => None,
    }
}

/// A cell that is drawn wide, such as `___`, `_q_` or Markdown's `**q**`.
fn padded_cell(word: &[char]) -> Option<Cell> {
    let is_padding = |letter: char| !letter.is_ascii_alphanumeric() && letter != '>';
    let is_padded = word.iter().all(|&letter| letter == 'q' || is_padding(letter));
    is_padded.then(|| if has(word, 'q') { QUEEN } else { Cell::symbol(word[0]) })
}

/// In a row that draws its empty squares, a separator at either end is just left over.
fn drop_stray_blanks(cells: &mut Vec<Cell>) {
    let start = cells.iter().position(|&cell| cell != BLANK).unwrap_or(0);
    let end = cells.iter().rposition(|&cell| cell != BLANK).unwrap_or(0);
    let Some(drawn @ [_, rest @ ..]) = cells.get(start..=end) else { return };
    if count(rest, Cell::looks_empty) > 0 && !drawn.contains(&BLANK) {
        cells.copy_within(start..=end, 0);
        cells.truncate(end + 1 - start);
    }
}
