//! The other half of a change that is made and never taken back, or taken back and never made.

use super::super::code::{ASSIGNMENTS, Form, Span, is_among, spell};
use super::{Edits, Purpose, layout};
use crate::phrase::phrase;

/// More than any solver has.
const MOST_MARKS: usize = 24;

impl<'a> Edits<'a> {
    pub(super) fn undoing(&mut self) {
        let code = self.code;
        for statement in 0..code.statements.len() {
            let is_inner = code.statements[statement].parent.is_some();
            let is_call = code.search_call(statement).is_some_and(|it| code.owner(it) == statement);
            if is_inner && is_call {
                self.around_call(statement);
                // The change may be made before the test that the call is in.
                let test = code.statements[statement].parent.map(|it| code.first_branch(it));
                test.filter(|&it| code.form(it) == Form::If).inspect(|&it| self.around_call(it));
            }
        }
        if code.names.searches.is_empty() {
            self.anywhere();
        }
    }

    fn around_call(&mut self, call: usize) {
        let code = self.code;
        let (earlier, later) = code.siblings(call);
        let lacks = |change: usize, others: &[usize]| {
            let changes = |&it: &usize| {
                code.statements[it].form == Form::Simple
                    && self.changed_by(it) == self.changed_by(change)
            };
            !self.inverses(change).is_empty() && !others.iter().any(changes)
        };
        let undone: Vec<usize> = earlier.iter().copied().filter(|&it| lacks(it, &later)).collect();
        let unmade: Vec<usize> = later.iter().copied().filter(|&it| lacks(it, &earlier)).collect();
        // An `else` belongs to the `if` that has the call.
        let last = later.iter().take_while(|&&it| code.statements[it].form == Form::Else).last();
        let last = last.copied().unwrap_or(call);
        for &change in earlier.iter().chain(&later) {
            let is_missing = undone.contains(&change) || unmade.contains(&change);
            for (inverse, extra) in self.inverses(change).into_iter().zip(0..) {
                let cost = 2 * extra + if is_missing { 8 } else { 36 };
                match change < call {
                    true => {
                        self.undo_on_failure(cost + 4, last, &inverse);
                        self.add_after(Purpose::Undo, cost, last, &[inverse]);
                    }
                    false => self.add_before(Purpose::Value, cost, call, &inverse),
                }
            }
        }
        for choice in (0..2).filter(|_| undone.len() > 1) {
            let inverse =
                |&change: &usize| self.inverses(change).into_iter().take(choice + 1).next_back();
            let all: Vec<String> = undone.iter().rev().filter_map(inverse).collect();
            self.add_after(Purpose::Undo, 12, last, &all);
        }
        self.unmarked(call, last);
    }

    /// A search that notes its success in a flag leaves its queens where they are.
    fn undo_on_failure(&mut self, cost: i32, call: usize, inverse: &str) {
        let code = self.code;
        let loops = code.ancestors(call).filter(|&it| code.form(it) == Form::Loop);
        let heads = loops.flat_map(|it| code.statements[it].head.clone());
        for flag in heads.filter(|&it| is_among(code.before(it), "not !") && code.is_variable(it)) {
            let test = format!("{}{}", code.spelling.not, code.at(flag));
            self.add_after(Purpose::Undo, cost, call, &[layout::conditional(code, &test, inverse)]);
        }
    }

    /// A line that is tested, and neither marked nor freed.
    fn unmarked(&mut self, call: usize, last: usize) {
        let (code, marks) = (self.code, self.marks());
        let function = code.function_at(code.statements[call].span.start);
        for &index in code.variables.iter().filter(|&&it| code.function_at(it) == function) {
            let is_tested = code.statement_at(index).form == Form::If && code.after(index) == "[";
            if is_tested && marks.iter().all(|(name, ..)| *name != code.at(index)) {
                let place = code.text(&(index..code.past(index + 1)));
                let [made, undone] =
                    [code.spelling.yes, code.spelling.no].map(|it| format!("{place} = {it}"));
                let mut splices =
                    layout::before(code, call, &layout::simple(code, std::slice::from_ref(&made)));
                splices.extend(layout::after(
                    code,
                    last,
                    &layout::simple(code, std::slice::from_ref(&undone)),
                ));
                let line = code.line(call);
                let message =
                    phrase!("lab-edit-add-around", line = line, before = made, after = undone);
                self.push(Purpose::Attack, 24, line, splices, message);
            }
        }
    }

    /// A search without recursion may go back in any block.
    fn anywhere(&mut self) {
        let code = self.code;
        let function = |it: usize| code.function_at(code.statements[it].span.start);
        for change in code.of_form(Form::Simple) {
            for inverse in self.inverses(change) {
                let blocks = [Form::If, Form::Else, Form::Loop].map(|form| code.of_form(form));
                for block in
                    blocks.concat().into_iter().filter(|&it| function(it) == function(change))
                {
                    self.add_to_block(Purpose::Undo, 34, block, &inverse);
                    // The search ends by going back from an empty board.
                    if let Some(list) = inverse.strip_suffix(".pop()").filter(|_| code.is_python())
                    {
                        let guarded = layout::conditional(code, list, &inverse);
                        self.add_to_block(Purpose::Undo, 36, block, &guarded);
                    }
                }
            }
        }
    }

