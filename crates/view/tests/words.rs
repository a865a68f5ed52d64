//! What is said, in each notation.

mod host;

use host::{Host, VIEWPORT};
use nqueens_core::options::OptionName;
use nqueens_core::{Algorithm, parse_board};
use nqueens_view::{Canvas, Figure, Ink, QUEEN_PATH, Shape};

fn narration(query: &str) -> String {
    Host::open(query).narration()
}

#[test]
fn a_rejection_names_the_attacker_in_every_notation() {
    // The sixth event of 4×4 rejects row 1 of column 2, because of the queen at row 2 of column 1.
    for (notation, sentence) in [
        ("labels=0", "row 1, column 2: the queen at row 2, column 1 shares its anti-diagonal"),
        ("labels=1", "row 2, column 3: the queen at row 3, column 2 shares its anti-diagonal"),
        ("labels=chess", "c3: the queen at b2 shares its anti-diagonal"),
        ("fill=rows", "row 2, column 1: the queen at row 1, column 2 shares its anti-diagonal"),
        ("fill=rows&labels=chess", "b2: the queen at c3 shares its anti-diagonal"),
    ] {
        assert_eq!(narration(&format!("size=4&at=6&{notation}")), format!("Reject {sentence}."));
    }
    assert!(narration("size=4&at=2&fill=rows").ends_with("shares its column."));
}

#[test]
fn a_crossover_names_its_segment() {
    for (moment, segment) in [
        ("at=60", "columns 0 to 3"),
        ("at=60&labels=chess", "files a to d"),
        ("at=60&fill=rows", "rows 0 to 3"),
        ("at=24", "column 5"),
    ] {
        let sentence = narration(&format!("algorithm=genetic&size=8&{moment}"));
        assert!(sentence.starts_with(&format!("Cross: {segment} from parent A")), "{sentence}");
    }
}

#[test]
fn chess_labels_speak_only_of_ranks_and_files() {
    for algorithm in Algorithm::ALL {
        for fill in ["columns", "rows"] {
            let query = format!("algorithm={}&size=5&labels=chess&fill={fill}", algorithm.id());
            let mut host = Host::open(&query);
            for _ in 0..60 {
                let sentence = host.narration().to_lowercase();
                assert!(!sentence.contains("row") && !sentence.contains("column"), "{sentence}");
                host.click("Step");
            }
        }
    }
    assert_eq!(
        narration("algorithm=ac3&size=8&at=70&labels=chess&fill=rows"),
        "Revise rank 1 against rank 7: every file has support there."
    );
}

#[test]
fn one_of_a_thing_is_singular() {
    for (query, figure) in [
        ("size=1", "1 brute-force board "),
        ("size=1&algorithm=brute-force", "0 of 1 board "),
        ("size=1&mode=play", "0 of 1 queen "),
    ] {
        let stats = Host::open(query).text("stats");
        assert!(stats.contains(figure), "{query}: {stats}");
    }
}

#[test]
fn the_clock_of_a_comparison_counts_what_it_names() {
    for (query, reading) in [
        ("size=4&at=5", "5 of 16 queens placed or moved"),
        ("size=4&at=999", "16 of 16 queens placed or moved"),
        ("size=1&at=999", "1 of 1 queen placed or moved"),
        ("size=8&stop=first&at=999", "113 of 113 queens placed or moved"),
        ("size=4&versus=bitmask&clock=events&at=999", "78 of 78 events"),
    ] {
        let mut host = Host::open(&format!("mode=compare&{query}"));
        host.finish_work();
        assert_eq!(host.text("clock"), format!("Clock: {reading}"));
    }
}

#[test]
fn filling_rows_turns_the_pseudocode() {
    let code = Host::open("fill=rows&panels=code").text("listing");
    assert!(code.starts_with("place(row):") && code.contains("for col in 0 .. n-1:"), "{code}");
}

