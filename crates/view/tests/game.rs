//! Puzzles in the game, and the fairness of Predict.

mod host;

use std::collections::BTreeSet;

use host::{Host, VIEWPORT};
use nqueens_view::{Canvas, Command, Direction, Effect, Gesture, Key, State};

const NAUCK: &str = "4,1 3,3";

fn naucks_puzzle() -> Host {
    let mut host = Host::open("mode=play&size=8&speed=max");
    host.click("Nauck's puzzle of 1850");
    host
}

fn score(host: &mut Host) -> (u64, u32, u32) {
    let state = host.run();
    (state.position, state.score.unwrap(), state.asked.unwrap())
}

#[test]
fn hints_solve_naucks_puzzle_around_its_givens() {
    let mut host = naucks_puzzle();
    host.tap(8, 1, 2);
    host.tap(8, 5, 4);
    while !matches!(host.widget.state(), Some(State::Play { solved: true, .. })) {
        host.click("Hint");
        let hint = host.narration();
        let digits: Vec<u8> = hint.bytes().filter(u8::is_ascii_digit).map(|d| d - b'0').collect();
        assert!(digits != [4, 1] && digits != [3, 3], "{hint}");
        host.tap(8, digits[0], digits[1]);
    }
    assert!(NAUCK.split(' ').all(|given| host.option("pins").unwrap().contains(given)));
}

#[test]
fn givens_stay_put() {
    let mut host = naucks_puzzle();
    host.tap(8, 0, 0);
    let mut host = host.reload();
    host.tap(8, 4, 1);
    assert!(host.text("notice").contains("stays put"));
    host.click("Block");
    host.tap(8, 3, 3);
    host.tap(8, 7, 7);
    host.click("Clear");
    let board = ["pins", "givens", "blocked"].map(|name| host.option(name));
    assert_eq!(board, [Some(NAUCK), Some(NAUCK), None]);
}

#[test]
fn givens_need_not_be_listed_as_pins() {
    let mut host = Host::open("mode=play&size=4&givens=1,0&speed=max");
    assert!(host.narration().starts_with("Puzzle"));
    host.click("Let the solver finish");
    assert_eq!(host.option("pins"), Some("1,0"));
    assert!(Host::open("mode=play&size=4&givens=4,0").widget.error().is_some());
}

#[test]
fn pins_alone_are_the_readers_own_and_look_it() {
    let mut own = Host::open(&format!("mode=play&size=8&pins={NAUCK}"));
    let picture = |host: &mut Host| host.widget.scene(Canvas::Board(0), VIEWPORT);
    assert!(picture(&mut own) != picture(&mut naucks_puzzle()));
    own.tap(8, 4, 1);
    assert_eq!(own.option("pins"), Some("3,3"));
}

#[test]
fn another_board_ends_the_puzzle_and_undo_brings_it_back() {
    let endings: [fn(&mut Host); 4] = [
        |host| host.click("Unpin"),
        |host| host.enter("Board size", "9"),
        |host| host.enter("Board size", "3"),
        |host| host.set("givens", None),
    ];
    for end in endings {
        let mut host = naucks_puzzle();
        end(&mut host);
        assert_eq!(host.option("givens"), None);
        host.click("Undo");
        assert_eq!((host.option("size"), host.option("givens")), (Some("8"), Some(NAUCK)));
    }
}

#[test]
fn a_puzzle_that_cannot_be_done_asks_for_no_queen_back() {
    let mut host = Host::open("mode=play&size=4&givens=0,0");
    assert!(host.narration().starts_with("No solution exists"));
    host.click("Hint");
    assert!(host.narration().starts_with("No solution exists"));
}

#[test]
fn new_puzzles_are_made_in_slices_and_repeat_only_when_there_are_no_more() {
    let (mut host, mut puzzles) = (Host::open("mode=play&size=4"), Vec::new());
    for _ in 0..9 {
        host = host.visit("mode=play&size=4");
        host.click("New puzzle");
        assert_eq!((host.narration().as_str(), host.option("pins")), ("Making a puzzle…", None));
        host.finish_work();
        puzzles.push(host.option("givens").unwrap().to_owned());
    }
    // Any one queen of the two solutions fixes the rest.
    assert_eq!(puzzles[..8].iter().collect::<BTreeSet<_>>().len(), 8);

    host.click("New puzzle");
    host.click("Stop");
    host.finish_work();
    assert_eq!(host.option("givens"), Some(puzzles[8].as_str()));
}

#[test]
fn the_solver_stops_on_a_true_solution() {
    for algorithm in ["backtracking", "ac3", "no-diagonal-check", "genetic"] {
        let mut host = naucks_puzzle();
        host.set("algorithm", Some(algorithm));
        host.click("Let the solver finish");
        host.finish_work();
        let rows: Vec<u8> = host.run().queens.into_iter().flatten().collect();
        assert!(rows.len() == 8 && rows[1] == 4 && rows[3] == 3, "{algorithm}");
        assert!(host.narration().starts_with("Solution 1"), "{}", host.narration());
    }
}

#[test]
fn a_full_board_can_be_repaired() {
    let mut host = Host::open("mode=play&size=4&pins=0,0 0,1 2,2 3,3&speed=max");
    host.click("Repair from here");
    assert_eq!(host.run().queens, [0, 0, 2, 3].map(Some));
    host.finish_work();
    assert!(host.narration().starts_with("Solution"));

    let mut crowded = Host::open("mode=play&size=4&pins=0,0 1,0 2,2 3,3");
    crowded.click("Repair from here");
    assert!(crowded.text("notice").contains("one queen in each column"));
    assert_eq!(crowded.option("mode"), Some("play"));
}

