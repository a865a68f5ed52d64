//! Functions and callbacks: their names, their parameters, and who calls them.

use super::{Class, Code, Form, Span, is_among};

impl<'a> Code<'a> {
    /// The token that names the function which a statement makes.
    pub fn name_of_function(&self, statement: usize) -> Option<usize> {
        let head = &self.statements[statement].head;
        let is_named = |&it: &usize| it > 0 && self.at(it - 1) == "function" && self.is_called(it);
        if self.is_callback(statement) {
            return head.clone().find(is_named);
        }
        let mark = self.find(head, "( =")?;
        let is_function = self.form(statement) == Form::Function
            || (self.at(mark) == "=" && self.find(head, "=> lambda").is_some());
        mark.checked_sub(1).filter(|&it| is_function && self.class(it) == Some(Class::Name))
    }

    /// Whether a statement's body is that of a function which it passes to another.
    pub fn is_callback(&self, statement: usize) -> bool {
        let head = &self.statements[statement].head;
        self.form(statement) == Form::Function
            && head.clone().any(|it| self.at(it) == "(" && self.past(it) > head.end)
    }

    /// The tokens that declare a function or a class. The rest of a callback's head is plain code.
    fn declaration(&self, statement: usize) -> Span {
        let head = self.statements[statement].head.clone();
        match self.form(statement) {
            Form::Function if self.is_callback(statement) => {
                let last = head.clone().rfind(|&it| !is_among(self.at(it), "=> ->"));
                last.map_or(head.end, |it| self.tokens[it].partner.unwrap_or(it))..head.end
            }
            Form::Function | Form::Other => head,
            _ => 0..0,
        }
    }

    /// Whether a token is in the declaration of a function or a class.
    pub fn is_parameter(&self, index: usize) -> bool {
        self.declaration(self.owner(index)).contains(&index)
    }

    /// The innermost function that has this token, in its declaration or its body.
    pub fn function_at(&self, index: usize) -> Option<usize> {
        self.functions_around(index).next()
    }

    /// The same, leaving out callbacks that have no name.
    pub fn home_of(&self, index: usize) -> Option<usize> {
        self.functions_around(index).find(|&it| self.name_of_function(it).is_some())
    }

    /// From the innermost.
    pub fn functions_around(&self, index: usize) -> impl Iterator<Item = usize> {
        let own = Some(self.owner(index)).filter(|_| self.is_parameter(index));
        let around = own.into_iter().chain(self.ancestors(self.owner(index)));
        around.filter(|&it| self.form(it) == Form::Function)
    }

    /// The tokens that name a function's parameters.
    pub fn parameter_tokens(&self, function: usize) -> Vec<usize> {
        let head = self.statements[function].head.clone();
        let within = if self.is_callback(function) { self.declaration(function) } else { head };
        let open = within.clone().find(|&it| self.at(it) == "(");
        let items = open.map_or(vec![within], |open| self.items(open));
        items.into_iter().filter_map(|mut item| item.find(|&it| self.is_variable(it))).collect()
    }

    pub fn parameters(&self, function: usize) -> Vec<&'a str> {
        self.parameter_tokens(function).into_iter().map(|it| self.at(it)).collect()
    }

    /// What a call of a function starts with, from another beside it.
    pub fn receiver(&self, function: usize) -> &'static str {
        let whole = &self.statements[function];
        let is_method = whole.parent.is_some_and(|it| self.form(it) == Form::Other);
        match is_method || self.has(&whole.head, "prototype") {
            true if self.is_python() => "self.",
            true if self.source.contains("this.") => "this.",
            _ => "",
        }
    }

    fn calls(&self, statement: usize) -> impl Iterator<Item = usize> {
        let span = self.statements[statement].span.clone();
        span.filter(|&index| self.is_called(index) && !self.is_parameter(index))
    }

    /// The first call of one of the program's own functions in a statement.
    pub fn own_call(&self, statement: usize) -> Option<usize> {
        self.calls(statement).find(|&it| self.names.functions.contains_key(self.at(it)))
    }

    /// The first call of a recursive function in a statement.
    pub fn search_call(&self, statement: usize) -> Option<usize> {
        self.calls(statement).find(|&it| self.names.searches.contains(self.at(it)))
    }

    /// The tokens outside a function that name it.
    pub fn mentions(&self, name: &str) -> Vec<usize> {
        let span = &self.statements[self.names.functions[name]].span;
        (0..self.tokens.len()).filter(|it| self.at(*it) == name && !span.contains(it)).collect()
    }

    /// The functions that nothing names, and that start no search.
    pub fn uncalled_helpers(&self) -> impl Iterator<Item = (&'a str, usize)> {
        let all = self.names.functions.iter().map(|(name, function)| (*name, *function));
        all.filter(|&(name, function)| {
            self.mentions(name).is_empty()
                && !name.starts_with("__")
                && name != "constructor"
                && self.own_call(function).is_none()
        })
    }

    /// One of those that looks like a test: it has parameters, and returns something.
    pub fn uncalled_test(&self) -> Option<(&'a str, usize)> {
        self.uncalled_helpers().find(|&(_, function)| {
            let least = if self.receiver(function).is_empty() { 2 } else { 1 };
            self.parameters(function).len() >= least && self.gives_value(function)
        })
    }

    /// Whether a function returns or yields a value anywhere.
    pub fn gives_value(&self, function: usize) -> bool {
        let gives = |index: usize| {
            is_among(self.at(index), "return yield")
                && !matches!(self.after(index), "" | ";")
                && self.function_at(index) == Some(function)
        };
        self.form(function) != Form::Function || self.statements[function].span.clone().any(gives)
    }

    /// Whether a statement, or one in it, writes to the output.
    pub fn prints(&self, statement: usize) -> bool {
        let words = "print println printf puts putchar cout console write";
        self.has(&self.statements[statement].span, words)
    }
}
