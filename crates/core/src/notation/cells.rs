//! Reads the cells in one row of a grid.

use super::tidy::{has, is_one_of, split};
use super::tokens::{Kind, number};

/// A square of a grid, or a label beside it: one character, or a number of up to two digits.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cell(u32);

pub(super) const BLANK: Cell = Cell::symbol(' ');
pub(super) const DOT: Cell = Cell::symbol('.');
/// A word for no value, such as `None`.
pub(super) const NULL: Cell = Cell::symbol('∅');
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

    /// Whether a list of rows could hold it.
    pub fn is_entry(self) -> bool {
        self.is_number() || self == NULL
    }

    /// Whether it is one of the usual ways to draw an empty square.
    pub fn looks_empty(self) -> bool {
        matches!(self.letter(), '0' | ' ' | '.' | '-' | '_' | '·' | '∅')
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

/// Whether all are the same but for one at most, as in a row of a board drawn with any two symbols.
pub(super) fn is_one_among_alike<T: PartialEq>(cells: &[T]) -> bool {
    let [first, second, third, _, ..] = cells else { return false };
    let usual = if first == second { first } else { third };
    cells.iter().filter(|&cell| cell != usual).count() < 2
}

/// Whether the cells label columns: after any corner, they count up by one from the start.
pub(super) fn are_labels(cells: &[Cell]) -> bool {
    let count_up = |labels: &[Cell]| {
        let first = labels[0].ordinal().filter(|&first| first < 2);
        let follows = |(index, label): (usize, &Cell)| label.ordinal() == first.map(|n| n + index);
        first.is_some() && labels.len() > 2 && labels.iter().enumerate().all(follows)
    };
    let end = cells.iter().rposition(|&cell| cell != BLANK).unwrap_or(0);
    end > 0 && (count_up(&cells[..=end]) || !cells[0].is_number() && count_up(&cells[1..=end]))
}

/// The cells of one row, with its labels. `None` if the text is prose.
pub(super) fn cells(text: &[char]) -> Option<Vec<Cell>> {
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

    // Whole words may be squares too, as in `empty queen empty empty`.
    let long_words = words.iter().filter(|word| matches!(word, ['a'..='z', .., 'a'..='z'])).count();
    let is_drawn = is_one_among_alike(&words) && long_words + 1 >= words.len();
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
            None => cells.push(padded_cell(word).or(is_drawn.then(|| Cell::symbol(word[0])))?),
        }
    }
    if !has_bars {
        drop_stray_blanks(&mut cells);
    }
    // `q0 = 1` and `q0: 1` only look like rows.
    let is_assignment = count(&cells, |cell| matches!(cell.letter(), '=' | ':')) == 1;
    (!is_assignment && cells != [BLANK]).then_some(cells)
}

/// No grid is drawn with more than two letters besides Q, nor with squares such as `Qa3`.
fn is_prose(word: &[char]) -> bool {
    let mut letters = word.iter().filter(|&&letter| letter.is_alphabetic() && letter != 'q');
    let first = letters.next();
    let second = letters.find(|&letter| Some(letter) != first);
    matches!(word, ['q', 'a'..='z', '1'..='9', ..])
        || letters.any(|letter| ![first, second].contains(&Some(letter)))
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
        _ if is_one_of(word, "none null nil nan empty undefined &nbsp; -1") => Some(NULL),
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
