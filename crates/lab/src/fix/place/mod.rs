//! The line to change when no edit works, if the run and the code show it.
//!
//! What no small edit mends has mostly lost a part, or was never finished. The finding says what kind
//! of part that is. `leftovers` and `shape` find the gap, and `attack_test` the test that is too lax.

mod attack_test;
mod leftovers;
mod shape;
#[cfg(test)]
mod tests;

use super::code::Code;
use crate::finding::{Cause, Finding};

/// How Python says that a call has too few arguments, or too many.
const WRONG_CALL: [&str; 3] = ["positional argument", "keyword argument", "takes no arguments"];

/// A line, and what points to it.
#[derive(Clone, Copy, Debug)]
pub struct Sign<'a> {
    pub line: u32,
    /// The word by which `lab-fix-traced` gives the reason.
    pub reason: &'static str,
    /// The variable or function that the reason is about, if any.
    pub name: &'a str,
}

impl<'a> Sign<'a> {
    fn at(line: u32, reason: &'static str) -> Self {
        Self { line, reason, name: "" }
    }

    fn about(self, name: &'a str) -> Self {
        Self { name, ..self }
    }
}

/// The surest sign comes first. `finds_any` says whether the program ever claims a solution.
pub fn traced<'a>(code: &Code<'a>, finding: &Finding, finds_any: bool) -> Option<Sign<'a>> {
    match finding.cause {
        Cause::NeverCalled { .. } => None,
        _ if finding.cause.is_refusal() => Some(Sign::at(finding.line?, "syntax")),
        Cause::UnsafeQueen { .. } | Cause::FalseSolution => {
            leftovers::plain_gap(code).or_else(|| in_lax_test(code, finding))
        }
        // Working code has leftovers too, so they say nothing of a search that gets somewhere.
        _ if finds_any => (in_error(code, finding))
            .or_else(|| leftovers::plain_gap(code))
            .or_else(|| by_cause(code, finding))
            .or_else(|| attack_test::too_strict(code, finding)),
        _ => (in_error(code, finding))
            .or_else(|| leftovers::plain_gap(code))
            .or_else(|| shape::unstarted(code))
            .or_else(|| shape::without_recursion(code))
            .or_else(|| by_cause(code, finding))
            .or_else(|| shape::without_base_case(code))
            .or_else(|| leftovers::loose_ends(code).next())
            .or_else(|| attack_test::too_strict(code, finding)),
    }
}

/// A loose end in the test, or in a helper that marks squares for it, is more exact than the test as a whole.
fn in_lax_test<'a>(code: &Code<'a>, finding: &Finding) -> Option<Sign<'a>> {
    let home = |sign: &Sign| code.home_of(code.tokens_on(sign.line).last()?);
    let test = attack_test::too_lax(code, finding.line);
    let is_in_test = |sign: &Sign| {
        test.is_none_or(|test| home(&test) == home(sign))
            || home(sign).is_some_and(|it| code.serves_a_search(it))
    };
    leftovers::loose_ends(code).find(is_in_test).or(test)
}

/// For the errors that are made on the line at which they show, or just before it.
fn in_error<'a>(code: &Code<'a>, finding: &Finding) -> Option<Sign<'a>> {
    let (Cause::Exception { error }, shown) = (&finding.cause, finding.line?) else { return None };
    let Some(name) = finding.cause.undefined_name() else {
        return WRONG_CALL.iter().any(|it| error.contains(it)).then(|| Sign::at(shown, "call"));
    };
    let start = code.use_on_line(name, shown).and_then(|index| {
        let place = *code.places_to_start(index).first()?;
        Some(Sign::at(code.line(place), "start").about(code.at(index)))
    });
    start.or(Some(Sign::at(shown, "name")))
}

fn by_cause<'a>(code: &Code<'a>, finding: &Finding) -> Option<Sign<'a>> {
    Some(match &finding.cause {
        Cause::ChangedSolution => Sign::at(finding.line?, "copy"),
        Cause::DroppedResult { .. } | Cause::Unreturned { .. } => Sign::at(finding.line?, "result"),
        Cause::NotUndone { .. } | Cause::NeverCleared { .. } | Cause::NeverLifted { .. } => {
            Sign::at(code.tokens[shape::only_recursion(code)?].line, "undo")
        }
        Cause::TestReturnsNothing { name, .. } => {
            let (name, &function) = code.names.functions.get_key_value(name.as_str())?;
            Sign::at(code.line_of_ending(function), "return").about(name)
        }
        _ => return None,
    })
}

/// The one item, if there is just one.
fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
