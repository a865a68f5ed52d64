//! What a program's names stand for, as far as their use shows.

use std::collections::{BTreeMap, BTreeSet};

use super::{Class, Code, Form, is_among, spell};

const BUILT_IN: &str = "self this std cout cin endl console process sys string vector set JSON";
/// How many variables an edit may choose from, and among how many uses on each side they are sought.
/// Edits combine them, so a long program would otherwise have millions.
const MOST_IN_SIGHT: usize = 24;
const REACH: usize = 300;

#[derive(Default)]
pub struct Names<'a> {
    /// Each function's statement.
    pub functions: BTreeMap<&'a str, usize>,
    /// The variables that are used as lists, sets or objects.
    pub containers: BTreeSet<&'a str>,
    /// The functions that call themselves.
    pub searches: BTreeSet<&'a str>,
}

impl<'a> Names<'a> {
    pub fn of(code: &Code<'a>) -> Self {
        let mut names = Self::default();
        for index in 0..code.statements.len() {
            let Some(at) = code.name_of_function(index) else { continue };
            let name = code.at(at);
            names.functions.insert(name, index);
            if !code.recursions(index).is_empty() {
                names.searches.insert(name);
            }
        }
        for &index in &code.variables {
            let is_made = code.after(index) == "=" && is_among(code.at(index + 2), "[ { set new");
            let is_measured = code.before(index) == "(" && index > 1 && {
                is_among(code.at(index - 2), "len enumerate list tuple")
            };
            if is_among(code.after(index), "[ .")
                || is_among(code.before(code.start_of_name(index)), "in of ...")
                || is_made
                || is_measured
            {
                names.containers.insert(code.at(index));
            }
        }
        // So is whatever one of them is set to.
        for &index in &code.variables {
            let is_whole = code.before(index) == "=" && matches!(code.after(index), "" | ";");
            if is_whole && index > 1 && names.containers.contains(code.at(index - 2)) {
                names.containers.insert(code.at(index));
            }
        }
        names
    }
}

