//! The languages, and which of them a text is in. Only its code counts, never its comments.

mod table;
mod tokens;

use serde::{Deserialize, Serialize};

use crate::log::is_log;
pub(crate) use table::Compiler;
use table::{ROWS, Reads, Row};
use tokens::{is_word, tokens};

/// How many bytes of a text are looked at.
const SAMPLE: usize = 30_000;
/// With this many signs of one language, a text is no log, whatever its lines say.
const SURE: usize = 3;

/// What the lab can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// Python 3.
    Python,
    /// A script or a module, for Node or for a page.
    JavaScript,
    /// As much of Java as `crates/java` can translate.
    Java,
    /// C17, with what gcc adds to it.
    C,
    /// C++20, with what g++ adds to it.
    Cpp,
    /// What a program in any language printed as it searched.
    Log,
}

impl Language {
    /// Every language, in the order of the table.
    pub fn all() -> impl Iterator<Item = Self> {
        ROWS.iter().filter_map(Row::language)
    }

    /// The language to read a text as, when none is given.
    pub fn of(text: &str) -> Self {
        Guess::of(text).language()
    }

    /// Its name in the `language` option.
    pub fn name(self) -> &'static str {
        self.row().1.id
    }

    /// Its name in a sentence.
    pub fn title(self) -> &'static str {
        self.row().0.title
    }

    /// How the names of its files end, the usual way first.
    pub fn extensions(self) -> &'static [&'static str] {
        self.row().1.extensions
    }

    pub(crate) fn most_work(self) -> u64 {
        self.row().1.work
    }

    pub(crate) fn has_deeper_stack(self) -> bool {
        self.row().1.has_deeper_stack
    }

    pub(crate) fn compiler(self) -> Compiler {
        self.row().1.compiler
    }

    fn row(self) -> (&'static Row, &'static Reads) {
        let mut readable = ROWS.iter().filter_map(|row| Some((row, row.reads.as_ref()?)));
        readable.find(|(_, reads)| reads.language == self).expect("every language has a row")
    }
}

/// Whether a line of code raises an error on purpose, and not just as a part still to be written.
pub(crate) fn throws(line: &str) -> bool {
    let tokens = tokens(line);
    ["raise", "throw", "assert"].iter().any(|word| tokens.contains(word))
        && !tokens.contains(&"NotImplementedError")
}

/// What a text looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    Known(Language),
    /// A language that the lab cannot run, by its name.
    Foreign(&'static str),
}

impl Guess {
    pub fn of(text: &str) -> Self {
        let end = (0..=SAMPLE.min(text.len())).rfind(|&end| text.is_char_boundary(end));
        let tokens = tokens(&text[..end.unwrap_or(0)]);
        let scores = ROWS.iter().rev().map(|row| (row, row.score(&tokens)));
        let has_braces = tokens.windows(2).any(|pair| matches!(pair, ["{" | "}" | ";", "¶"]));
        match scores.max_by_key(|&(_, score)| score) {
            Some((row, SURE..)) => row.guess(),
            Some((row, 1..)) if has_braces || !is_log(&tokens.join(" ").replace('¶', "\n")) => {
                row.guess()
            }
            _ if !has_braces && is_log(text) => Self::Known(Language::Log),
            _ if has_braces => Self::Known(Language::JavaScript),
            _ => Self::Known(Language::Python),
        }
    }

    /// A dialect is tried as the language that it extends, in case it is one after all. A program
    /// in any other language can still be shown, through its log.
    pub fn language(self) -> Language {
        match self {
            Self::Known(language) => language,
            Self::Foreign(title) => {
                let base = Row::titled(title).and_then(Row::base);
                base.and_then(Row::language).unwrap_or(Language::Log)
            }
        }
    }
}

