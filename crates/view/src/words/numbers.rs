//! Numbers and lists, as people read them.

use nqueens_core::internals::{decimal_text, grouped};

/// "1 solution", "2,680 solutions".
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{} {}", grouped(count), plural(count, noun))
}

/// The noun in the form that follows this number.
pub(crate) fn plural(count: u64, noun: &str) -> String {
    format!("{noun}{}", if count == 1 { "" } else { "s" })
}

/// "a, b and c".
pub(crate) fn listed(items: &[String]) -> String {
    match items {
        [] | [_] => items.concat(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// In full below ten billion, and above that as "8.9 × 10¹²".
pub(crate) fn large(number: f64) -> String {
    if number < 1e10 {
        return grouped((number + 0.5) as u64);
    }
    let (mut mantissa, mut exponent) = (number, 0);
    while mantissa >= 9.95 {
        mantissa /= 10.0;
        exponent += 1;
    }
    let digits = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let (tens, units) = (digits[exponent / 10 % 10], digits[exponent % 10]);
    format!("{} × 10{tens}{units}", decimal_text(mantissa, 1))
}

/// As short as it can be: "950", "12k", "3M".
pub(crate) fn abridged(mut number: f64) -> String {
    let mut suffixes = "kMGTP".chars();
    let mut suffix = None;
    while number >= 999.5 {
        (number, suffix) = (number / 1000.0, suffixes.next());
    }
    let mut text = decimal_text(number, if suffix.is_none() { 2 } else { 0 });
    text.extend(suffix);
    text
}

/// "70 ms", "2.5 s", "14 min".
pub(crate) fn duration(milliseconds: f64) -> String {
    let (amount, places, unit) = match milliseconds {
        ..1.0 => return "a moment".into(),
        ..1e3 => (milliseconds, 0, "ms"),
        ..1e4 => (milliseconds / 1e3, 1, "s"),
        ..12e4 => (milliseconds / 1e3, 0, "s"),
        _ => (milliseconds / 6e4, 0, "min"),
    };
    format!("{} {unit}", decimal_text(amount, places))
}

pub(crate) fn power(base: f64, exponent: u32) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}

pub(crate) fn factorial(number: u32) -> f64 {
    (0..number).fold(1.0, |product, factor| product * f64::from(factor + 1))
}
