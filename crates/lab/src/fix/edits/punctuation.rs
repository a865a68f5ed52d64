//! For a program that does not parse: a missing mark, or a line at the wrong depth.

use super::super::code::is_among;
use super::{Edits, Purpose, layout};
use crate::phrase::phrase;
use crate::protocol::Splice;

impl Edits<'_> {
    /// A parser may only notice on the line after.
    pub(super) fn punctuation(&mut self, line: u32) {
        let code = self.code;
        let first = code.tokens.partition_point(|token| token.line < line);
        let end = code.tokens.partition_point(|token| token.line <= line);
        let endings: &[&str] = if code.is_python() { &[":", ")", "]"] } else { &[";", ")", "}"] };
        for last in [end, first].into_iter().filter_map(|end| end.checked_sub(1)) {
            for (mark, cost) in endings.iter().zip(0..) {
                self.add_mark(cost, last, mark);
            }
            if last > 0 && is_among(code.at(last), ": ; {") {
                self.add_mark(3, last - 1, ")");
                self.add_mark(4, last - 1, "]");
            }
        }
        for index in first..end {
            match (code.at(index), code.at(index + 1)) {
                ("=", _) => self.replace_token(Purpose::Syntax, 5, index, code.spelling.equal),
                ("&&" | "and", _) => {
                    self.replace_token(Purpose::Syntax, 2, index, code.spelling.and)
                }
                ("||" | "or", _) => self.replace_token(Purpose::Syntax, 2, index, code.spelling.or),
                ("++", _) => self.replace_token(Purpose::Syntax, 2, index, " += 1"),
                ("else", "if") => self.replace(Purpose::Syntax, 2, index..index + 2, "elif"),
                (")" | "]", _) if index > first => {
                    self.replace(Purpose::Syntax, 6, index - 1..index + 1, code.at(index - 1));
                }
                _ => {}
            }
        }
        if code.is_python() && first < end && first > 0 {
            self.other_depths(first);
        }
    }

    fn add_mark(&mut self, cost: i32, after: usize, mark: &str) {
        let token = &self.code.tokens[after];
        let message = phrase!("lab-edit-add-mark", line = token.line, new = mark, old = token.text);
        let splices = vec![layout::insertion(token.end(), mark)];
        self.push(Purpose::Syntax, cost, token.line, splices, message);
    }

    fn other_depths(&mut self, first: usize) {
        let (code, token) = (self.code, &self.code.tokens[first]);
        let previous = code.owner(first - 1);
        let start = code.source[..token.start].rfind('\n').map_or(0, |end| end + 1);
        let outer = [previous].into_iter().chain(code.ancestors(previous));
        let inner = format!("{}{}", code.indent(previous), layout::step(code));
        for text in outer.map(|it| code.indent(it).to_owned()).chain([inner]) {
            let message = phrase!("lab-edit-indent", line = token.line);
            self.push(
                Purpose::Syntax,
                3,
                token.line,
                vec![Splice { start, end: token.start, text }],
                message,
            );
        }
    }
}
