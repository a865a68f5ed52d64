//! Finds the statements, and which lies in which: by indentation in Python, or else by braces.

use super::tokens::{Class, Token, is_among};
use super::{Span, indent_at};

/// Blocks within this many others are not looked into.
const DEEPEST: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Simple,
    If,
    /// Also `elif` and `else if`.
    Else,
    Loop,
    /// Also a statement with a function's body in it.
    Function,
    /// A class, a `try`, and the like.
    Other,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub form: Form,
    /// All its tokens, with its body.
    pub span: Span,
    /// Those before its body, after any label.
    pub head: Span,
    pub parent: Option<usize>,
    /// Whether its body is one statement with no braces round it.
    pub lacks_braces: bool,
}

fn form_of(first: &str) -> Option<Form> {
    Some(match first {
        "if" => Form::If,
        "elif" | "else" => Form::Else,
        "for" | "while" | "do" => Form::Loop,
        "def" => Form::Function,
        _ if is_among(first, "try except catch finally with switch") => Form::Other,
        _ => return None,
    })
}

fn statement(form: Form, head: Span, parent: Option<usize>) -> Statement {
    Statement { form, span: head.clone(), head, parent, lacks_braces: false }
}

/// In the order in which they start.
pub fn by_indentation(source: &str, tokens: &[Token]) -> Vec<Statement> {
    let mut all: Vec<Statement> = Vec::new();
    let mut open: Vec<(usize, usize)> = Vec::new();
    let mut start = 0;
    while start < tokens.len() {
        let is_class = tokens[start].text == "class";
        let form = form_of(tokens[start].text).or(is_class.then_some(Form::Other));
        let mut end = start;
        loop {
            let last = tokens[end].partner.unwrap_or(end).max(end);
            end = last + 1;
            let Some(next) = tokens.get(end) else { break };
            let gap = &source[tokens[last].end()..next.start];
            let closes = if form.is_some() { ":" } else { ";" };
            if tokens[last].text == closes || (gap.contains('\n') && !gap.starts_with(" \\")) {
                break;
            }
        }
        if start == 0 || tokens[start - 1].line < tokens[start].line {
            let depth = indent_at(source, tokens[start].start).len();
            open.retain(|&(_, outer)| outer < depth);
        }
        for &(index, _) in &open {
            all[index].span.end = end;
        }
        let parent = open.last().map(|&(index, _)| index);
        if form.is_some() && open.len() < DEEPEST {
            open.push((all.len(), indent_at(source, tokens[start].start).len()));
        }
        all.push(statement(form.unwrap_or(Form::Simple), start..end, parent));
        start = end;
    }
    all
}

/// In the order in which they start. In JavaScript, a line's end may stand for a semicolon.
pub fn by_braces(tokens: &[Token], ends_at_lines: bool) -> Vec<Statement> {
    let mut parser = Parser { tokens, ends_at_lines, all: Vec::new(), depth: 0 };
    parser.block(0..tokens.len(), None);
    parser.all
}

struct Parser<'a> {
    tokens: &'a [Token<'a>],
    ends_at_lines: bool,
    all: Vec<Statement>,
    depth: usize,
}

impl Parser<'_> {
    fn text(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The index after a token, or after the brackets that it opens.
    fn past(&self, index: usize) -> usize {
        self.tokens.get(index).and_then(|token| token.partner).unwrap_or(index).max(index) + 1
    }

    fn block(&mut self, span: Span, parent: Option<usize>) {
        let mut start = span.start;
        while start < span.end {
            start = self.statement(start..span.end, parent);
        }
    }

    /// Reads the first statement of a span, and gives its end.
    fn statement(&mut self, within: Span, parent: Option<usize>) -> usize {
        if self.depth == DEEPEST {
            return within.end;
        }
        let index = self.all.len();
        self.all.push(statement(Form::Simple, within.start..within.start + 1, parent));
        self.depth += 1;
        let has_label = self.tokens[within.start].class == Class::Name
            && self.text(within.start + 1) == ":"
            && within.len() > 2
            && form_of(self.text(within.start + 2)) == Some(Form::Loop);
        let start = within.start + if has_label { 2 } else { 0 };
        let end = match form_of(self.text(start)) {
            Some(form) => self.control(index, form, start..within.end),
            None => self.plain(index, within.clone()),
        };
        self.depth -= 1;
        let Statement { form, span, head, .. } = &mut self.all[index];
        span.end = end.min(within.end);
        head.end = if *form == Form::Simple { span.end } else { head.end.min(span.end) };
        span.end
    }

    fn control(&mut self, index: usize, form: Form, within: Span) -> usize {
        let mut body = within.start + 1;
        body += usize::from(self.text(body) == "if");
        if self.text(body) == "(" {
            body = self.past(body);
        }
        self.all[index].form = form;
        self.all[index].head = within.start..body;
        if body >= within.end {
            return within.end;
        }
        if self.text(body) == "{" {
            self.block(body + 1..self.past(body) - 1, Some(index));
            return self.past(body);
        }
        self.all[index].lacks_braces = true;
        self.statement(body..within.end, Some(index))
    }

    fn plain(&mut self, index: usize, within: Span) -> usize {
        let (mut at, mut depth, mut is_value, mut is_type) = (within.start, 0, false, false);
        while at < within.end {
            let (text, before) = (self.text(at), self.text(at.wrapping_sub(1)));
            is_value |= depth == 0 && is_among(text, "= return");
            is_type |= is_among(text, "class struct namespace throws");
            let is_body = text == "{" && (is_type || is_among(before, ") => -> const"));
            let is_label = text == ":"
                && (is_among(before, "public private protected default")
                    || self.text(within.start) == "case");
            match text {
                _ if is_body => {
                    if self.all[index].form == Form::Simple {
                        let has_parameters = (within.start..at).any(|it| self.text(it) == "(");
                        let is_class = is_type && !has_parameters;
                        self.all[index].form = if is_class { Form::Other } else { Form::Function };
                        self.all[index].head.end = at;
                    }
                    self.block(at + 1..self.past(at) - 1, Some(index));
                    at = self.past(at) - 1;
                    if depth == 0 && !is_value && self.text(at + 1) != ";" {
                        return at + 1;
                    }
                }
                "(" | "[" | "{" if self.tokens[at].partner.is_some() => depth += 1,
                ")" | "]" | "}" => depth -= 1,
                _ if depth == 0 && (text == ";" || is_label) => return at + 1,
                _ => {}
            }
            at += 1;
            if depth == 0 && self.is_break_before(at) {
                break;
            }
        }
        at
    }

    fn is_break_before(&self, index: usize) -> bool {
        let (last, Some(next)) = (&self.tokens[index - 1], self.tokens.get(index)) else {
            return true;
        };
        let may_end = last.class != Class::Mark || is_among(last.text, ") ] } ++ --");
        self.ends_at_lines && last.line < next.line && may_end && next.class != Class::Mark
    }
}
