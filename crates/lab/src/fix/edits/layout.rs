//! Adds and removes whole statements, in the layout of those around them.

use super::super::code::Code;
use crate::protocol::Splice;

pub fn insertion(at: usize, text: impl Into<String>) -> Splice {
    Splice { start: at, end: at, text: text.into() }
}

/// Simple statements, one to a line.
pub fn simple(code: &Code, statements: &[String]) -> String {
    let lines: Vec<String> =
        statements.iter().map(|it| format!("{it}{}", code.semicolon())).collect();
    lines.join("\n")
}

/// An `if` with one statement in it.
pub fn conditional(code: &Code, test: &str, statement: &str) -> String {
    match code.is_python() {
        true => format!("if {test}:\n{}{statement}", step(code)),
        false => format!("if ({test}) {statement}"),
    }
}

/// An `if` with lines in it, and braces where the language has them.
pub fn block(code: &Code, test: &str, lines: &str) -> String {
    let body = format!("\n{lines}").replace('\n', &format!("\n{}", step(code)));
    if code.is_python() { format!("if {test}:{body}") } else { format!("if ({test}) {{{body}\n}}") }
}

/// A statement's text, as if it were at the top level.
pub fn outdented(code: &Code, statement: usize) -> String {
    let text = code.text(&code.statements[statement].span);
    text.replace(&format!("\n{}", code.indent(statement)), "\n")
}

/// Puts lines after a statement.
pub fn after(code: &Code, statement: usize, lines: &str) -> Vec<Splice> {
    let end = code.bytes(&code.statements[statement].span).end;
    let splice = if has_own_lines(code, statement) {
        let text = format!("\n{lines}").replace('\n', &format!("\n{}", code.indent(statement)));
        insertion(line_end(code, end), text)
    } else {
        insertion(end, format!("\n{lines}").replace('\n', separator(code)))
    };
    with_braces(code, statement, splice)
}

/// Puts lines before a statement.
pub fn before(code: &Code, statement: usize, lines: &str) -> Vec<Splice> {
    let start = code.bytes(&code.statements[statement].span).start;
    let gap = match has_own_lines(code, statement) {
        true => format!("\n{}", code.indent(statement)),
        false => separator(code).into(),
    };
    with_braces(code, statement, insertion(start, format!("{lines}\n").replace('\n', &gap)))
}

/// Puts lines between braces that hold nothing.
pub fn into_empty(code: &Code, block: usize, lines: &str) -> Splice {
    let (brace, indent) = (code.statements[block].head.end, code.indent(block));
    let text = format!("\n{lines}").replace('\n', &format!("\n{indent}{}", step(code)));
    insertion(code.bytes(&(brace..brace + 1)).end, text)
}

/// Takes a statement away, unless its block cannot do without it.
pub fn without(code: &Code, statement: usize) -> Option<Splice> {
    let (earlier, later) = code.siblings(statement);
    if earlier.is_empty() && later.is_empty() {
        return None;
    }
    let bytes = code.bytes(&code.statements[statement].span);
    let (start, end) = match code.source[..bytes.start].rfind('\n') {
        Some(start) if has_own_lines(code, statement) => (start, line_end(code, bytes.end)),
        _ => (bytes.start, bytes.end),
    };
    Some(Splice { start, end, text: String::new() })
}

/// One level of this program's indentation.
pub fn step<'a>(code: &Code<'a>) -> &'a str {
    let mut indents = (0..code.statements.len()).map(|statement| code.indent(statement));
    indents.find(|indent| !indent.is_empty()).unwrap_or("    ")
}

fn separator(code: &Code) -> &'static str {
    if code.semicolon().is_empty() { "; " } else { " " }
}

pub fn has_own_lines(code: &Code, statement: usize) -> bool {
    let span = &code.statements[statement].span;
    let line = |index: usize| code.tokens.get(index).map(|token| token.line);
    line(span.start.wrapping_sub(1)) != line(span.start) && line(span.end) != line(span.end - 1)
}

fn line_end(code: &Code, byte: usize) -> usize {
    code.source[byte..].find('\n').map_or(code.source.len(), |length| byte + length)
}

/// A body without braces needs them for a second statement.
fn with_braces(code: &Code, statement: usize, splice: Splice) -> Vec<Splice> {
    let parent = code.statements[statement].parent;
    let Some(parent) = parent.filter(|&it| code.statements[it].lacks_braces) else {
        return vec![splice];
    };
    let end = code.bytes(&code.statements[statement].span).end;
    let closing = match has_own_lines(code, statement) {
        true => insertion(line_end(code, end), format!("\n{}}}", code.indent(parent))),
        false => insertion(end, " }"),
    };
    vec![insertion(code.bytes(&code.statements[parent].head).end, " {"), splice, closing]
}
