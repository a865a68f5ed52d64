//! A board that the search reads, and never puts a queen on.

use super::super::code::{Form, is_among, spell};
use super::{Edits, Purpose};

impl Edits<'_> {
    pub(super) fn placing(&mut self) {
        let code = self.code;
        for function in code.searches() {
            for call in code.recursions(function).into_iter().map(|it| code.owner(it)) {
                // She may be placed just before the call, or before the tests that lead to it.
                let places = [call].into_iter().chain(code.ancestors(call));
                let places = places.take_while(|&it| it != function && !code.repeats(it));
                for place in places.map(|it| code.first_branch(it)) {
                    self.place_before(place);
                }
            }
        }
        self.unset_marks();
    }

    fn place_before(&mut self, place: usize) {
        let code = self.code;
        let (start, counters) = (code.statements[place].span.start, code.counters_of(place));
        let mut lines = code.numbers_at(start);
        lines.retain(|it| !counters.contains(it));
        let is_put_on = |it: usize| {
            code.is_changed(it) && code.function_at(it) == code.function_at(start) && it < start
        };
        for index in code.variables_in_sight(place) {
            let (name, board) = (code.at(index), code.reference(index));
            if !code.is_container(name) || code.uses(name).any(is_put_on) {
                continue;
            }
            let cost = if code.uses(name).any(|it| code.is_changed(it)) { 34 } else { 20 };
            for counter in &counters {
                self.add_before(
                    Purpose::Value,
                    cost,
                    place,
                    &spell(code.spelling.append, board, counter),
                );
                for line in &lines {
                    for added in self.placements(index, line, counter) {
                        self.add_before(Purpose::Value, cost, place, &added);
                    }
                }
            }
        }
    }

    /// The ways to put a queen on a square of a line, as the board's other uses suggest.
    fn placements(&self, index: usize, line: &str, square: &str) -> Vec<String> {
        let (code, board) = (self.code, self.code.reference(index));
        let uses = || code.uses(code.at(index));
        if uses().any(|it| code.after(it) == "." && is_among(code.at(it + 2), "size get has")) {
            return vec![format!("{board}.set({line}, {square})")];
        }
        if !uses().any(|it| code.after(it) == "[" && code.at(code.past(it + 1)) == "[") {
            return vec![format!("{board}[{line}] = {square}")];
        }
        let queens = self.letters().into_iter().chain(["1"]);
        let both_ways = |queen| {
            [[line, square], [square, line]]
                .map(|[row, col]| format!("{board}[{row}][{col}] = {queen}"))
        };
        queens.flat_map(both_ways).collect()
    }

    /// A line that is looked up and never marked is marked where the others are, and as they are, or
    /// else once it has been tested.
    fn unset_marks(&mut self) {
        let code = self.code;
        let is_unset = |&it: &usize| {
            code.after(it) == "[" && !code.uses(code.at(it)).any(|it| code.is_changed(it))
        };
        let is_tested = |&it: &usize| !code.prints(code.owner(it)) && !code.is_parameter(it);
        for tested in code.variables.iter().copied().filter(is_unset).filter(is_tested) {
            let item = code.text(&(code.start_of_name(tested)..code.past(tested + 1)));
            for mark in code.of_form(Form::Simple) {
                let span = code.bare(mark);
                let sign = code.find(&span, "= += ^=").filter(|&it| code.before(it) == "]");
                if let Some(value) = sign.map(|sign| code.text(&(sign..span.end))) {
                    self.add_after(Purpose::Attack, 28, mark, &[format!("{item} {value}")]);
                }
            }
            let test = code.owner(tested);
            if code.form(test) == Form::If && !code.has_else(test) {
                self.add_after(
                    Purpose::Attack,
                    28,
                    test,
                    &[format!("{item} = {}", code.spelling.yes)],
                );
            }
        }
    }
}
