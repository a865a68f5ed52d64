//! A made-up runner for one Python program. It also keeps the whole state at each of its steps.

use std::collections::BTreeMap;

use serde_json::{Value, json};

pub const SOURCE: &str = "def is_safe(queens, row, col):
    for r, x in enumerate(queens):
        if attacks:
            return False
    return True
def place(queens, row):
    for col in range(n):
        if is_safe(queens, row, col):
            queens.append(col)
            place(queens, row + 1)
            queens.pop()
n = 4
place([], 0)";

pub type Variables = BTreeMap<String, Value>;

/// The line, the globals and each open call's variables, and how many steps the board has taken.
pub struct State {
    pub line: u32,
    pub scopes: Vec<Variables>,
    pub position: usize,
}

pub struct Solver {
    /// The condition on line 3, of a queen's row and column and then the square's.
    attacks: fn([i64; 2], [i64; 2]) -> bool,
    queens: Vec<i64>,
    scopes: Vec<Variables>,
    steps: Vec<Value>,
    values: Vec<Value>,
    pub states: Vec<State>,
    /// Each step on the board: whether it places a queen, and the queens with the square's column.
    pub events: Vec<(bool, Vec<i64>)>,
}

impl Solver {
    pub fn run(attacks: fn([i64; 2], [i64; 2]) -> bool) -> Self {
        let (queens, steps, values, states, events) = Default::default();
        let scopes = vec![Variables::new()];
        let mut solver = Self { attacks, queens, scopes, steps, values, states, events };
        solver.line(12);
        solver.set("n", 4);
        solver.line(13);
        solver.place();
        solver
    }

    /// The trace has one beat for each step on the board.
    pub fn outcome(&self, most_steps: usize) -> Value {
        let kind = if most_steps < self.steps.len() { "entries" } else { "finished" };
        let steps = &self.steps[..most_steps.min(self.steps.len())];
        json!({
            "ending": { "kind": kind },
            "trace": { "entries": ([0, 1, 0].repeat(self.events.len())) },
            "lines": { "steps": steps, "values": self.values },
        })
    }

    fn place(&mut self) {
        self.call("place", 6, &[("row", self.queens.len() as i64)]);
        for col in 0..4 {
            self.line(7);
            self.set("col", col);
            self.line(8);
            let is_safe = self.is_safe(col);
            let board = [&self.queens[..], &[col]].concat();
            if is_safe {
                self.line(9);
                self.queens.push(col);
            }
            self.events.push((is_safe, board));
            if is_safe {
                self.line(10);
                self.place();
                self.line(11);
                self.queens.pop();
                self.events.push((false, Vec::new()));
            }
        }
        self.line(7);
        self.leave(7, Value::Null);
    }

    fn is_safe(&mut self, col: i64) -> bool {
        let row = self.queens.len() as i64;
        self.call("is_safe", 1, &[("row", row), ("col", col)]);
        for (r, c) in (0..).zip(self.queens.clone()) {
            self.line(2);
            self.set("r", r);
            self.set("x", c);
            self.line(3);
            if (self.attacks)([r, c], [row, col]) {
                self.line(4);
                self.leave(4, false.into());
                return false;
            }
        }
        self.line(2);
        self.line(5);
        self.leave(5, true.into());
        true
    }

    fn set(&mut self, name: &str, value: i64) {
        self.scopes.last_mut().unwrap().insert(name.into(), value.into());
    }

    fn call(&mut self, name: &str, line: u32, numbers: &[(&str, i64)]) {
        self.scopes.push(numbers.iter().map(|&(name, n)| (name.into(), n.into())).collect());
        self.record(json!({ "kind": "call", "line": line, "name": name }));
    }

    fn line(&mut self, line: u32) {
        self.record(json!({ "kind": "line", "line": line }));
    }

    fn leave(&mut self, line: u32, value: Value) {
        let value = self.place_of(&value);
        self.record(json!({ "kind": "return", "line": line, "value": value }));
        self.scopes.pop();
    }

    fn place_of(&mut self, value: &Value) -> usize {
        self.values.push(json!({ "text": value.to_string(), "value": value }));
        self.values.len() - 1
    }

    fn record(&mut self, mut step: Value) {
        for scope in &mut self.scopes[1..] {
            scope.insert("queens".into(), json!(self.queens));
        }
        let (scopes, mut changes) = (self.scopes.clone(), Vec::new());
        for (depth, scope) in scopes.iter().enumerate() {
            let is_new = step["kind"] == "call" && depth + 1 == scopes.len();
            for (name, value) in scope {
                let before = self.states.last().and_then(|it| it.scopes.get(depth)?.get(name));
                if is_new || before != Some(value) {
                    let value = self.place_of(value);
                    changes.push(json!({ "depth": depth, "name": name, "value": value }));
                }
            }
        }
        let (line, position) = (step["line"].as_u64().unwrap() as u32, self.events.len());
        step["depth"] = json!(scopes.len() - 1);
        (step["changes"], step["traced"], step["printed"]) =
            (changes.into(), position.into(), 0.into());
        self.steps.push(step);
        self.states.push(State { line, scopes, position });
    }
}
