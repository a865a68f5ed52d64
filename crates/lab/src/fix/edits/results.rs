//! What a function returns, and what becomes of that.

use super::super::code::{ASSIGNMENTS, Class, Form, Span, is_among};
use super::{Edits, Purpose, layout};

impl<'a> Edits<'a> {
    pub(super) fn results(&mut self) {
        let code = self.code;
        for statement in 0..code.statements.len() {
            let function = code.function_at(code.statements[statement].span.start);
            let Some(function) = function.or(Some(statement).filter(|&it| code.is_callback(it)))
            else {
                continue;
            };
            match code.statements[statement].form {
                Form::Simple if code.first_word(statement) == "return" => {
                    self.other_return(statement, function);
                }
                Form::Simple => {
                    self.dropped_result(statement, function);
                    self.unread_result(statement);
                }
                Form::Other => {}
                _ if code.is_callback(statement) => {
                    self.dropped_callback(statement);
                    self.missing_jump(statement, statement);
                }
                _ => {
                    self.missing_jump(statement, function);
                    self.goes_on(statement);
                }
            }
        }
    }

    /// What a function might return, each with a cost.
    fn values_of(&self, function: usize) -> Vec<(String, i32)> {
        let (code, span) = (self.code, self.code.statements[function].span.clone());
        let own = span.clone().filter(|&it| code.function_at(it) == Some(function));
        let returns = own.clone().filter(|&it| code.at(it) == "return");
        let given: Vec<&str> = returns.map(|it| code.after(it)).collect();
        let gives = |words: &str| given.iter().any(|it| !it.is_empty() && is_among(it, words));
        let [yes, no] = [code.spelling.yes, code.spelling.no];
        let truth = if gives("True False true false") { 0 } else { 14 };
        let number = if gives("0 1") || own.clone().any(|it| code.at(it) == "+=") { 2 } else { 10 };
        let mut values: Vec<(String, i32)> = vec![
            (yes.into(), truth),
            (no.into(), truth),
            ("1".into(), number),
            ("0".into(), number),
        ];
        values.extend(code.receiver(function).strip_suffix('.').map(|it| (it.into(), 14)));
        for index in own.filter(|&it| code.is_variable(it) && !code.is_parameter(it)) {
            let is_result = code.is_container(code.at(index))
                || code.is_assigned(index)
                || !code.is_read(index);
            let value = (code.reference(index).to_owned(), 8);
            if is_result && !values.contains(&value) {
                values.push(value);
            }
        }
        values
    }

    fn other_return(&mut self, statement: usize, function: usize) {
        let (code, span) = (self.code, self.code.bare(statement));
        if let Some(call) = code.search_call(statement) {
            let value = code.text(&(span.start + 1..span.end));
            self.replace(Purpose::Flow, 14, span.clone(), value);
            return self.use_call(statement, value, code.function_at(call).unwrap_or(function));
        }
        if code.ancestors(statement).any(|it| code.statements[it].form == Form::Loop) {
            self.replace(Purpose::Flow, 16, span.clone(), "continue");
            self.replace(Purpose::Flow, 26, span.clone(), "break");
        }
        for (value, cost) in self.values_of(function).into_iter().filter(|_| span.len() <= 2) {
            let cost = cost + if span.len() == 1 { 18 } else { 26 };
            self.replace(Purpose::Result, cost, span.clone(), format!("return {value}"));
        }
        if span.len() == 2 && code.is_variable(span.start + 1) {
            self.replace(
                Purpose::Result,
                30,
                span.clone(),
                format!("return [{}]", code.at(span.start + 1)),
            );
        }
    }

    fn dropped_result(&mut self, statement: usize, function: usize) {
        let (code, span) = (self.code, self.code.bare(statement));
        if code.own_call(statement).is_some() && code.operand(span.start) == Some(span.clone()) {
            self.replace(Purpose::Result, 16, span.clone(), format!("return {}", code.text(&span)));
            self.use_call(statement, code.text(&span), function);
        } else if self.is_idle_value(&span) {
            let yields = code.has(&code.statements[function].span, "yield");
            let keywords = if yields { ["yield", "return"] } else { ["return", "yield"] };
            // A call or a step may be there for what it does.
            let cost = if is_among(code.at(span.end - 1), ") ++ --") { 14 } else { 2 };
            for (keyword, extra) in keywords.into_iter().zip([0, 8]) {
                let text = format!("{keyword} {}", code.text(&span));
                self.replace(Purpose::Result, cost + extra, span.clone(), text);
            }
        } else if code.class(span.start) != Some(Class::Keyword)
            && code.siblings(statement).1.is_empty()
            && code.statements[statement].parent == Some(function)
        {
            self.replace(Purpose::Result, 26, span.clone(), format!("return {}", code.text(&span)));
        }
    }

