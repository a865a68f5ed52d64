//! A scan of one diagonal, where the other has none.

use super::super::code::{COMPARISONS, Form, Span, is_among};
use super::{Edits, Purpose, layout, on_one_line, opposite};
use crate::phrase::phrase;

impl Edits<'_> {
    pub(super) fn scans(&mut self) {
        for statement in self.code.of_form(Form::Loop) {
            self.mirrored_scan(statement);
        }
    }

    /// A second scan of a grid, along the diagonal that leans the other way.
    fn mirrored_scan(&mut self, statement: usize) {
        let code = self.code;
        let (head, span) = (&code.statements[statement].head, &code.statements[statement].span);
        let is_scan =
            span.clone().any(|it| code.at(it) == "return") && code.own_call(statement).is_none();
        if !is_scan || !layout::has_own_lines(code, statement) {
            return;
        }
        let (old, line) = (code.text(head), code.last_line(statement));
        let is_start = |name: &str| {
            let mut uses = head.clone().filter(|&it| code.at(it) == name);
            uses.any(|it| {
                code.is_assigned(it)
                    || is_among(code.before(it), "= ( for")
                    || code.after(it) == "in"
            })
        };
        let mut names = code.variables_at(head.start);
        names.retain(|name, _| !code.is_container(name) && !is_start(name));
        let mut sizes: Vec<String> = names.into_keys().map(From::from).collect();
        // One diagonal scan alone is never enough.
        let (earlier, later) = code.siblings(statement);
        let is_diagonal =
            |it: &usize| !self.turned_heads(&code.statements[*it].head, "").is_empty();
        let cost = if earlier.iter().chain(&later).any(is_diagonal) { 26 } else { 4 };
        let grid = span.clone().find(|&it| code.after(it) == "[").map_or("", |it| code.at(it));
        sizes.push(if code.is_python() {
            format!("len({grid})")
        } else {
            format!("{grid}.length")
        });
        for size in sizes {
            for new in self.turned_heads(head, &size) {
                let scan = layout::outdented(code, statement).replacen(old, &new, 1);
                let message = phrase!("lab-edit-add-scan", line = line, new = on_one_line(&new));
                self.push(
                    Purpose::Attack,
                    cost,
                    line,
                    layout::after(code, statement, &scan),
                    message,
                );
            }
        }
    }

    /// A loop's head, with one of its two counters going the other way.
    fn turned_heads(&self, head: &Span, size: &str) -> Vec<String> {
        let code = self.code;
        let turn = |index: usize| match code.at(index) {
            "range" => {
                let items = code.items(index + 1);
                let start = code.text(items.first()?);
                let new = match items.get(2).is_some_and(|step| code.at(step.start) == "-") {
                    true => format!("range({}, {size})", start.replace('-', "+")),
                    false => format!("range({}, -1, -1)", start.replace('+', "-")),
                };
                Some(code.text(head).replacen(code.text(&(index..code.past(index + 1))), &new, 1))
            }
            "++" | "--" => {
                let is_postfix = code.is_binary(index);
                let counter = code.at(if is_postfix { index - 1 } else { index + 1 });
                let is_down = code.at(index) == "--";
                let is_bound =
                    |it: usize| is_among(code.at(it), COMPARISONS) && code.before(it) == counter;
                let word_for = |it| match code.at(it) {
                    _ if it == index => Some(opposite(code.at(it))),
                    _ if is_bound(it) => Some(if is_down { "<" } else { ">=" }),
                    _ if it > 0 && is_bound(it - 1) => Some(if is_down { size } else { "0" }),
                    "+" | "-" if it > 2 && code.at(it - 3) == counter => {
                        Some(opposite(code.at(it)))
                    }
                    _ => None,
                };
                let words = head.clone().filter_map(|it| Some((it..it + 1, word_for(it)?)));
                Some(code.text_with(head, &words.collect::<Vec<(Span, &str)>>()))
            }
            _ => None,
        };
        let heads: Vec<String> = head.clone().filter_map(turn).collect();
        if heads.len() == 2 { heads } else { Vec::new() }
    }
}
