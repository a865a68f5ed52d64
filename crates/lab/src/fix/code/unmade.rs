//! Where a variable that has no value should be given one.

use super::{Code, Form, is_among};

impl Code<'_> {
    /// The token that names a variable on a line.
    pub fn use_on_line(&self, name: &str, line: u32) -> Option<usize> {
        self.uses(name).find(|&it| self.tokens[it].line == line)
    }

    /// The statements before which it might be made, from the innermost block that has all its uses.
    /// A field is made with the others.
    pub fn places_to_start(&self, index: usize) -> Vec<usize> {
        let is_made = |&&it: &&usize| self.is_field(it) && self.after(it) == "=";
        if let Some(&other) = self.variables.iter().find(is_made).filter(|_| self.is_field(index)) {
            return vec![self.owner(other)];
        }
        let uses = self.uses_in_need(index);
        let holds_all = |&place: &usize| {
            let body = self.statements[place].parent.map(|it| &self.statements[it]);
            let is_inside = |it| body.is_none_or(|all| (all.head.end..all.span.end).contains(it));
            self.form(place) != Form::Else && uses.iter().all(is_inside)
        };
        let first = self.owner(*uses.first().unwrap_or(&index));
        [first].into_iter().chain(self.ancestors(first)).filter(holds_all).collect()
    }

    /// Leaves out the keys of objects, and an outer variable of the same name that does get a value.
    fn uses_in_need(&self, index: usize) -> Vec<usize> {
        let is_key =
            |it: usize| self.after(it) == ":" && is_among(self.at(it.wrapping_sub(1)), "{ ,");
        let is_near = |it: usize| self.home_of(it) == self.home_of(index);
        let mut uses = self.fellows(index).to_vec();
        let has_namesake = uses.iter().any(|&it| !is_near(it) && self.is_bound(it));
        uses.retain(|&it| !is_key(it) && (is_near(it) || !has_namesake));
        uses
    }
}