    /// What the inner call found is given a name, and never looked at.
    fn unread_result(&mut self, statement: usize) {
        let code = self.code;
        let sign = code.search_call(statement).and(code.find(&code.bare(statement), "="));
        let unread = sign.and_then(|sign| sign.checked_sub(1)).filter(|&it| !code.is_read(it));
        if let Some(name) = unread.map(|index| code.at(index)) {
            for (value, cost) in [(code.spelling.yes, 7), (name, 6)] {
                let passed = layout::conditional(code, name, &format!("return {value}"));
                self.add_after(Purpose::Result, cost, statement, &[passed]);
            }
        }
    }

    /// A call such as `list.some(…)` is made for its result.
    fn dropped_callback(&mut self, statement: usize) {
        let (code, head) = (self.code, &self.code.statements[statement].head);
        if code.class(head.start) == Some(Class::Name) && code.find(head, "=").is_none() {
            let text = format!("return {}", code.at(head.start));
            self.replace_token(Purpose::Result, 10, head.start, &text);
        }
    }

    /// Whether a statement is a value that may do nothing, and is no docstring.
    fn is_idle_value(&self, span: &Span) -> bool {
        let code = self.code;
        let is_action =
            |it: usize| code.is_changed(it) || is_among(code.at(it), "pop remove delete");
        !matches!(code.class(span.start), Some(Class::Keyword | Class::Text))
            && code.find(span, ASSIGNMENTS).is_none()
            && (!span.clone().any(is_action) || span.len() == 2)
            && !code.prints(code.owner(span.start))
    }

    /// Puts a call's result to use, in place of this statement.
    fn use_call(&mut self, statement: usize, call: &str, function: usize) {
        let margin = format!("\n{}", self.code.indent(statement));
        for (text, cost) in self.uses_of_call(call, function) {
            self.replace(
                Purpose::Result,
                cost,
                self.code.bare(statement),
                text.replace('\n', &margin),
            );
        }
    }

    /// The statements that pass on a call's result, each with a cost.
    pub(super) fn uses_of_call(&self, call: &str, function: usize) -> Vec<(String, i32)> {
        let code = self.code;
        let mut uses = Vec::new();
        for (value, cost) in self.values_of(function) {
            let is_list = code.is_container(value.rsplit('.').next().unwrap_or(""));
            let text = match value.as_str() {
                "0" | "False" | "false" => continue,
                "1" | "True" | "true" => {
                    layout::conditional(code, call, &format!("return {value}"))
                }
                "self" | "this" => continue,
                _ if !is_list => {
                    uses.push((format!("{value} = {call}"), 14 + cost));
                    format!("{value} += {call}")
                }
                _ if code.is_python() => format!("{value}.extend({call})"),
                _ => format!("{value}.push(...{call})"),
            };
            uses.push((text, 12 + cost));
        }
        if code.source.contains("yield") {
            let keyword = if code.is_python() { "yield from" } else { "yield*" };
            uses.push((format!("{keyword} {call}"), 8));
        }
        uses
    }

    /// `if solve(): return True` stops at the first solution.
    fn goes_on(&mut self, statement: usize) {
        let (code, whole) = (self.code, &self.code.statements[statement]);
        let Some(call) = code.search_call(statement).filter(|it| whole.head.contains(it)) else {
            return;
        };
        let start = code.start_of_name(call);
        let text = format!("{}{}", code.text(&(start..code.past(call + 1))), code.semicolon());
        if whole.form == Form::If {
            self.replace(Purpose::Flow, 15, whole.span.clone(), text);
        }
    }

    fn missing_jump(&mut self, block: usize, function: usize) {
        let code = self.code;
        let last = code.children(Some(block)).last().copied();
        if last.is_some_and(|last| code.is_jump(last)) || code.statements[block].form == Form::Loop
        {
            return;
        }
        let cost = if block == function { 12 } else { 18 } - if last.is_none() { 12 } else { 0 };
        for (value, extra) in self.values_of(function) {
            self.add_to_block(Purpose::Result, cost + extra, block, &format!("return {value}"));
        }
        if block != function {
            self.add_to_block(Purpose::Flow, cost - 4, block, "return");
        }
        if code.ancestors(block).any(|it| code.statements[it].form == Form::Loop) {
            self.add_to_block(Purpose::Flow, cost + 4, block, "continue");
            self.add_to_block(Purpose::Flow, cost + 6, block, "break");
        }
        for label in code.ancestors(block).filter_map(|it| code.label(it)) {
            self.add_to_block(Purpose::Flow, cost, block, &format!("continue {label}"));
        }
    }
}
