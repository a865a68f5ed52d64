//! Stepping by line, against a runner that knows the whole state at each of its steps.

mod solver;

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use nqueens_lab::protocol::Job;
use nqueens_lab::{Host, Language, News, Stepper};
use proptest::prelude::*;
use serde_json::{Value, json};
use solver::{SOURCE, Solver, Variables};

fn attacks([r, c]: [i64; 2], [row, col]: [i64; 2]) -> bool {
    c == col || (col - c).abs() == row - r
}

/// A runner that has one thing to say.
struct Reply(Value);

impl Host for Reply {
    async fn ask(&mut self, _: Language, _: String) -> String {
        self.0.to_string()
    }

    fn tell(&mut self, _: &News) {}
}

fn record(outcome: Value, events: usize, fault: Value) -> Option<Stepper> {
    let job = Job { watch: Some(Default::default()), ..Job::default() };
    let beats: Vec<usize> = (0..events).collect();
    let plan = json!({ "language": "python", "source": SOURCE, "job": job, "beats": beats, "fault": fault });
    let mut host = Reply(outcome);
    let recording = pin!(Stepper::record(serde_json::from_value(plan).unwrap(), &mut host));
    let Poll::Ready(stepper) = recording.poll(&mut Context::from_waker(Waker::noop())) else {
        panic!("the reply is there at once")
    };
    stepper
}

fn stepper_of(solver: &Solver, fault: Value) -> Stepper {
    record(solver.outcome(usize::MAX), solver.events.len(), fault).unwrap()
}

fn obey(stepper: &mut Stepper, order: impl Into<Value>) -> Value {
    json!(stepper.obey(serde_json::from_value(order.into()).unwrap()))
}

fn variables(list: &Value) -> Variables {
    let each = |held: &Value| {
        let text = |key: &str| held[key].as_str().unwrap().to_string();
        (text("name"), serde_json::from_str(&text("text")).unwrap())
    };
    list.as_array().unwrap().iter().map(each).collect()
}

fn changed(list: &Value) -> Vec<&Value> {
    let all = list.as_array().unwrap().iter();
    all.filter(|held| held["isChanged"] == true).map(|held| &held["name"]).collect()
}

#[test]
fn every_stop_shows_the_runners_own_state_and_is_the_same_going_back() {
    let solver = Solver::run(attacks);
    let mut stepper = stepper_of(&solver, Value::Null);
    let mut scenes = vec![obey(&mut stepper, "back")];
    for state in &solver.states {
        let scene = scenes.last().unwrap();
        let calls = scene["calls"].as_array().unwrap().iter().rev();
        let lists = [&scene["globals"]].into_iter().chain(calls.map(|call| &call["variables"]));
        assert_eq!(lists.map(variables).collect::<Vec<_>>(), state.scopes);
        assert_eq!([&scene["line"], &scene["position"]], [state.line as usize, state.position]);
        scenes.push(obey(&mut stepper, "into"));
    }
    let end = scenes.pop().unwrap();
    assert_eq!(end["sentences"][0]["id"], "lab-lines-finished");
    assert_eq!(obey(&mut stepper, "into"), end);
    for scene in scenes.iter().rev() {
        assert_eq!(obey(&mut stepper, "back"), *scene);
    }
}

#[test]
fn over_stays_in_its_call_and_out_goes_to_its_return() {
    let mut stepper = stepper_of(&Solver::run(attacks), Value::Null);
    let start = obey(&mut stepper, json!({ "line": 8 }));
    let onwards: Vec<Value> = (0..5).map(|_| obey(&mut stepper, "over")).collect();
    assert_eq!(onwards.iter().map(|it| &it["line"]).collect::<Vec<_>>(), [9, 10, 11, 7, 8]);
    let marked = onwards.iter().map(|scene| changed(&scene["calls"][0]["variables"]).len());
    assert_eq!(marked.collect::<Vec<_>>(), [0, 1, 0, 1, 1]);
    for scene in onwards.iter().rev().skip(1).chain([&start]) {
        assert_eq!(obey(&mut stepper, "back-over"), *scene);
    }

    assert_eq!(obey(&mut stepper, "into")["calls"][0]["name"], "is_safe");
    let out = obey(&mut stepper, "out");
    assert_eq!(out["sentences"][0]["args"], json!({ "name": "is_safe", "value": "true" }));
    assert_eq!(obey(&mut stepper, "out")["line"], 9);
}

#[test]
fn a_line_is_found_again_from_the_start_or_is_said_never_to_run() {
    let mut stepper = stepper_of(&Solver::run(attacks), Value::Null);
    let first = obey(&mut stepper, json!({ "line": 13 }));
    obey(&mut stepper, json!({ "position": 20 }));
    let again = obey(&mut stepper, json!({ "line": 13 }));
    assert_eq!(again["sentences"][0]["id"], "lab-lines-wrapped");
    let never = obey(&mut stepper, json!({ "line": 99 }));
    assert_eq!(never["sentences"][0]["id"], "lab-lines-never");
    assert!([again, never].iter().all(|scene| scene["globals"] == first["globals"]));
}

/// The scene for a fault at the step that tries the last of these queens.
fn decision(solver: &Solver, queens: &[i64], mistake: Value) -> Value {
    let position = 1 + solver.events.iter().position(|(_, board)| board == queens).unwrap();
    let fault = json!({ "position": position, "mistake": mistake, "tests_after_placing": false });
    let scene = obey(&mut stepper_of(solver, fault), json!({ "fault": position }));
    assert_eq!(scene["position"], position);
    assert_eq!(scene["calls"][0]["name"], "is_safe");
    scene
}

