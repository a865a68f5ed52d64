//! What is read from the whole output of a program that was run at a known size.

use nqueens_core::notation::{Output, read_output};
use nqueens_core::{Square, parse_boards};

/// Each board as the column for each row. Both solutions of size 4 are each other's transposes.
fn columns(boards: &[Vec<Square>]) -> Vec<String> {
    let mut all: Vec<String> =
        boards.iter().map(|board| board.iter().map(|at| at.col.to_string()).collect()).collect();
    all.sort();
    all
}

/// The values of the numbers that were printed once.
fn summary(output: &Output) -> Vec<i64> {
    output.numbers.iter().filter(|it| it.times == 1).map(|it| it.value).collect()
}

const BOTH_SOLUTIONS: &[[&str; 2]] = &[
    ["[1, 3, 0, 2]", "[2, 0, 3, 1]"],
    ["2 4 1 3", "3 1 4 2"],
    ["[0, 2, 4, 1, 3]", "[0, 3, 1, 4, 2]"],
    ["[1, 3, 0, 2, 0, 0, 0, 0]", "[2, 0, 3, 1, 0, 0, 0, 0]"],
    ["Lösung: 2413", "Lösung: 3142"],
    ["(0, 1) (1, 3) (2, 0) (3, 2)", "(0, 2) (1, 0) (2, 3) (3, 1)"],
    ["[1, 3, 0, 2]\n\n.Q..\n...Q\nQ...\n..Q.", "[2, 0, 3, 1]\n\n..Q.\nQ...\n...Q\n.Q.."],
    ["0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0", "0 0 1 0 1 0 0 0 0 0 0 1 0 1 0 0"],
    ["0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0", "0 0 1 0\n2 0 0 0\n0 0 0 3\n0 4 0 0"],
    ["1 2 1 1\n1 1 1 2\n2 1 1 1\n1 1 2 1", "1 1 2 1\n2 1 1 1\n1 1 1 2\n1 2 1 1"],
    [
        "no yes no no\nno no no yes\nyes no no no\nno no yes no",
        "no no yes no\nyes no no no\nno no no yes\nno yes no no",
    ],
    ["Column 2\nColumn 4\nColumn 1\nColumn 3", "Column 3\nColumn 1\nColumn 4\nColumn 2"],
    [
        "Dame 1 steht auf 2\nDame 2 steht auf 4\nDame 3 steht auf 1\nDame 4 steht auf 3",
        "Dame 1 steht auf 3\nDame 2 steht auf 1\nDame 3 steht auf 4\nDame 4 steht auf 2",
    ],
];

/// Lines that say nothing of the answer.
const CHATTER: &[&str] = &[
    "",
    "\n",
    "=== N-Queens 2.1 ===\n",
    "No solution? if x == 3: print(x)\n",
    "debug 0 0\ndebug 1 2\ndebug 1 3\ndebug 2 1\ndebug 0 1\n",
    "visit (0, 0)\nvisit (1, 2)\nvisit (1, 3)\nvisit (2, 1)\n",
    "setting row 0 col 0\nsetting row 1 col 2\nsetting row 1 col 3\nsetting row 2 col 1\n",
    "so far [0]\nso far [0, 2]\nso far [0, 3, 1]\n",
    "depth 0\ndepth 1\ndepth 2\ndepth 1\n",
    "2026-12-25 09:46:01,123 took 0.25 s\n",
];

