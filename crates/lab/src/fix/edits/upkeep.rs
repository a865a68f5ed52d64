//! A variable that is never started, never moved on, or never added to.

use super::super::code::{Form, is_among, spell};
use super::{Edits, Purpose};

impl Edits<'_> {
    pub(super) fn upkeep(&mut self) {
        let code = self.code;
        for block in 0..code.statements.len() {
            let form = code.statements[block].form;
            if matches!(form, Form::If | Form::Else) || code.first_word(block) == "while" {
                for index in code.variables_in_sight(block) {
                    self.missing_step(block, index);
                    self.missing_record(block, index);
                }
                self.missing_report(block);
            }
            if form == Form::Loop {
                self.missing_restart(block);
            }
        }
    }

    fn missing_step(&mut self, block: usize, index: usize) {
        let (code, name) = (self.code, self.code.at(index));
        let is_inner_step = |it| code.statements[block].span.contains(&it) && code.is_step(it);
        if code.is_container(name) || code.uses(name).any(is_inner_step) {
            return;
        }
        let is_tested_by = |block: usize| {
            let mut head = code.statements[block].head.clone();
            code.first_word(block) == "while" && head.any(|it| code.at(it) == name)
        };
        let is_count = code.after(index) == "=" && code.at(index + 2) == "0";
        let cost = match code.stays_empty(index) {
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
        for (added, cost) in self.records(index, block) {
            self.add_first(Purpose::Result, 20 + cost, block, &added);
        }
    }

    /// The statements that would keep a board in a variable, if that is a list which stays empty.
    pub(super) fn records(&self, store: usize, place: usize) -> Vec<(String, i32)> {
        let (code, name) = (self.code, self.code.reference(store));
        if !code.stays_empty(store) {
            return Vec::new();
        }
        let mut boards = Vec::from_iter(self.unused_results(place).into_iter().map(|it| (it, 0)));
        for list in code.lists_and_numbers(place).0.into_iter().filter(|it| *it != name) {
            boards.extend(code.spelling.copies.iter().map(|it| (spell(it, list, ""), 2)));
        }
        boards
            .into_iter()
            .map(|(it, cost)| (spell(code.spelling.append, name, &it), cost))
            .collect()
    }

    /// A helper that nothing calls may be meant to show the solutions, and a generator to yield them.
    fn missing_report(&mut self, block: usize) {
        let code = self.code;
        let home = code.home_of(code.statements[block].span.start);
        let is_generator = home.is_some_and(|it| code.has(&code.statements[it].span, "yield"));
        let boards = if is_generator { self.copies_at(block) } else { Vec::new() };
        let yields = boards.iter().map(|board| format!("yield {board}"));
        for call in self.reports(block).into_iter().chain(yields) {
            self.add_first(Purpose::Result, 14, block, &call);
        }
    }

    /// The calls of each function that prints, and that nothing calls.
    pub(super) fn reports(&self, place: usize) -> Vec<String> {
        let code = self.code;
        let is_elsewhere = |function| code.ancestors(place).all(|it| it != function);
        let printers = code.uncalled_helpers().filter(|it| code.prints(it.1) && is_elsewhere(it.1));
        printers.flat_map(|(name, printer)| self.calls_at(name, printer, place)).collect()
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
