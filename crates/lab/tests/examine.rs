//! Whole examinations, with a made-up runner in place of the sandbox.

mod pretend;

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use nqueens_core::recording::replay;
use nqueens_lab::{Goal, Host, Language, News, Request};
use pretend::{Fault, PLACING_LINE, TESTING_LINE};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

/// The examination as JSON. Whatever it records must be playable.
fn examine(source: &str, language: Language, host: &mut impl Host) -> Value {
    let goal = (language != Language::Log).then_some(Goal::All);
    let request =
        Request { source: source.into(), language: Some(language), goal, ..Request::default() };
    let examining = pin!(nqueens_lab::examine(&request, host));
    let Poll::Ready(examination) = examining.poll(&mut Context::from_waker(Waker::noop())) else {
        panic!("these hosts never wait");
    };
    let report = serde_json::to_value(&examination).unwrap();
    if let Some(recording) = &examination.recording {
        let [(_, steps), (_, lines), ..] = recording.columns();
        let steps: Vec<u8> = steps.into_iter().map(|byte| byte as u8).collect();
        let search = replay(report["size"].as_u64().unwrap() as usize, &steps).unwrap();
        assert_eq!(search.count(), lines.len());
    }
    report
}

fn report_on(mut fault: Fault) -> Value {
    examine("def solve(n): ...", Language::Python, &mut fault)
}

#[test]
fn a_sound_program_is_correct_at_every_size_and_its_board_is_found() {
    let report = report_on(Fault::None);
    assert_eq!((&report["verdict"], &report["finding"]), (&json!("correct"), &Value::Null));
    let found: Vec<&Value> =
        report["sizes"].as_array().unwrap().iter().map(|s| &s["found"]).collect();
    assert_eq!(found, [2, 10, 4, 40, 92, 352]);
    assert_eq!(report["boards"]["options"][0]["description"]["args"]["name"], "queens");
    assert_eq!(report["recording"]["fillsRows"], true);
}

#[test]
fn every_kind_of_wrong_answer_is_told_apart() {
    let square = |row, col| json!({ "row": row, "col": col });
    let cases = [
        (Fault::Lax, "unsafe-queen", square(2, 1), json!(PLACING_LINE)),
        (Fault::Strict, "skipped-square", square(2, 0), json!(TESTING_LINE)),
        (Fault::NoUndo, "not-undone", square(2, 1), json!(11)),
        (Fault::NoCopy, "changed-solution", Value::Null, json!(4)),
        (Fault::Twice, "repeated-solution", Value::Null, json!(PLACING_LINE)),
        (Fault::Impatient, "stopped-early", square(0, 2), json!(PLACING_LINE)),
        (Fault::Miscount, "wrong-answer", Value::Null, Value::Null),
    ];
    for (fault, kind, square, line) in cases {
        let report = report_on(fault);
        let finding = &report["finding"];
        assert_eq!(
            (&report["verdict"], &finding["size"]),
            (&json!("wrong"), &json!(4)),
            "{fault:?}"
        );
        assert_eq!(
            [&finding["kind"], &finding["square"], &finding["line"]],
            [&json!(kind), &square, &line]
        );
    }
}

/// A runner whose traces have some of their numbers changed.
struct Garbler(Fault, Vec<(usize, i64)>);

impl Host for Garbler {
    async fn ask(&mut self, _: Language, request: String) -> String {
        // Only small sizes are answered, to keep the test quick.
        let is_large =
            ["6", "7", "8", "9"].iter().any(|n| request.contains(&format!("\"size\":{n}")));
        let mut reply = if is_large {
            json!({ "ending": { "kind": "timeout" } })
        } else {
            self.0.reply(&request)
        };
        if let Some(Value::Array(entries)) = reply.pointer_mut("/trace/entries") {
            for &(place, number) in &self.1 {
                let length = entries.len();
                entries[place % length] = number.into();
            }
        }
        reply.to_string()
    }

    fn tell(&mut self, _: &News) {}
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

    #[test]
    fn a_garbled_trace_changes_no_verdict(
        fault in prop::sample::select(&[Fault::None, Fault::Lax, Fault::Strict, Fault::NoUndo, Fault::NoCopy][..]),
        changes in prop::collection::vec((0..5000_usize, prop_oneof![9 => 0..5_i64, 1 => any::<i64>()]), 0..12),
    ) {
        let report = examine("def solve(n): ...", Language::Python, &mut Garbler(fault, changes));
        prop_assert_eq!(&report["verdict"], if fault == Fault::None { "correct" } else { "wrong" });
    }

    #[test]
    fn any_log_gives_a_playable_recording(
        squares in prop::collection::vec((0..6_u8, 0..6_u8), 1..120),
    ) {
        let (mut log, mut queens) = (String::from("place 0 0\nremove 0 0\nplace 5 5\nremove 5 5\n"), Vec::new());
        for square in squares {
            let taken = queens.iter().position(|&queen| queen == square);
            let lifted = taken.or((queens.len() == 6).then_some(0)).map(|at| queens.remove(at));
            queens.extend(lifted.is_none().then_some(square));
            let (verb, (row, col)) = lifted.map_or(("place", square), |queen| ("remove", queen));
            log += &format!("{verb} {row} {col}\n");
        }
        let report = examine(&log, Language::Log, &mut Fault::None);
        prop_assert!(report["recording"].is_object());
    }
}
