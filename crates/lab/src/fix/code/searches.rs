//! The shape of a recursive search.

use super::{Code, Form, is_among};

impl<'a> Code<'a> {
    /// The tokens with which a function calls itself.
    pub fn recursions(&self, function: usize) -> Vec<usize> {
        let name = self.name_of_function(function);
        let is_call = |&it: &usize| {
            name.is_some_and(|name| it > name && self.at(it) == self.at(name)) && self.is_called(it)
        };
        self.statements[function].span.clone().filter(is_call).collect()
    }

    /// The recursive functions.
    pub fn searches(&self) -> Vec<usize> {
        self.names.searches.iter().map(|name| self.names.functions[name]).collect()
    }

    /// The parameters that a function's own calls move on, each with its `+` or `-`.
    pub fn depths(&self, function: usize) -> Vec<(&'a str, &'a str)> {
        let parameters = self.parameters(function);
        let arguments = self.recursions(function).into_iter().flat_map(|it| self.items(it + 1));
        let steps = arguments.filter(|it| it.len() == 3 && self.at(it.end - 1) == "1");
        let steps = steps.map(|it| (self.at(it.start), self.at(it.start + 1)));
        steps.filter(|(name, sign)| parameters.contains(name) && is_among(sign, "+ -")).collect()
    }

    /// Whether a function calls itself, and has no branch to take in place of that.
    pub fn lacks_base_case(&self, function: usize) -> bool {
        let Some(&call) = self.recursions(function).first() else { return false };
        let own = self.owner(call);
        let path = [own].into_iter().chain(self.ancestors(own)).take_while(|&it| it != function);
        let has_other_way = |step: usize| {
            let earlier = self.siblings(step).0;
            let is_top = self.statements[step].parent == Some(function);
            let ends = |&it: &usize| {
                self.form(it) == Form::If
                    && (is_top || self.has(&self.statements[it].span, "return"))
            };
            self.form(step) == Form::Else
                || (is_top && self.form(step) == Form::If)
                || earlier.iter().any(ends)
                || self.has_else(step)
        };
        !self.has(&self.statements[own].head, "? ?? || or else")
            && !path.into_iter().any(has_other_way)
    }

    /// Whether a recursive function calls this one.
    pub fn serves_a_search(&self, function: usize) -> bool {
        let mentions = self.name_of_function(function).map(|it| self.mentions(self.at(it)));
        let mut callers = mentions.into_iter().flatten().filter_map(|it| self.home_of(it));
        callers.any(|caller| self.searches().contains(&caller))
    }

    /// For a search that nothing starts: the function round it, or the last method of its class.
    pub fn idle_starter(&self, name: &str) -> Option<usize> {
        let function = self.names.functions[name];
        let outer = self.statements[function].parent.filter(|_| !self.is_callback(function))?;
        if !self.names.searches.contains(name) || !self.mentions(name).is_empty() {
            return None;
        }
        let is_entry = |(other, it): &(&str, usize)| {
            *other != name && self.statements[*it].parent == Some(outer)
        };
        match self.form(outer) {
            Form::Function => Some(outer),
            _ => self.uncalled_helpers().filter(is_entry).map(|(_, it)| it).max(),
        }
    }

    /// Whether a search asks how its inner call fared, as one that stops at a solution does.
    pub fn tests_its_recursion(&self) -> bool {
        let calls = self.searches().into_iter().flat_map(|it| self.recursions(it));
        calls.map(|it| self.statement_at(it)).any(|statement| {
            statement.form == Form::If || self.find(&statement.head, "=").is_some()
        })
    }
}
