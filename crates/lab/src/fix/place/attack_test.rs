//! The test that lets an attacked queen through, or that turns a safe square down.

use super::super::code::{COMPARISONS, Code, Form, is_among};
use super::{Sign, only, shape};
use crate::finding::{Cause, Finding};

/// How many helpers deep a test is followed.
const DEEPEST: usize = 4;

/// `shown` is the line on which the attacked queen was placed.
pub fn too_lax<'a>(code: &Code<'a>, shown: Option<u32>) -> Option<Sign<'a>> {
    let placing = shown.and_then(|line| code.tokens_on(line).last());
    // She may be placed by a helper, but the search goes on only after its test.
    let going_on = code.owner(shape::only_recursion(code).or(placing)?);
    let tries = code.ancestors(going_on).chain([going_on]).find(|&it| code.repeats(it));
    let search = code.home_of(code.statements[going_on].span.start);
    let asked = tries.into_iter().chain(search).find_map(|it| helper_asked(code, it));
    let Some(mut test) = asked else { return written_out(code, tries?, going_on) };
    for _ in 0..DEEPEST {
        test =
            helper_asked(code, test).filter(|_| conditions(code, test).is_empty()).unwrap_or(test);
    }
    // Where one condition does all the work, it is at fault. Beside several, one is missing.
    let line = match conditions(code, test)[..] {
        [only] if code.form(only) != Form::If || code.statements[only].parent != Some(test) => {
            code.line(only)
        }
        _ => code.line_of_ending(test),
    };
    Some(Sign::at(line, "test"))
}

/// For a search that calls no test.
fn written_out<'a>(code: &Code<'a>, tries: usize, going_on: usize) -> Option<Sign<'a>> {
    let is_test = |&it: &usize| code.form(it) == Form::If && it < going_on;
    let tests: Vec<usize> = code.descendants(tries).filter(is_test).collect();
    let is_in_scan = |&&it: &&usize| code.ancestors(it).find(|&it| code.repeats(it)) != Some(tries);
    if let Some(&test) = tests.iter().find(is_in_scan).or(only(tests.iter())) {
        return Some(Sign::at(code.line(test), "test"));
    }
    let first = code.children(Some(tries)).into_iter().find(|&it| !code.is_definition(it))?;
    // A search without recursion may keep its safe squares in some other way.
    (tests.is_empty() && code.search_call(tries).is_some())
        .then(|| Sign::at(code.line(first), "untested"))
}

/// The first function that a statement asks to test something, other than the one that it is or lies in.
fn helper_asked(code: &Code, statement: usize) -> Option<usize> {
    let calls = code.statements[statement].span.clone().filter(|&it| code.is_called(it));
    let mut functions = calls.filter_map(|it| code.names.functions.get(code.at(it)).copied());
    functions.find(|&it| {
        let is_outer = it == statement || code.ancestors(statement).any(|outer| outer == it);
        let compares = code.has(&code.statements[it].span, COMPARISONS)
            || code.has(&code.statements[it].span, "if not ! in True False true false");
        code.gives_value(it) && compares && !is_outer
    })
}

/// The statements of a function that test something.
fn conditions(code: &Code, function: usize) -> Vec<usize> {
    let is_condition = |&it: &usize| match code.form(it) {
        Form::If => true,
        Form::Simple => code.has(&code.statements[it].head, COMPARISONS),
        _ => false,
    };
    let mut all: Vec<usize> = [function].into_iter().chain(code.descendants(function)).collect();
    all.retain(is_condition);
    all
}

/// The condition at whose `return` a safe square was passed over.
pub fn too_strict<'a>(code: &Code<'a>, finding: &Finding) -> Option<Sign<'a>> {
    let shown = finding.line.filter(|_| matches!(finding.cause, Cause::SkippedSquare { .. }));
    let refusal = code.owner(code.tokens_on(shown?).last()?);
    let test = code.statements[refusal].parent.filter(|&it| code.form(it) == Form::If)?;
    let is_refusal =
        is_among(code.first_word(refusal), "return") && code.search_call(test).is_none();
    is_refusal.then(|| Sign::at(code.line(test), "strict"))
}
