//! Options as people write them, in attributes and links.

use super::{Advice, OptionName, Values};
use crate::stats::{Goal, Measure};
use crate::{Algorithm, Board, OptionError, Square};

/// Options as text, read as typed values. A reader gives `None` for an option that is absent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextOptions(Vec<(OptionName, String)>);

type Reading<T> = Result<Option<T>, OptionError>;

impl TextOptions {
    /// Takes names and values. A name that is no option's is passed over.
    pub fn from_pairs<'a>(pairs: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut text = Self::default();
        for (id, value) in pairs {
            if let Some(name) = OptionName::from_id(id) {
                text.set(name, Some(value));
            }
        }
        text
    }

    /// The value as it was written, less surrounding spaces.
    pub fn get(&self, name: OptionName) -> Option<&str> {
        self.0.iter().find(|(key, _)| *key == name).map(|(_, value)| value.trim())
    }

    /// Sets an option, or removes it.
    pub fn set(&mut self, name: OptionName, value: Option<&str>) {
        self.0.retain(|(key, _)| *key != name);
        self.0.extend(value.map(|value| (name, value.into())));
    }

    /// The error for the value that `name` has.
    pub fn error(&self, name: OptionName, advice: Advice) -> OptionError {
        OptionError::new(name.id(), self.get(name).unwrap_or_default(), advice)
    }

    /// A whole number within the table's limits.
    pub fn whole(&self, name: OptionName) -> Reading<u64> {
        self.read(name, |text| whole_number(text).filter(|&number| name.allows(number as f64)))
    }

    /// A number within the table's limits, with or without a fraction.
    pub fn decimal(&self, name: OptionName) -> Reading<f64> {
        self.read(name, |text| decimal_number(text).filter(|&number| name.allows(number)))
    }

    /// A position, or a moment by its name.
    pub fn moment(&self, name: OptionName) -> Reading<Goal> {
        self.read(name, |text| {
            whole_number(text).map(Goal::position).or_else(|| named_moment(text))
        })
    }

    /// `size`, where it may go up to `most`.
    pub fn size(&self, most: usize) -> Reading<usize> {
        let read = |text| read_whole("size", text, 1, most as u64).map(|size| size as usize);
        self.get(OptionName::Size).map(read).transpose()
    }

    /// The one of `meanings` that stands where the value does among the table's words.
    pub fn choice<T: Copy>(&self, name: OptionName, meanings: &[T]) -> Result<T, OptionError> {
        debug_assert_eq!(meanings.len(), name.words().len(), "{name:?}");
        Ok(meanings[self.word_index(name)?.unwrap_or(0)])
    }

    /// The method that an option names.
    pub fn algorithm(&self, name: OptionName) -> Reading<Algorithm> {
        Ok(self.word_index(name)?.map(|index| Algorithm::ALL[index]))
    }

    /// A boolean attribute: on when present, unless it says `false`.
    pub fn flag(&self, name: OptionName) -> bool {
        self.get(name).is_some_and(|text| !text.eq_ignore_ascii_case("false"))
    }

    /// For each of the table's words, whether the value lists it.
    pub fn listed(&self, name: OptionName) -> Reading<Vec<bool>> {
        self.read(name, |text| {
            let mut is_listed = vec![false; name.words().len()];
            for word in items(text) {
                match index_among(name.words(), word) {
                    Some(index) => is_listed[index] = true,
                    None if word.eq_ignore_ascii_case("none") && items(text).count() == 1 => {}
                    None => return None,
                }
            }
            Some(is_listed)
        })
    }

    /// Lists of rows, such as `1 3 0 2` or `2413`, with semicolons between them.
    pub(super) fn boards(&self, name: OptionName) -> Reading<Vec<Vec<u8>>> {
        self.read(name, |text| {
            let mut boards = Vec::new();
            for board in text.split(';').filter(|board| items(board).next().is_some()) {
                boards
                    .push(digit_rows(board).or_else(|| items(board).map(small_number).collect())?);
            }
            Some(boards)
        })
    }

    /// Refuses a `goal` that is none. Only the lab needs its value.
    pub fn check_goal(&self) -> Result<(), OptionError> {
        let is_few = |text| whole_number(text).is_some_and(|count| (1..=1000).contains(&count));
        let is_goal = |text| index_among(&GOALS[..3], text).is_some() || is_few(text);
        match self.get(OptionName::Goal) {
            Some(text) if !is_goal(text) => Err(self.error(OptionName::Goal, Advice::OneOf(GOALS))),
            _ => Ok(()),
        }
    }

    /// The first row, the first column and the width that `view` gives.
    pub fn view(&self) -> Reading<[u64; 3]> {
        self.read(OptionName::View, |text| {
            let mut words = text.split_whitespace();
            let mut number = || whole_number(words.next()?);
            Some([number()?, number()?, number()?]).filter(|_| words.next().is_none())
        })
    }

    /// The board that `size`, `pins` and `blocked` describe.
    pub fn board(&self, size: usize) -> Result<Board, OptionError> {
        let board = Board::new(size)?;
        let pins = self.squares(OptionName::Pins, &board)?;
        let blocked = self.squares(OptionName::Blocked, &board)?;
        board.with_pins(&pins)?.with_blocked(&blocked)
    }

    /// Whether `pins` and `blocked` are both absent or empty; if not, the first that is neither.
    pub fn first_constraint(&self) -> Option<OptionName> {
        let is_given = |&name: &OptionName| self.get(name).is_some_and(|text| !text.is_empty());
        [OptionName::Pins, OptionName::Blocked].into_iter().find(is_given)
    }

    /// A list of squares, such as `4,1 3,3`.
    pub fn squares(&self, name: OptionName, board: &Board) -> Result<Vec<Square>, OptionError> {
        let text = self.get(name).unwrap_or_default();
        let error = || board.off_the_board(name.id(), text);
        let mut squares = Vec::new();
        let mut rest = text;
        while !rest.is_empty() {
            let (row, after_comma) = rest.split_once(',').ok_or_else(error)?;
            let after_comma = after_comma.trim();
            let col_end = after_comma.find(char::is_whitespace).unwrap_or(after_comma.len());
            let (col, later) = after_comma.split_at(col_end);
            let on_board = |text| small_number(text).filter(|&n| usize::from(n) < board.size());
            let (row, col) = on_board(row.trim()).zip(on_board(col)).ok_or_else(error)?;
            squares.push(Square { row, col });
            rest = later.trim();
        }
        Ok(squares)
    }

    fn word_index(&self, name: OptionName) -> Reading<usize> {
        self.read(name, |text| index_among(name.words(), text))
    }

    fn read<T>(&self, name: OptionName, parse: impl Fn(&str) -> Option<T>) -> Reading<T> {
        let Some(text) = self.get(name) else { return Ok(None) };
        parse(text).map(Some).ok_or_else(|| self.error(name, advice_for(name)))
    }
}

