//! A name that is used, and that nothing has made or imported.

use super::super::code::{Making, is_among, spell};
use super::{Edits, Purpose};
use crate::finding::Finding;

impl Edits<'_> {
    pub(super) fn imports(&mut self) {
        let code = self.code;
        let is_import = |index: usize| is_among(code.first_word(code.owner(index)), "import from");
        for (statement, names) in code.spelling.imports {
            for name in names.split(' ') {
                let first = (0..code.tokens.len()).find(|&index| code.at(index) == name);
                if first.is_some_and(|it| !is_import(it) && !code.is_field(it)) {
                    self.add_before(Purpose::Value, 6, 0, &spell(statement, name, ""));
                }
            }
        }
    }

    /// For the name that an error says has no value, and for any field that is never given one.
    pub(super) fn starts(&mut self, finding: &Finding) {
        let code = self.code;
        let Some(making) = &code.spelling.making else { return };
        let named = finding.cause.undefined_name().zip(finding.line);
        let named = named.and_then(|(name, line)| code.use_on_line(name, line));
        let is_unset =
            |&it: &usize| code.is_field(it) && code.fellows(it)[0] == it && !code.has_value(it);
        for index in named.into_iter().chain(code.variables.iter().copied().filter(is_unset)) {
            let keyword = if code.is_field(index) { "" } else { making.keyword };
            for (place, distance) in code.places_to_start(index).into_iter().zip(0..) {
                for (value, cost) in self.first_values(index, place, making) {
                    let start = format!("{keyword}{} = {value}", code.reference(index));
                    self.add_before(Purpose::Value, cost + 4 * distance, place, &start);
                }
            }
        }
        if let Some(first) = named {
            let others = code.statement_at(first).head.clone().filter(|&it| code.is_variable(it));
            for second in others.filter(|&it| !code.has_value(it) && code.at(it) != code.at(first))
            {
                self.parts([first, second], making);
            }
        }
    }

    /// Two names with no value may be the parts of a pair.
    fn parts(&mut self, names: [usize; 2], making: &Making) {
        let code = self.code;
        let Some(&place) = code.places_to_start(names[0]).first() else { return };
        let unread = code.variables_in_sight(place).into_iter().filter(|&it| !code.is_read(it));
        for pair in unread.map(|it| code.reference(it)) {
            for order in [names, [names[1], names[0]]] {
                let parts = spell(making.parts, &order.map(|it| code.at(it)).join(", "), "");
                self.add_before(
                    Purpose::Value,
                    8,
                    place,
                    &format!("{}{parts} = {pair}", making.keyword),
                );
            }
        }
    }

    /// What its uses suggest, each with a cost.
    fn first_values(&self, index: usize, place: usize, making: &Making) -> Vec<(String, i32)> {
        let (code, name) = (self.code, self.code.reference(index));
        let (mut lists, mut numbers) = code.lists_and_numbers(place);
        lists.retain(|it| *it != name);
        numbers.retain(|it| *it != name);
        let mut values = Vec::from_iter(self.unused_results(place).into_iter().map(|it| (it, 10)));
        // A field is often a parameter of the same name.
        values.extend(
            numbers.iter().filter(|it| **it == code.at(index)).map(|it| (it.to_string(), 4)),
        );
        values.extend(match code.is_container(name) {
            true => self.first_lists(index, place, &lists, making),
            false => self.first_numbers(place, &numbers),
        });
        for (list, number) in lists.iter().flat_map(|list| numbers.iter().map(move |it| (list, it)))
        {
            values.push((format!("{list}[{number}]"), 30));
        }
        values
    }

    fn first_lists(
        &self,
        index: usize,
        place: usize,
        lists: &[&str],
        making: &Making,
    ) -> Vec<(String, i32)> {
        let (code, uses) = (self.code, self.code.fellows(index));
        let has_method = |words| uses.iter().any(|it| is_among(code.at(it + 2), words));
        let is_indexed = uses.iter().any(|&it| code.after(it) == "[");
        let mut values = match () {
            _ if has_method("add update") => vec![(making.empty_set.into(), 6)],
            _ if has_method("set get items") => vec![(making.empty_map.into(), 6)],
            _ => vec![("[]".into(), if is_indexed { 12 } else { 6 })],
        };
        values.extend(lists.iter().map(|list| (spell(code.spelling.copies[0], list, ""), 22)));
        let sizes = code.sizes_at(place).into_iter().filter(|_| is_indexed);
        for (size, cost) in sizes.flat_map(|it| [(format!("(2 * {it})"), 14), (it, 12)]) {
            for (item, extra) in ["0", code.spelling.yes].into_iter().zip(0..) {
                values.push((spell(making.filled, &size, item), cost + extra));
            }
        }
        // Lists that are used alike are made alike.
        let neighbours = code.siblings(place).0.into_iter().filter(|&it| code.is_definition(it));
        for span in neighbours.map(|it| code.bare(it)).filter(|it| code.has(it, "[ (")) {
            values.extend(
                code.find(&span, "=").map(|sign| (code.text(&(sign + 1..span.end)).into(), 11)),
            );
        }
        values
    }

    fn first_numbers(&self, place: usize, numbers: &[&str]) -> Vec<(String, i32)> {
        let code = self.code;
        let mut values = vec![("0".into(), 8), ("\"\"".into(), 18)];
        values.extend([code.spelling.yes, code.spelling.no].map(|it| (it.into(), 16)));
        values.extend(code.lengths_at(place).into_iter().map(|it| (it, 14)));
        for first in numbers {
            let others = numbers.iter().filter(|it| *it != first);
            values.extend(others.map(|second| (format!("{first} - {second}"), 28)));
        }
        values
    }
}