#[test]
fn a_lax_test_decides_where_it_looks_at_the_attacker() {
    let solver = Solver::run(|[r, c], [row, col]| c == col || col - c == row - r);
    for (queens, queen, attacker) in [([0, 2, 1], [2, 1], [1, 2]), ([2, 0, 3], [2, 3], [0, 2])] {
        let attack = json!({ "queen": queen, "attacker": attacker, "index": attacker[0], "is_diagonal": true });
        let scene = decision(&solver, &queens, json!({ "Allowed": attack }));
        let seen = variables(&scene["calls"][0]["variables"]);
        assert_eq!(scene["line"], 3);
        assert_eq!(
            ["r", "x", "row", "col"].map(|name| seen[name].clone()),
            *[attacker, queen].concat()
        );
    }
}

#[test]
fn a_strict_test_decides_at_the_condition_before_its_return() {
    let solver = Solver::run(|queen, square| attacks(queen, square) || queen[1] == square[1] + 3);
    let scene = decision(&solver, &[1, 3, 0], "Refused".into());
    assert_eq!(scene["line"], 3);
    assert_eq!(variables(&scene["calls"][0]["variables"])["x"], 3);
    assert_eq!(scene["sentences"][0]["args"]["value"], "false");
}

#[test]
fn a_board_that_is_past_the_recording_marks_no_line() {
    let solver = Solver::run(attacks);
    let mut stepper = record(solver.outcome(40), solver.events.len(), Value::Null).unwrap();
    let beyond = obey(&mut stepper, json!({ "position": 60 }));
    assert_eq!([&beyond["line"], &beyond["position"]], [0, 60]);
    assert_eq!(obey(&mut stepper, "into")["sentences"][1]["id"], "lab-lines-cut");
}

#[test]
fn a_grid_is_drawn_with_the_cell_that_changed() {
    let step = |value| {
        let changes = [json!({ "depth": 0, "name": "board", "value": value })];
        json!({ "kind": "line", "line": 1, "depth": 0, "changes": changes, "traced": 0, "printed": 0 })
    };
    let empty = json!([[0, 0, 0], [0, 0, 0], [0, 0, 0]]);
    let grids = [
        (empty, json!([[0, 0, 0], [0, 0, 1], [0, 0, 0]])),
        (json!(["...", "...", "..."]), json!(["...", "..Q", "..."])),
    ];
    for (before, after) in grids {
        let values = [before, after].map(|value| json!({ "text": "", "value": value }));
        let outcome = json!({ "lines": { "steps": [step(0), step(1)], "values": values } });
        let scene = obey(&mut record(outcome, 0, Value::Null).unwrap(), "into");
        let rows = scene["globals"][0]["drawing"]["grid"].as_array().unwrap();
        let cells: Vec<&Value> = rows.iter().flat_map(|row| row.as_array().unwrap()).collect();
        assert_eq!(cells.len(), 9);
        for (index, cell) in cells.into_iter().enumerate() {
            assert_eq!([&cell["isChanged"], &cell["isBlank"]], [index == 5, index != 5]);
        }
    }
}

fn any_step() -> impl Strategy<Value = Value> {
    let kind = prop::sample::select(vec!["line", "call", "return", "throw"]);
    (kind, 0..15u32, 0..3usize, 0..4usize, 0..9usize).prop_map(
        |(kind, line, depth, value, traced)| {
            let changes = [json!({ "depth": value, "name": "x", "value": traced })];
            json!({
                "kind": kind, "line": line, "depth": depth, "value": value,
                "changes": changes, "traced": traced, "printed": traced,
            })
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_log_takes_the_board_outside_its_run(
        steps in prop::collection::vec(any_step(), 0..30),
        position in 0..7usize,
        tests_after_placing: bool,
        is_refusal: bool,
    ) {
        let values = [json!(true), json!(1)].map(|value| json!({ "text": "?", "value": value }));
        let trace = json!({ "entries": ([0, 1, 0].repeat(6)) });
        let outcome = json!({ "trace": trace, "lines": { "steps": steps, "values": values } });
        let attack = json!({ "queen": [1, 1], "attacker": [0, 1], "index": 0, "is_diagonal": false });
        let mistake = if is_refusal { json!("Refused") } else { json!({ "Allowed": attack }) };
        let fault =
            json!({ "position": position, "mistake": mistake, "tests_after_placing": tests_after_placing });
        let Some(mut stepper) = record(outcome, 6, fault) else { return Ok(()) };
        let moves = ["over", "into", "out", "back-over", "back"].map(Value::from);
        for order in [json!({ "fault": position }), json!({ "line": 3 })].into_iter().chain(moves) {
            prop_assert!(obey(&mut stepper, order)["position"].as_u64().unwrap() <= 6);
        }
    }
}

#[test]
fn a_loops_head_is_one_stop_and_its_change_is_marked_on_the_next() {
    let step = |line: u32, changes: Value| json!({ "kind": "line", "line": line, "depth": 0, "changes": changes, "traced": 0, "printed": 0 });
    let assigned = json!([{ "depth": 0, "name": "col", "value": 0 }]);
    let steps = [step(7, json!([])), step(7, assigned), step(8, json!([]))];
    let outcome = json!({ "lines": { "steps": steps, "values": [{ "text": "0", "value": 0 }] } });
    let scene = obey(&mut record(outcome, 0, Value::Null).unwrap(), "into");
    assert_eq!(scene["line"], 8);
    assert_eq!(changed(&scene["globals"]), ["col"]);
}
