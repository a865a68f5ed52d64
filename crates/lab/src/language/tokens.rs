//! A text's code as words and marks, without its comments or the insides of its strings.
//!
//! The language is not yet known, so whatever is a comment in any of them is dropped. That may
//! cost the rest of a line, as after Python's `//`, but never lets a comment pass for code.

/// Stands for a line's end, and for the start of the text.
const LINE_END: &str = "¶";
/// Stands for a whole string.
const STRING: &str = "\"";

pub fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = vec![LINE_END];
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (token, length) = match first {
            '\n' | '\r' => (Some(LINE_END), 1),
            '#' => (include(rest), line_length(rest)),
            '/' if rest.starts_with("//") => (None, line_length(rest)),
            '/' if rest.starts_with("/*") => (None, length_through(rest, 2, "*/")),
            '"' | '\'' | '`' => (Some(STRING), string_length(rest, first)),
            _ if first.is_whitespace() => (None, first.len_utf8()),
            _ if is_word(rest) => {
                let length = rest.find(|each| !is_in_word(each)).unwrap_or(rest.len());
                (Some(&rest[..length]), length)
            }
            _ => (Some(&rest[..first.len_utf8()]), first.len_utf8()),
        };
        tokens.extend(token.filter(|&token| token != LINE_END || tokens.last() != Some(&token)));
        rest = &rest[length..];
    }
    tokens.push(LINE_END);
    tokens
}

pub fn is_word(token: &str) -> bool {
    token.starts_with(is_in_word)
}

fn is_in_word(each: char) -> bool {
    each.is_alphanumeric() || each == '_'
}

/// `#include` for a header of C's, and `#include++` for one that only C++ has.
fn include(rest: &str) -> Option<&'static str> {
    let header = rest[1..line_length(rest)].strip_prefix("include")?.trim_start();
    let name = header.strip_prefix(['<', '"'])?.split(['>', '"']).next()?;
    Some(if name.ends_with(".h") && !name.contains("++") { "#include" } else { "#include++" })
}

fn line_length(rest: &str) -> usize {
    rest.find(['\n', '\r']).unwrap_or(rest.len())
}

/// Up to the end of the first `closing` after the `opening` bytes.
fn length_through(rest: &str, opening: usize, closing: &str) -> usize {
    rest[opening..].find(closing).map_or(rest.len(), |at| opening + at + closing.len())
}

/// A string in single or double quotes that is never closed ends with its line.
fn string_length(rest: &str, quote: char) -> usize {
    if let Some(triple) = ["\"\"\"", "'''"].into_iter().find(|triple| rest.starts_with(triple)) {
        return length_through(rest, 3, triple);
    }
    if rest.starts_with("```") {
        // The fence of a block of code in Markdown.
        return line_length(rest);
    }
    let mut is_escaped = false;
    for (at, each) in rest.char_indices().skip(1) {
        match each {
            '\n' | '\r' if quote != '`' => return at,
            _ if each == quote && !is_escaped => return at + 1,
            _ => is_escaped = each == '\\' && !is_escaped,
        }
    }
    rest.len()
}
