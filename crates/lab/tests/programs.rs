//! Every program of `tests/lab/programs` gets the report that lies beside it.
//! That folder's README says how to record replies, and how to add a program.

mod replay;

use std::{env, fs};

use nqueens_lab::{Host, Language, News, Request};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use replay::{Replies, Sandbox, examine, programs, report};
use serde_json::Value;

/// A program's request, and the lines of its report that state it: `about`, and any `options`.
fn request(name: &str) -> (Request, String) {
    let read = |extension| fs::read_to_string(programs().join(format!("{name}.{extension}")));
    let expected = read("report").unwrap_or_default();
    let stated = |start| expected.lines().find(|line| line.starts_with(start));
    let options = stated("options: ").map_or("{}", |line| &line["options: ".len()..]);
    let request =
        Request { source: read("txt").unwrap(), ..serde_json::from_str(options).unwrap() };
    let head = ["about: ", "options: "].into_iter().filter_map(stated);
    (request, head.flat_map(|line| [line, "\n"]).chain(["\n"]).collect())
}

#[test]
fn every_program_gets_its_report() {
    let (update, only) = (env::var("UPDATE").ok(), env::var("ONLY").unwrap_or_default());
    let files = fs::read_dir(programs()).unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<String> =
        files.filter_map(|file| Some(file.to_str()?.strip_suffix(".txt")?.into())).collect();
    assert!(names.len() > 100);
    names.retain(|name| name.contains(&only));
    names.sort();

    let (mut sandbox, mut faults) = (Sandbox::default(), String::new());
    for name in names {
        let mut replies = match update.as_deref() {
            Some("replies") => Replies::default(),
            _ => Replies::of(&name),
        };
        replies.sandbox = update.is_some().then_some(&mut sandbox);
        let (request, head) = request(&name);
        let actual = head + &report(&examine(&request, &mut replies));
        let path = programs().join(format!("{name}.report"));
        if update.is_some() {
            replies.save(&name);
            fs::write(path, actual).unwrap();
        } else if replies.has_gap {
            faults += &format!("{name} is asked something new: record it with UPDATE=1.\n");
        } else if fs::read_to_string(path).unwrap_or_default() != actual {
            faults += &format!("{name} now gets this report:\n{actual}\n");
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

/// A runner whose traces have some of their numbers changed.
struct Garbler(Replies<'static>, Vec<(usize, i64)>);

impl Host for Garbler {
    async fn ask(&mut self, language: Language, question: String) -> String {
        let reply = self.0.ask(language, question).await;
        let mut reply: Value = serde_json::from_str(&reply).unwrap_or_default();
        if let Some(Value::Array(entries)) = reply.pointer_mut("/trace/entries") {
            let length = entries.len();
            for &(place, number) in self.1.iter().filter(|_| length > 0) {
                entries[place % length] = number.into();
            }
        }
        reply.to_string()
    }

    fn tell(&mut self, _: &News) {}
}

const WRONG: [&str; 5] = [
    "forgets-the-column.js",
    "one-set-for-diagonals.py",
    "keeps-a-column-taken.py",
    "stores-live-list.py",
    "off-the-board.py",
];

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

    #[test]
    fn a_garbled_trace_changes_no_verdict_on_an_answer(
        name in prop::sample::select(&WRONG[..]),
        changes in prop::collection::vec((0..5000_usize, prop_oneof![9 => 0..5_i64, 1 => any::<i64>()]), 0..12),
    ) {
        let report = report(&examine(&request(name).0, &mut Garbler(Replies::of(name), changes)));
        prop_assert!(report.starts_with("verdict: wrong"), "{report}");
    }

    #[test]
    fn any_log_gives_a_report_that_can_be_played(
        lines in prop::collection::vec((any::<bool>(), 0..6_u8, 0..6_u8), 1..120),
    ) {
        let line = |&(is_placed, row, col)| format!("{} {row} {col}\n", if is_placed { "place" } else { "remove" });
        let request = Request { source: lines.iter().map(line).collect(), ..Request::default() };
        prop_assert!(report(&examine(&request, &mut Replies::default())).contains("language: log"));
    }
}
