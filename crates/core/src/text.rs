//! Options as people write them, in attributes and links.

use crate::{Board, OptionError, Square};

/// Named text values, read as typed ones. A reader gives `None` for an option that is absent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextOptions(Vec<(String, String)>);

type Reading<T> = Result<Option<T>, OptionError>;

impl TextOptions {
    /// The value as it was written, less surrounding spaces.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.trim())
    }

    /// Sets an option, or removes it.
    pub fn set(&mut self, name: &str, value: Option<&str>) {
        self.0.retain(|(key, _)| key != name);
        self.0.extend(value.map(|value| (name.into(), value.into())));
    }

    /// Refuses the value that `name` has.
    pub fn refuse(&self, name: &str, advice: &str) -> OptionError {
        OptionError::new(name, self.get(name).unwrap_or_default(), advice)
    }

    /// A whole number from `least` to `most`.
    pub fn whole(&self, name: &str, least: u64, most: u64) -> Reading<u64> {
        let Some(text) = self.get(name) else { return Ok(None) };
        match whole_number(text) {
            Some(number) if (least..=most).contains(&number) => Ok(Some(number)),
            _ => Err(self.refuse(name, &whole_number_advice(least, most))),
        }
    }

    /// A number that `allows` accepts, with or without a fraction.
    pub fn decimal(&self, name: &str, allows: fn(f64) -> bool, advice: &str) -> Reading<f64> {
        let Some(text) = self.get(name) else { return Ok(None) };
        let number = decimal_number(text).filter(|&number| allows(number));
        number.map(Some).ok_or_else(|| self.refuse(name, advice))
    }

    /// The index of the value among `words`.
    pub fn choice(&self, name: &str, words: &[&str]) -> Reading<usize> {
        let Some(text) = self.get(name) else { return Ok(None) };
        let index = words.iter().position(|word| word.eq_ignore_ascii_case(text));
        index
            .map(Some)
            .ok_or_else(|| self.refuse(name, &format!("use one of {}", words.join(", "))))
    }

    /// A boolean attribute: on when present, unless it says `false`.
    pub fn flag(&self, name: &str) -> bool {
        self.get(name).is_some_and(|text| !text.eq_ignore_ascii_case("false"))
    }

    /// The words of a list, with spaces or commas between them and perhaps brackets around them.
    pub fn words(&self, name: &str) -> Option<Vec<&str>> {
        let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, ',' | '[' | ']');
        Some(self.get(name)?.split(is_gap).filter(|word| !word.is_empty()).collect())
    }

    /// A list of rows, such as `1 3 0 2`.
    pub(crate) fn rows(&self, name: &str) -> Reading<Vec<u8>> {
        let Some(words) = self.words(name) else { return Ok(None) };
        let rows: Option<Vec<u8>> = words.into_iter().map(small_number).collect();
        let advice = "use the row for each column, counted from 0, as in \"1 3 0 2\"";
        rows.map(Some).ok_or_else(|| self.refuse(name, advice))
    }

    /// The board that `size`, `pins` and `blocked` describe.
    pub fn board(&self, size: usize) -> Result<Board, OptionError> {
        let board = Board::new(size)?;
        let (pins, blocked) = (self.squares("pins", &board)?, self.squares("blocked", &board)?);
        board.with_pins(&pins)?.with_blocked(&blocked)
    }

    /// A list of squares, such as `4,1 3,3`.
    fn squares(&self, name: &str, board: &Board) -> Result<Vec<Square>, OptionError> {
        let text = self.get(name).unwrap_or_default();
        let refusal = || board.off_the_board(name, text);
        let mut squares = Vec::new();
        let mut rest = text;
        while !rest.is_empty() {
            let (row, after_comma) = rest.split_once(',').ok_or_else(refusal)?;
            let after_comma = after_comma.trim();
            let col_end = after_comma.find(char::is_whitespace).unwrap_or(after_comma.len());
            let (col, later) = after_comma.split_at(col_end);
            let on_board = |text| small_number(text).filter(|&n| usize::from(n) < board.size());
            let (row, col) = on_board(row.trim()).zip(on_board(col)).ok_or_else(refusal)?;
            squares.push(Square { row, col });
            rest = later.trim();
        }
        Ok(squares)
    }
}

/// Writes squares as the `pins` and `blocked` options take them.
pub fn squares_text(squares: &[Square]) -> String {
    let pairs: Vec<String> = squares.iter().map(|at| format!("{},{}", at.row, at.col)).collect();
    pairs.join(" ")
}

/// Writes a number in groups of three: `17,868`.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Writes a number with at most `places` decimals and no trailing zeros. The standard formatter
/// would add 10 kB to the download.
pub fn decimal_text(number: f64, places: u32) -> String {
    if !number.is_finite() {
        return "NaN".into();
    }
    let scale = 10u64.pow(places);
    let scaled = (number.abs() * scale as f64 + 0.5) as u64;
    let sign = if number < 0.0 && scaled > 0 { "-" } else { "" };
    let mut text = format!("{sign}{}.{:02$}", scaled / scale, scaled % scale, places as usize);
    while text.ends_with('0') {
        text.pop();
    }
    if text.ends_with('.') {
        text.pop();
    }
    text
}

pub(crate) fn whole_number_advice(least: u64, most: u64) -> String {
    match most {
        u64::MAX => format!("use a whole number from {least}"),
        _ => format!("use a whole number from {least} to {}", grouped(most)),
    }
}

fn small_number(text: &str) -> Option<u8> {
    whole_number(text)?.try_into().ok()
}

/// Digits, plain or in groups of three. A number too large to hold becomes the largest there is.
fn whole_number(text: &str) -> Option<u64> {
    let is_separator = |byte: &u8| matches!(byte, b',' | b'_');
    let is_grouped = text.as_bytes().iter().any(is_separator);
    let mut number: u64 = 0;
    for (index, group) in text.as_bytes().split(is_separator).enumerate() {
        let fits = match index {
            0 if is_grouped => (1..=3).contains(&group.len()) && group[0] != b'0',
            0 => !group.is_empty(),
            _ => group.len() == 3,
        };
        if !fits || !group.iter().all(u8::is_ascii_digit) {
            return None;
        }
        for digit in group {
            number = number.saturating_mul(10).saturating_add((digit - b'0').into());
        }
    }
    Some(number)
}

/// A whole number with an optional fraction. The standard parser would add 10 kB to the download.
fn decimal_number(text: &str) -> Option<f64> {
    /// With no more places than this, a fraction and its scale are exact as `f64`.
    const PLACES: usize = 15;
    let Some((whole, fraction)) = text.split_once('.') else {
        return Some(whole_number(text)? as f64);
    };
    if fraction.is_empty() || !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let mut digits = if whole.is_empty() { 0.0 } else { whole_number(whole)? as f64 };
    let mut scale = 1.0;
    for digit in fraction.bytes().take(PLACES) {
        digits = digits * 10.0 + f64::from(digit - b'0');
        scale *= 10.0;
    }
    Some(digits / scale)
}
