//! One more clause for a condition, made from the words of those that it has.

use super::super::code::{COMPARISONS, Code, Form, JOINERS, Span, is_among, spell};
use super::{Edits, Purpose, opposite};

impl Edits<'_> {
    pub(super) fn clauses(&mut self) {
        let (clauses, marks) = (self.code.clauses(), self.marks());
        for clause in &clauses {
            self.mirrored(clause);
            self.same_line(clause);
            self.unread_marks(clause, &marks);
            self.other_lists(clause);
            self.other_directions(clause);
            self.edges(clause);
            self.borrowed(clause, &clauses);
        }
    }

    /// Adds a clause that is true of an attack, or the one that is true of none, as this one is.
    pub(super) fn add_clause(&mut self, cost: i32, clause: &Span, is_attack: bool, added: &str) {
        let code = self.code;
        let joiner = if is_attack { code.spelling.or } else { code.spelling.and };
        if !code.text(&code.statement_at(clause.start).head).contains(added) {
            let text = format!("{} {joiner} {added}", code.text(clause));
            self.replace(Purpose::Attack, cost, clause.clone(), text);
        }
    }

    /// Adds a clause as its neighbours are joined, or both ways if it has none.
    fn add_fellow(&mut self, cost: i32, clause: &Span, added: &str) {
        let beside = [self.code.before(clause.start), self.code.after(clause.end - 1)];
        let has = |joiner| beside.contains(&joiner);
        let (is_any, is_all) = (has(self.code.spelling.or), has(self.code.spelling.and));
        for is_attack in [true, false] {
            if is_any == is_all || is_attack == is_any {
                self.add_clause(cost, clause, is_attack, added);
            }
        }
    }

    /// The same test for the other diagonal.
    fn mirrored(&mut self, clause: &Span) {
        if !self.code.text(clause).contains("abs") {
            for (text, is_whole) in mirrors(self.code, clause) {
                self.add_fellow(if is_whole { 17 } else { 27 }, clause, &text);
            }
        }
    }

    /// A test of a line that the program marks as taken, beside its test of another.
    fn unread_marks(&mut self, clause: &Span, marks: &[(&str, &str, Option<&str>)]) {
        let code = self.code;
        let is_tested = |name: &str| code.has(clause, name);
        let is_last = !is_among(code.after(clause.end - 1), JOINERS);
        let Some(tested) = marks.iter().find(|(name, ..)| is_last && is_tested(name)) else {
            return;
        };
        for (name, holder, key) in marks.iter().filter(|(name, ..)| !is_tested(name)) {
            let is_read = code.has(&code.statement_at(clause.start).head, name);
            let cost = if is_read { 40 } else { 18 };
            // The same words as this clause has, for the other line.
            let swaps = [(tested.1, *holder), (tested.2.unwrap_or(""), key.unwrap_or(""))];
            if let Some(alike) = with_swaps(code, clause, swaps) {
                self.add_fellow(cost - 1, clause, &alike);
                continue;
            }
            let tests = match key {
                Some(key) => code.spelling.holds.map(|pattern| spell(pattern, holder, key)),
                None => [holder.to_string(), format!("{}{holder}", code.spelling.not)],
            };
            for test in tests {
                self.add_fellow(cost, clause, &test);
            }
        }
    }

    /// The same look-up in another of a function's lists.
    fn other_lists(&mut self, clause: &Span) {
        let code = self.code;
        let Some(list) = clause.clone().find(|&it| code.is_variable(it) && code.after(it) == "[")
        else {
            return;
        };
        let parameters = code.home_of(list).map(|it| code.parameters(it)).unwrap_or_default();
        for other in parameters.iter().filter(|_| parameters.contains(&code.at(list))) {
            self.add_fellow(30, clause, &code.text_with(clause, &[(list..list + 1, other)]));
        }
    }

    /// A helper that looks one way, by its last argument, is asked about another.
    fn other_directions(&mut self, clause: &Span) {
        let code = self.code;
        let open = code.tokens[clause.end - 1].partner.filter(|&it| code.at(it) == "(");
        let last = open.and_then(|open| code.items(open).pop());
        if let Some(last) = last.filter(|it| is_among(code.text(it), "-1 0 1")) {
            for step in ["-1", "0", "1"] {
                self.add_fellow(18, clause, &code.text_with(clause, &[(last.clone(), step)]));
            }
        }
    }

    /// A number that is kept on the board at one edge is kept on it at the other too.
    fn edges(&mut self, clause: &Span) {
        let code = self.code;
        let Some(sign) = code.find(clause, ">= <") else { return };
        let value = code.text(&(clause.start..sign));
        if code.at(sign) == "<" {
            return self.add_clause(30, clause, false, &format!("{value} >= 0"));
        }
        for size in code.sizes_at(code.owner(sign)).into_iter().filter(|it| it != value) {
            self.add_clause(30, clause, false, &format!("{value} < {size}"));
        }
    }

    /// A condition that only asks whether a square is on the board looks at it, as its neighbour does.
    fn borrowed(&mut self, clause: &Span, clauses: &[Span]) {
        let (code, own) = (self.code, self.code.statement_at(clause.start));
        if own.form != Form::If || code.has(&own.head, "[") || !code.has(clause, COMPARISONS) {
            return;
        }
        let is_neighbour = |it: &&Span| code.statement_at(it.start).parent == own.parent;
        for other in clauses.iter().filter(is_neighbour).filter(|it| code.has(it, "[")) {
            for (text, _) in mirrors(code, other) {
                self.add_clause(20, clause, false, &text);
            }
        }
    }
}

/// A clause with each of its signs turned, and with all of them. The flag is set for all.
fn mirrors(code: &Code, clause: &Span) -> Vec<(String, bool)> {
    let is_sign = |&it: &usize| is_among(code.at(it), "+ -") && code.at(it + 1) != "1";
    let signs: Vec<usize> = clause.clone().filter(is_sign).take(4).collect();
    let turned =
        |&it: &usize| (it..it + 1, if code.is_binary(it) { opposite(code.at(it)) } else { "" });
    let choices = signs.chunks(1).chain([&signs[..]]).filter(|it| !it.is_empty());
    let mirror = |some: &[usize]| {
        let parts: Vec<_> = some.iter().map(turned).collect();
        (code.text_with(clause, &parts), some.len() == signs.len())
    };
    choices.map(mirror).collect()
}

/// A clause with each of two pieces of it swapped for another, if it has both. An empty one is skipped.
fn with_swaps(code: &Code, clause: &Span, swaps: [(&str, &str); 2]) -> Option<String> {
    let spans =
        || clause.clone().flat_map(|start| (start..clause.end).map(move |it| start..it + 1));
    let mut parts = Vec::new();
    for (old, new) in swaps.into_iter().filter(|it| *it != ("", "")) {
        parts.push((spans().find(|it| code.text(it) == old && !new.is_empty())?, new));
    }
    parts.sort_by_key(|(span, _)| span.start);
    let are_apart = parts.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start);
    are_apart.then(|| code.text_with(clause, &parts))
}