impl<'a> Code<'a> {
    /// A field of the program's own object counts as one.
    pub fn is_variable(&self, index: usize) -> bool {
        let text = self.at(index);
        let is_type = (text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase))
            || (self.class(index + 1) == Some(Class::Name) && !self.after(index).is_empty());
        self.class(index) == Some(Class::Name)
            && !self.is_called(index)
            && !is_type
            && !is_among(text, BUILT_IN)
            && (self.before(index) != "." || self.is_field(index))
            && !self.is_label(index)
    }

    fn is_label(&self, index: usize) -> bool {
        index < self.statement_at(index).head.start
            || is_among(self.before(index), "break continue")
    }

    pub fn is_field(&self, index: usize) -> bool {
        index > 1
            && is_among(self.at(index - 1), ". ->")
            && is_among(self.at(index - 2), "self this")
    }

    /// Where a name starts, with any `self.` or `this.`.
    pub fn start_of_name(&self, index: usize) -> usize {
        if self.is_field(index) { index - 2 } else { index }
    }

    /// A name with any `self.` or `this.`.
    pub fn reference(&self, index: usize) -> &'a str {
        self.text(&(self.start_of_name(index)..index + 1))
    }

    /// The nearest token of each variable and field that could be named here, for the nearest few.
    fn nearest_variables(&self, index: usize) -> Vec<usize> {
        let own = self.function_at(index);
        let is_seen = |&other: &usize| {
            let function = self.function_at(other);
            let is_outer = function.is_none_or(|it| self.statements[it].span.contains(&index));
            let is_near = function == own && (other < index || self.is_python());
            self.is_field(other) || is_near || (function != own && is_outer)
        };
        let split = self.variables.partition_point(|&it| it < index);
        let (earlier, later) = self.variables.split_at(split);
        let mut near = earlier[split.saturating_sub(REACH)..].to_vec();
        near.extend(later.iter().take(REACH));
        near.retain(is_seen);
        // Of several variables with one name, the function's own is meant.
        near.sort_by_key(|&it| (self.function_at(it) != own, it.abs_diff(index)));
        let mut named = BTreeSet::new();
        near.into_iter()
            .filter(|&it| named.insert(self.reference(it)))
            .take(MOST_IN_SIGHT)
            .collect()
    }

    /// The variables that a token could name, each with whether its own function names it.
    pub fn variables_at(&self, index: usize) -> BTreeMap<&'a str, bool> {
        let (near, home) = (self.nearest_variables(index).into_iter(), self.home_of(index));
        let alike = near.filter(|&it| self.is_field(it) == self.is_field(index));
        alike.map(|it| (self.at(it), self.home_of(it) == home)).collect()
    }

    /// Those of them that are not containers, and that its own function names.
    pub fn numbers_at(&self, index: usize) -> Vec<&'a str> {
        let variables = self.variables_at(index).into_iter();
        let numbers = variables.filter(|(name, is_own)| *is_own && !self.is_container(name));
        numbers.map(|(name, _)| name).collect()
    }

    /// One token for each variable and field that a statement's head could use.
    pub fn variables_in_sight(&self, statement: usize) -> Vec<usize> {
        let mut tokens = self.nearest_variables(self.statements[statement].head.end - 1);
        // A private field is declared without its `this.`.
        tokens.retain(|&index| !self.reference(index).starts_with('#'));
        tokens.retain(|&index| !self.names.functions.contains_key(self.at(index)));
        tokens.sort_by_key(|&index| self.reference(index));
        tokens
    }

    /// The same as they are written: the containers, and the others.
    pub fn lists_and_numbers(&self, statement: usize) -> (Vec<&'a str>, Vec<&'a str>) {
        let all = self.variables_in_sight(statement).into_iter().map(|it| self.reference(it));
        all.partition(|it| self.is_container(it))
    }

    /// The length of each list that a statement could use.
    pub fn lengths_at(&self, statement: usize) -> Vec<String> {
        let is_keyed = |list: &str| {
            self.source.contains(&format!("{list} = new Map"))
                || self.source.contains(&format!("{list} = new Set"))
        };
        let length =
            |list| spell(if is_keyed(list) { "$.size" } else { self.spelling.length }, list, "");
        self.lists_and_numbers(statement).0.into_iter().map(length).collect()
    }

    /// What may hold the size of the board there: a number that never changes, or a length.
    pub fn sizes_at(&self, statement: usize) -> Vec<String> {
        let counters = self.counters_of(statement);
        let is_steady = |&it: &usize| {
            !self.is_container(self.at(it))
                && !counters.contains(&self.at(it))
                && self.has_value(it)
                && !self.fellows(it).iter().any(|&it| self.is_step(it))
        };
        let numbers = self.variables_in_sight(statement).into_iter().filter(is_steady);
        numbers.map(|it| self.reference(it).into()).chain(self.lengths_at(statement)).collect()
    }

    /// The numbers that the loops and callbacks around a statement count with, or one in its head.
    pub fn counters_of(&self, statement: usize) -> Vec<&'a str> {
        let loops = self.ancestors(statement).filter(|&it| self.repeats(it));
        let heads = loops.chain([statement]).flat_map(|it| self.statements[it].head.clone());
        let is_counter =
            |&index: &usize| self.is_bound(index) || self.is_stepped_by_its_loop(index);
        let names = heads.filter(|&it| self.is_variable(it)).filter(is_counter);
        names.map(|it| self.at(it)).filter(|name| !self.is_container(name)).collect()
    }

    /// Whether a statement is a loop, or may be one with a callback for its body.
    pub fn repeats(&self, statement: usize) -> bool {
        self.form(statement) == Form::Loop || self.is_callback(statement)
    }

    /// Whether a name is in the head of a `while` that counts it up or down.
    fn is_stepped_by_its_loop(&self, index: usize) -> bool {
        let statement = self.statement_at(index);
        self.at(statement.head.start) == "while"
            && self.uses(self.at(index)).any(|it| statement.span.contains(&it) && self.is_step(it))
    }

    /// The name may have its `self.` or `this.`.
    pub fn is_container(&self, name: &str) -> bool {
        let field = ["self.", "this."].iter().find_map(|owner| name.strip_prefix(owner));
        self.names.containers.contains(field.unwrap_or(name))
    }

    /// The tokens that name a variable, in any function.
    pub fn uses<'s>(&'s self, name: &'s str) -> impl Iterator<Item = usize> + 's {
        self.variables.iter().copied().filter(move |&index| self.at(index) == name)
    }
}
