//! A program as tokens and statements: enough to edit it, in any of the languages.
//!
//! This is no parser, and may misread odd code. That only costs an edit, as each is tried.

mod expressions;
mod functions;
mod names;
mod scopes;
mod searches;
mod spelling;
mod statements;
mod tokens;
mod unmade;
mod usage;

use std::ops::Range;

pub use expressions::{ASSIGNMENTS, COMPARISONS, JOINERS};
pub use spelling::{Making, Spelling, spell};
pub use statements::{Form, Statement};
pub use tokens::{Class, Token, is_among};

use crate::Language;
use names::Names;
use scopes::Scopes;

/// A run of tokens.
pub type Span = Range<usize>;

pub struct Code<'a> {
    pub source: &'a str,
    pub language: Language,
    pub spelling: &'static Spelling,
    pub tokens: Vec<Token<'a>>,
    pub statements: Vec<Statement>,
    pub names: Names<'a>,
    /// The tokens that name variables.
    pub variables: Vec<usize>,
    scopes: Scopes,
    /// Each token's innermost statement.
    owners: Vec<usize>,
}

impl<'a> Code<'a> {
    pub fn of(source: &'a str, language: Language) -> Self {
        let tokens = tokens::tokens(source, language);
        let statements = match language {
            Language::Python => statements::by_indentation(source, &tokens),
            _ => statements::by_braces(&tokens, language == Language::JavaScript),
        };
        let mut owners = vec![0; tokens.len()];
        for (index, statement) in statements.iter().enumerate() {
            owners[statement.span.clone()].fill(index);
        }
        let (spelling, (names, variables, scopes)) = (Spelling::of(language), Default::default());
        let mut code = Self {
            source,
            language,
            spelling,
            tokens,
            statements,
            names,
            variables,
            scopes,
            owners,
        };
        code.variables = (0..code.tokens.len()).filter(|&it| code.is_variable(it)).collect();
        code.names = Names::of(&code);
        code.scopes = Scopes::of(&code);
        code
    }

    pub fn is_python(&self) -> bool {
        self.language == Language::Python
    }

    /// A token's text, or nothing past the end.
    pub fn at(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    pub fn class(&self, index: usize) -> Option<Class> {
        self.tokens.get(index).map(|token| token.class)
    }

    /// The token before this one, or nothing at the start of a statement.
    pub fn before(&self, index: usize) -> &'a str {
        let is_inner = index < self.tokens.len() && self.statement_at(index).span.start < index;
        if is_inner { self.at(index - 1) } else { "" }
    }

