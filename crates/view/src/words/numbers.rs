//! Numbers and times, as people read them.

use super::{Argument, Value, Words};
use crate::say;

impl Words {
    /// A number by itself, written in the language's way.
    pub fn number(self, value: &dyn Argument) -> String {
        self.format("number", &[("value", value)])
    }

    /// A number for a field: with all its decimals and the language's mark, but no grouping.
    pub fn editable(self, number: f64) -> String {
        let text = number.to_string();
        match text.split_once('.') {
            Some((whole, fraction)) => say!(self, "number-editable", whole, fraction),
            None => text,
        }
    }

    /// Just the digits, if `typed` is a whole number as this language writes it, such as German's
    /// "1.000". Any other text is left as it is.
    pub fn ungrouped(self, typed: &str) -> String {
        let digits: String = typed.chars().filter(char::is_ascii_digit).collect();
        match digits.parse::<u64>() {
            Ok(number) if self.number(&number) == typed.trim() => digits,
            _ => typed.into(),
        }
    }

    /// In full below ten billion, and above that as "8.9 × 10¹²".
    pub fn large(self, number: f64) -> Value {
        if number < 1e10 {
            return Value::Whole(number.round() as u64);
        }
        let (mut mantissa, mut exponent) = (number, 0);
        while mantissa >= 9.95 {
            mantissa /= 10.0;
            exponent += 1;
        }
        let digits = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
        let (tens, units) = (digits[exponent / 10 % 10], digits[exponent % 10]);
        Value::Text(format!("{} × 10{tens}{units}", self.number(&decimal(mantissa, 1))))
    }

    /// As short as it can be: "950", "12k", "3M".
    pub fn abridged(self, mut number: f64) -> String {
        let mut prefixes = "kMGTP".chars();
        let mut prefix = None;
        while number >= 999.5 {
            (number, prefix) = (number / 1000.0, prefixes.next());
        }
        let mut text = self.number(&decimal(number, if prefix.is_none() { 2 } else { 0 }));
        text.extend(prefix);
        text
    }

    /// "70 ms", "2.5 s", "14 min".
    pub fn duration(self, milliseconds: f64) -> String {
        let seconds = milliseconds / 1e3;
        match seconds {
            ..0.001 => say!(self, "duration-moment"),
            ..1.0 => say!(self, "duration-milliseconds", amount = decimal(milliseconds, 0)),
            ..10.0 => say!(self, "duration-seconds", amount = decimal(seconds, 1)),
            ..120.0 => say!(self, "duration-seconds", amount = decimal(seconds, 0)),
            _ => say!(self, "duration-minutes", amount = decimal(seconds / 60.0, 0)),
        }
    }
}

/// A number for a message, with at most this many decimals.
pub(crate) fn decimal(number: f64, places: u32) -> Value {
    Value::Decimal(rounded(number, places))
}

/// A number for markup or SVG, which prints with at most this many decimals.
pub(crate) fn rounded(number: f64, places: u32) -> f64 {
    let scale = power(10.0, places);
    // Adding zero turns -0 into 0.
    (number * scale).round() / scale + 0.0
}

pub(crate) fn power(base: f64, exponent: u32) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}

pub(crate) fn factorial(number: u32) -> f64 {
    (0..number).fold(1.0, |product, factor| product * f64::from(factor + 1))
}

/// A chance as a percentage, with two figures at least.
pub(crate) fn percent(chance: f64) -> Value {
    decimal(chance * 100.0, if chance < 0.1 { 1 } else { 0 })
}

/// A board as the textbook writes it: each row counted from 1, with spaces only if one needs two digits.
pub(crate) fn digits(rows: &[u8]) -> String {
    let digits: Vec<String> = rows.iter().map(|row| (row + 1).to_string()).collect();
    digits.join(if rows.len() > 9 { " " } else { "" })
}
