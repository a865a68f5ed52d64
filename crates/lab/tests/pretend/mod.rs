//! A runner for one made-up program, `solve(n)`, which fills rows and can be given a fault.

use nqueens_lab::{Host, Language, News};
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    None,
    /// Its test overlooks the anti-diagonals.
    Lax,
    /// Its test also refuses a column next to any queen's.
    Strict,
    /// It never frees a column in `taken`.
    NoUndo,
    /// It keeps `queens` itself in its list of solutions.
    NoCopy,
    /// It keeps each solution twice.
    Twice,
    /// It returns a list after its first solution.
    Impatient,
    /// It returns one more than the number of solutions.
    Miscount,
}

pub const PLACING_LINE: u32 = 7;
pub const TESTING_LINE: u32 = 6;
const VARIABLES: [&str; 4] = ["col", "queens", "taken", "found"];

impl Host for Fault {
    async fn ask(&mut self, _: Language, request: String) -> String {
        self.reply(&request).to_string()
    }

    fn tell(&mut self, _: &News) {}
}

impl Fault {
    pub fn reply(self, request: &str) -> Value {
        let request: Value = serde_json::from_str(request).unwrap();
        let Some(size) = request["job"]["size"].as_i64() else {
            let parameters = [json!({ "name": "n", "optional": false })];
            return json!({ "functions": [{
                "name": "solve", "parameters": parameters, "constructor": [], "calls": [], "lines": 12,
            }] });
        };
        let is_watched = !request["job"]["watch"].is_null();
        let mut run = Run { fault: Some(self), size, is_watched, ..Run::default() };
        run.note(1, 2, json!([]), 2);
        run.fill();
        let returned = match self {
            Self::Miscount => json!(run.found.len() + 1),
            Self::NoCopy => json!(vec![&run.queens; run.found.len()]),
            _ => json!(run.found),
        };
        let variables = (0..)
            .zip(VARIABLES)
            .map(|(key, name)| json!({ "key": format!("{key}"), "name": name }));
        let variables: Vec<Value> = variables.collect();
        let trace = json!({ "entries": run.entries, "values": run.values, "variables": variables });
        json!({ "ending": { "kind": "finished" }, "returned": returned, "trace": trace })
    }
}

#[derive(Default)]
struct Run {
    fault: Option<Fault>,
    size: i64,
    is_watched: bool,
    queens: Vec<i64>,
    taken: Vec<i64>,
    found: Vec<Vec<i64>>,
    entries: Vec<usize>,
    values: Vec<Value>,
}

impl Run {
    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    /// `kind` is 1 for an assignment, and 2 for a change.
    fn note(&mut self, kind: usize, variable: usize, value: Value, line: u32) {
        if self.is_watched {
            let known = self.values.iter().position(|each| *each == value);
            self.entries.extend([
                kind,
                variable,
                known.unwrap_or(self.values.len()),
                0,
                line as usize,
                0,
            ]);
            self.values.extend(known.is_none().then_some(value));
        }
    }

    fn is_safe(&self, col: i64) -> bool {
        let row = self.queens.len() as i64;
        let attacks = |(r, &c): (i64, &i64)| {
            r - c == row - col
                || (r + c == row + col && !self.has(Fault::Lax))
                || (c.abs_diff(col) == 1 && self.has(Fault::Strict))
        };
        !self.taken.contains(&col) && !(0..).zip(&self.queens).any(attacks)
    }

    fn fill(&mut self) {
        if self.queens.len() as i64 == self.size {
            let copies = 1 + usize::from(self.has(Fault::Twice));
            self.found.extend(vec![self.queens.clone(); copies]);
            return self.note(2, 3, json!(self.found), 4);
        }
        for col in 0..self.size {
            if self.has(Fault::Impatient) && !self.found.is_empty() {
                return;
            }
            self.note(1, 0, json!(col), 5);
            self.entries.extend([0, TESTING_LINE as usize, 0]);
            if self.is_safe(col) {
                self.queens.push(col);
                self.note(2, 1, json!(self.queens), PLACING_LINE);
                self.taken.push(col);
                self.note(2, 2, json!({ "set": self.taken }), 8);
                self.fill();
                if !self.has(Fault::NoUndo) {
                    self.taken.pop();
                    self.note(2, 2, json!({ "set": self.taken }), 10);
                }
                self.queens.pop();
                self.note(2, 1, json!(self.queens), 11);
            }
        }
    }
}
