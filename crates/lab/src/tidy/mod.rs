//! Takes off what came with a program when it was copied from a page, a chat, a shell or a notebook.
//!
//! Every line keeps its number. A line may lose its start or be emptied, and a character may be
//! swapped for one other, so that a place in the result is easily found in the pasted text.

mod literals;
mod notebook;
mod wrapping;

use crate::Language;
use crate::phrase::phrase;
use crate::remark::{Remark, RemarkKind};
use literals::{Role, roles};

/// A pasted text, made fit to run. One that was valid is as it was, but for its line ends.
#[derive(Debug)]
pub struct Tidied {
    lines: Vec<String>,
    /// How many characters each line lost at its start. Empty for a notebook.
    margins: Vec<usize>,
    /// The messages that say what was done.
    changes: Vec<&'static str>,
}

impl Tidied {
    /// `language_of` is asked about the text once that is unwrapped.
    pub fn of(pasted: &str, language_of: impl Fn(&str) -> Language) -> Self {
        let text = pasted.replace("\r\n", "\n");
        let mut changes = Vec::from_iter(text.contains('\r').then_some("lab-cleaned-line-ends"));
        let text = text.replace('\r', "\n");
        let cells = notebook::code(&text);
        changes.extend(cells.as_ref().map(|_| "lab-cleaned-notebook"));
        let lines: Vec<String> =
            cells.as_ref().unwrap_or(&text).split('\n').map(From::from).collect();
        let mut tidied = Self { margins: vec![0; lines.len()], lines, changes };
        tidied.cut(0, usize::from(tidied.lines[0].starts_with('\u{feff}')));

        tidied.drop_fences();
        tidied.drop_line_numbers();
        tidied.drop_prompts();
        let language = language_of(&tidied.text().replace(is_odd_space, " "));
        if language != Language::Log {
            tidied.respell(language);
            if language == Language::Python && tidied.outdent() {
                tidied.note("lab-cleaned-indent");
            }
            tidied.drop_magics(language);
        }
        if cells.is_some() {
            tidied.margins.clear();
        }
        tidied
    }

    /// The text to run, with `\n` between its lines.
    pub fn text(&self) -> String {
        self.lines.join("\n")
    }

    /// Where a place of the result is on the same line of the pasted text. Lines count from 1, and
    /// columns in characters from 0. `None` for a notebook, whose code is escaped as JSON.
    pub fn pasted_column(&self, line: usize, column: usize) -> Option<usize> {
        Some(self.margins.get(line.checked_sub(1)?)? + column)
    }

    /// One for each kind of change.
    pub(crate) fn remarks(&self) -> impl Iterator<Item = Remark> {
        self.changes.iter().map(|&id| Remark { kind: RemarkKind::Cleaned, message: phrase!(id) })
    }

    fn note(&mut self, change: &'static str) {
        if !self.changes.contains(&change) {
            self.changes.push(change);
        }
    }

    /// Takes up to so many characters off the start of a line.
    fn cut(&mut self, index: usize, characters: usize) {
        let line = &mut self.lines[index];
        let end = line.char_indices().nth(characters).map_or(line.len(), |(end, _)| end);
        self.margins[index] += line.drain(..end).count();
    }

    /// For each line, whether it starts outside all strings, comments and brackets, and goes on
    /// from no backslash.
    fn fresh_lines(&self, language: Language) -> Vec<bool> {
        let text: Vec<char> = self.text().chars().collect();
        let (mut fresh, mut depth, mut previous) = (vec![true], 0_usize, ' ');
        for (&letter, role) in text.iter().zip(roles(&text, language)) {
            match (letter, role) {
                ('\n', _) => fresh.push(role == Role::Code && depth == 0 && previous != '\\'),
                ('(' | '[' | '{', Role::Code) => depth += 1,
                (')' | ']' | '}', Role::Code) => depth = depth.saturating_sub(1),
                _ => {}
            }
            previous = if role == Role::Code { letter } else { ' ' };
        }
        fresh
    }

    /// Outside strings and comments, swaps a typesetter's characters for those on the keyboard.
    fn respell(&mut self, language: Language) {
        let text: Vec<char> = self.text().chars().collect();
        let mut roles = roles(&text, language).into_iter();
        for index in 0..self.lines.len() {
            let (mut line, mut margin) = (String::new(), 0);
            for (letter, role) in std::mem::take(&mut self.lines[index]).chars().zip(&mut roles) {
                let swap = plain(letter, language).filter(|_| role == Role::Code);
                swap.inspect(|(_, change)| self.note(change));
                // At the start of a line, a space in its place would be indentation.
                margin +=
                    usize::from(swap.is_some() && is_invisible(letter) && line.len() == margin);
                line.push(swap.map_or(letter, |(plain, _)| plain));
            }
            roles.next();
            self.lines[index] = line;
            self.cut(index, margin);
        }
    }

    /// Takes off the indentation of the first line of code, if every statement has it.
    fn outdent(&mut self) -> bool {
        let is_code =
            |line: &&String| !matches!(line.trim_start().chars().next(), None | Some('#'));
        let Some(first) = self.lines.iter().find(is_code) else { return false };
        let indent = first[..first.len() - first.trim_start().len()].to_owned();
        let fresh = self.lines.iter().zip(self.fresh_lines(Language::Python));
        let mut statements = fresh.filter(|(line, is_fresh)| *is_fresh && is_code(line));
        if indent.is_empty() || !statements.all(|(line, _)| line.starts_with(&indent)) {
            return false;
        }
        for index in 0..self.lines.len() {
            let shared = self.lines[index].chars().zip(indent.chars()).take_while(|(a, b)| a == b);
            self.cut(index, shared.count());
        }
        true
    }

    /// Leaves out a notebook's own commands. What `%time` or `%timeit` would have run stays.
    fn drop_magics(&mut self, language: Language) {
        let starts = if language == Language::Python { &["%%", "%", "!"][..] } else { &["%%"] };
        for (index, is_fresh) in self.fresh_lines(language).into_iter().enumerate() {
            let line = &self.lines[index];
            if is_fresh && starts.iter().any(|start| line.starts_with(start)) {
                let timed = line.strip_prefix("%time ").or(line.strip_prefix("%timeit "));
                let kept = timed.map(str::trim_start).filter(|code| !code.starts_with('-'));
                self.cut(index, line.chars().count() - kept.map_or(0, |code| code.chars().count()));
                self.note("lab-cleaned-magics");
            }
        }
    }
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn is_odd_space(letter: char) -> bool {
    matches!(letter, '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}')
}

/// What stands for a character that is no part of the language, and the message that says so.
fn plain(letter: char, language: Language) -> Option<(char, &'static str)> {
    let punctuation = |plain| Some((plain, "lab-cleaned-punctuation"));
    match letter {
        _ if language == Language::JavaScript && (is_odd_space(letter) || letter == '\u{feff}') => {
            None
        }
        _ if is_odd_space(letter) || is_invisible(letter) => Some((' ', "lab-cleaned-spaces")),
        '‘'..='‟' => Some((literals::straight(letter), "lab-cleaned-quotes")),
        '‐'..='–' | '−' => punctuation('-'),
        '（' | '）' | '，' | '：' | '；' | '＝' | '［' | '］' | '｛' | '｝' => {
            punctuation(char::from_u32(letter as u32 - '（' as u32 + '(' as u32)?)
        }
        _ => None,
    }
}
