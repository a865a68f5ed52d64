//! The paste box marks a program's whole output, and speaks as the reader's own errors and notes do.

mod host;

use host::Host;
use nqueens_core::parse_board;

fn pasted(text: &str) -> Host {
    let mut host = Host::open("mode=play");
    host.enter("Paste a board", text);
    host.click("Read the board");
    host
}

#[test]
fn several_boards_are_counted_and_paged() {
    let mut host =
        pasted("[0,2,4,1,3]\n[1,3,0,2,4]\n[0,1,2,3,4]\n[0,2,4,1,3]\n[0,2,-1,-1,-1]\n[0,9,4,1,3]");
    let tally = "6 boards: 2 right, 1 wrong, 1 repeated, 8 missing. 1 unfinished. 1 not readable.";
    assert!(host.text("pasted").contains(tally), "{}", host.text("pasted"));
    for sentence in [
        "Board 3, on line 3, is wrong.",
        "Board 4, on line 4, repeats board 1.",
        "Board 6, on line 6, could not be read.",
        "This solution is missing from the text (1 of 8).",
    ] {
        host.click("Next fault");
        assert!(host.text("pasted").contains(sentence), "{}", host.text("pasted"));
    }
    (0..8).for_each(|_| host.click("Next fault"));
    assert!(host.text("pasted").contains("Board 3, on line 3, is wrong."));
    host.click("Previous board");
    assert_eq!(host.option("pins"), Some("1,0 3,1 0,2 2,3 4,4"));
}

#[test]
fn the_missing_solution_is_shown() {
    let mut host = pasted("[1,3,5,0,2,4]\n[2,5,1,4,0,3]\n[4,2,0,5,3,1]");
    assert!(host.text("pasted").contains("3 right, 0 wrong, 0 repeated, 1 missing."));
    host.click("Next missing");
    assert_eq!(host.option("pins"), Some("3,0 0,1 4,2 1,3 5,4 2,5"));
    assert!(host.text("pasted").contains("missing from the text (1 of 1)"));
}

#[test]
fn a_mark_is_only_beside_its_own_board_and_survives_a_reload() {
    let mut host = pasted("[0,2,4,1,3]\n[0,1,2,3,4]");
    host.click("Next fault");
    let is_marked = |host: &mut Host| host.text("pasted").contains("Board 2, on line 2, is wrong.");
    assert!(is_marked(&mut host.reload()));
    assert!(!is_marked(&mut host.visit("mode=play&size=6")));
    host.click("Clear");
    assert!(!is_marked(&mut host));
    let mut host = host.reload();
    assert!(!is_marked(&mut host) && host.text("pasted").contains("1 right, 1 wrong"));
    host.click("Undo");
    assert!(is_marked(&mut host));
    host.enter("Paste a board", "[1,3,0,2]\n[2,0,3,1]");
    assert_eq!(host.reload().text("pasted"), "");
}

#[test]
fn undo_and_redo_survive_a_reload_and_damaged_memory_does_no_harm() {
    let mut host = Host::open("mode=play&size=4&blocked=3,3&pins=1,0&givens=1,0");
    host.tap(4, 3, 1);
    host.tap(4, 0, 2);
    host.click("Undo");
    let mut host = host.reload();
    host.click("Undo");
    let board = ["pins", "givens", "blocked"].map(|name| host.option(name));
    assert_eq!(board, [Some("1,0"), Some("1,0"), Some("3,3")]);
    let mut host = host.reload();
    (0..3).for_each(|_| host.click("Redo"));
    assert_eq!(host.option("pins"), Some("1,0 3,1 0,2"));

    host.memory.insert("undo".into(), "now 123 é now  now".into());
    host.memory.insert("paste-page".into(), "= 99 7".into());
    let mut host = host.reload();
    host.click("Undo");
    assert_eq!(host.option("pins"), Some("1,0 3,1 0,2"));
}

#[test]
fn an_unreadable_page_does_not_show_the_solution_before_it() {
    let mut host = pasted("[1,3,0,2]\n[1,9,0,2]");
    host.click("Next board");
    assert!(host.text("problem").starts_with("Line 2"));
    assert_eq!(host.option("pins").unwrap_or_default(), "");
}

#[test]
fn the_pages_outlast_an_edit_and_stay_transposed() {
    let mut host = pasted("[0,2,4,1,3]\n[1,3,0,2,4]");
    host.click("Transpose");
    host.tap(5, 0, 0);
    host.click("Next board");
    assert_eq!(host.option("pins"), Some("2,0 0,1 3,2 1,3 4,4"));
    assert!(host.text("paste").contains("swapped"));
}

#[test]
fn large_boards_are_not_said_to_miss_none() {
    let mut host = pasted(&"[0,2,4,6,8,10,12,1,3,5,7,9,11]\n".repeat(2));
    assert!(host.text("pasted").contains("1 right, 0 wrong, 1 repeated. Missing ones are counted"));
}

#[test]
fn the_english_is_that_of_the_api() {
    let refused = [
        "",
        "Hello",
        "{\"type\":\"place\"}",
        "[1, 3, 2",
        "Q...\n..Q.",
        "...Q\nQ...\n..Q\n.Q..",
        "xoxo\noxox\nxxoo\nooxx",
        "Q\n Q\n  Q\n         Q",
        "[1, x, 2, 0]",
        "a1 b3 cc5 d7",
        "(0,1) (1,3) (2,x)",
        "3Q/K3/2Q1/1Q2",
        "3Q/Q4/2Q1/1Q2",
        "[1, 9, 2, 0]",
        "N=4\n(0,1) (5,3)",
        "(0,1) (40,3)",
    ];
    for text in refused {
        assert_eq!(pasted(text).text("problem"), parse_board(text).unwrap_err().to_string());
    }
    let noted = [
        "[2, 4, 1, 3]",
        "(0,1) (0,1)",
        "row,col\n1,2\nTotal 1",
        "X..\n...\n...",
        "0 1\n1 0",
        "1",
        "-.-\n...\n...",
        "|0| | |\n| | |1|\n| |2| |",
        "0 0 3\n2 0 0\n0 1 0",
        "...QQ.....Q..Q..",
        " Q\n   Q\nQ\n  Q",
        "_ _ _\n_ Q _\n_ _ _\n_ _ Q",
        "Mine,,,\n,,,\n,Q,,\nQ,,,\n,,Q,",
        "[0, 0, 3, 0, 5, 0]\nQ..\n...\n...",
    ];
    for text in noted {
        let notes = parse_board(text).unwrap().notes.join(" ");
        assert!(!notes.is_empty() && pasted(text).text("paste").contains(&notes), "{text}");
    }
}
