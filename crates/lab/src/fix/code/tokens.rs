//! A program's tokens, each with its place in the text. Comments and directives have none.

use crate::Language;

/// Longer ones come first.
const MARKS: &str = ">>>= === !== >>> <<= >>= **= //= ... == != <= >= && || ++ -- += -= *= /= %= \
    |= &= ^= << >> ** // => -> :: := ?. ??";
const KEYWORDS: &str = "and or not in is of if elif else for while do return break continue def \
    class lambda yield from import as global nonlocal pass del try except catch finally with raise \
    throw throws assert function const let var new typeof switch case default public private \
    protected static final void int long short char bool boolean double float unsigned auto struct \
    using namespace typedef sizeof async await export extends";
const CONSTANTS: &str = "True False None true false null undefined NULL nullptr";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Name,
    Keyword,
    /// Such as `true` and `None`.
    Constant,
    Number,
    Text,
    Mark,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub class: Class,
    /// In bytes.
    pub start: usize,
    pub line: u32,
    /// For a bracket, the index of the other of its pair.
    pub partner: Option<usize>,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// Whether a word is one of these, which are separated by spaces.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|each| each == word)
}

pub fn tokens(source: &str, language: Language) -> Vec<Token<'_>> {
    let (mut tokens, mut open) = (Vec::<Token>::new(), Vec::new());
    let (mut start, mut line) = (0, 1);
    // For each `${` of a template that is open, how many brackets were open before it.
    let mut holes = Vec::new();
    while start < source.len() {
        let rest = &source[start..];
        let ends_hole = rest.starts_with('}') && holes.pop_if(|it| *it == open.len()).is_some();
        let (class, length) = if ends_hole {
            (Some(Class::Text), text_length(rest, '`'))
        } else {
            next(rest, language)
        };
        let text = &rest[..length];
        holes.extend((class == Some(Class::Text) && text.ends_with("${")).then_some(open.len()));
        if let Some(class) = class {
            let (index, mut partner) = (tokens.len(), None);
            match text {
                "(" | "[" | "{" => open.push(index),
                ")" | "]" | "}" => partner = open.pop(),
                _ => {}
            }
            if let Some(opener) = partner {
                tokens[opener].partner = Some(index);
            }
            tokens.push(Token { text, class, start, line, partner });
        }
        line += text.matches('\n').count() as u32;
        start += length;
    }
    tokens
}

/// The class and length of what a text starts with. What is no token has no class.
fn next(rest: &str, language: Language) -> (Option<Class>, usize) {
    let is_python = language == Language::Python;
    let is_in_word = |each: char| each.is_alphanumeric() || each == '_' || each == '$';
    let through = |skip: usize, closing: &str| {
        rest[skip..].find(closing).map_or(rest.len(), |at| skip + at + closing.len())
    };
    let first = rest.chars().next().unwrap_or(' ');
    match first {
        '#' if language != Language::JavaScript => (None, through(1, "\n")),
        '/' if !is_python && rest.starts_with("//") => (None, through(2, "\n")),
        '/' if !is_python && rest.starts_with("/*") => (None, through(2, "*/")),
        _ if rest.starts_with("\"\"\"") || rest.starts_with("'''") => {
            (Some(Class::Text), through(3, &rest[..3]))
        }
        '"' | '\'' | '`' => (Some(Class::Text), text_length(rest, first)),
        _ if first.is_whitespace() || first == '\\' => (None, first.len_utf8()),
        // In JavaScript, `#` starts a private name.
        _ if is_in_word(first) || first == '#' => {
            let is_number = first.is_ascii_digit();
            let is_end = |each| !(is_in_word(each) || (is_number && each == '.'));
            let end = rest.char_indices().skip(1).find(|&(_, each)| is_end(each));
            let word = &rest[..end.map_or(rest.len(), |(at, _)| at)];
            let class = match word {
                _ if is_number => Class::Number,
                _ if is_among(word, CONSTANTS) => Class::Constant,
                "new" | "var" | "final" | "case" | "char" if is_python => Class::Name,
                _ if is_among(word, KEYWORDS) => Class::Keyword,
                _ => Class::Name,
            };
            (Some(class), word.len())
        }
        _ => {
            let mark = MARKS.split(' ').find(|mark| rest.starts_with(mark));
            (Some(Class::Mark), mark.map_or(first.len_utf8(), str::len))
        }
    }
}

/// A string that is never closed ends with its line, and a piece of a template at its next `${`.
fn text_length(rest: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (at, each) in rest.char_indices().skip(1) {
        match each {
            '\n' if quote != '`' => return at,
            '$' if quote == '`' && !is_escaped && rest[at..].starts_with("${") => return at + 2,
            _ if each == quote && !is_escaped => return at + 1,
            _ => is_escaped = each == '\\' && !is_escaped,
        }
    }
    rest.len()
}
