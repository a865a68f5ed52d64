//! Which tokens name the same variable.

use std::collections::{BTreeMap, BTreeSet};

use super::{Code, Form, is_among};

#[derive(Default)]
pub struct Scopes {
    /// The tokens of each variable.
    variables: Vec<Vec<usize>>,
    /// Each token's place in those.
    places: BTreeMap<usize, usize>,
}

impl Scopes {
    pub fn of(code: &Code) -> Self {
        let owned = owned_names(code);
        let mut variables: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for &index in &code.variables {
            let (name, is_member) = (code.at(index), is_member(code, index));
            let mut around = code.functions_around(index).filter(|_| !is_member);
            let owner = around.find(|&function| owned.contains(&(function, name)));
            // Java and C++ let a method leave out `this`.
            let needs_this = is_member && code.spelling.making.is_some();
            variables.entry((name, owner, needs_this)).or_default().push(index);
        }
        let variables: Vec<Vec<usize>> = variables.into_values().collect();
        let numbered = variables.iter().enumerate();
        let places = numbered.flat_map(|(place, all)| all.iter().map(move |&it| (it, place)));
        Self { places: places.collect(), variables }
    }

    /// None for a token that is no variable.
    pub fn fellows(&self, index: usize) -> &[usize] {
        self.places.get(&index).map_or(&[], |&place| &self.variables[place])
    }
}

/// Each function, with each name that it makes for itself.
fn owned_names<'a>(code: &Code<'a>) -> BTreeSet<(usize, &'a str)> {
    let names = |holds: &dyn Fn(usize) -> bool| -> BTreeSet<(usize, &'a str)> {
        let tokens = code.variables.iter().copied().filter(|&it| holds(it) && !code.is_field(it));
        tokens.filter_map(|it| Some((code.function_at(it)?, code.at(it)))).collect()
    };
    // Outside Python, a bare assignment makes no new variable.
    let made = names(&|it| code.is_bound(it) && (code.is_python() || !code.before(it).is_empty()));
    &made - &names(&|it| is_among(code.first_word(code.owner(it)), "global nonlocal"))
}

/// Whether a token is a field, or declares one in the body of a class.
fn is_member(code: &Code, index: usize) -> bool {
    let statement = code.statement_at(index);
    let is_class = |it: usize| code.has(&code.statements[it].head, "class struct");
    code.is_field(index)
        || (statement.form == Form::Simple && statement.parent.is_some_and(is_class))
}
