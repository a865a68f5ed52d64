//! The parts that every recursive search has: a start, a case for the full board, and a next call.

use std::collections::BTreeSet;

use super::super::code::{Code, Form};
use super::{Sign, only};

/// The end of the function that should start the search.
pub fn unstarted<'a>(code: &Code<'a>) -> Option<Sign<'a>> {
    let idle = |name: &&'a str| Some((*name, code.idle_starter(name)?));
    let (name, starter) = only(code.names.searches.iter().filter_map(idle))?;
    Some(Sign::at(code.line_of_ending(starter), "unstarted").about(name))
}

/// The first line of a search that never asks whether the board is full.
pub fn without_base_case<'a>(code: &Code<'a>) -> Option<Sign<'a>> {
    let function = only(code.searches().into_iter().filter(|&it| code.lacks_base_case(it)))?;
    let is_declaration = |it: &usize| code.has(&code.statements[*it].head, "global nonlocal");
    let first = code.children(Some(function)).into_iter().find(|it| !is_declaration(it))?;
    Some(Sign::at(code.line(first), "base"))
}

/// Where the one function that asks whether the board is full should go on to the next line.
pub fn without_recursion<'a>(code: &Code<'a>) -> Option<Sign<'a>> {
    let functions = code.names.functions.values().copied();
    let function = only(functions.filter(|&it| is_search_without_call(code, it)))?;
    let own = |&it: &usize| code.home_of(code.statements[it].span.start) == Some(function);
    let (base, end) = (base_case(code, function)?, code.line_of_ending(function));
    let rest: Vec<usize> = code.descendants(function).filter(own).collect();
    let tries =
        rest.iter().find(|&&it| code.repeats(it) && !code.ancestors(it).any(|it| it == base));
    let Some(&tries) = tries else {
        let otherwise = rest.iter().rfind(|&&it| code.form(it) == Form::Else);
        return Some(Sign::at(otherwise.map_or(end, |&it| code.line_of_ending(it)), "tries"));
    };
    let last = code.descendants(tries).next_back().unwrap_or(tries);
    Some(Sign::at(code.line(first_undoing(code, tries).unwrap_or(last)), "deeper"))
}

/// Whether a function has a base case and calls no search, and is neither a test nor a printer.
fn is_search_without_call(code: &Code, function: usize) -> bool {
    let name = code.name_of_function(function).map_or("", |it| code.at(it));
    let is_asked_often = |&call: &usize| {
        let mut around = code.ancestors(code.owner(call)).chain([code.owner(call)]);
        code.statement_at(call).form == Form::If
            && around.any(|it| code.form(it) == Form::Loop || code.searches().contains(&it))
    };
    let mut loops = code.descendants(function).filter(|&it| code.repeats(it));
    let base = base_case(code, function);
    let is_after_base = |it: usize| code.ancestors(it).all(|outer| Some(outer) != base);
    let scans_or_prints = |it: usize| {
        is_after_base(it) && (code.prints(it) || code.has(&code.statements[it].span, "return"))
    };
    base.is_some()
        && code.search_call(function).is_none()
        && !code.mentions(name).iter().any(is_asked_often)
        && !loops.any(scans_or_prints)
}

/// A condition at the start of a function, after which it returns or takes another branch.
fn base_case(code: &Code, function: usize) -> Option<usize> {
    let mut first = code.children(Some(function)).into_iter().take_while(|&it| !code.repeats(it));
    first.find(|&it| {
        let test = &code.statements[it];
        // A test such as `n < 4` only turns small boards away.
        test.form == Form::If
            && !code.has(&test.head, "2 3 4")
            && (code.has_else(it) || code.has(&test.span, "return"))
    })
}

/// The first statement in a loop that acts on something which the loop has already acted on.
fn first_undoing(code: &Code, tries: usize) -> Option<usize> {
    let subject = |it: usize| {
        let index = code.bare(it).find(|&it| code.is_variable(it) || code.is_called(it))?;
        (code.form(it) == Form::Simple && !code.is_jump(it) && !code.is_definition(it))
            .then(|| code.at(index))
    };
    let mut seen = BTreeSet::new();
    let undoing =
        code.descendants(tries).find(|&it| subject(it).is_some_and(|it| !seen.insert(it)))?;
    // It may be taken back only on some condition.
    let parent = code.statements[undoing].parent.filter(|&it| it + 1 == undoing);
    Some(parent.unwrap_or(undoing))
}

/// The token with which the search calls itself, if there is just one.
pub fn only_recursion(code: &Code) -> Option<usize> {
    only(code.searches().into_iter().flat_map(|it| code.recursions(it)))
}
