//! A test that the program has all the parts of, and never makes.

use super::super::code::{Form, spell};
use super::{Edits, Purpose, layout, on_one_line};
use crate::phrase::phrase;

/// A function with more parameters than this is not called with every choice of arguments.
const MOST_PARAMETERS: usize = 4;
/// How many choices are tried.
const MOST_CALLS: usize = 12;

impl Edits<'_> {
    pub(super) fn guards(&mut self) {
        let code = self.code;
        for block in code.of_form(Form::Loop) {
            let children = code.children(Some(block));
            let is_search = |&it: &usize| code.search_call(it).is_some();
            let Some(&first) = children.first().filter(|_| children.iter().any(is_search)) else {
                continue;
            };
            for (test, cost) in
                self.tests_of_marks(block).into_iter().chain(self.calls_of_test(first))
            {
                let skip = layout::simple(code, &["continue".into()]);
                let guard = layout::conditional(code, &test, &skip);
                let line = code.line(first);
                let message =
                    phrase!("lab-edit-add-before", line = line, new = on_one_line(&guard));
                self.push(
                    Purpose::Attack,
                    cost,
                    line,
                    layout::before(code, first, &guard),
                    message,
                );
            }
        }
    }

    /// Whether any of the lines is taken that a loop marks, and no condition in it reads.
    fn tests_of_marks(&self, block: usize) -> Vec<(String, i32)> {
        let (code, span) = (self.code, &self.code.statements[block].span);
        let is_tested = |name| code.uses(name).any(|it| code.statement_at(it).form == Form::If);
        let mut marks = self.marks();
        marks.retain(|(name, holder, _)| code.text(span).contains(holder) && !is_tested(name));
        let has_sets = marks.iter().filter(|(.., key)| key.is_some()).count() > 1;
        let mut tests: Vec<String> = Vec::new();
        for (_, holder, key) in marks {
            let test = match key {
                Some(key) => spell(code.spelling.holds[0], holder, key),
                // The board is written to as well, but says nothing of attacks.
                None if has_sets || holder.contains("][") => continue,
                None => holder.into(),
            };
            tests.extend((!tests.contains(&test)).then_some(test));
        }
        let joined = tests.join(&format!(" {} ", code.spelling.or));
        Vec::from_iter((tests.len() > 1).then_some((joined, 12)))
    }

    /// A test that is never called, with its own names for arguments where the loop has them too.
    fn calls_of_test(&self, first: usize) -> Vec<(String, i32)> {
        let code = self.code;
        let Some((name, function)) = code.uncalled_test() else { return Vec::new() };
        let parameters = code.parameters(function);
        let known = code.variables_at(code.statements[first].span.start);
        let mut calls: Vec<Vec<&str>> = vec![Vec::new()];
        for parameter in parameters.iter().take(MOST_PARAMETERS) {
            let fits = |it: &&&str| match known.contains_key(parameter) {
                true => *it == parameter,
                false => code.is_container(it) == code.is_container(parameter),
            };
            let longer = |call: &Vec<_>| {
                let unused = known.keys().filter(fits).filter(|it| !call.contains(*it));
                unused.map(|it| [&call[..], &[*it]].concat()).collect::<Vec<_>>()
            };
            calls = calls.iter().flat_map(longer).take(MOST_CALLS).collect();
        }
        let both_ways = |arguments: Vec<&str>| {
            let call = format!("{}{name}({})", code.receiver(function), arguments.join(", "));
            [(format!("{}{call}", code.spelling.not), 12), (call, 14)]
        };
        calls.into_iter().flat_map(both_ways).collect()
    }
}
