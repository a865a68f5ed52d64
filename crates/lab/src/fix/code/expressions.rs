//! The parts of expressions that edits act on: operands, sums, clauses and arguments.

use super::{Class, Code, Span, is_among};

pub const COMPARISONS: &str = "< <= > >= == != === !==";
pub const ASSIGNMENTS: &str = "= += -= *= |= &= ^= <<= >>=";
pub const JOINERS: &str = "and or && ||";
const ARITHMETIC: &str = "+ - * / // % **";
const AROUND_CLAUSES: &str = "and or && || , ; : ? = += => -> if elif else while for return yield";
/// The most tokens in a clause, and terms in a sum, that are edited.
const LONGEST: usize = 60;

impl Code<'_> {
    /// Whether a token can be the last of an operand.
    pub fn ends_operand(&self, index: usize) -> bool {
        let is_word = |class| !matches!(class, Class::Keyword | Class::Mark);
        self.class(index).is_some_and(is_word) || is_among(self.at(index), ") ]")
    }

    /// Whether an operator has an operand on its left.
    pub fn is_binary(&self, index: usize) -> bool {
        !self.before(index).is_empty() && self.ends_operand(index - 1)
    }

    /// The name, literal or bracket that starts here, with its signs, members, subscripts and calls.
    pub fn operand(&self, start: usize) -> Option<Span> {
        let mut at = start + usize::from(is_among(self.at(start), "- ~"));
        let is_word = !matches!(self.class(at)?, Class::Keyword | Class::Mark);
        if !is_word && !is_among(self.at(at), "( [") {
            return None;
        }
        at = self.past(at);
        loop {
            at = match self.after(at - 1) {
                "(" | "[" => self.past(at),
                "." | "->" | "::" if self.class(at + 1).is_some() => at + 2,
                _ => return Some(start..at),
            };
        }
    }

    /// The operands of the arithmetic that starts here.
    pub fn terms(&self, start: usize) -> Vec<Span> {
        let mut terms = Vec::from_iter(self.operand(start));
        while terms.len() < LONGEST
            && let Some(last) =
                terms.last().filter(|it| is_among(self.after(it.end - 1), ARITHMETIC))
            && let Some(next) = self.operand(last.end + 1)
        {
            terms.push(next);
        }
        terms
    }

    /// Each whole piece of arithmetic whose value is used, even if it has only one operand.
    pub fn sums(&self) -> Vec<Span> {
        let is_used = |&start: &usize| {
            let before = self.before(start);
            let leads =
                [COMPARISONS, ASSIGNMENTS, JOINERS, "( [ { , : ? << >> >>> => if elif while"];
            (leads.iter().any(|words| is_among(before, words)) || is_among(before, "return yield"))
                && !self.is_parameter(start)
                && !self.is_angle(start - 1)
        };
        let whole = |start| Some(start..self.terms(start).last()?.end);
        let is_read = |sum: &Span| !is_among(self.after(sum.end - 1), "= += -= ++ -- of =>");
        (0..self.tokens.len()).filter(is_used).filter_map(whole).filter(is_read).collect()
    }

    /// Each condition, or part of one between `and` and `or`.
    pub fn clauses(&self) -> Vec<Span> {
        let mut clauses = Vec::new();
        for (index, token) in self.tokens.iter().enumerate() {
            let inside = match token.text {
                text if is_among(text, COMPARISONS) && !self.is_angle(index) => vec![index],
                text if is_among(text, JOINERS) && index > 0 => vec![index - 1, index + 1],
                "if" | "elif" | "while" => {
                    vec![index + 1 + usize::from(!self.is_python() && self.at(index + 1) == "(")]
                }
                "return" | "=>" if self.is_called(index + 1) || self.at(index + 2) == "." => {
                    vec![index + 1]
                }
                "not" | "!" => vec![index],
                _ => Vec::new(),
            };
            clauses.extend(inside.into_iter().filter_map(|index| self.clause_around(index)));
        }
        clauses.retain(|clause| clause.len() <= LONGEST);
        clauses.sort_by_key(|clause| (clause.start, clause.end));
        clauses.dedup();
        clauses
    }

    fn clause_around(&self, index: usize) -> Option<Span> {
        let is_edge = |text: &str| text.is_empty() || is_among(text, AROUND_CLAUSES);
        let first_of = |index: usize| self.tokens[index].partner.unwrap_or(index).min(index);
        self.class(index).filter(|_| !is_edge(self.at(index)))?;
        let (mut start, mut end) = (first_of(index), self.past(index));
        while !is_edge(self.before(start)) && !is_among(self.before(start), "( [ {") {
            start = first_of(start - 1);
        }
        while !is_edge(self.after(end - 1)) && !is_among(self.after(end - 1), ") ] }") {
            end = self.past(end);
        }
        Some(start..end)
    }

    /// The first of these tokens in a span, outside its brackets.
    pub fn find(&self, span: &Span, words: &str) -> Option<usize> {
        let outer = std::iter::successors(Some(span.start), |&index| Some(self.past(index)));
        outer.take_while(|&index| index < span.end).find(|&it| is_among(self.at(it), words))
    }

    /// What lies between the commas in the brackets that open here.
    pub fn items(&self, open: usize) -> Vec<Span> {
        let (mut items, mut rest) = (Vec::new(), open + 1..self.past(open) - 1);
        while !rest.is_empty() {
            let end = self.find(&rest, ",").unwrap_or(rest.end);
            items.extend((end > rest.start).then_some(rest.start..end));
            rest.start = end + 1;
        }
        items
    }

    pub fn is_called(&self, index: usize) -> bool {
        self.class(index) == Some(Class::Name) && self.after(index) == "("
    }

    /// Whether it is a bracket of a type, as in `List<Integer>`.
    pub fn is_angle(&self, index: usize) -> bool {
        let opens = |index: usize| {
            let name = self.before(index);
            self.at(index) == "<"
                && (is_among(name, "vector set unordered_set map pair array bitset stack template")
                    || (name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase)))
        };
        let start = self.statement_at(index).span.start;
        let unclosed = || {
            let closed = (start..index).filter(|&it| is_among(self.at(it), "> >>"));
            (start..index).filter(|&it| opens(it)).count()
                > closed.map(|it| self.at(it).len()).sum()
        };
        opens(index) || (is_among(self.at(index), "> >>") && unclosed())
    }
}
