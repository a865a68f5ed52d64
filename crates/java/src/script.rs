//! How the JavaScript is spelt.
//!
//! `$` is the library, and every other name of ours starts with `$`. A name of the program's is
//! kept, with `$` and a number after it where JavaScript could confuse it with another.
//! Each line starts with a comment that holds the Java line it came from, or 0 for none.

const RESERVED: &str = "arguments async await debugger delete eval export function in let of \
                        typeof undefined var with yield";

/// Starts a line of JavaScript for a line of Java.
pub fn at(line: u32) -> String {
    format!("\n/*{line}*/")
}

/// The Java line of each line of JavaScript.
pub fn lines(code: &str) -> Vec<u32> {
    let number = |line: &str| line.strip_prefix("/*")?.split('*').next()?.parse().ok();
    code.split('\n').map(|line| number(line).unwrap_or(0)).collect()
}

pub fn local(name: &str) -> String {
    if RESERVED.split(' ').any(|word| word == name) { format!("{name}$0") } else { name.into() }
}

/// Whether a name could be mistaken for one of ours.
pub fn is_taken(name: &str) -> bool {
    name.contains('$') || name.starts_with("__")
}

pub fn quoted(text: &str) -> String {
    quoted_units(&text.encode_utf16().collect::<Vec<_>>())
}

pub fn quoted_units(units: &[u16]) -> String {
    let escaped = |&unit: &u16| match u8::try_from(unit) {
        Ok(byte @ b' '..=b'~') if !b"\"\\".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    format!("\"{}\"", units.iter().map(escaped).collect::<String>())
}

pub fn quoted_list<T: AsRef<str>>(texts: &[T]) -> String {
    format!("[{}]", texts.iter().map(|text| quoted(text.as_ref())).collect::<Vec<_>>().join(","))
}
