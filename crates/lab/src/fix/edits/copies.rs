//! A copy in place of a list that is shared.

use super::super::code::{is_among, spell};
use super::{Edits, Purpose};

impl Edits<'_> {
    pub(super) fn copies(&mut self) {
        for sum in self.code.sums() {
            self.copy_of(sum.start, sum.end);
        }
        for index in 0..self.code.tokens.len() {
            self.own_lines(index);
        }
    }

    /// A shallow copy of each list that a statement could use.
    pub(super) fn copies_at(&self, statement: usize) -> Vec<String> {
        let pattern = self.code.spelling.copies.first().unwrap_or(&"$");
        let lists = self.code.lists_and_numbers(statement).0;
        lists.into_iter().map(|list| spell(pattern, list, "")).collect()
    }

    /// A shallow copy is made deep.
    fn copy_of(&mut self, start: usize, end: usize) {
        let (code, text) = (self.code, self.code.text(&(start..end)));
        let Some(name) = (start..end).find(|&it| code.is_variable(it)) else { return };
        let list = code.reference(name);
        let shallow = ["$[:]", "$.copy()", "list($)", "copy.copy($)", "[...$]", "$.slice()"];
        let is_shallow = shallow.iter().any(|pattern| spell(pattern, list, "") == text);
        let is_kept = start > 1 && is_among(code.at(start - 2), "append push add")
            || is_among(code.before(start), "yield return = [");
        if is_shallow
            || (text == list
                && (code.is_container(code.at(name)) || code.before(start) == "(" && is_kept))
        {
            let cost = match code.before(start) {
                "(" | "yield" if is_kept => 10,
                _ if is_kept => 20,
                _ => 30,
            };
            for (pattern, extra) in code.spelling.copies.iter().zip(0..) {
                self.replace(Purpose::Copy, cost + extra, start..end, spell(pattern, list, ""));
            }
        }
    }

    /// `[[0] * n] * n` and `Array(n).fill([])` have one list for every line.
    fn own_lines(&mut self, index: usize) {
        let (code, close) = (self.code, self.code.past(index));
        let inside = code.text(&(index + 1..close - 1));
        if code.at(index) == "[" && inside.starts_with('[') && code.at(close) == "*" {
            let Some(count) = code.operand(close + 1) else { return };
            let text = format!("[{inside} for _ in range({})]", code.text(&count));
            self.replace(Purpose::Lines, 0, index..count.end, text);
        } else if code.before(index) == "fill"
            && (inside.contains("Array") || inside.starts_with('['))
        {
            self.replace(
                Purpose::Lines,
                0,
                index - 1..close,
                format!("fill().map(() => {inside})"),
            );
        }
    }
}
