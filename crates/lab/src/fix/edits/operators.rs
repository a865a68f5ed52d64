//! One operator, keyword or constant for another.

use super::super::code::{COMPARISONS, Class, Form, is_among};
use super::{Edits, Purpose};

/// What was written, and what may have been meant, the likeliest first.
const OPERATORS: &[(&str, &str)] = &[
    ("<", "<= > >="),
    ("<=", "< >= == >"),
    (">", ">= < <="),
    (">=", "> <= == <"),
    ("==", "!= < >= <="),
    ("!=", "== < >"),
    ("===", "!== < >= <="),
    ("!==", "=== < >"),
    ("and", "or"),
    ("or", "and"),
    ("&&", "||"),
    ("||", "&&"),
    ("+", "- * |"),
    ("-", "+"),
    ("*", "+ **"),
    ("**", "*"),
    ("/", "// %"),
    ("//", "%"),
    ("%", "//"),
    ("<<", ">>"),
    (">>", "<<"),
    (">>>", "<<"),
    ("&", "| ^"),
    ("|", "& ^"),
    ("^", "| & **"),
    ("+=", "-= ="),
    ("-=", "+= ="),
    ("|=", "^= &="),
    ("&=", "|= ^="),
    ("^=", "|= &="),
    ("++", "--"),
    ("--", "++"),
    ("True", "False"),
    ("False", "True"),
    ("true", "false True"),
    ("false", "true False"),
    ("break", "continue return"),
    ("continue", "break return"),
];

impl Edits<'_> {
    pub(super) fn operators(&mut self) {
        let code = self.code;
        for index in (0..code.tokens.len()).filter(|&index| !code.is_parameter(index)) {
            self.other_operators(index);
            self.other_words(index);
            self.other_forms(index);
            self.other_letters(index);
        }
    }

    fn other_operators(&mut self, index: usize) {
        let (code, text) = (self.code, self.code.at(index));
        let Some((_, others)) = OPERATORS.iter().find(|(written, _)| *written == text) else {
            return;
        };
        let is_stream = is_among(code.first_word(code.owner(index)), "cout cin std");
        let is_prefix = is_among(text, "* & - **") && !code.is_binary(index);
        if code.is_angle(index) || is_prefix || (is_stream && is_among(text, "<< >>")) {
            return;
        }
        let purpose = match text {
            "break" | "continue" => Purpose::Flow,
            _ if is_among(text, COMPARISONS) || is_among(text, "and or && ||") => Purpose::Test,
            _ => Purpose::Value,
        };
        for (other, cost) in others.split(' ').zip([10, 20, 26, 30]) {
            self.replace_token(purpose, cost, index, other);
        }
        if is_among(text, "<= >= < >") {
            self.replace_token(purpose, 22, index, code.spelling.equal);
            self.replace_token(purpose, 32, index, code.spelling.unequal);
        }
    }

    fn other_words(&mut self, index: usize) {
        let text = self.code.at(index);
        for words in self.code.spelling.confusions.iter().filter(|words| words.contains(&text)) {
            let cost = if self.code.class(index) == Some(Class::Keyword) { 30 } else { 18 };
            for other in words.iter().filter(|_| text != "let") {
                self.replace_token(Purpose::Value, cost, index, other);
            }
        }
    }

    /// The swaps that depend on where a token stands.
    fn other_forms(&mut self, index: usize) {
        let code = self.code;
        let (statement, owner) = (code.statement_at(index), code.owner(index));
        let is_outermost = code.find(&statement.head, code.at(index)) == Some(index);
        let is_simple = statement.form == Form::Simple && is_outermost;
        let is_declared = code.class(statement.span.start) == Some(Class::Keyword);
        let mut swap = |cost, text| self.replace_token(Purpose::Value, cost, index, text);
        match code.at(index) {
            "=" if matches!(statement.form, Form::If | Form::Else) => swap(4, code.spelling.equal),
            "=" if code.first_word(owner) == "return" => swap(4, code.spelling.equal),
            "=" if is_simple && !is_declared && statement.parent.is_some() => {
                swap(if code.search_call(owner).is_some() { 6 } else { 24 }, "+=");
                swap(34, "-=");
            }
            "==" | "===" if is_simple && !is_declared => swap(4, "="),
            "=" if !code.is_python() && statement.form == Form::Loop => {
                swap(34, code.spelling.equal)
            }
            "if" if code.before(index).is_empty() => swap(32, "while"),
            "while" => swap(32, "if"),
            "is" => swap(20, "=="),
            "yield" if !is_among(code.after(index), "from *") && code.own_call(owner).is_some() => {
                swap(6, if code.is_python() { "yield from" } else { "yield*" });
            }
            "return" if code.source.contains("function*") => swap(20, "yield"),
            "return" if code.is_python() && !code.after(index).is_empty() => swap(36, "yield"),
            "~" | "-" if !code.is_binary(index) && index + 1 < code.tokens.len() => {
                swap(24, if code.at(index) == "~" { "-" } else { "~" });
                self.replace(Purpose::Value, 22, index..index + 2, code.at(index + 1));
            }
            "&" if code.is_binary(index) && code.class(index + 1).is_some() => {
                for sign in ["~", "-"] {
                    let text = format!("{sign}{}", code.at(index + 1));
                    self.replace_token(Purpose::Value, 20, index + 1, &text);
                }
            }
            _ => {}
        }
    }

    /// A letter that is looked for or put on a square, for another of the program's. One that is only
    /// drawn stays, as changing it could only disguise a wrong drawing.
    fn other_letters(&mut self, index: usize) {
        let code = self.code;
        let is_sought = is_among(code.after(index), "in not")
            || (index > 1 && is_among(code.at(index - 2), "includes indexOf index count"));
        let is_square = is_among(code.before(index), "= == != === !==")
            && !is_among(code.after(index), ". * +");
        if (is_sought || is_square) && self.letters().contains(&code.at(index)) {
            for letter in self.letters() {
                self.replace_token(Purpose::Value, 22, index, letter);
            }
        }
    }
}

impl<'a> Edits<'a> {
    /// The program's strings of one letter.
    pub(super) fn letters(&self) -> Vec<&'a str> {
        let texts = self.code.tokens.iter().filter(|token| token.class == Class::Text);
        let mut letters: Vec<&str> = texts.map(|token| token.text).collect();
        letters.retain(|text| text.chars().count() == 3);
        letters.sort_unstable();
        letters.dedup();
        letters
    }
}
