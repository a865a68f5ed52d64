//! The modes in which the learner acts.

mod host;

use host::Host;
use nqueens_core::methods::Family;
use nqueens_core::{Algorithm, Event, Options, Search};
use nqueens_view::{Effect, State};

#[test]
fn each_wrong_prediction_is_explained() {
    for (at, guess, why) in [
        (1, Some((1, 1)), "The queen at row 0, column 0 attacks that square along its diagonal."),
        (1, Some((3, 1)), "An earlier row of column 1 is safe, and comes first."),
        (1, Some((3, 2)), "The search fills its columns in order, and is at column 1."),
        (1, None, "Here column 1 still has a safe row."),
        (9, Some((2, 1)), "That row of column 1 has been tried already."),
        (31, Some((0, 0)), "The board is full, so a queen must be lifted first"),
    ] {
        let mut host = Host::open(&format!("mode=predict&size=4&at={at}"));
        match guess {
            Some((row, col)) => host.tap(4, row, col),
            None => host.click("Backtrack"),
        }
        assert!(host.narration().contains(why), "{}", host.narration());
        assert_eq!(host.run().position, at, "the search waits");
        let answer = Effect::Answer { correct: false, position: at, score: 0, asked: 1 };
        assert_eq!(host.count(&answer), 1);
    }
}

#[test]
fn a_perfect_learner_gets_through_every_depth_first_method() {
    for &algorithm in
        Algorithm::ALL.iter().filter(|algorithm| algorithm.method().family != Family::Local)
    {
        let mut options = Options::new(4).unwrap();
        options.algorithm = algorithm;
        let (mut host, mut asked) =
            (Host::open(&format!("mode=predict&size=4&algorithm={}", algorithm.id())), 0);
        let mut search = Search::new(&options).unwrap();
        while let Some(event) = search.next() {
            // Each of these methods shows its queens from the left, with no gaps.
            let standing = search.queens().iter().flatten().count() as u8;
            match event {
                Event::Place { row, .. } => host.tap(4, row, standing - 1),
                Event::Backtrack { .. } => host.click("Backtrack"),
                _ => continue,
            }
            asked += 1;
        }
        assert!(
            host.text("stats").starts_with(&format!("{asked} of {asked} score")),
            "{algorithm:?}"
        );
        assert!(host.run().done, "{algorithm:?}");
    }
}

#[test]
fn an_author_can_set_one_question() {
    let mut host = Host::open("mode=predict&size=4&at=4&until=9");
    host.click("Backtrack");
    host.tap(4, 3, 1);
    assert_eq!((host.run().position, host.count(&Effect::Done)), (9, 1));
    assert!(host.text("stats").starts_with("1 of 1 score"));
}

#[test]
fn play_keeps_the_board_in_its_options_through_undo_and_redo() {
    let mut host = Host::open("mode=play&size=4");
    host.tap(4, 1, 0);
    host.click("Block");
    host.tap(4, 2, 2);
    host.enter("Board size", "2");
    let board = |host: &Host| {
        ["size", "pins", "blocked"].map(|name| host.option(name).unwrap_or("").to_owned())
    };
    assert_eq!(board(&host), ["2", "1,0", ""]);
    host.click("Undo");
    assert_eq!(board(&host), ["4", "1,0", "2,2"]);
    host.click("Undo");
    host.click("Undo");
    host.click("Redo");
    assert_eq!(board(&host), ["4", "1,0", ""]);
}

#[test]
fn play_says_whether_the_board_can_be_finished() {
    let mut host = Host::open("mode=play&size=8");
    host.click("Nauck's puzzle of 1850");
    assert!(host.narration().ends_with("can be done in 2 ways."), "{}", host.narration());
    host.click("New puzzle");
    host.finish_work();
    assert!(host.narration().ends_with("can be done in 1 way."), "{}", host.narration());

    let mut stuck = Host::open("mode=play&size=4&pins=0,0");
    assert!(stuck.narration().contains("cannot be finished"));
    stuck.click("Hint");
    assert_eq!(stuck.narration(), "Hint: take back the queen at row 0, column 0.");
}

#[test]
fn the_solver_finishes_from_the_learners_queens() {
    let mut host = Host::open("mode=play&size=8&pins=4,1 3,3&algorithm=genetic&speed=max");
    host.click("Let the solver finish");
    host.finish_work();
    assert_eq!(host.option("mode"), Some("watch"));
    assert!(matches!(host.run().event, Some(Event::Solution { index: 1, .. })));
}

#[test]
fn an_unreadable_paste_leaves_the_board_as_it_was() {
    let mut host = Host::open("mode=play&size=4&pins=0,0");
    host.enter("Paste a board", "Qs = [1, 3, 5|...]");
    host.click("Read the board");
    assert!(host.text("problem").starts_with("Line 1"));
    assert_eq!(host.option("pins"), Some("0,0"));

    host.enter("Paste a board", "[2, 4, 1, 3]");
    host.click("Read the board");
    assert!(matches!(host.widget.state(), Some(State::Play { solved: true, .. })));
    assert!(host.text("paste").contains("from 1"));
    host.click("Transpose");
    assert_eq!(host.option("pins"), Some("2,0 0,1 3,2 1,3"));
}

#[test]
fn a_method_that_checks_nothing_calls_no_row_safe() {
    let mut host = Host::open("mode=predict&size=4&algorithm=brute-force&at=1");
    host.click("Backtrack");
    assert!(host.narration().ends_with("a row to try. The next queen goes to row 0, column 1."));
    host.set("labels", Some("chess"));
    assert!(host.narration().ends_with("goes to b4."));
}
