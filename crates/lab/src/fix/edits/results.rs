//! What a function returns, and what becomes of that.

use super::super::code::{Class, Form, is_among, spell};
use super::{Edits, Purpose, layout};

impl<'a> Edits<'a> {
    pub(super) fn results(&mut self) {
        let code = self.code;
        for statement in 0..code.statements.len() {
            let Some(function) = code.function_at(code.statements[statement].span.start) else {
                continue;
            };
            match code.statements[statement].form {
                Form::Simple if code.first_word(statement) == "return" => {
                    self.other_return(statement, function);
                }
                Form::Simple => self.dropped_result(statement, function),
                Form::Other => {}
                _ => {
                    self.missing_jump(statement, function);
                    self.missing_step(statement);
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
        let number = if gives("0 1") { 2 } else { 10 };
        let mut values: Vec<(String, i32)> = vec![
            (yes.into(), truth),
            (no.into(), truth),
            ("1".into(), number),
            ("0".into(), number),
        ];
        for index in own.filter(|&it| code.is_variable(it) && !code.is_parameter(it)) {
            let is_result = code.is_container(code.at(index)) || code.is_assigned(index);
            let start = if code.is_field(index) { index - 2 } else { index };
            let value = (code.text(&(start..index + 1)).to_owned(), 8);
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
            return self.uses_of_call(statement, value, code.function_at(call).unwrap_or(function));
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
            self.uses_of_call(statement, code.text(&span), function);
        } else if code.class(span.start) != Some(Class::Keyword)
            && code.siblings(statement).1.is_empty()
            && code.statements[statement].parent == Some(function)
        {
            self.replace(Purpose::Result, 26, span.clone(), format!("return {}", code.text(&span)));
        }
    }

    /// Puts a call's result to use, in place of this statement.
    fn uses_of_call(&mut self, statement: usize, call: &str, function: usize) {
        let (code, span) = (self.code, self.code.bare(statement));
        let inner = format!("\n{}{}", code.indent(statement), layout::step(code));
        for (value, cost) in self.values_of(function) {
            let text = match value.as_str() {
                "0" | "False" | "false" => continue,
                "1" | "True" if code.is_python() => format!("if {call}:{inner}return {value}"),
                "1" | "true" => format!("if ({call}) return {value}"),
                _ if !code.is_container(value.rsplit('.').next().unwrap_or("")) => {
                    format!("{value} += {call}")
                }
                _ if code.is_python() => format!("{value}.extend({call})"),
                _ => format!("{value}.push(...{call})"),
            };
            self.replace(Purpose::Result, 12 + cost, span.clone(), text);
        }
        if code.source.contains("yield") {
            let keyword = if code.is_python() { "yield from" } else { "yield*" };
            self.replace(Purpose::Result, 8, span, format!("{keyword} {call}"));
        }
    }

    /// `if solve(): return True` stops at the first solution.
    fn goes_on(&mut self, statement: usize) {
        let (code, whole) = (self.code, &self.code.statements[statement]);
        let Some(call) = code.search_call(statement).filter(|it| whole.head.contains(it)) else {
            return;
        };
        let start = if code.is_field(call) { call - 2 } else { call };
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
    }

    /// A counter that is never moved, or a list that is never added to.
    fn missing_step(&mut self, block: usize) {
        let (code, head) = (self.code, &self.code.statements[block].head);
        let is_while = code.first_word(block) == "while";
        if !is_while && !matches!(code.statements[block].form, Form::If | Form::Else) {
            return;
        }
        for &index in &code.variables {
            let name = code.at(index);
            let start = if code.is_field(index) { index - 2 } else { index };
            let variable = code.text(&(start..index + 1));
            let is_seen = start < index || code.variables_at(head.end - 1).contains_key(name);
            let is_changed = |it: usize| match code.after(it) {
                "." => is_among(code.at(it + 2), "append push add push_back extend"),
                sign => is_among(sign, "+= -= ++ --"),
            };
            let is_idle = !code.uses(name).any(is_changed);
            if !is_seen || code.after(index) != "=" || code.first_word(code.owner(index)) == "for" {
                continue;
            }
            if !code.is_container(name) {
                let is_tested = is_while && head.clone().any(|it| code.at(it) == name);
                let is_count = is_idle && code.at(index + 2) == "0";
                let cost = if is_count || (is_tested && is_idle) {
                    14
                } else if is_tested {
                    24
                } else {
                    42
                };
                let steps = if code.is_python() { [" += 1", " -= 1"] } else { ["++", "--"] };
                for (step, extra) in steps.into_iter().zip([0, 2]) {
                    self.add_to_block(
                        Purpose::Value,
                        cost + extra,
                        block,
                        &format!("{variable}{step}"),
                    );
                }
            } else if is_idle && is_among(code.at(index + 3), "] ArrayList") {
                let lists = code.variables_at(head.end - 1).into_keys();
                for list in lists.filter(|list| code.is_container(list) && *list != name) {
                    for copy in code.spelling.copies.iter().map(|it| spell(it, list, "")) {
                        let added = spell(code.spelling.append, variable, &copy);
                        self.add_to_block(Purpose::Result, 22, block, &added);
                    }
                }
            }
        }
    }
}