const GOALS: &[&str] = &["all", "one", "unique", "1…1000"];

/// What the table says that an option takes.
pub(super) fn advice_for(name: OptionName) -> Advice {
    match name.values() {
        Values::Whole(least, most) => Advice::Whole { least, most },
        Values::Decimal(least, most) => Advice::Decimal { least, most },
        Values::AnyOf(words) => Advice::AnyOf(words),
        Values::Rows => Advice::Rows,
        Values::View => Advice::View,
        Values::Moment => Advice::Moment,
        Values::Speed => Advice::Speed,
        _ => Advice::OneOf(name.words()),
    }
}

/// Reads an argument of this name as a whole number from `least` to `most`.
pub fn read_whole(
    name: &'static str,
    text: &str,
    least: u64,
    most: u64,
) -> Result<u64, OptionError> {
    let number = whole_number(text.trim()).filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| OptionError::new(name, text.trim(), Advice::Whole { least, most }))
}

/// Writes squares as the `pins` and `blocked` options take them.
pub fn squares_text(squares: &[Square]) -> String {
    let pairs: Vec<String> = squares.iter().map(|at| format!("{},{}", at.row, at.col)).collect();
    pairs.join(" ")
}

/// Writes rows as the `start` option takes them.
pub fn rows_text(rows: &[u8]) -> String {
    rows.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

/// Reads a board in the textbook's form, such as `2413`: a digit from 1 for each column's row.
pub fn digit_rows(text: &str) -> Option<Vec<u8>> {
    let digits = text.trim();
    let is_board = digits.len() > 1 && is_digits(digits) && !digits.contains('0');
    is_board.then(|| digits.bytes().map(|digit| digit - b'1').collect())
}

/// `end`, or a landmark with perhaps its number: `solution`, `dead-end:2`.
fn named_moment(text: &str) -> Option<Goal> {
    if text.eq_ignore_ascii_case("end") {
        return Some(Goal::END);
    }
    let (name, number) = text.split_once(':').unwrap_or((text, "1"));
    let kind = index_among(&["solution", "dead-end", "backtrack"], name.trim())?;
    let measure = [Measure::Solutions, Measure::DeadEnds, Measure::Backtracks][kind];
    Some(Goal { measure, count: whole_number(number.trim()).filter(|&count| count > 0)? })
}

fn index_among(words: &[&str], text: &str) -> Option<usize> {
    words.iter().position(|word| word.eq_ignore_ascii_case(text))
}

/// The items of a list, with spaces or commas between them and perhaps brackets around them.
fn items(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, ',' | '[' | ']');
    text.split(is_gap).filter(|word| !word.is_empty())
}

fn small_number(text: &str) -> Option<u8> {
    whole_number(text)?.try_into().ok()
}

/// Digits, plain or in groups of three. A number too large to hold becomes the largest there is.
fn whole_number(text: &str) -> Option<u64> {
    let groups: Vec<&str> = text.split([',', '_']).collect();
    let is_well_grouped = match groups[..] {
        [first, ref rest @ ..] if !rest.is_empty() => {
            let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
            leads && rest.iter().all(|group| group.len() == 3)
        }
        _ => true,
    };
    let digits = groups.concat();
    (is_well_grouped && is_digits(&digits)).then(|| digits.parse().unwrap_or(u64::MAX))
}

/// A whole number, a fraction, or both. Signs and exponents are not taken.
///
/// Parsing an `f64` would add 12 kB of tables to the script. To twelve places, which is all that
/// is read, dividing one whole number by another gives the same result.
fn decimal_number(text: &str) -> Option<f64> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let whole = if text.starts_with('.') { 0 } else { whole_number(whole)? };
    if !is_digits(fraction) {
        return None;
    }
    let places = fraction.len().min(12);
    let parts: u64 = fraction[..places].parse().ok()?;
    let scale = 10_u64.pow(places as u32) as f64;
    Some((whole as f64 * scale + parts as f64) / scale)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::decimal_number;

    #[test]
    fn decimals_are_those_of_the_standard_library() {
        for step in 0..20_000_u64 {
            let fraction = step.pow(3) % 10_u64.pow(step as u32 % 13);
            let text = format!("{}.{fraction:0>4}", step % 1001);
            assert_eq!(decimal_number(&text), text.parse().ok(), "{text}");
        }
    }
}
