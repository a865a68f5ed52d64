//! Puts edits in the order in which to try them: by what the fault points to, and by how well each
//! fits the rest of the program.

use std::collections::{HashMap, HashSet};

use super::code::{Code, Form};
use super::edits::{Edit, Purpose};
use crate::finding::{Cause, Finding};

/// How many characters on each side of an edit are looked for elsewhere in the program.
const CONTEXT: usize = 4;

/// The likeliest first, and each only once.
pub fn ranked(mut edits: Vec<Edit>, code: &Code, finding: &Finding) -> Vec<Edit> {
    let dense = without_spaces(code.source);
    let mut lines = HashMap::new();
    for edit in &mut edits {
        edit.cost += cost_of_purpose(edit.purpose, &finding.cause)
            + *lines.entry(edit.line).or_insert_with(|| cost_of_line(edit.line, code, finding))
            + cost_of_variable(edit, code, &finding.cause)
            + cost_of_wording(edit, code, &dense);
    }
    edits.sort_by_key(|edit| edit.cost);
    let mut seen = HashSet::new();
    edits.retain(|edit| {
        let splices = edit.splices.iter().map(|it| (it.start, it.end, it.text.clone()));
        seen.insert(splices.collect::<Vec<_>>())
    });
    edits
}

fn cost_of_purpose(purpose: Purpose, cause: &Cause) -> i32 {
    use {Cause as C, Purpose as P};
    match (cause, purpose) {
        (C::NotUndone { .. } | C::NeverCleared { .. } | C::NeverLifted { .. }, P::Undo) => -15,
        (C::ChangedSolution, P::Copy) | (C::SharedLines { .. }, P::Lines) => -15,
        (
            C::TestReturnsNothing { .. }
            | C::DroppedResult { .. }
            | C::LostAnswer
            | C::Unreturned { .. },
            P::Result,
        ) => -10,
        (C::StoppedEarly { .. } | C::NeverBacktracks { .. }, P::Flow | P::Undo) => -8,
        (C::UnsafeQueen { .. }, P::Attack) | (C::CallNotReached { .. }, P::Bound | P::Test) => -8,
        (C::OffBoard { .. } | C::SkippedSquare { edge: Some(_), .. }, P::Bound) => -6,
        (C::Exception { .. } | C::UndefinedBehaviour { .. }, P::Bound | P::Test) => -3,
        // A test that sees more attacks finds no more solutions.
        (C::SkippedSquare { .. } | C::StoppedEarly { .. }, P::Attack) => 10,
        (C::Exception { .. } | C::UndefinedBehaviour { .. } | C::FullStack, P::Attack) => 10,
        _ => 0,
    }
}

fn cost_of_line(line: u32, code: &Code, finding: &Finding) -> i32 {
    let tokens = code.tokens_on(line);
    let Some(last) = tokens.clone().last() else { return 0 };
    let function = code.function_at(last);
    let is_printing = code.prints(code.owner(last)) && code.statement_at(last).form == Form::Simple;
    let is_in_printer =
        function.is_some_and(|it| code.prints(it) && code.search_call(it).is_none());
    let is_in_test = code.statement_at(tokens.start).form == Form::If
        || function.is_some_and(|it| code.own_call(it).is_none() && !is_in_printer);
    let is_recursion =
        function.is_some() && tokens.clone().any(|it| code.names.searches.contains(code.at(it)));
    let shows_there = finding.line.and_then(|line| code.tokens_on(line).last());
    let (is_error, blames_test) = match finding.cause {
        Cause::Exception { .. } | Cause::UndefinedBehaviour { .. } => (true, false),
        Cause::UnsafeQueen { .. } | Cause::SkippedSquare { .. } => (false, true),
        _ => (false, false),
    };
    let signs = [
        (is_printing, 12),
        (is_in_printer && !code.names.searches.is_empty(), 6),
        (function.is_none() && !code.names.functions.is_empty(), 5),
        (finding.line == Some(line), if is_error { -9 } else { -3 }),
        (is_error && shows_there.is_some_and(|it| code.function_at(it) == function), -4),
        (finding.cause == Cause::FullStack && is_recursion, -8),
        (blames_test && is_in_test, -5),
    ];
    signs.iter().filter(|(holds, _)| *holds).map(|(_, cost)| cost).sum()
}

/// An edit is likelier if it, or its line, has the variable that the cause names.
fn cost_of_variable(edit: &Edit, code: &Code, cause: &Cause) -> i32 {
    let (Cause::NotUndone { name, .. }
    | Cause::NeverCleared { name, .. }
    | Cause::NeverLifted { name }
    | Cause::OffBoard { name, .. }) = cause
    else {
        return 0;
    };
    let member = name.rsplit('.').next().unwrap_or(name);
    let is_named = edit.splices.iter().any(|it| it.text.contains(member))
        || code.has(&code.tokens_on(edit.line), member);
    if is_named { -7 } else { 0 }
}

/// A program repeats itself: it tests, marks and frees a line with the same words.
fn cost_of_wording(edit: &Edit, code: &Code, dense: &str) -> i32 {
    let [splice] = &edit.splices[..] else { return 0 };
    if splice.start == splice.end || splice.text.is_empty() {
        return 0;
    }
    let is_dense = |letter: &char| !letter.is_whitespace();
    let before = code.source[..splice.start].chars().rev().take_while(|&it| it != '\n');
    let before: Vec<char> = before.filter(is_dense).take(CONTEXT).collect();
    let before: String = before.into_iter().rev().collect();
    let after = code.source[splice.end..].chars().take_while(|&it| it != '\n');
    let after: String = after.filter(is_dense).take(CONTEXT).collect();
    let count = |text| dense.matches(&format!("{before}{}{after}", without_spaces(text))).count();
    match (count(&code.source[splice.start..splice.end]) > 1, count(&splice.text) > 0) {
        (false, true) => -6,
        (true, false) => 3,
        _ => 0,
    }
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}