    /// The token after this one, or nothing if that starts a statement.
    pub fn after(&self, index: usize) -> &'a str {
        if self.before(index + 1).is_empty() { "" } else { self.at(index + 1) }
    }

    /// The index after a token, or after the brackets that it opens.
    pub fn past(&self, index: usize) -> usize {
        self.tokens.get(index).and_then(|token| token.partner).unwrap_or(index).max(index) + 1
    }

    pub fn bytes(&self, span: &Span) -> Range<usize> {
        let start = self.tokens.get(span.start).map_or(self.source.len(), |token| token.start);
        let last = self.tokens.get(span.end.wrapping_sub(1)).filter(|_| !span.is_empty());
        start..last.map_or(start, Token::end)
    }

    pub fn text(&self, span: &Span) -> &'a str {
        &self.source[self.bytes(span)]
    }

    /// A span's text, with other words for some parts of it, which must be in order.
    pub fn text_with(&self, span: &Span, parts: &[(Span, impl AsRef<str>)]) -> String {
        let (mut text, start) = (self.text(span).to_owned(), self.bytes(span).start);
        for (part, words) in parts.iter().rev() {
            let bytes = self.bytes(part);
            text.replace_range(bytes.start - start..bytes.end - start, words.as_ref());
        }
        text
    }

    /// Whether a span has any of these tokens.
    pub fn has(&self, span: &Span, words: &str) -> bool {
        span.clone().any(|index| is_among(self.at(index), words))
    }

    pub fn tokens_on(&self, line: u32) -> Span {
        let first = self.tokens.partition_point(|token| token.line < line);
        first..self.tokens.partition_point(|token| token.line <= line)
    }

    pub fn owner(&self, index: usize) -> usize {
        self.owners[index]
    }

    pub fn statement_at(&self, index: usize) -> &Statement {
        &self.statements[self.owners[index]]
    }

    /// The statements that one lies in, from the innermost.
    pub fn ancestors(&self, statement: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.statements[statement].parent, |&it| self.statements[it].parent)
    }

    /// The statements that lie in one, at any depth.
    pub fn descendants(&self, statement: usize) -> impl DoubleEndedIterator<Item = usize> {
        let end = self.statements[statement].span.end;
        let later = self.statements[statement + 1..].iter();
        statement + 1..statement + 1 + later.take_while(|it| it.span.start < end).count()
    }

    pub fn form(&self, statement: usize) -> Form {
        self.statements[statement].form
    }

    pub fn of_form(&self, form: Form) -> Vec<usize> {
        (0..self.statements.len()).filter(|&it| self.statements[it].form == form).collect()
    }

    /// The statements directly in one, or at the top level.
    pub fn children(&self, parent: Option<usize>) -> Vec<usize> {
        (0..self.statements.len()).filter(|&it| self.statements[it].parent == parent).collect()
    }

    /// The statements of the same block that come before one, and those that come after.
    pub fn siblings(&self, statement: usize) -> (Vec<usize>, Vec<usize>) {
        let all = self.children(self.statements[statement].parent).into_iter();
        all.filter(|&other| other != statement).partition(|&other| other < statement)
    }

    /// The `if` that an `else` belongs to. Any other statement is its own.
    pub fn first_branch(&self, statement: usize) -> usize {
        let mut so_far = self.siblings(statement).0.into_iter().chain([statement]);
        so_far.rfind(|&it| self.form(it) != Form::Else).unwrap_or(statement)
    }

    /// Whether an `else` follows a statement.
    pub fn has_else(&self, statement: usize) -> bool {
        self.siblings(statement).1.first().is_some_and(|&it| self.form(it) == Form::Else)
    }

    /// A statement's tokens, without its semicolon.
    pub fn bare(&self, statement: usize) -> Span {
        let Range { start, end } = self.statements[statement].span;
        start..end - usize::from(end > start + 1 && self.at(end - 1) == ";")
    }

    pub fn first_word(&self, statement: usize) -> &'a str {
        self.at(self.statements[statement].head.start)
    }

    /// The label of a loop that has one.
    pub fn label(&self, statement: usize) -> Option<&'a str> {
        let Statement { span, head, .. } = &self.statements[statement];
        (span.start < head.start).then(|| self.at(span.start))
    }

    pub fn is_jump(&self, statement: usize) -> bool {
        is_among(self.first_word(statement), "return break continue")
    }

    /// The line on which a statement starts.
    pub fn line(&self, statement: usize) -> u32 {
        self.tokens[self.statements[statement].span.start].line
    }

    /// The line on which a statement ends.
    pub fn last_line(&self, statement: usize) -> u32 {
        self.tokens[self.statements[statement].span.end - 1].line
    }

    /// Where more would go at the end of a block: at its last `return`, or after its last statement.
    pub fn line_of_ending(&self, block: usize) -> u32 {
        match self.children(Some(block)).last() {
            Some(&last) if self.is_jump(last) => self.line(last),
            Some(&last) => self.last_line(last),
            None => self.line(block),
        }
    }

    pub fn indent(&self, statement: usize) -> &'a str {
        indent_at(self.source, self.tokens[self.statements[statement].span.start].start)
    }

    /// What this program ends a simple statement with.
    pub fn semicolon(&self) -> &'static str {
        let has_one = |it: &Statement| self.at(it.span.end - 1) == ";";
        if !self.is_python() && self.statements.iter().any(has_one) { ";" } else { "" }
    }
}

/// The white space at the start of the line that has this byte.
fn indent_at(source: &str, byte: usize) -> &str {
    let line = &source[source[..byte].rfind('\n').map_or(0, |end| end + 1)..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}
