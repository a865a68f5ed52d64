//! One name for another that is in scope.

use super::super::code::{Class, Form, is_among};
use super::layout::insertion;
use super::{Edits, Purpose};
use crate::Language;
use crate::phrase::phrase;

impl Edits<'_> {
    pub(super) fn names(&mut self) {
        let code = self.code;
        let is_read = |&index: &usize| !code.is_parameter(index) || code.before(index) == "=";
        for index in (0..code.tokens.len()).filter(is_read) {
            if code.is_variable(index) {
                self.other_variables(index);
                self.outer_variable(index);
            } else if code.is_called(index) {
                self.other_functions(index);
            } else if code.class(index) == Some(Class::Number) && code.function_at(index).is_some()
            {
                // A size may have been written out.
                let cost = if is_among(code.at(index), "0 1 2") { 40 } else { 16 };
                for name in code.numbers_at(index) {
                    self.replace_token(Purpose::Value, cost, index, name);
                }
            }
        }
        self.references();
        self.other_parameters();
    }

    fn other_variables(&mut self, index: usize) {
        let (code, name) = (self.code, self.code.at(index));
        let in_function = |name| {
            code.uses(name).filter(|&it| code.function_at(it) == code.function_at(index)).count()
        };
        let is_made = |name| code.uses(name).any(|it| code.is_bound(it));
        let is_stray = !code.has_value(index) || code.uses(name).count() == 1;
        let near = |it: &usize| it.abs_diff(index) <= 4 && code.owner(*it) == code.owner(index);
        let is_doubled = code.uses(name).filter(near).count() > 1;
        let is_declared = is_among(code.before(index), "let const var int for");
        for (other, is_own) in code.variables_at(index) {
            let is_alike = code.is_container(other) == code.is_container(name);
            let mut cost = match () {
                _ if is_stray && is_misspelling(name, other) => 0,
                _ if is_declared && is_made(other) => continue,
                _ if code.is_assigned(index) && !is_made(other) => 12,
                _ if !is_alike && !is_stray => 44,
                _ if is_own => 27,
                _ => 33,
            };
            // A variable that is never read was probably meant to be.
            cost -= if in_function(other) == 1 && code.uses(other).count() < 3 { 8 } else { 0 };
            cost -= if is_own && in_function(other) == 1 { 5 } else { 0 };
            cost -= if is_doubled { 9 } else { 0 };
            self.replace_token(Purpose::Value, cost, index, other);
        }
        let is_term =
            [code.before(index), code.after(index)].iter().any(|it| is_among(it, "+ - *"));
        if !code.is_container(name) && !code.is_assigned(index) && !is_term {
            self.replace_token(Purpose::Value, 42, index, "0");
        }
        if code.is_python() && is_stray {
            self.replace_token(Purpose::Value, 20, index, &format!("self.{name}"));
        }
    }

    /// A function uses a name that it should have been given.
    fn other_parameters(&mut self) {
        let code = self.code;
        for function in code.of_form(Form::Function) {
            let inner = code.statements[function].span.clone().filter(|&it| code.is_variable(it));
            let strays: Vec<usize> = inner.filter(|&it| !code.has_value(it)).collect();
            for parameter in code.parameter_tokens(function) {
                let cost = if code.is_read(parameter) { 32 } else { 20 };
                for &stray in strays.iter().filter(|&&it| !code.is_field(it)) {
                    self.replace_token(Purpose::Value, cost, parameter, code.at(stray));
                }
            }
        }
    }

    fn other_functions(&mut self, index: usize) {
        let (code, name) = (self.code, self.code.at(index));
        let is_own = code.names.functions.contains_key(name);
        for other in code.names.functions.keys() {
            match () {
                _ if !is_own && is_misspelling(name, other) => {
                    self.replace_token(Purpose::Value, 0, index, other);
                }
                _ if is_own && ![name, other].iter().any(|it| code.names.searches.contains(it)) => {
                    self.replace_token(Purpose::Value, 38, index, other);
                }
                _ => {}
            }
        }
    }

    /// A function assigns to a variable that it should share, or shares one that it should own.
    fn outer_variable(&mut self, index: usize) {
        let (code, name) = (self.code, self.code.at(index));
        let Some(function) = code.function_at(index).filter(|_| code.is_assigned(index)) else {
            return;
        };
        let is_counter = code.statement_at(index).form == Form::Loop && code.before(index) == "(";
        if is_counter && !code.is_python() {
            let keyword = if code.language == Language::JavaScript { "let" } else { "int" };
            self.replace_token(Purpose::Scope, 8, index, &format!("{keyword} {name}"));
        }
        let outside = |&it: &usize| !code.statements[function].span.contains(&it);
        let Some(&first) = code.children(Some(function)).first() else { return };
        if code.is_python() && !code.is_field(index) && code.uses(name).any(|it| outside(&it)) {
            let cost = if code.after(index) == "=" { 24 } else { 12 };
            let is_nested =
                code.ancestors(function).any(|it| code.statements[it].form == Form::Function);
            let keyword = if is_nested { "nonlocal" } else { "global" };
            self.add_before(Purpose::Scope, cost, first, &format!("{keyword} {name}"));
        }
    }

    /// In C++, a parameter that is copied loses what the function does to it.
    fn references(&mut self) {
        let code = self.code;
        for &index in code.variables.iter().filter(|_| code.language == Language::Cpp) {
            if code.is_parameter(index) && is_among(code.before(index), "> >> int") {
                let (name, token) = (code.at(index), &code.tokens[index]);
                let is_changed = code.uses(name).any(|it| {
                    code.function_at(it) == code.function_at(index)
                        && (is_among(code.after(it), "++ +=") || code.at(it + 2) == "push_back")
                });
                let (line, new) = (token.line, format!("&{name}"));
                let message = phrase!("lab-edit-replace", line = line, old = name, new = new);
                let cost = if is_changed { 4 } else { 36 };
                self.push(Purpose::Scope, cost, line, vec![insertion(token.start, "&")], message);
            }
        }
    }
}

/// Whether two names differ only in case, or in a letter or two at one place.
fn is_misspelling(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(|name| name.to_lowercase().replace('_', ""));
    let same = |(a, b): &(u8, u8)| a == b;
    let start = first.bytes().zip(second.bytes()).take_while(same).count();
    let end = first.bytes().rev().zip(second.bytes().rev()).take_while(same).count();
    let longest = first.len().max(second.len());
    first == second || (longest > 3 && start + end + 2 >= longest)
}
