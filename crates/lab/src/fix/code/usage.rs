//! Where a variable gets its value, where it is changed, and where it is read.

use super::{ASSIGNMENTS, Class, Code, Form, is_among};

/// Methods that add to a collection.
const ADDING: &str = "append push add push_back emplace_back extend insert set put update unshift";

impl Code<'_> {
    /// Whether a variable is given a value here.
    pub fn is_assigned(&self, index: usize) -> bool {
        is_among(self.after(index), ASSIGNMENTS)
            || is_among(self.after(index), "++ --")
            || is_among(self.before(index), "++ --")
    }

    /// Whether it is counted up or down here, as by `i++` or `i = i + 1`.
    pub fn is_step(&self, index: usize) -> bool {
        self.is_assigned(index)
            && (self.after(index) != "=" || self.at(index + 2) == self.at(index))
    }

    /// Whether it is made here: as a parameter, by a loop, or by being set, alone or with others.
    pub fn is_bound(&self, index: usize) -> bool {
        if self.is_parameter(index) {
            return !is_among(self.before(index), "= :");
        }
        if self.is_step(index) {
            return false;
        }
        let is_in_pattern = |it: usize, marks: &str| {
            self.class(it) == Some(Class::Name)
                || (is_among(self.at(it), marks) && (self.at(it) == "," || !self.opens_call(it)))
        };
        let head = &self.statement_at(index).head;
        let first = (head.start..index).rev().find(|&it| !is_in_pattern(it, ", ( [ { ... *"));
        let last = (index..head.end).find(|&it| !is_in_pattern(it, ", ) ] }"));
        let [lead, sign] = [first, last].map(|it| it.map_or("", |it| self.at(it)));
        let is_declared = is_among(lead, "for let const var int as import");
        match sign {
            // In a call, that only names an argument.
            "=" if last == Some(index + 1) => lead != "(",
            "=" => is_declared || matches!(lead, "" | "=" | ";"),
            "=>" => last.is_some_and(|it| it == index + 1 || self.at(it - 1) == ")"),
            ":" if lead == "lambda" => true,
            _ => is_declared && (is_among(sign, "in of ;") || first == Some(index - 1)),
        }
    }

    /// Whether a statement only gives a value to a name.
    pub fn is_definition(&self, statement: usize) -> bool {
        let sign = self.find(&self.bare(statement), "=").and_then(|it| it.checked_sub(1));
        self.form(statement) == Form::Simple
            && sign.is_some_and(|it| self.is_variable(it) && self.is_bound(it))
    }

    /// Whether a bracket opens a call's arguments or a subscript.
    fn opens_call(&self, index: usize) -> bool {
        is_among(self.at(index), "( [") && self.is_binary(index)
    }

    /// Whether it is stepped or added to here, or has an item set.
    pub fn is_changed(&self, index: usize) -> bool {
        let mut end = index + 1;
        while self.after(end - 1) == "[" {
            end = self.past(end);
        }
        match self.after(end - 1) {
            "." => is_among(self.at(end + 1), ADDING) || self.is_assigned(end + 1),
            _ if end == index + 1 => self.is_step(index),
            sign => is_among(sign, ASSIGNMENTS) || is_among(sign, "++ --"),
        }
    }

    /// All the tokens that name the same variable as this one.
    pub fn fellows(&self, index: usize) -> &[usize] {
        self.scopes.fellows(index)
    }

    /// Whether anything gives a first value to the variable that a token names.
    pub fn has_value(&self, index: usize) -> bool {
        self.fellows(index).iter().any(|&it| self.is_bound(it))
    }

    /// Whether anything reads it.
    pub fn is_read(&self, index: usize) -> bool {
        let reads = |&it: &usize| !self.is_bound(it) && !self.is_assigned(it);
        let is_function = |it: usize| self.at(it) == self.at(index) && self.is_called(it);
        // Python's f-strings are single tokens.
        let hole = format!("{{{}", self.at(index));
        let is_quoted = |it: usize| self.at(it).contains(&hole);
        self.fellows(index).iter().any(reads)
            || (0..self.tokens.len()).any(|it| is_function(it) || is_quoted(it))
    }

    /// Whether it is only ever set to 0 or to an empty collection.
    pub fn stays_empty(&self, index: usize) -> bool {
        let is_emptied = |it: usize| {
            let value = self.text(&(it + 2..self.bare(self.owner(it)).end));
            let is_new = value.ends_with("()") && is_among(self.at(it + 2), "new set");
            self.after(it) == "=" && (is_new || is_among(value, "0 [] {} \"\" ''"))
        };
        let fellows = self.fellows(index).iter().copied();
        // A list that is handed to a function is made there too, as a parameter.
        let mut given = fellows.clone().filter(|&it| self.is_bound(it)).peekable();
        given.peek().is_some()
            && given
                .all(|it| is_emptied(it) || self.is_container(self.at(it)) && self.is_parameter(it))
            && !self
                .uses(self.at(index))
                .any(|it| self.is_changed(it) && self.may_change(it, index))
    }

    /// A collection may be changed under the same name in another function.
    fn may_change(&self, change: usize, index: usize) -> bool {
        self.fellows(index).contains(&change) || self.is_container(self.at(index))
    }
}