#[test]
fn a_finished_run_says_what_it_found() {
    for (query, words) in [
        ("size=2", "no solution exists for 2×2"),
        ("size=3&algorithm=branch-and-bound", "The best board has 1 attacking pair"),
        ("size=6", "found 4 solutions in 894 attempts"),
        ("size=4&stop=first", "The search stops here"),
        ("size=3&algorithm=genetic", "Gave up"),
        ("size=3&algorithm=hill-climbing", "stuck at a local minimum"),
        ("size=5&algorithm=no-diagonal-check", "claiming 120 solutions"),
        ("pins=0,0 2,2", "row 0, column 0 and row 2, column 2 share a diagonal"),
        ("pins=1,1&blocked=1,1", "the pin at row 1, column 1 stands on a blocked square"),
    ] {
        let sentence = narration(&format!("{query}&at=999999999"));
        assert!(sentence.contains(words), "{query}: {sentence}");
    }
    assert!(narration("algorithm=no-diagonal-check&at=16").starts_with("False solution 1"));
}

#[test]
fn a_square_says_who_attacks_it() {
    let mut host = Host::open("size=4&at=4");
    host.tap(4, 2, 2);
    let attacks = "from row 0, column 0 along the diagonal and from row 2, column 1 along the row";
    assert_eq!(host.text("note"), format!("Row 2, column 2: empty. Attacked {attacks}."));
    assert_eq!(host.announcement(), host.text("note"));
}

#[test]
fn every_moment_of_every_method_is_told_and_drawn() {
    for algorithm in Algorithm::ALL {
        let mut boards = vec!["size=1", "size=3", "size=6&seed=2"];
        for (option, board) in [
            (OptionName::Blocked, "size=5&blocked=0,0 2,3&fill=rows"),
            (OptionName::Pins, "size=5&pins=1,2"),
        ] {
            boards.extend(algorithm.method().takes(option).then_some(board));
        }
        for board in boards {
            let query = format!("algorithm={}&{board}&panels=code state tree", algorithm.id());
            let mut host = Host::open(&query);
            for _ in 0..80 {
                host.click("Step");
                host.widget.finish_motion();
                // The catalogue of the tests panics at a missing message or argument.
                assert!(host.narration().ends_with('.'), "{query}: {}", host.narration());
                assert!(host.has_current_line(), "{query}: {}", host.narration());
                let standing = host.run().queens.iter().flatten().count();
                let scene = host.widget.scene(Canvas::Board(0), VIEWPORT);
                let is_solid_queen = |shape: &&Shape| {
                    matches!(shape.figure, Figure::Queen { .. })
                        && shape.opacity == 1.0
                        && shape.ink != Ink::Conflict
                };
                let drawn = scene.shapes.iter().filter(is_solid_queen).count();
                // With no solution, branch and bound ends by showing its best board.
                assert!(drawn == standing || host.run().done, "{query}: {}", host.narration());
            }
        }
    }
}

#[test]
fn an_exported_picture_reads_back_as_its_board() {
    let svg = Host::open("size=4&at=31").widget.to_svg(&|_| None).unwrap();
    let rows_and_cols: Vec<_> =
        parse_board(&svg).unwrap().squares.iter().map(|at| (at.row, at.col)).collect();
    assert_eq!(rows_and_cols, [(0, 2), (1, 0), (2, 3), (3, 1)]);
}

#[test]
fn an_exported_comparison_shows_and_names_both_boards() {
    let svg = Host::open("mode=compare&size=6&at=2").widget.to_svg(&|_| None).unwrap();
    let boards: Vec<&str> = svg.split("<g ").skip(1).collect();
    assert_eq!(boards.len(), 2);
    // Backtracking also shows the two squares that it passed over.
    for (board, (name, queens)) in
        boards.iter().zip([(">Backtracking<", 4), (">Forward checking<", 2)])
    {
        assert!(board.contains(name), "{name}");
        assert_eq!(board.matches(QUEEN_PATH).count(), queens);
    }
    assert_eq!(parse_board(&svg).unwrap().squares.len(), 2);
}

#[test]
fn solutions_group_into_the_distinct_ones() {
    for (size, hint) in [
        (5, "10 so far, in 2 groups"),
        (8, "92 so far, in 12 groups"),
        (9, "352 so far, in 46 groups"),
    ] {
        let mut host = Host::open(&format!("size={size}&panels=solutions&at=99999"));
        host.finish_work();
        host.click("Group by symmetry");
        assert_eq!(host.text("title"), format!("Solutions {hint}"));
    }
}
