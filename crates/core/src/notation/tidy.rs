//! Irons out differences that mean nothing, so that the readers see one spelling of everything.

/// The words that start a statement in the usual languages.
const KEYWORDS: &str = "def function void public return yield if elif while for assert self \
                        print printf console system";

/// A text in lower case with `\n` line ends, `q` for every queen glyph, `|` and `=` for box
/// drawing, and no quotes, colour codes, trailing comments or statements of a program.
pub(super) struct Tidy {
    pub chars: Vec<char>,
    /// How many lines were blanked because they are code.
    pub statements: usize,
}

/// What a program printed holds no code, whatever it looks like.
pub(super) fn tidy(text: &str, may_have_code: bool) -> Tidy {
    let mut chars = plain_text(text);
    let mut statements = 0;
    for line in chars.split_mut(|&letter| letter == '\n') {
        let indent = run_length(line, |&letter| letter == ' ');
        let line = &mut line[indent..];
        blank_comment(line);
        if may_have_code && is_statement(trim(line)) {
            line.fill(' ');
            statements += 1;
        }
        unwrap_values(line);
        open_small_brackets(line);
    }
    Tidy { chars, statements }
}

/// The text with one spelling of each character and line end, and no colour codes.
pub(super) fn plain_text(text: &str) -> Vec<char> {
    let mut chars = Vec::new();
    let mut previous = ' ';
    let mut in_colour_code = false;
    for raw in text.chars() {
        if raw == '\x1b' || in_colour_code {
            in_colour_code = matches!(raw, '\x1b' | '[' | ';' | '0'..='9');
        } else if raw == '…' {
            chars.extend_from_slice(&['.'; 3]);
        } else if let Some(plain) = plain(raw).filter(|_| (previous, raw) != ('\r', '\n')) {
            chars.push(plain);
        }
        previous = raw;
    }
    chars
}

/// The one spelling of a character, or `None` for one that is invisible.
fn plain(raw: char) -> Option<char> {
    Some(match raw {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '"' | '\'' | '`' | '‘'..='‟' => ' ',
        '\n' | '\t' | ' '..='~' => raw.to_ascii_lowercase(),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '\0'..='\x7f' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => {
            return None;
        }
        '\u{feff}' => return None,
        '♕' | '♛' | '👑' | '👸' => 'q',
        '│' | '┃' | '║' => '|',
        '─'..='╿' => '=',
        '‐'..='―' | '−' => '-',
        '！'..='～' => char::from((raw as u32 - '！' as u32) as u8 + b'!').to_ascii_lowercase(),
        _ => raw,
    })
}

/// Blanks a comment that follows something else. `#` and `%` can be cells too, so they only start
/// a comment before a word.
fn blank_comment(line: &mut [char]) {
    for start in 1..line.len() {
        let rest = &line[start - 1..];
        if matches!(rest, [' ' | ',' | ']', '/', '/', ..])
            || matches!(rest, [' ', '#' | '%', ' ', 'a'..='z', 'a'..='z', ..])
        {
            return line[start..].fill(' ');
        }
    }
}

/// Whether the line computes something: it has an operator, or a keyword and then a call or index.
fn is_statement(line: &[char]) -> bool {
    let has_name = line.iter().any(|&letter| letter.is_ascii_lowercase() && letter != 'q');
    let is_operator = |four: &[char]| {
        matches!(four, [' ', '=' | '+' | '-' | '!' | '<' | '>', '=', ' '] | [']', ' ', '*', ' '])
    };
    let is_call = |two: &[char]| matches!(two, ['a'..='z', '(' | '[']);
    let first_word = &line[..run_length(line, char::is_ascii_lowercase)];
    has_name
        && (line.windows(4).any(is_operator)
            || line.windows(2).any(is_call) && is_one_of(first_word, KEYWORDS))
}

/// Removes the type from around one value of a list, as in `[np.int64(2), Some(0)]`.
fn unwrap_values(line: &mut [char]) {
    let is_plain = |letter: &char| letter.is_ascii_alphanumeric() || matches!(letter, '.' | '_');
    for open in 1..line.len() {
        if line[open] != '(' {
            continue;
        }
        let name = line[..open].iter().rev().take_while(|letter| is_plain(letter)).count();
        let value = &line[open + 1..];
        let close = value.iter().take_while(|&c| is_plain(c) || matches!(c, ' ' | '-')).count();
        if name > 1 && matches!(value[close..], [')', ',' | ']' | ')' | '}', ..]) {
            line[open - name..=open].fill(' ');
            line[open + 1 + close] = ' ';
        }
    }
}

/// Removes brackets that hold no list: those of the cells `[ ][q][ ]` and the index in `x[3] = 1`.
fn open_small_brackets(line: &mut [char]) {
    let mut follows_cell = false;
    for start in 0..line.len() {
        match &mut line[start..] {
            [open @ '[', cell, close @ ']', rest @ ..]
                if follows_cell || matches!(rest, ['[', ..] | [' ', '[', _, ']', ..]) =>
            {
                (*open, *close, follows_cell) = (' ', ' ', true);
                if *cell == ' ' {
                    *cell = '.';
                }
            }
            [open @ '[', '0'..='9', close @ ']', ' ', '=', ..]
            | [open @ '[', '0'..='9', close @ ']', '=', ..]
            | [open @ '[', '0'..='9', '0'..='9', close @ ']', ' ', '=', ..]
            | [open @ '[', '0'..='9', '0'..='9', close @ ']', '=', ..] => {
                (*open, *close) = (' ', ' ')
            }
            _ => {}
        }
    }
}

/// The text without spaces and line ends around it. Tabs stay: they may part empty cells.
pub(super) fn trim(mut text: &[char]) -> &[char] {
    while let [' ' | '\n', rest @ ..] = text {
        text = rest;
    }
    while let [rest @ .., ' ' | '\n'] = text {
        text = rest;
    }
    text
}

/// Whether `word` is one of `names`, which have spaces between them.
pub(super) fn is_one_of(word: &[char], names: &str) -> bool {
    names.as_bytes().split(|&byte| byte == b' ').any(|name| {
        name.len() == word.len() && name.iter().zip(word).all(|(&a, &b)| char::from(a) == b)
    })
}

/// The parts of `text` between any of the `separators`, empty ones included.
pub(super) fn split<'a>(text: &'a [char], separators: &[char]) -> Vec<&'a [char]> {
    let mut parts = Vec::new();
    for part in text.split(|&letter| has(separators, letter)) {
        parts.push(part);
    }
    parts
}

/// Like `contains`, which the compiler unrolls into far more code at each use.
#[inline(never)]
#[allow(clippy::manual_contains)]
pub(super) fn has(text: &[char], wanted: char) -> bool {
    text.iter().any(|&letter| letter == wanted)
}

/// How many characters at the start of `text` pass the test.
#[inline(never)]
pub(super) fn run_length(text: &[char], test: fn(&char) -> bool) -> usize {
    text.iter().take_while(|letter| test(letter)).count()
}