#[test]
fn each_explanation_says_why() {
    for (run, (row, col), why) in [
        ("at=4", (3, 1), "column 2 has no safe row, so a queen must be lifted first"),
        ("at=20", (3, 1), "Every safe row of column 1 has been tried, so a queen must be lifted"),
        ("algorithm=forward-checking&at=5", (1, 3), "column 2 has lost all its rows"),
        ("algorithm=forward-checking&order=fewest-first", (1, 3), "column 0, which has the fewest"),
        ("algorithm=ac3&at=12&blocked=0,0", (0, 0), "That square is blocked"),
        ("algorithm=branch-and-bound&at=9", (2, 3), "column 3 can beat the best board, with 4"),
        ("algorithm=branch-and-bound&at=13", (0, 3), "make 5 attacking pairs"),
    ] {
        let mut host = Host::open(&format!("mode=predict&size=4&{run}"));
        host.tap(4, row, col);
        assert!(host.narration().contains(why), "{run}: {}", host.narration());
    }
}

#[test]
fn continue_says_what_happened_and_the_end_says_the_score() {
    let mut host = Host::open("mode=predict&size=4&algorithm=forward-checking&until=5");
    host.click("Backtrack");
    host.click("Continue");
    assert!(host.narration().starts_with("Place a queen at row 0, column 0"));
    host.tap(4, 2, 1);
    assert!(host.narration().ends_with("That ends the exercise, with 1 of 2 right."));
}

#[test]
fn only_a_script_moves_without_answering_and_nothing_scores_twice() {
    let mut host = Host::open("mode=predict&size=4");
    host.tap(4, 0, 0);
    for key in [Key::Home, Key::End, Key::Arrow(Direction::Left), Key::Arrow(Direction::Right)] {
        assert!(!host.widget.handle_key(key, None));
    }
    host.tap(4, 0, 0);
    assert_eq!(score(&mut host), (1, 1, 1));

    host.click("Show me");
    host.seek(0);
    host.tap(4, 0, 0);
    host.command(Command::Step);
    host.tap(4, 2, 1);
    assert_eq!(score(&mut host), (4, 1, 1));
    assert_eq!(host.effects.iter().filter(|e| matches!(e, Effect::Answer { .. })).count(), 1);
}

#[test]
fn a_click_that_closes_a_menu_does_nothing_else() {
    let mut predict = Host::open("mode=predict&size=4");
    predict.click("Settings");
    predict.tap(4, 0, 0);
    predict.click("Settings");
    predict.click("Backtrack");
    assert_eq!((score(&mut predict), predict.text("menu").as_str()), ((0, 0, 0), ""));

    let mut game = Host::open("mode=play&size=4");
    game.click("Settings");
    game.tap(4, 0, 0);
    assert_eq!(game.option("pins"), None);
}

#[test]
fn a_double_tap_counts_once_for_each_square() {
    let mut host = Host::open("mode=play&size=4");
    for (gesture, x) in
        [(Gesture::Tap, 60.0), (Gesture::TapAgain, 70.0), (Gesture::TapAgain, 160.0)]
    {
        host.widget.handle_gesture(Canvas::Board(0), gesture, (x, 60.0), VIEWPORT);
        host.settle();
    }
    assert_eq!(host.option("pins"), Some("0,0 0,1"));
}

#[test]
fn a_score_outlives_a_reload_but_not_reset_or_another_run() {
    let mut host = Host::open("mode=predict&size=4");
    host.tap(4, 0, 0);
    host.click("Backtrack");
    let mut host = host.reload();
    host.tap(4, 2, 1);
    assert_eq!(score(&mut host), (4, 1, 2), "the wrong answer stands");
    assert_eq!(score(&mut host.visit("mode=predict&size=5")), (0, 0, 0));
    host.click("Reset");
    assert_eq!(score(&mut host.reload()), (0, 0, 0));
}

#[test]
fn a_figure_has_a_way_back_from_the_solver_to_the_readers_board() {
    for (query, handover) in [
        ("mode=play&size=6&pins=1,0&givens=3,1&blocked=0,5", "Let the solver finish"),
        ("mode=play&size=4&pins=0,0 1,1 2,2 3,3", "Repair from here"),
    ] {
        let mut host = Host::open(query);
        let (before, givens) = (host.widget.state(), host.option("givens").map(str::to_owned));
        host.click(handover);
        host.wait(500);
        host.enter("Board size", "5");
        host.click("Back to your board");
        assert_eq!(host.widget.state(), before, "{handover}");
        assert_eq!((host.option("givens"), host.option("algorithm")), (givens.as_deref(), None));
        assert_eq!(host.text("way-back"), "");
    }
}

#[test]
fn the_totals_beside_the_board_stand_aside_for_pins_and_blocks() {
    assert!(Host::open("size=8").text("sizes").contains("5×5 106×6 47×7 40"));
    for query in ["size=8&pins=0,0", "size=8&blocked=0,0", "size=8&controls=minimal"] {
        assert_eq!(Host::open(query).text("sizes"), "", "{query}");
    }
}
