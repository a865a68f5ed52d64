//! A variable that is never started, never moved on, or never added to.

use super::super::code::{Form, is_among, spell};
use super::{Edits, Purpose};

impl<'a> Edits<'a> {
    pub(super) fn upkeep(&mut self) {
        let code = self.code;
        for block in 0..code.statements.len() {
            let form = code.statements[block].form;
            if matches!(form, Form::If | Form::Else) || code.first_word(block) == "while" {
                for index in self.variables_in_sight(block) {
                    self.missing_step(block, index);
                    self.missing_record(block, index);
                }
            }
            if form == Form::Loop {
                self.missing_restart(block);
            }
        }
    }

    /// The first token of each variable that a block could use.
    pub(super) fn variables_in_sight(&self, block: usize) -> Vec<usize> {
        let code = self.code;
        let names = code.variables_at(code.statements[block].head.end - 1);
        let mut firsts = code.variables.clone();
        firsts.retain(|&index| code.is_field(index) || names.contains_key(code.at(index)));
        firsts.sort_by_key(|&index| code.reference(index));
        firsts.dedup_by_key(|index| code.reference(*index));
        firsts
    }

    /// Whether a variable starts as 0 or as an empty list, and stays so.
    pub(super) fn is_never_changed(&self, name: &str) -> bool {
        let code = self.code;
        let starts_empty = |it: usize| {
            code.after(it) == "="
                && (code.at(it + 2) == "0" || is_among(code.at(it + 3), "] ArrayList"))
        };
        code.uses(name).any(starts_empty) && !self.is_changed_within(name, None)
    }

    fn is_changed_within(&self, name: &str, block: Option<usize>) -> bool {
        let code = self.code;
        let is_inside =
            |it: &usize| block.is_none_or(|block| code.statements[block].span.contains(it));
        code.uses(name).filter(is_inside).any(|it| match code.after(it) {
            "." => is_among(code.at(it + 2), "append push add push_back extend"),
            sign => is_among(sign, "+= -= ++ --"),
        })
    }

    fn missing_step(&mut self, block: usize, index: usize) {
        let (code, name) = (self.code, self.code.at(index));
        if code.is_container(name) || self.is_changed_within(name, Some(block)) {
            return;
        }
        let is_tested_by = |block: usize| {
            let mut head = code.statements[block].head.clone();
            code.first_word(block) == "while" && head.any(|it| code.at(it) == name)
        };
        let is_count = code.after(index) == "=" && code.at(index + 2) == "0";
        let cost = match self.is_never_changed(name) {
            true => 14,
            false if is_tested_by(block) => 16,
            false if code.ancestors(block).any(is_tested_by) => 24,
            false if is_count => 40,
            false => return,
        };
        for step in if code.is_python() { [" += 1", " -= 1"] } else { ["++", "--"] } {
            self.add_to_block(
                Purpose::Value,
                cost,
                block,
                &format!("{}{step}", code.reference(index)),
            );
        }
    }

    /// An empty list that stays so may be meant for the solutions.
    fn missing_record(&mut self, block: usize, index: usize) {
        let (code, name) = (self.code, self.code.at(index));
        if !code.is_container(name) || !self.is_never_changed(name) {
            return;
        }
        for list in self.variables_in_sight(block) {
            let is_board = code.is_container(code.at(list)) && code.at(list) != name;
            for pattern in code.spelling.copies.iter().filter(|_| is_board) {
                let copy = spell(pattern, code.reference(list), "");
                let added = spell(code.spelling.append, code.reference(index), &copy);
                self.add_to_block(Purpose::Result, 22, block, &added);
            }
        }
    }

    /// A scan starts where the others do.
    fn missing_restart(&mut self, scan: usize) {
        let code = self.code;
        let (earlier, later) = code.siblings(scan);
        for other in earlier.into_iter().rev().skip(1).chain(later) {
            let mut span = code.bare(other);
            span.start += usize::from(is_among(code.at(span.start), "let var int"));
            let is_tested =
                code.statements[scan].head.clone().any(|it| code.at(it) == code.at(span.start));
            if code.statements[other].form == Form::Simple
                && is_tested
                && code.find(&span, "=").is_some()
            {
                self.add_before(Purpose::Value, 20, scan, code.text(&span));
            }
        }
    }
}
