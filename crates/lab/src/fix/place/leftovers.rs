//! What a missing part leaves behind: things that are made for it, and that nothing else uses.

use super::super::code::{Code, Form, is_among};
use super::{Sign, only};

/// A gap that no finished program has.
pub fn plain_gap<'a>(code: &Code<'a>) -> Option<Sign<'a>> {
    empty_block(code).or_else(|| missing_result(code))
}

/// Things that lead nowhere, the most telling first. Those in a function that only prints are left out.
pub fn loose_ends<'a>(code: &Code<'a>) -> impl Iterator<Item = Sign<'a>> {
    let is_in_printer = |sign: &Sign| {
        let home = code.tokens_on(sign.line).last().and_then(|it| code.home_of(it));
        home.is_some_and(|it| {
            code.prints(it) && !code.gives_value(it) && code.own_call(it).is_none()
        })
    };
    let all = [idle_loop(code), unread_value(code), never_filled(code), unused_parameter(code)];
    all.into_iter().flatten().filter(move |sign| !is_in_printer(sign))
}

/// The one loop, condition or callback that has nothing in it.
fn empty_block<'a>(code: &Code<'a>) -> Option<Sign<'a>> {
    let is_empty = |&it: &usize| {
        (code.repeats(it) || matches!(code.form(it), Form::If | Form::Else))
            && code.at(code.statements[it].head.end) == "{"
            && code.children(Some(it)).is_empty()
    };
    Some(Sign::at(code.line(only((0..code.statements.len()).filter(is_empty))?), "empty"))
}

/// The end of the one function that is asked for a result, and never gives any.
fn missing_result<'a>(code: &Code<'a>) -> Option<Sign<'a>> {
    let is_used = |call: usize| {
        let start = if code.before(call) == "." { call - 2 } else { call };
        code.is_called(call) && is_among(code.before(start), "if not ! and or && || = += in of (")
    };
    let functions = code.names.functions.iter().filter(|(name, function)| {
        !code.gives_value(**function) && code.mentions(name).into_iter().any(is_used)
    });
    let (name, &function) = only(functions)?;
    Some(Sign::at(code.line_of_ending(function), "return").about(name))
}

/// The last value that a function works out and nothing reads, if only one function has any.
fn unread_value<'a>(code: &Code<'a>) -> Option<Sign<'a>> {
    let is_unread = |&index: &usize| {
        code.is_definition(code.owner(index))
            && code.is_bound(index)
            && code.after(index) == "="
            && !code.is_field(index)
            && code.function_at(index).is_some()
            && !code.names.functions.contains_key(code.at(index))
            && !code.is_read(index)
    };
    let unread: Vec<usize> = code.variables.iter().copied().filter(is_unread).collect();
    let last = *unread.last()?;
    let are_together = unread.iter().all(|&it| code.home_of(it) == code.home_of(last));
    // What is missing would come after everything that is worked out for it.
    let later = code.siblings(code.owner(last)).1.into_iter();
    let end = later.take_while(|&it| code.is_definition(it)).last().unwrap_or(code.owner(last));
    are_together.then(|| Sign::at(code.last_line(end), "unread").about(code.at(last)))
}

/// The end of the one loop that works things out, or counts, and does nothing more.
fn idle_loop<'a>(code: &Code<'a>) -> Option<Sign<'a>> {
    let is_step = |it: usize| code.is_step(code.statements[it].span.start);
    let is_idle = |&it: &usize| {
        let (head, body) = (&code.statements[it].head, code.children(Some(it)));
        // A `while` may be there only to count until something holds.
        let seeks = code.first_word(it) == "while" && code.has(head, "[");
        let adds_up = body.iter().any(|&it| is_step(it) && code.bare(it).len() > 3);
        let span = &code.statements[it].span;
        let mut made = span.clone().filter(|&it| code.after(it) == "=" && code.is_bound(it));
        let leaves_value = made.any(|it| code.fellows(it).iter().any(|it| *it >= span.end));
        !(seeks || adds_up || leaves_value)
            && body.iter().all(|&it| code.is_definition(it) || is_step(it))
            && code.own_call(it).is_none()
    };
    let idle = only(code.of_form(Form::Loop).into_iter().filter(is_idle))?;
    let body = code.children(Some(idle));
    let last = body.into_iter().take_while(|&it| code.is_definition(it)).last().unwrap_or(idle);
    Some(Sign::at(code.line(last), "idle"))
}

/// For a variable that is read, although nothing is put in it: the loop before that, or its making.
fn never_filled<'a>(code: &Code<'a>) -> Option<Sign<'a>> {
    let is_start = |&it: &usize| {
        // Another function may fill it under another name.
        let is_lent = |&it: &usize| {
            is_among(code.before(it), "( ,") && code.own_call(code.owner(it)).is_some()
        };
        code.after(it) == "="
            && code.is_definition(code.owner(it))
            && code.stays_empty(it)
            && !code.fellows(it).iter().any(is_lent)
    };
    let start = code.variables.iter().copied().rfind(is_start)?;
    let (made, name) = (code.owner(start), code.reference(start));
    let is_reader = |&it: &usize| code.has(&code.statements[it].span, code.at(start));
    let later = code.siblings(made).1;
    let reader = *later.iter().find(|it| is_reader(it))?;
    let before = later.iter().copied().take_while(|&it| it != reader).last();
    let line = match before.filter(|&it| code.form(it) == Form::Loop) {
        Some(filler) => code.line(code.descendants(filler).next_back()?),
        None if before.is_some_and(|it| code.form(it) == Form::Function) => return None,
        None => code.line(later[0]),
    };
    code.function_at(start).map(|_| Sign::at(line, "unfilled").about(name))
}

/// In the one function that ignores something that it is given.
fn unused_parameter<'a>(code: &Code<'a>) -> Option<Sign<'a>> {
    let ignored = |function: usize| {
        let mut parameters = code.parameter_tokens(function).into_iter();
        let is_ignored = |&it: &usize| !code.is_read(it) && !code.at(it).starts_with('_');
        Some((function, parameters.find(is_ignored)?))
    };
    let functions = code.names.functions.values().copied();
    let (function, parameter) =
        only(functions.filter(|&it| code.form(it) == Form::Function).filter_map(ignored))?;
    // A function with one condition has probably lost a clause of it.
    let test = only(code.descendants(function).filter(|&it| code.form(it) == Form::If));
    let line = test.filter(|&it| code.statements[it].parent != Some(function));
    let line = line.map_or(code.line_of_ending(function), |it| code.line(it));
    Some(Sign::at(line, "unused").about(code.at(parameter)))
}
