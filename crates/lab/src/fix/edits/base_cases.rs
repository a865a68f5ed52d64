//! A search that lacks its case for a full board.

use super::super::code::Form;
use super::{Edits, Purpose, layout};

impl Edits<'_> {
    pub(super) fn base_cases(&mut self) {
        let code = self.code;
        for function in code.searches() {
            let children = code.children(Some(function));
            let Some(&before) = children.iter().find(|&&it| code.own_call(it).is_some()) else {
                continue;
            };
            // The conditions that it has may be about something else.
            let extra = if code.lacks_base_case(function) { 0 } else { 24 };
            let ways = self.ways_to_finish(function, before);
            for (test, cost) in self.tests_of_fullness(function, before) {
                for body in &ways {
                    let case = layout::block(code, &test, &layout::simple(code, body));
                    self.add_lines_before(Purpose::Base, cost + extra, before, &case);
                }
            }
        }
    }

    /// What the search counts up or down, or else the length of a list, against where that may end.
    fn tests_of_fullness(&self, function: usize, place: usize) -> Vec<(String, i32)> {
        let (code, equal) = (self.code, self.code.spelling.equal);
        let is_in_loop = |size: &str| {
            let mut loops = code.descendants(function).filter(|&it| code.form(it) == Form::Loop);
            loops.any(|it| code.text(&code.statements[it].head).contains(size))
        };
        let depths = code.depths(function);
        let mut rising: Vec<String> =
            depths.iter().filter(|it| it.1 == "+").map(|it| it.0.into()).collect();
        let mut falling: Vec<String> =
            depths.iter().filter(|it| it.1 == "-").map(|it| it.0.into()).collect();
        if depths.is_empty() {
            rising = code.lengths_at(place);
            falling = rising.clone();
        }
        let (sizes, mut tests) = (code.sizes_at(place), Vec::new());
        for depth in rising {
            for size in sizes.iter().filter(|it| **it != depth) {
                let cost = if is_in_loop(size) { 12 } else { 26 };
                tests.push((format!("{depth} {equal} {size}"), cost));
            }
        }
        for depth in falling {
            tests.extend([(format!("{depth} {equal} 0"), 16), (format!("{depth} < 0"), 18)]);
        }
        tests
    }

    /// What a search may do with a full board.
    fn ways_to_finish(&self, function: usize, place: usize) -> Vec<Vec<String>> {
        let (code, span) = (self.code, &self.code.statements[function].span);
        let boards = self.copies_at(place);
        let then_return = |statement: String| vec![statement, "return".into()];
        let mut ways: Vec<Vec<String>> = if code.has(span, "yield") {
            boards.iter().map(|board| then_return(format!("yield {board}"))).collect()
        } else if code.gives_value(function) {
            let values = self.results_of_full_board(function, boards);
            values.iter().map(|value| vec![format!("return {value}")]).collect()
        } else {
            self.tallies(place).into_iter().map(then_return).collect()
        };
        if let Some(report) = self.reports(place).first() {
            ways.push(vec!["return".into()]);
            ways.iter_mut().for_each(|way| way.insert(0, report.clone()));
        }
        ways
    }

    /// The statements that count or keep a solution, in a variable that stays empty.
    fn tallies(&self, place: usize) -> Vec<String> {
        let (code, mut tallies) = (self.code, Vec::new());
        for store in code.variables_in_sight(place).into_iter().filter(|&it| code.stays_empty(it)) {
            tallies.push(format!("{} += 1", code.reference(store)));
            tallies.extend(self.records(store, place).into_iter().map(|(it, _)| it));
        }
        tallies
    }

    fn results_of_full_board(&self, function: usize, boards: Vec<String>) -> Vec<String> {
        let (code, span) = (self.code, &self.code.statements[function].span);
        // A count may be handed down, and handed back.
        let is_returned = |name: &&str| {
            code.uses(name).any(|it| span.contains(&it) && code.before(it) == "return")
        };
        let totals = code.parameters(function).into_iter().filter(is_returned);
        let totals = totals.filter(|it| !code.is_container(it)).map(|it| format!("{it} + 1"));
        // Python and JavaScript would also count with `true`, but nobody writes that.
        let (yes, is_counting) = (code.spelling.yes, code.has(span, "+= sum"));
        let plain = if is_counting { ["1", yes] } else { [yes, "1"] };
        let plain = plain.into_iter().chain(["[[]]", code.spelling.none]).map(String::from);
        let boards = boards.into_iter().flat_map(|it| [format!("[{it}]"), it]);
        totals.chain(plain).chain(boards).collect()
    }
}