#[test]
fn chatter_changes_neither_boards_nor_counts() {
    let mut wrong = Vec::new();
    for chatter in CHATTER {
        for [first, second] in BOTH_SOLUTIONS {
            let text = format!("{chatter}{first}\n{chatter}{second}\n{chatter}Anzahl 2\n");
            let output = read_output(&text, 4);
            let is_right = columns(&output.boards) == ["1302", "2031"] && output.unread.is_none();
            wrong.extend(
                (!is_right || summary(&output).last() != Some(&2))
                    .then(|| format!("{text}{output:?}")),
            );
        }
        let output = read_output(&format!("{chatter}{chatter}2\n"), 4);
        let is_right = output.boards.is_empty()
            && output.unread.is_none()
            && summary(&output).last() == Some(&2);
        wrong.extend((!is_right).then(|| format!("{chatter}{output:?}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn the_boards_that_were_only_tried_are_left_out() {
    let text = "try [0, 1, 2, 3]\ntry [1, 3, 0, 2]\ngot [1, 3, 0, 2]\ntry [3, 1, 2, 0]";
    assert_eq!(columns(&read_output(text, 4).boards), ["2031"]);
    let text = "Start\nQ...\nQ...\nQ...\nQ...\nEnd\n.Q..\n...Q\nQ...\n..Q.";
    assert_eq!(columns(&read_output(text, 4).boards), ["1302"]);
}

#[test]
fn a_title_as_wide_as_the_board_is_no_row_in_any_alphabet() {
    let grids = [". Q . .\n. . . Q\nQ . . .\n. . Q .", ". . Q .\nQ . . .\n. . . Q\n. Q . ."];
    for title in ["Way", "Çöz", "Ход", "Λύση", "Çözüm", "解法案"] {
        let output = read_output(&format!("{title} 1:\n{}\n{title} 2:\n{}", grids[0], grids[1]), 4);
        assert_eq!(columns(&output.boards), ["1302", "2031"], "{title}");
        assert!(!output.has_damaged, "{title}");
    }
}

#[test]
fn a_prompt_or_a_prefix_hides_no_row() {
    let grid = "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0";
    for lead in ["N: ", "Enter the size ", "Size (4-12)? ", "INFO:root:", "10:00:00,123 INFO "] {
        for grid in [grid, &grid.replace("0", ".").replace("1", "Q").replace(" ", "")] {
            for text in [
                format!("{lead}{grid}"),
                format!("{lead}{}", grid.replace('\n', &format!("\n{lead}"))),
            ] {
                assert_eq!(columns(&read_output(&text, 4).boards), ["1302"], "{text}");
            }
        }
    }
    assert_eq!(read_output(&format!("1 2 3 4\n{grid}"), 4).numbers, []);
}

#[test]
fn working_is_told_from_an_answer() {
    let working = "at [1]\nat [1, 3]\nat [1, 3, 0]\nat [1, 3, 0, 2]\nat [2, 0, 3, 1]\n";
    assert!(read_output(working, 4).is_working);
    let output = read_output(&format!("{working}got [1, 3, 0, 2]\n"), 4);
    assert_eq!((output.is_working, output.boards.len(), output.last_line), (false, 1, 6));
}

#[test]
fn false_and_repeated_boards_are_kept() {
    for text in [
        "2 solutions\n[0, 1, 2, 3]\n[2, 0, 3, 1]\n[2, 0, 3, 1]",
        "(0,0) (1,1) (2,2) (3,3)\nat (0, 1)\n(0,1) (1,3) (2,0) (3,2)\nat (1, 1)\n(0,1) (1,3) (2,0) (3,2)",
        "Go!\nQ...\n.Q..\n..Q.\n...Q\n\n.Q..\n...Q\nQ...\n..Q.\n\n.Q..\n...Q\nQ...\n..Q.",
    ] {
        assert_eq!(columns(&read_output(text, 4).boards), ["0123", "1302", "1302"], "{text}");
    }
}

#[test]
fn emptied_boards_are_partial() {
    let blank = "0 0 0 0\n".repeat(8);
    for text in ["[]\n[]", "Solution 1: []\nSolution 2: []", "[[], []]", &blank] {
        let output = read_output(text, 4);
        assert_eq!((output.boards, output.partial), (vec![], vec![vec![]; 2]), "{text}");
    }
}

#[test]
fn numbers_keep_their_slots_from_size_to_size() {
    let read =
        |size, count| read_output(&format!("Total # of ways, {size}x{size}: {count}."), size);
    let (small, large) = (read(4, "2").numbers, read(12, "14,200").numbers);
    assert!(small.iter().map(|it| it.slot).eq(large.iter().map(|it| it.slot)));
    assert_eq!(Vec::from_iter(large.iter().map(|it| it.value)), [12, 12, 14_200]);
    for (text, numbers) in [
        ("4 -> 2", &[4, 2][..]),
        ("2\n17", &[2, 17]),
        ("(2, 17)", &[2, 17]),
        ("-1", &[-1]),
        ("2", &[2]),
    ] {
        let output = read_output(text, 4);
        assert_eq!((summary(&output), output.partial), (numbers.to_vec(), vec![]), "{text}");
    }
}

#[test]
fn what_cannot_be_read_is_owned_up_to() {
    assert_eq!(read_output("[1, 3, 0, 2]\n[2, 0, 9, 1]", 4).unread, Some(2));
    assert_eq!(read_output("Board\n<>^~\n~^><", 4).unread, Some(2));
    assert_eq!(read_output("No solution\n-------\nFalse", 4), Output::default());
}

#[test]
fn framed_boards_side_by_side_are_two() {
    let rule = "+---+---+---+---+   +---+---+---+---+\n";
    let rows = [
        "|   | Q |   |   |   |   |   | Q |   |\n",
        "|   |   |   | Q |   | Q |   |   |   |\n",
        "| Q |   |   |   |   |   |   |   | Q |\n",
        "|   |   | Q |   |   |   | Q |   |   |\n",
    ];
    let boxed =
        "┌────┐ ┌────┐\n│.Q..│ │..Q.│\n│...Q│ │Q...│\n│Q...│ │...Q│\n│..Q.│ │.Q..│\n└────┘ └────┘";
    let barred = "| . Q . . | | . . Q . |\n| . . . Q | | Q . . . |\n| Q . . . | | . . . Q |\n| . . Q . | | . Q . . |";
    let digits = BOTH_SOLUTIONS[9].join("\n\n");
    for text in [&format!("{rule}{}{rule}", rows.join(rule)), boxed, barred, &digits] {
        let pasted = Vec::from_iter(parse_boards(text).unwrap().into_iter().map(|it| it.squares));
        assert_eq!(columns(&pasted), ["1302", "2031"], "{text}");
        assert_eq!(read_output(text, 4).boards, pasted);
    }
}

#[test]
fn the_lists_of_a_text_count_from_one_number() {
    let boards = parse_boards("[2, 4, 1, 3]\n[1, 1, 2, 3]").unwrap();
    assert_eq!(boards[1].squares[0], Square::new(0, 0));
    let boards = parse_boards("[1, 3, 0, 2]\n[2, 0, 3, 1]\n[2, 4, 1, 3]").unwrap();
    assert!(boards.len() == 2 && boards[0].notes[1].contains("left out: 1, from line 3"));
}

#[test]
fn a_letter_or_a_short_number_is_no_board() {
    for text in ["q", " q\n", "123", "120"] {
        assert!(parse_boards(text).unwrap_err().to_string().contains("No board"), "{text}");
    }
}
