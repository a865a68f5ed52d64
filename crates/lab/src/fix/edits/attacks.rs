//! The test for a line, beside one for diagonals, or the other way round.

use std::collections::BTreeSet;

use super::super::code::{Class, Code, Span, spell};
use super::Edits;

impl Edits<'_> {
    pub(super) fn same_line(&mut self, clause: &Span) {
        let code = self.code;
        let Some(sign) = code.find(clause, "== === != !==") else { return };
        let (equal, abs) = (code.at(sign), code.spelling.abs);
        let [left, right] = [clause.start, sign + 1].map(|start| {
            let open = (start..clause.end).find(|&it| code.at(it) == "(");
            let is_absolute = code.text(&(start..clause.end)).starts_with(abs);
            code.terms(open.filter(|_| is_absolute).map_or(start, |open| open + 1))
        });
        let terms: Vec<&str> = left.iter().chain(&right).map(|term| code.text(term)).collect();
        let mut add =
            |cost, text: String| self.add_clause(cost, clause, equal.starts_with('='), &text);
        match terms[..] {
            [gap, "0"] => {
                for distance in distances(code, sign, [gap, ""]) {
                    add(24, format!("{gap} {equal} {distance}"));
                    add(25, format!("{abs}({gap}) {equal} {distance}"));
                }
            }
            [first, second] if code.class(sign + 1) == Some(Class::Name) => {
                for distance in distances(code, sign, [first, second]) {
                    let cost = if distance.contains('-') { 24 } else { 30 };
                    add(cost, format!("{abs}({first} - {second}) {equal} {distance}"));
                }
                // Two squares, each with a row and a column.
                let pairs = other_coordinates(code, [first, second]);
                for [one, other] in pairs.into_iter().chain(compared_before(code, clause)) {
                    add(22, format!("{abs}({first} - {second}) {equal} {abs}({one} - {other})"));
                }
            }
            [_, _, _] | [_, _, _, _] => {
                if left.len() == 1 {
                    add(23, format!("{} {equal} 0", terms[0]));
                }
                for (place, one) in terms.iter().enumerate() {
                    for other in &terms[place + 1..] {
                        add(23, format!("{one} {equal} {other}"));
                    }
                }
            }
            _ => {}
        }
    }
}

/// The distance from an earlier queen's line to this one, in the words at hand besides those `used`.
fn distances(code: &Code, index: usize, used: [&str; 2]) -> Vec<String> {
    let mut rows: Vec<String> = code.numbers_at(index).into_iter().map(From::from).collect();
    let lists = code.lists_and_numbers(code.owner(index)).0;
    rows.extend(lists.into_iter().map(|list| spell(code.spelling.length, list, "")));
    rows.retain(|row| !used.contains(&row.as_str()));
    let mut distances = Vec::new();
    for counter in code.counters_of(code.owner(index)).into_iter().filter(|it| !used.contains(it)) {
        for row in rows.iter().filter(|it| *it != counter) {
            distances.push(format!("{row} - {counter}"));
            distances.push(format!("{}({row} - {counter})", code.spelling.abs));
        }
    }
    distances.extend(rows);
    distances
}

/// The two names of a clause such as `r1 != r2`, if one comes just before this.
fn compared_before(code: &Code, clause: &Span) -> Option<[String; 2]> {
    let start = clause.start.checked_sub(4)?;
    let is_alike = code.at(start + 1) == code.at(clause.start + 1);
    is_alike.then(|| [start, start + 2].map(|it| code.at(it).into()))
}

/// For `a.col` and `b.col`, or `a[1]` and `b[1]`: the same with each other field or index.
fn other_coordinates(code: &Code, [first, second]: [&str; 2]) -> Vec<[String; 2]> {
    let owner = |term: &str| term.rfind(['.', '[']).map(|end| term.split_at(end).0.to_owned());
    let Some((one, other)) = owner(first).zip(owner(second)) else { return Vec::new() };
    let part = &first[one.len()..];
    let mut parts = BTreeSet::from(["[0]".to_owned(), "[1]".to_owned()]);
    if part.starts_with('.') {
        let is_field = |it: &usize| code.before(*it) == "." || code.after(*it) == ":";
        let fields = (0..code.tokens.len()).filter(|&it| code.class(it) == Some(Class::Name));
        let fields = fields.filter(is_field).filter(|&it| !code.is_called(it));
        parts = fields.map(|it| format!(".{}", code.at(it))).collect();
    }
    parts.retain(|it| it != part && second.ends_with(part));
    parts.iter().map(|part| [format!("{one}{part}"), format!("{other}{part}")]).collect()
}
