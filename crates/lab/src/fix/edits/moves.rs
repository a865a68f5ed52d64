//! A statement deleted, or moved into or out of a block.

use super::super::code::{Form, is_among};
use super::{Edits, Purpose, layout, on_one_line};
use crate::phrase::phrase;
use crate::protocol::Splice;

impl Edits<'_> {
    pub(super) fn moves(&mut self) {
        let code = self.code;
        for statement in 0..code.statements.len() {
            let is_movable =
                matches!(code.statements[statement].form, Form::Simple | Form::If | Form::Loop)
                    && !code.has_else(statement);
            if let Some(gap) = layout::without(code, statement).filter(|_| is_movable) {
                self.deleted(statement, &gap);
                self.moved(statement, &gap);
            }
            self.needless_else(statement);
        }
    }

    /// The search stays, and so does whatever shows its answers.
    fn deleted(&mut self, statement: usize, gap: &Splice) {
        let (code, whole) = (self.code, &self.code.statements[statement]);
        let is_needed = code.search_call(statement).is_some()
            || code.prints(statement)
            || code
                .own_call(statement)
                .is_some_and(|call| code.prints(code.names.functions[code.at(call)]))
            || whole.form == Form::Loop
            || is_among(code.first_word(statement), "let const var int import from using");
        let cost = match whole.form {
            _ if is_needed => return,
            Form::Simple if code.is_jump(statement) => 16,
            Form::Simple => 27,
            _ => 31,
        };
        let (line, old) = (code.line(statement), on_one_line(code.text(&whole.span)));
        let message = phrase!("lab-edit-delete", line = line, old = old);
        self.push(Purpose::Flow, cost, line, vec![gap.clone()], message);
    }

    fn moved(&mut self, statement: usize, gap: &Splice) {
        let (code, (earlier, later)) = (self.code, self.code.siblings(statement));
        let is_block =
            |it: &usize| matches!(code.statements[*it].form, Form::If | Form::Else | Form::Loop);
        let extra = if code.statements[statement].form == Form::Simple { 0 } else { 10 };
        let text = layout::outdented(code, statement);
        let mut put = |cost: i32, way: &str, other: usize, splices: Vec<Splice>| {
            let (line, other) = (code.line(statement), code.line(other));
            let message = phrase!("lab-edit-move", line = line, way = way, other = other);
            self.push(
                Purpose::Flow,
                cost + extra,
                line,
                [vec![gap.clone()], splices].concat(),
                message,
            );
        };
        for (block, depth) in code.ancestors(statement).take_while(is_block).zip(0..2) {
            let cost = 8 * depth + if later.is_empty() { 13 } else { 28 };
            put(cost, "out", block, layout::after(code, block, &text));
            let cost = 8 * depth + if earlier.is_empty() { 24 } else { 36 };
            put(cost, "before", block, layout::before(code, block, &text));
        }
        // The call that starts a search may have been indented into it.
        if let Some(function) = code.function_at(code.statements[statement].span.start)
            && code.descendants(function).next_back() == Some(statement)
            && code.own_call(statement).is_some()
        {
            put(14, "out", function, layout::after(code, function, &text));
        }
        let (mut block, mut cost) = (earlier.last().copied(), 14);
        while let Some(outer) = block.filter(is_block) {
            block = code.children(Some(outer)).last().copied();
            match block {
                Some(last) if code.is_jump(last) => {}
                Some(last) => put(cost, "end", outer, layout::after(code, last, &text)),
                None if code.is_python() => {}
                None => put(cost - 14, "end", outer, vec![layout::into_empty(code, outer, &text)]),
            }
            cost += 4;
        }
        if let Some(next) = later.first().copied().filter(is_block)
            && let Some(&first) = code.children(Some(next)).first()
        {
            put(26, "start", next, layout::before(code, first, &text));
        }
        for (&other, distance) in later.iter().zip(0..4) {
            let cost = if code.search_call(other).is_some() { 17 } else { 25 + 5 * distance };
            put(cost, "after", other, layout::after(code, other, &text));
        }
        for (&other, distance) in earlier.iter().rev().zip(0..4) {
            let cost = if code.search_call(other).is_some() { 17 } else { 27 + 5 * distance };
            put(cost, "before", other, layout::before(code, other, &text));
        }
    }

    /// `else: return True` in a loop answers after its first turn.
    fn needless_else(&mut self, statement: usize) {
        let code = self.code;
        let Some(around) = code.statements[statement].parent else { return };
        let [only] = code.children(Some(statement))[..] else { return };
        let is_hasty = code.statements[statement].form == Form::Else
            && code.statements[around].form == Form::Loop
            && code.is_jump(only);
        if let Some(gap) = layout::without(code, statement).filter(|_| is_hasty) {
            let (line, other) = (code.line(only), code.line(around));
            let old = on_one_line(code.text(&code.statements[statement].span));
            let message = phrase!("lab-edit-delete", line = code.line(statement), old = old);
            self.push(Purpose::Flow, 10, code.line(statement), vec![gap.clone()], message);
            let mut splices = layout::after(code, around, &layout::outdented(code, only));
            splices.push(gap);
            let message = phrase!("lab-edit-move", line = line, way = "out", other = other);
            self.push(Purpose::Flow, 11, line, splices, message);
        }
    }
}
