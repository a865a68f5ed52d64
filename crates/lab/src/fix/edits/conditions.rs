//! A condition turned round, or with a clause less.

use super::super::code::{COMPARISONS, JOINERS, Span, is_among};
use super::{Edits, Purpose};

impl Edits<'_> {
    pub(super) fn conditions(&mut self) {
        let clauses = self.code.clauses();
        for clause in &clauses {
            self.negated(clause);
            self.dropped(clause, &clauses);
        }
    }

    fn negated(&mut self, clause: &Span) {
        let (code, text) = (self.code, self.code.text(clause));
        let text = match code.find(clause, "not ! in is") {
            Some(at) if at == clause.start => code.text(&(at + 1..clause.end)).into(),
            Some(at) if code.at(at) == "not" => text.replacen("not ", "", 1),
            Some(at) if code.at(at) == "in" => text.replacen(" in ", " not in ", 1),
            Some(_) if text.contains(" is not ") => text.replacen(" is not ", " is ", 1),
            Some(_) => text.replacen(" is ", " is not ", 1),
            None if code.find(clause, COMPARISONS).is_some() => return,
            None => format!("{}{text}", code.spelling.not),
        };
        self.replace(Purpose::Test, 13, clause.clone(), text);
    }

    fn dropped(&mut self, clause: &Span, clauses: &[Span]) {
        let code = self.code;
        let is_joined = is_among(code.after(clause.end - 1), JOINERS);
        let next = clauses.iter().find(|next| is_joined && next.start == clause.end + 1);
        if let Some(next) = next {
            for kept in [clause, next] {
                self.replace(Purpose::Test, 29, clause.start..next.end, code.text(kept));
            }
        }
    }
}
