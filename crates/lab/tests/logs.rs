//! Logs, from their text to their verdict.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use nqueens_lab::{Host, Language, News, Request};
use serde_json::{Value, json};

const EXAMPLE: &str = include_str!("../../../www/lab/ui/examples/log.txt");

struct NoRunner;

impl Host for NoRunner {
    async fn ask(&mut self, _: Language, _: String) -> String {
        panic!("a log is not run");
    }

    fn tell(&mut self, _: &News) {}
}

fn report(text: &str, size: Option<usize>) -> Value {
    let (source, language) = (text.into(), Some(Language::Log));
    let (request, mut host) = (Request { source, language, size, ..Request::default() }, NoRunner);
    let examining = pin!(nqueens_lab::examine(&request, &mut host));
    let Poll::Ready(examination) = examining.poll(&mut Context::from_waker(Waker::noop())) else {
        panic!("nothing is waited for");
    };
    serde_json::to_value(&examination).unwrap()
}

/// The verdict, then any tally as `found/expected@size`, then any finding's message and line.
fn summary(text: &str, size: Option<usize>) -> String {
    let report = report(text, size);
    let mut parts = vec![report["verdict"].to_string()];
    for tally in report["sizes"].as_array().unwrap() {
        parts.push(format!("{}/{}@{}", tally["found"], tally["expected"], tally["size"]));
    }
    if let finding @ Value::Object(_) = &report["finding"] {
        parts.push(format!("{} {}", finding["message"]["id"], finding["line"]));
    }
    parts.join(" ").replace('"', "")
}

/// The log of a search by rows, in which `clashes` is given the distances between two queens.
fn search(size: i32, clashes: fn(i32, i32) -> bool) -> String {
    fn fill(size: i32, clashes: fn(i32, i32) -> bool, cols: &[i32]) -> String {
        let (row, mut log) = (cols.len() as i32, String::new());
        for col in (0..size).filter(|_| row < size) {
            if (0..).zip(cols).any(|(r, c)| clashes(row - r, col - c)) {
                log += &format!("unable to place {row} {col}\n");
            } else {
                let deeper = fill(size, clashes, &[cols, &[col]].concat());
                log += &format!("place {row} {col}\n{deeper}remove {row} {col}\n");
            }
        }
        log
    }
    fill(size, clashes, &[])
}

fn attacks(rows: i32, cols: i32) -> bool {
    cols == 0 || rows == cols.abs()
}

/// The log up to the first time that it has this line.
fn until<'a>(log: &'a str, line: &str) -> &'a str {
    &log[..log.find(line).unwrap() + line.len()]
}

#[test]
fn only_the_documented_lines_are_steps() {
    let log = search(4, attacks);
    assert_eq!(summary(&log, None), "correct 2/2@4");
    assert_eq!(summary(until(&log, "\nplace 3 2"), None), "correct 1/1@4");
    for text in [
        format!("{EXAMPLE}Found 2 ways to place 4 queens\n"),
        format!("Place the queens: 4 by 4\nput 9 9\n{EXAMPLE}"),
        EXAMPLE.replace('\n', "\r"),
        EXAMPLE.replace('\n', "\r\n  ").to_uppercase(),
        format!("```\n{EXAMPLE}```"),
        EXAMPLE.replace('3', "4").replace('2', "3").replace('1', "2").replace('0', "1"),
    ] {
        assert_eq!(summary(&text, None), "correct 2/2@4", "{text}");
    }
    let attempts = "attempt 1: 3 queens placed\nattempt 2: 4 queens placed\n";
    let board = ". Q . .\n. . . Q\nQ . . .\n. . Q .\n";
    assert_eq!(summary(&format!("{attempts}{board}"), None), "correct 1/1@4");
}

#[test]
fn a_log_that_does_not_add_up_is_unclear_at_its_line() {
    let placings: String = EXAMPLE.split_inclusive('\n').filter(|it| it.starts_with('p')).collect();
    for (text, message) in [
        ("put 0 0\nput 1 2\nundo row 1\nput 1 3\nput 2 1\nundo row 2\n", "not-a-step 1"),
        ("place 0 0\nplace 1 3\nremove 1\n", "not-a-step 3"),
        ("place 0 0\nplace 1 -1\n", "not-a-step 2"),
        ("place 0 0\nplace 1 3\nremove 1 2\n", "vacant 3"),
        ("place 0 0\nplace 1 3\nplace 1 3\n", "taken 3"),
        ("place 0 0\nplace 1 99\n", "off-board 2"),
        (&placings, "too-many 5"),
        ("Q...\n....\n....\n....\n\nQ...\n..Q\n....\n....\n", "damaged 6"),
        (until(EXAMPLE, "place 2 1"), "broken-off 5"),
        ("place 0 0\nplace 1 2\n", "no-size null"),
    ] {
        assert_eq!(summary(text, None), format!("unclear lab-log-{message}"), "{text}");
    }
}

#[test]
fn a_log_has_its_own_size_which_can_be_changed() {
    for size in 1..=32 {
        assert_eq!(summary(EXAMPLE, Some(size)), "correct 2/2@4");
        let remarks = &report(EXAMPLE, Some(size))["remarks"];
        assert_eq!(remarks[0]["kind"], if size == 4 { Value::Null } else { json!("untried-size") });
    }
    let greedy = "place 0 0\nplace 1 2\nplace 2 4\nplace 3 1\n";
    assert!(summary(greedy, None).starts_with("wrong 0/10@5"));
    assert!(summary(greedy, Some(8)).starts_with("wrong 0/92@8"));
    assert_eq!(summary(&search(3, attacks), Some(3)), "correct 0/0@3");
}

#[test]
fn a_search_that_tests_only_full_boards_is_not_wrong() {
    let permutations = search(4, |_, cols| cols == 0);
    for log in [&permutations, &search(4, |_, _| false)] {
        assert!(summary(log, None).starts_with("unclear lab-log-which-boards"));
    }
    let start = until(&permutations, "\nplace 0 1").len();
    let end = start + until(&permutations[start..], "\nplace 1 3").len();
    let first = format!("{}\nplace 2 0\nplace 3 2", &permutations[..end]);
    assert_eq!(summary(&first, None), "correct 1/1@4");
}

#[test]
fn a_faulty_test_is_wrong() {
    let lax = search(5, |rows, cols| cols == 0 || rows == cols);
    assert_eq!(report(&lax, None)["finding"]["kind"], "unsafe-queen");
    let strict = search(5, |rows, cols| attacks(rows, cols) || rows == 1 && cols == 2);
    assert_eq!(report(&strict, None)["finding"]["kind"], "skipped-square");
}

#[test]
fn some_of_the_solutions_are_not_all_of_them() {
    let all = ["[1,3,5,0,2,4]\n", "[2,5,1,4,0,3]\n", "[3,0,4,1,5,2]\n", "[4,2,0,5,3,1]\n"];
    assert_eq!(summary(&all.concat(), None), "correct 4/4@6");
    assert_eq!(summary(all[2], None), "correct 1/1@6");
    assert_eq!(summary(&all[..3].concat(), None), "unclear 3/4@6 lab-log-first-few 3");
    assert_eq!(summary(&all[1..].concat(), None), "wrong 3/4@6 lab-wrong-count null");
    assert_eq!(summary("[0,2,4,1,3]\n[1,4,2,0,3]", None), "correct 2/2@5");
    assert!(summary(&format!("{}[0,1,2,3,4,5]", all[0]), None).starts_with("unclear"));
}