    /// The first variable that a statement names.
    fn changed_by(&self, statement: usize) -> Option<&'a str> {
        let code = self.code;
        code.bare(statement).find(|&it| code.is_variable(it)).map(|it| code.at(it))
    }

    /// The statements that might take one back, the likeliest first.
    fn inverses(&self, statement: usize) -> Vec<String> {
        let (code, span) = (self.code, self.code.bare(statement));
        let text = code.text(&span);
        let is_declared = is_among(code.at(span.start), "let const var int");
        if code.statements[statement].form != Form::Simple || code.is_jump(statement) || is_declared
        {
            return Vec::new();
        }
        if is_among(code.at(span.start), "del delete") {
            return self.refills(span.start + 1..span.end);
        }
        if let Some(sign) = code.find(&span, "+= -= ++ -- |= ^=") {
            let pairs = [("+=", "-="), ("-=", "+="), ("++", "--"), ("--", "++")];
            let other = pairs.iter().find(|(it, _)| *it == code.at(sign)).map_or("^=", |it| it.1);
            return vec![text.replacen(code.at(sign), other, 1)];
        }
        if let Some(sign) = span.clone().rfind(|&it| code.at(it) == "=") {
            let (target, value) =
                (code.text(&(span.start..sign)), code.text(&(sign + 1..span.end)));
            let is_swap = value.contains(',') && value.len() == target.len();
            return match () {
                _ if is_swap => vec![text.into()],
                _ if !target.ends_with(']') => Vec::new(),
                _ => {
                    let others = self.other_values(value, sign).into_iter();
                    let deletion = code.spelling.delete.map(|it| spell(it, target, ""));
                    others.map(|it| format!("{target} = {it}")).chain(deletion).collect()
                }
            };
        }
        let Some(open) = code.tokens[span.end - 1].partner.filter(|&it| it > span.start) else {
            return Vec::new();
        };
        let (method, argument) = (code.at(open - 1), code.text(&(open + 1..span.end - 1)));
        if method == "swap" {
            return vec![text.into()];
        }
        if code.names.functions.contains_key(method) {
            return self.inverse_calls(statement, open);
        }
        let holder = code.text(&(span.start..open.saturating_sub(2)));
        let arguments =
            if argument.is_empty() { self.items_at(span.start) } else { vec![argument] };
        let patterns = code.spelling.inverses.iter().filter(|(name, _)| *name == method);
        patterns
            .flat_map(|(_, pattern)| arguments.iter().map(|it| spell(pattern, holder, it)))
            .collect()
    }

    /// For an entry that is deleted: the ways to make it.
    fn refills(&self, entry: Span) -> Vec<String> {
        let (code, text) = (self.code, self.code.text(&entry));
        let items = self.items_at(entry.start).into_iter();
        match text.strip_suffix("[-1]") {
            Some(list) => items.map(|it| spell(code.spelling.append, list, it)).collect(),
            None => items.chain([code.spelling.yes]).map(|it| format!("{text} = {it}")).collect(),
        }
    }

    /// What may be put in a list here: the function's numbers, and whatever its loop has made.
    fn items_at(&self, index: usize) -> Vec<&'a str> {
        let code = self.code;
        let outer = code.ancestors(code.owner(index)).find(|&it| code.repeats(it));
        let made = outer.into_iter().flat_map(|it| code.statements[it].span.start..index);
        let made = made.filter(|&it| code.is_variable(it) && code.is_bound(it));
        made.map(|it| code.at(it)).chain(code.numbers_at(index)).collect()
    }

    /// For a call of the program's own: another function, or the same with its last arguments turned.
    fn inverse_calls(&self, statement: usize, open: usize) -> Vec<String> {
        let (code, span) = (self.code, self.code.bare(statement));
        if code.search_call(statement).is_some() {
            return Vec::new();
        }
        let mut calls = Vec::new();
        for name in code.names.functions.keys().filter(|it| code.mentions(it).is_empty()) {
            calls.push(code.text(&span).replacen(code.at(open - 1), name, 1));
        }
        let items = code.items(open);
        if let Some(last) = items.last().filter(|it| !code.is_variable(it.start)) {
            let values = self.other_values(code.text(last), open).into_iter();
            calls.extend(values.map(|it| code.text_with(&span, &[(last.clone(), it)])));
        }
        if let [.., from, to] = &items[..] {
            let swapped = [(from.clone(), code.text(to)), (to.clone(), code.text(from))];
            calls.push(code.text_with(&span, &swapped));
        }
        // It may turn a square over.
        calls.push(code.text(&span).into());
        calls
    }

    /// What a square or a flag may hold when it does not hold this.
    fn other_values(&self, value: &str, at: usize) -> Vec<&'a str> {
        let spelling = self.code.spelling;
        let mut values = match value {
            _ if value == spelling.yes => vec![spelling.no],
            _ if value == spelling.no => vec![spelling.yes],
            _ if value.starts_with(['"', '\'']) => [self.letters(), vec!["0"]].concat(),
            "0" | "-1" | "None" | "null" => {
                [vec!["1"], self.letters(), self.code.numbers_at(at)].concat()
            }
            _ => vec!["0", "-1"],
        };
        values.retain(|other| *other != value);
        values
    }

    /// Where the program marks a line as taken: the variable, and either a set with what is added
    /// to it, or the item that is assigned to.
    pub(super) fn marks(&self) -> Vec<(&'a str, &'a str, Option<&'a str>)> {
        let code = self.code;
        let mark = |&index: &usize| {
            let start = code.start_of_name(index);
            let whole =
                code.operand(start).filter(|_| matches!(code.before(start), "" | "=" | ","))?;
            if code.after(index) == "[" && is_among(code.at(whole.end), ASSIGNMENTS) {
                return Some((code.at(index), code.text(&whole), None));
            }
            let key = code.text(&(index + 4..whole.end - 1));
            let is_added =
                code.after(index) == "." && is_among(code.at(index + 2), "add insert append push");
            is_added.then(|| (code.at(index), code.text(&(start..index + 1)), Some(key)))
        };
        code.variables.iter().filter_map(mark).take(MOST_MARKS).collect()
    }
}
