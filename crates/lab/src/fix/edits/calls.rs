//! A search that never calls itself for the next line, or that nothing starts.

use super::super::code::{Form, spell};
use super::{Edits, Purpose};

/// A function with more parameters than this is not called with every choice of arguments.
const MOST_PARAMETERS: usize = 5;
/// How many choices are tried.
const MOST_CALLS: usize = 12;

impl Edits<'_> {
    pub(super) fn calls(&mut self) {
        let code = self.code;
        for (name, &function) in &code.names.functions {
            if code.names.searches.is_empty() && code.form(function) == Form::Function {
                self.next_calls(name, function);
            } else if let Some(starter) = code.idle_starter(name) {
                self.first_calls(name, function, starter);
            }
        }
    }

    /// The calls of a function that a statement could make, with its own names where they are in sight.
    pub(super) fn calls_at(&self, name: &str, function: usize, place: usize) -> Vec<String> {
        let code = self.code;
        let (lists, numbers) = code.lists_and_numbers(place);
        let choices = |parameter| match [&lists, &numbers].iter().any(|it| it.contains(&parameter))
        {
            true => vec![parameter],
            false if code.is_container(parameter) => lists.clone(),
            false => [&numbers[..], &lists].concat(),
        };
        self.each_call(name, function, code.parameters(function).into_iter().map(choices))
    }

    /// The calls of each helper that gives a value, and that nothing calls.
    pub(super) fn unused_results(&self, place: usize) -> Vec<String> {
        let helpers = self.code.uncalled_helpers().filter(|it| self.code.gives_value(it.1));
        helpers.flat_map(|(name, function)| self.calls_at(name, function, place)).collect()
    }

    /// A call for each way to choose its arguments, with no variable in it twice.
    fn each_call<'t>(
        &self,
        name: &str,
        function: usize,
        choices: impl Iterator<Item = Vec<&'t str>>,
    ) -> Vec<String> {
        let mut calls: Vec<Vec<&str>> = vec![Vec::new()];
        for arguments in choices.take(MOST_PARAMETERS) {
            let longer = |call: &Vec<&'t str>| {
                let is_free =
                    |it: &&&str| !call.contains(it) || !it.starts_with(char::is_alphabetic);
                arguments
                    .iter()
                    .filter(is_free)
                    .map(|it| [&call[..], &[*it]].concat())
                    .collect::<Vec<_>>()
            };
            calls = calls.iter().flat_map(longer).take(MOST_CALLS).collect();
        }
        let receiver = self.code.receiver(function);
        calls
            .iter()
            .map(|arguments| format!("{receiver}{name}({})", arguments.join(", ")))
            .collect()
    }

    /// The search is started at its first line, with nothing placed.
    fn first_calls(&mut self, name: &str, function: usize, starter: usize) {
        let code = self.code;
        let known = code.parameters(starter);
        let choices = |parameter| match known.contains(&parameter) {
            true => vec![parameter],
            false if code.is_container(parameter) => vec!["[]", "\"\""],
            false => [&["0"], &known[..]].concat(),
        };
        for call in
            self.each_call(name, function, code.parameters(function).into_iter().map(choices))
        {
            let keyword = if code.gives_value(starter) { "" } else { "return " };
            self.add_to_block(Purpose::Flow, 8, starter, &format!("{keyword}{call}"));
        }
    }

    /// In each block of its loops, a function is called again with one parameter a step further on.
    fn next_calls(&mut self, name: &str, function: usize) {
        let code = self.code;
        let is_in_loop = |&it: &usize| {
            code.ancestors(it).take_while(|&it| it != function).any(|it| code.repeats(it))
        };
        let is_own = |&it: &usize| code.home_of(code.statements[it].span.start) == Some(function);
        for place in code.descendants(function).filter(is_in_loop).filter(is_own) {
            let is_empty =
                code.form(place) != Form::Simple && code.children(Some(place)).is_empty();
            if !is_empty && (code.form(place) != Form::Simple || code.is_jump(place)) {
                continue;
            }
            for (arguments, extra) in self.next_arguments(function, place) {
                let call = format!("{}{name}({arguments})", code.receiver(function));
                let uses = code.gives_value(function).then(|| self.uses_of_call(&call, function));
                for (added, cost) in uses.into_iter().flatten().chain([(call, 8)]) {
                    match is_empty {
                        true => self.add_to_block(Purpose::Result, cost + extra, place, &added),
                        false => self.add_after(Purpose::Result, cost + extra, place, &[added]),
                    }
                }
            }
        }
    }

    /// A function's own parameters, with at most one of them moved on.
    fn next_arguments(&self, function: usize, place: usize) -> Vec<(String, i32)> {
        let (code, parameters) = (self.code, self.code.parameters(function));
        let is_tested = |name| {
            let mut children = code.children(Some(function)).into_iter();
            children
                .any(|it| code.form(it) == Form::If && code.has(&code.statements[it].head, name))
        };
        let mut all = vec![(parameters.join(", "), 16)];
        for (position, &name) in parameters.iter().enumerate() {
            let cost = if is_tested(name) { 12 } else { 22 };
            let nexts = match &code.spelling.making {
                _ if !code.is_container(name) => vec![format!("{name} + 1"), format!("{name} - 1")],
                Some(making) if is_tested(name) => code
                    .counters_of(place)
                    .iter()
                    .map(|it| spell(making.longer, name, it))
                    .collect(),
                _ => Vec::new(),
            };
            for (next, extra) in nexts.iter().zip(0..) {
                let mut arguments = parameters.clone();
                arguments[position] = next;
                all.push((arguments.join(", "), cost + 3 * extra));
            }
        }
        all
    }
}
