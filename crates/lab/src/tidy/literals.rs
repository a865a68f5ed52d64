//! Finds the strings and comments of a program, in which any character may be meant.

use crate::Language;

/// Strings within the code within strings are followed to this depth.
const DEEPEST: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The quotes round a string are code.
    Code,
    Literal,
}

/// The role of each character. All but Python are taken to have the comments and strings of C.
pub fn roles(text: &[char], language: Language) -> Vec<Role> {
    let mut scanner = Scanner { text, language, roles: Vec::with_capacity(text.len()) };
    scanner.code(0);
    scanner.roles
}

/// The plain form of a curly quote, and any other character as it is.
pub fn straight(letter: char) -> char {
    match letter {
        '‘'..='‛' => '\'',
        '“'..='‟' => '"',
        _ => letter,
    }
}

struct Scanner<'a> {
    text: &'a [char],
    language: Language,
    /// Those of the characters that have been read.
    roles: Vec<Role>,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a [char] {
        &self.text[self.roles.len()..]
    }

    fn take(&mut self, count: usize, role: Role) {
        self.roles.resize(self.text.len().min(self.roles.len() + count), role);
    }

    /// Takes a literal as far as `end`, or to the end of the text.
    fn take_until(&mut self, end: &[char]) {
        let length = self.rest().windows(end.len()).position(|here| here == end);
        self.take(length.unwrap_or(self.text.len()), Role::Literal);
    }

    /// Reads to the end of the text or, within a string, to the brace that ends the code.
    fn code(&mut self, depth: usize) {
        let (is_python, is_script) =
            (self.language == Language::Python, self.language == Language::JavaScript);
        let (mut braces, mut previous) = (0, ';');
        while let rest @ &[letter, ..] = self.rest() {
            match rest {
                ['#', ..] if is_python && depth == 0 => self.take_until(&['\n']),
                ['/', '/', ..] if !is_python => self.take_until(&['\n']),
                ['/', '*', ..] if !is_python => {
                    self.take(2, Role::Literal);
                    self.take_until(&['*', '/']);
                    self.take(2, Role::Literal);
                }
                ['R', '"', '(', ..] if !is_python => {
                    self.take_until(&[')', '"']);
                    self.take(2, Role::Literal);
                }
                // Where a value is due, a slash starts a regular expression.
                ['/', ..] if is_script && "(,=:[!&|?{;>".contains(previous) => {
                    self.string(false, depth)
                }
                ['`', ..] if is_script => self.string(true, depth),
                _ if matches!(straight(letter), '"' | '\'') => {
                    self.string(
                        is_python && matches!(previous, 'f' | 'F') && self.touches(),
                        depth,
                    );
                }
                ['}', ..] if depth > 0 && braces == 0 => return,
                _ => {
                    braces += i32::from(letter == '{') - i32::from(letter == '}');
                    self.take(1, Role::Code);
                }
            }
            previous = if letter.is_whitespace() { previous } else { letter };
        }
    }

    /// Whether no space lies before the next character.
    fn touches(&self) -> bool {
        self.text[..self.roles.len()].last().is_some_and(|last| !last.is_whitespace())
    }

    /// One that opens with straight quotes closes with them, if it can.
    fn string(&mut self, has_holes: bool, depth: usize) {
        let quote = straight(self.rest()[0]);
        let are_quotes = |text: &[char], count| {
            text.get(..count)
                .is_some_and(|run: &[char]| run.iter().all(|&it| straight(it) == quote))
        };
        let is_curly = self.rest()[0] != quote;
        let ends = |text: &[char], count| {
            are_quotes(text, count) && (is_curly || text[..count].iter().all(|&it| it == quote))
        };
        let is_triple = "\"'".contains(quote) && ends(self.rest(), 3);
        let width = if is_triple { 3 } else { 1 };
        self.take(width, Role::Code);
        let mut curly_end = None;
        while let rest @ &[letter, ..] = self.rest() {
            match rest {
                ['\\', ..] => self.take(2, Role::Literal),
                ['\n', ..] if !is_triple && quote != '`' => break,
                _ if ends(rest, width) => return self.take(width, Role::Code),
                ['{', '{', ..] if has_holes && quote != '`' => self.take(2, Role::Literal),
                ['$', '{', ..] | ['{', ..]
                    if has_holes && depth < DEEPEST && (letter == '$') == (quote == '`') =>
                {
                    let start = self.roles.len();
                    self.take(1 + usize::from(letter == '$'), Role::Literal);
                    self.code(depth + 1);
                    // A format such as `{x:–^9}` is no code.
                    self.roles[start..].fill(Role::Literal);
                }
                _ => {
                    curly_end = are_quotes(rest, 1).then_some(self.roles.len()).or(curly_end);
                    self.take(1, Role::Literal);
                }
            }
        }
        if let Some(end) = curly_end {
            self.roles[end..].fill(Role::Code);
        }
    }
}
