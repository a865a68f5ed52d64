//! What the page offers from the AI course's textbook.

mod host;

use host::Host;
use nqueens_core::{Event, Square};
use nqueens_view::{Command, State};

#[test]
fn the_books_population_is_one_press_away_and_shows_its_chances() {
    let mut host = Host::open("algorithm=genetic-textbook&panels=state");
    host.click("Use the book's population");
    assert_eq!(
        host.text("members"),
        "#1: 24748552 · 24 · 31%#2: 32752411 · 23 · 29%#3: 24415124 · 20 · 26%#4: 32543213 · 11 · 14%"
    );
    host.command(Command::Step);
    assert!(host.narration().ends_with("#2, whose chance was 29%, and #1, with 31%."));
    for child in ["32748552", "32748152"] {
        host.command(Command::Step);
        assert!(host.text("family").replace(' ', "").ends_with(&format!("child{child}")));
    }
}

#[test]
fn boards_can_be_typed_as_digits_or_labels() {
    for (typed, start) in [("1234; 4 4 4 4 ;", "0 1 2 3;3 3 3 3"), ("2;4;1;3", "1 3 0 2")] {
        let mut host = Host::open("algorithm=genetic-textbook&labels=1");
        host.click("Settings");
        host.enter("Start board", typed);
        assert_eq!((host.option("size"), host.option("start")), (Some("4"), Some(start)));
    }
}

#[test]
fn each_pick_by_minimum_remaining_values_gives_its_true_reason() {
    let mut host = Host::open("algorithm=forward-checking&order=fewest-first&size=7");
    let mut before = host.run().queens;
    while let Some(event) = host.widget.handle_command(Command::Step) {
        if let Event::Place { col, .. } = event {
            let is_safe = |square: &Square| {
                let mut queens =
                    (0..).zip(&before).filter_map(|(col, row)| Some(Square::new((*row)?, col)));
                queens.all(|queen| queen.line_to(*square).is_none())
            };
            let left = |col: u8| (0..7).map(|row| Square { row, col }).filter(is_safe).count();
            let counts: Vec<_> =
                (0..7).filter(|&col| before[usize::from(col)].is_none()).map(left).collect();
            let fewest = *counts.iter().min().unwrap();
            let is_tied = counts.iter().filter(|&&count| count == fewest).count() > 1;
            let said = host.narration();
            assert!(said.ends_with(&format!("the fewest rows left ({fewest}).")), "{said}");
            assert_eq!(
                (left(col), said.contains("the first column of")),
                (fewest, is_tied),
                "{said}"
            );
        }
        before = host.run().queens;
    }
}

#[test]
fn the_second_method_follows_order_unless_it_has_its_own() {
    let alone = ["in-order", "fewest-first"].map(|order| {
        Host::open(&format!("size=10&algorithm=forward-checking&order={order}&at=60")).run().queens
    });
    assert_ne!(alone[0], alone[1]);
    for (orders, expected) in [
        ("order=fewest-first", [1, 1]),
        ("versus-order=fewest-first", [0, 1]),
        ("order=fewest-first&versus-order=in-order", [1, 0]),
    ] {
        let query = "mode=compare&size=10&algorithm=forward-checking&clock=events&at=60";
        let host = Host::open(&format!("{query}&{orders}"));
        let Some(State::Compare { runs, .. }) = host.widget.state() else { panic!() };
        assert_eq!([0, 1].map(|side| &runs[side].queens), expected.map(|order| &alone[order]));
    }
}

#[test]
fn the_race_is_one_press_away_and_names_each_side() {
    let mut host = Host::open("mode=compare");
    host.click("Settings");
    host.click("Race minimum remaining values");
    host.seek(50);
    let Some(State::Compare { runs, .. }) = host.widget.state() else { panic!() };
    assert_eq!((runs[0].done, runs[1].done), (false, true));
    let sides = host.text("sides");
    assert!(
        sides.find("in order") < sides.find("minimum remaining values")
            && sides.contains("in order")
    );
}

#[test]
fn hill_climbing_solves_14_and_94_percent_and_can_be_cancelled() {
    let mut host = Host::open("mode=compare&size=4");
    host.click("Test sideways moves");
    host.wait(30);
    host.click("Cancel");
    let partial = host.text("experiment");
    host.finish_work();
    assert!(partial == host.text("experiment") && partial.contains("boards: 63,"), "{partial}");

    host.click("Test sideways moves");
    while !host.text("experiment").contains("boards: 10,000,") {
        host.wait(1000);
    }
    let text = host.text("experiment");
    let before_percent = text.split('%').filter_map(|part| part.rsplit(' ').next()?.parse().ok());
    let [plain, sideways]: [f64; 2] =
        before_percent.take(2).collect::<Vec<_>>().try_into().unwrap();
    assert!((plain - 14.0).abs() < 1.5 && (sideways - 94.0).abs() < 1.5, "{text}");
}
