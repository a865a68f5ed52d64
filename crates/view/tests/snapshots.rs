//! The text and scenes of every method and mode. After a change that is meant, run these with
//! `INSTA_UPDATE=always`, and read the difference.

mod host;
mod transcript;

use host::Host;
use insta::assert_snapshot;
use nqueens_core::giant::Repair;
use nqueens_core::{Algorithm, Event, Options, Search};
use nqueens_view::{GiantBoard, JobResult, Rows};
use transcript::Transcript;

const NOTATIONS: [&str; 2] = ["labels=0", "labels=chess&fill=rows"];

/// Opens a query, lets its background work finish, and adds what it shows.
fn visit(transcript: &mut Transcript, query: &str) -> Host {
    let mut host = Host::open(query);
    host.finish_work();
    transcript.add(query, &mut host);
    host
}

/// Presses each button in turn, and adds what it leads to.
fn press(transcript: &mut Transcript, host: &mut Host, buttons: &[&str]) {
    for name in buttons {
        host.click(name);
        transcript.add(&format!("press {name}"), host);
    }
}

/// The start, the first event of each kind, and the end.
fn telling_positions(algorithm: Algorithm, size: usize) -> Vec<u64> {
    let mut options = Options::new(size).unwrap();
    options.algorithm = algorithm;
    let (mut positions, mut seen) = (vec![0], Vec::new());
    for (position, event) in (1..).zip(Search::new(&options).unwrap()) {
        let variety = match event {
            Event::Backtrack { reason, .. } => reason as i32,
            Event::Reject { along: Some(line), .. } => line as i32,
            Event::Revise { rows, .. } | Event::Prune { rows, .. } => rows.len() as i32,
            Event::Propose { delta, .. } => delta.signum(),
            Event::Move { row, from, .. } => (row == from).into(),
            _ => 0,
        };
        if !seen.contains(&(event.kind(), variety)) {
            seen.push((event.kind(), variety));
            positions.push(position);
        }
    }
    positions.push(999_999);
    positions
}

#[test]
fn every_method() {
    for &algorithm in Algorithm::ALL {
        let (id, mut transcript) = (algorithm.id(), Transcript::default());
        let size = if ["genetic", "hill-climbing"].contains(&id) { 6 } else { 4 };
        for notation in NOTATIONS {
            let run = format!("algorithm={id}&{notation}&panels=code state tree solutions");
            for at in telling_positions(algorithm, size) {
                visit(&mut transcript, &format!("{run}&size={size}&at={at}"));
            }
            visit(&mut transcript, &format!("{run}&size=3&at=999999"));
        }
        let mut host = visit(&mut transcript, &format!("algorithm={id}&size=1"));
        press(&mut transcript, &mut host, &["Settings"]);
        assert_snapshot!(id, transcript.text);
    }
}

#[test]
fn watch() {
    let mut transcript = Transcript::default();
    for query in [
        "size=5&pins=1,2&blocked=0,0 2,3&at=1&labels=1",
        "size=4&pins=0,0 2,2",
        "size=4&pins=1,1&blocked=1,1",
        "size=4&pins=0,0&at=999",
        "size=4&stop=first&at=999&controls=minimal&speed=max",
        "size=4&algorithm=no-undo&at=15&speed=2000",
        "size=4&algorithm=brute-force&blocked=0,0&at=9",
        "size=18&stop=first&algorithm=ac3&order=fewest-first&at=400&panels=state",
        "size=8&at=5000&panels=tree solutions",
    ] {
        visit(&mut transcript, query);
    }
    let mut host = visit(&mut transcript, "size=5&pins=1,2&at=99&panels=solutions");
    press(&mut transcript, &mut host, &["Settings", "Export", "Group by symmetry", "Reset"]);
    host.enter("Go to solution number", "7");
    transcript.add("go to solution 7", &mut host);
    for (row, col) in [(1, 2), (1, 0), (4, 1)] {
        host.tap(5, row, col);
        transcript.add(&format!("tap {row},{col}"), &mut host);
    }
    assert_snapshot!(transcript.text);
}

#[test]
fn wrong_options() {
    let mut transcript = Transcript::default();
    for query in [
        "size=33",
        "v=2",
        "mode=fly",
        "size=11&algorithm=brute-force",
        "algorithm=annealing&pins=0,0",
        "algorithm=annealing&cooling=2",
        "algorithm=annealing&start=1 x",
        "algorithm=annealing&start=1 2",
        "algorithm=genetic&start=0 0 1 2 3",
        "mode=predict&algorithm=genetic",
        "mode=counts&pins=0,0",
        "mode=giant&size=0",
        "pins=9,9",
        "at=-1",
        "speed=0",
        "panels=trees",
        "language=log",
        "mode=program&language=pseudocode",
    ] {
        visit(&mut transcript, query);
    }
    assert_snapshot!(transcript.text);
}