impl Row {
    fn titled(title: &str) -> Option<&'static Self> {
        ROWS.iter().find(|row| row.title == title)
    }

    fn base(&self) -> Option<&'static Self> {
        Self::titled(self.extends?)
    }

    fn language(&self) -> Option<Language> {
        Some(self.reads.as_ref()?.language)
    }

    fn guess(&self) -> Guess {
        self.language().map_or(Guess::Foreign(self.title), Guess::Known)
    }

    /// How many of its signs are among the tokens. How often each is there does not matter.
    fn score(&self, tokens: &[&str]) -> usize {
        let own = self.signs.split_terminator('|').filter(|sign| has_sign(tokens, sign)).count();
        match self.base() {
            Some(base) if own > 0 => own + base.score(tokens),
            _ => own,
        }
    }
}

fn has_sign(tokens: &[&str], sign: &str) -> bool {
    let sign: Vec<&str> = sign.split(' ').collect();
    let fits = |(token, part): (&&str, &&str)| token == part || (*part == "_" && is_word(token));
    tokens.windows(sign.len()).any(|run| run.iter().zip(&sign).all(fits))
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXTS: [(&str, &str); 19] = [
        ("Python", "def solve(n):\n    return {\n    };"),
        ("Python", "n = 8\nwhile True:\n    pass"),
        ("Python", "a, b, c, d = 0, 0, 0, 0\nwhile a == b:\n    a += 1;"),
        ("Python", "def f(n: int) -> bool:\n    print('int main() { cout << 1; }', n // 2)"),
        ("Python 2", "def solve(n):\n    print n"),
        ("JavaScript", "class Q {\n  solve(n) {\n  }\n}"),
        ("JavaScript", "for (;;) {}"),
        ("JavaScript", "const text = `\ndef f(n):\n  for i in range(n):\n`"),
        ("JavaScript", "function f(n) {\n  return n ? { row: number } : Math.abs(n);\n}"),
        ("TypeScript", "function count(n: number): number {\n  return n;\n}"),
        ("Log", "place 0 0\nplace 1 2\n"),
        ("Java", "class Q {\n  public static void main(String[] a) {\n}}"),
        ("Java", "class Solution {\n  public int total(int n) {\n    int sum = 0;\n  }\n}"),
        ("C", "#include <stdio.h>\nint main() {\n  printf(\"%d\", 8);\n}"),
        ("C++", "#include <vector>\nconst int N = 8;\nint main() {\n}"),
        ("C++", "class Solution {\npublic:\n  int total(int n) {\n    int sum = 0;\n  }\n};"),
        ("C#", "class Q {\n  static void Main() {\n    Console.WriteLine(8);\n  }\n}"),
        ("Go", "package main\n\nfunc solve(n int) int {\n\treturn n\n}"),
        ("Rust", "fn main() {\n    let n = 8;\n}"),
    ];

    fn title(text: &str) -> &'static str {
        match Guess::of(text) {
            Guess::Known(language) => language.title(),
            Guess::Foreign(title) => title,
        }
    }

    #[test]
    fn languages_are_told_apart() {
        for (language, text) in TEXTS {
            assert_eq!(title(text), language, "{text}");
        }
    }

    #[test]
    fn no_comment_changes_a_language() {
        for (language, text) in TEXTS.into_iter().filter(|&(language, _)| language != "Log") {
            for (_, other) in TEXTS {
                let comments = match language.starts_with("Python") {
                    true => [
                        format!("\"\"\"\n{other}\n\"\"\""),
                        format!("# {}", other.replace('\n', "\n# ")),
                    ],
                    false => {
                        [format!("/*\n{other}\n*/"), format!("// {}", other.replace('\n', "\n// "))]
                    }
                };
                for comment in comments {
                    assert_eq!(title(&format!("{comment}\n{text}")), language, "{comment}\n{text}");
                }
            }
        }
    }

    #[test]
    fn a_language_has_one_name_in_options_and_in_json() {
        for language in Language::all() {
            assert_eq!(serde_json::to_value(language).unwrap(), language.name());
        }
    }
}
