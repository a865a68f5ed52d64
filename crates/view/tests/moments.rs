//! Named moments, and steps that stop only for queens, held against the run's plain events.

mod host;

use host::Host;
use nqueens_core::{Algorithm, Event, Options, Search};
use nqueens_view::{Command, Effect, ExportRequest, State};

#[test]
fn a_name_opens_where_skipping_leads() {
    for (query, position) in [
        ("size=8&at=solution", 982),
        ("size=4&at= Dead-End ", 9),
        ("size=4&at=backtrack:1", 9),
        ("size=4&at=end", 78),
        ("size=4&at=solution:3", 78),
        ("size=3&at=solution", 23),
        ("size=4&mode=predict&at=dead-end", 9),
    ] {
        assert_eq!(Host::open(query).run().position, position, "{query}");
    }
    assert_eq!(Host::open("size=8&at=solution:47").run().position, {
        let mut search = Search::new(&Options::new(8).unwrap()).unwrap();
        search.find(|event| matches!(event, Event::Solution { index: 47, .. }));
        search.at()
    });
}

#[test]
fn a_wrong_name_is_refused_with_the_right_ones() {
    for wrong in ["solutions", "solution:0", "solution:", "end:2", "dead-end:-1", ":2"] {
        let message = Host::open(&format!("until={wrong}")).text("problem");
        assert!(message.contains("end, solution, dead-end or backtrack"), "{wrong}: {message}");
    }
}

#[test]
fn playing_stops_exactly_at_until_at_any_speed() {
    for options in ["speed=50", "speed=777", "speed=max", "speed=50&steps=queens"] {
        for (until, position) in [("solution", 31), ("dead-end", 9), ("6", 6)] {
            let mut host = Host::open(&format!("size=4&until={until}&autoplay=&{options}"));
            host.finish_work();
            let outcome = (host.run().position, host.count(&Effect::Done));
            assert_eq!(outcome, (position, 1), "{until} {options}");
        }
    }
}

#[test]
fn a_comparison_plays_to_its_first_runs_moment() {
    let mut host = Host::open("mode=compare&size=8&until=solution&speed=max&autoplay=");
    host.finish_work();
    assert!(matches!(host.widget.state(), Some(State::Compare { position: 113, .. })));
}

#[test]
fn a_replay_starts_at_a_named_at_unless_that_leaves_nothing_to_play() {
    for (range, start) in [("at=dead-end&until=solution", 9), ("at=solution&until=dead-end", 0)] {
        let mut host = Host::open(&format!("size=4&{range}"));
        host.seek(40);
        host.command(Command::Play);
        assert_eq!(host.run().position, start, "{range}");
    }
}

#[test]
fn steps_by_queens_stop_on_the_same_events_both_ways_for_every_method() {
    for &algorithm in Algorithm::ALL.iter() {
        let mut options = Options::new(6).unwrap();
        options.algorithm = algorithm;
        let stops = (1..).zip(Search::new(&options).unwrap()).filter(|(_, event)| match event {
            Event::Move { row, from, .. } => row != from,
            _ => "place backtrack solution restart crossover mutate".contains(event.kind()),
        });
        let stops: Vec<u64> = stops.map(|(position, _)| position).take(40).collect();
        let mut host = Host::open(&format!("size=6&steps=queens&algorithm={}", algorithm.id()));
        for &stop in &stops {
            host.click("Step");
            assert_eq!(host.run().position, stop, "{algorithm:?}");
        }
        for &stop in stops.iter().rev().skip(1).chain(&[0]) {
            host.click("Back");
            assert_eq!(host.run().position, stop, "{algorithm:?}");
        }
    }
}

#[test]
fn a_script_still_steps_by_one_event() {
    let mut host = Host::open("size=4&steps=queens&at=1");
    host.command(Command::Step);
    assert_eq!(host.run().position, 2);
}

/// The name of a sheet, and how many steps it has.
fn sheet(query: &str, from: u64, to: Option<u64>) -> Result<(String, u32), String> {
    let request = ExportRequest { format: "sheet", from, to, panels: "", pace: None };
    let mut export = Host::open(query).widget.export(&request).unwrap().unwrap();
    let mut steps = 0;
    while export.progress() < 1.0 {
        steps += u32::from(export.advance(&mut || false)?);
    }
    Ok((export.name(), steps))
}

#[test]
fn an_exported_range_keeps_to_steps_and_to_a_named_until() {
    let name = |range: &str| format!("4-queens-backtracking-{range}-sheet.svg");
    assert_eq!(sheet("size=4&until=solution", 0, None), Ok((name("0-to-31"), 32)));
    // The empty board, 8 placements, 4 backtracks and the solution.
    assert_eq!(sheet("size=4&until=solution&steps=queens", 0, None), Ok((name("0-to-31"), 14)));
    // Both ends are rejections, with one placement between them.
    assert_eq!(sheet("size=4&steps=queens", 2, Some(6)), Ok((name("2-to-6"), 3)));
    assert_eq!(sheet("size=4&steps=queens", 500, None), Ok((name("at-78"), 1)));
    assert!(sheet("size=8&steps=queens", 0, Some(982)).unwrap_err().contains("at most 160"));
}