#[test]
fn predict() {
    let mut transcript = Transcript::default();
    for notation in NOTATIONS {
        for (run, row, col) in [
            ("at=1", 1, 1),
            ("at=1", 3, 1),
            ("at=1", 1, 3),
            ("at=0", 0, 0),
            ("at=9", 2, 1),
            ("at=31", 0, 0),
            ("at=1&algorithm=brute-force", 1, 1),
            ("blocked=0,0", 0, 0),
        ] {
            let mut host = visit(&mut transcript, &format!("mode=predict&size=4&{notation}&{run}"));
            host.tap(4, row, col);
            transcript.add(&format!("tap {row},{col}"), &mut host);
        }
    }
    let mut host = visit(&mut transcript, "mode=predict&size=4&at=1&until=9");
    press(&mut transcript, &mut host, &["Backtrack", "Continue", "Backtrack", "Reset", "Show me"]);
    assert_snapshot!(transcript.text);
}

#[test]
fn play() {
    let mut transcript = Transcript::default();
    for notation in NOTATIONS {
        for board in [
            "size=1",
            "size=3",
            "size=4",
            "size=4&pins=0,0",
            "size=4&pins=0,0&blocked=1,1",
            "size=4&pins=1,0",
            "size=4&pins=0,0 1,1 0,2 2,0",
            "size=4&pins=1,0 3,1 0,2 2,3",
        ] {
            let mut host = visit(&mut transcript, &format!("mode=play&{notation}&{board}"));
            press(&mut transcript, &mut host, &["Hint"]);
        }
    }
    let mut host = visit(&mut transcript, "mode=play&size=3");
    press(&mut transcript, &mut host, &["New puzzle", "Nauck's puzzle of 1850", "Undo"]);
    assert_snapshot!(transcript.text);
}

#[test]
fn compare() {
    let mut transcript = Transcript::default();
    for query in [
        "size=4&at=5",
        "size=3&at=999&clock=events&controls=minimal",
        "size=5&versus=hill-climbing&at=3&labels=chess",
        "size=5&pins=1,2&at=2",
    ] {
        let mut host = visit(&mut transcript, &format!("mode=compare&{query}"));
        host.set("controls", None);
        press(&mut transcript, &mut host, &["Export", "Step"]);
    }
    assert_snapshot!(transcript.text);
}

#[test]
fn counts() {
    let (mut transcript, mut host) = (Transcript::default(), Host::open("mode=counts&size=9"));
    host.finish_work();
    transcript.add("counting", &mut host);
    host.finish_job(JobResult::Progress { fraction: 0.25, milliseconds: 900.0 });
    transcript.add("a quarter done", &mut host);
    press(&mut transcript, &mut host, &["Cancel", "Resume"]);
    host.finish_job(JobResult::Counted { solutions: 352, distinct: 46, milliseconds: 12.0 });
    host.finish_work();
    transcript.add("counted", &mut host);
    press(&mut transcript, &mut host, &["Count N = 10"]);
    host.finish_job(JobResult::Failed("the worker stopped".into()));
    transcript.add("failed", &mut host);
    assert_snapshot!(transcript.text);
}

struct FewRows([u32; 10]);

impl Rows for FewRows {
    fn read(&self, first_col: u32, rows: &mut [u32]) {
        rows.copy_from_slice(&self.0[first_col as usize..][..rows.len()]);
    }
}

#[test]
fn giant() {
    let mut transcript = Transcript::default();
    visit(&mut transcript, "mode=giant&size=3");
    let mut host = visit(&mut transcript, "mode=giant&size=10&labels=chess");
    press(&mut transcript, &mut host, &["Cancel", "Solve"]);
    host.finish_job(JobResult::Solved(GiantBoard {
        rows: Box::new(FewRows([1, 3, 5, 7, 9, 0, 2, 4, 6, 8])),
        repairs: vec![
            Repair { col: 0, from: 3, to: 1, attacker_col: 1, conflicts_left: 1 },
            Repair { col: 4, from: 0, to: 9, attacker_col: 5, conflicts_left: 0 },
        ],
        starting_conflicts: 2,
        is_verified: true,
        milliseconds: 1500.0,
    }));
    transcript.add("solved", &mut host);
    let buttons = ["Step", "Step", "Step", "Step", "Zoom in", "Whole board", "Download CSV"];
    press(&mut transcript, &mut host, &buttons);
    assert_snapshot!(transcript.text);
}
