//! Boards as real programs and sites print them.

use nqueens_core::{Square, parse_board};

#[track_caller]
fn reads(text: &str, size: usize, queens: &[(u8, u8)], note: Option<&str>) {
    let board = parse_board(text).unwrap();
    let mut squares: Vec<_> = queens.iter().map(|&(row, col)| Square::new(row, col)).collect();
    squares.sort();
    assert_eq!((board.size, board.squares), (size, squares));
    match note {
        Some(note) => assert!(board.notes.concat().contains(note), "{:?}", board.notes),
        None => assert_eq!(board.notes, [""; 0]),
    }
}

#[test]
fn leetcode_list_of_strings() {
    let text = "[\"..Q...\",\".....Q\",\".Q....\",\"....Q.\",\"Q.....\",\"...Q..\"]";
    reads(text, 6, &[(0, 2), (1, 5), (2, 1), (3, 4), (4, 0), (5, 3)], None);
}

#[test]
fn leetcode_full_answer_two_boards() {
    let text = "[\n [\n  \"..Q.\",\n  \"Q...\",\n  \"...Q\",\n  \".Q..\"\n ],\n [\n  \".Q..\",\n  \"...Q\",\n  \"Q...\",\n  \"..Q.\"\n ]\n\
        ]";
    reads(text, 4, &[(0, 2), (1, 0), (2, 3), (3, 1)], Some("more than one board"));
}

#[test]
fn leetcode_statement_with_a_comment() {
    let text = "[\".Q...\",  // Solution 1\n \"....Q\",\n \"..Q..\",\n \"Q....\",\n \"...Q.\"]";
    reads(text, 5, &[(0, 1), (1, 4), (2, 2), (3, 0), (4, 3)], None);
}

#[test]
fn binary_matrix_trailing_spaces() {
    let text = "0 1 0 0 0 \n0 0 0 0 1 \n0 0 1 0 0 \n1 0 0 0 0 \n0 0 0 1 0 ";
    reads(text, 5, &[(0, 1), (1, 4), (2, 2), (3, 0), (4, 3)], None);
}

#[test]
fn binary_matrix_no_spaces() {
    let text = "001000\n000001\n010000\n000010\n100000\n000100";
    reads(text, 6, &[(0, 2), (1, 5), (2, 1), (3, 4), (4, 0), (5, 3)], None);
}

#[test]
fn python_0_based_list() {
    let text = "[3, 1, 6, 2, 5, 7, 4, 0]";
    reads(
        text,
        8,
        &[(3, 0), (1, 1), (6, 2), (2, 3), (5, 4), (7, 5), (4, 6), (0, 7)],
        Some("read as the row for each column, counted from 0"),
    );
}

#[test]
fn numpy_float_matrix() {
    let text = "[[0. 1. 0. 0. 0.]\n [0. 0. 0. 0. 1.]\n [0. 0. 1. 0. 0.]\n [1. 0. 0. 0. 0.]\n [0. 0. 0. 1. 0.]]";
    reads(text, 5, &[(0, 1), (1, 4), (2, 2), (3, 0), (4, 3)], None);
}

#[test]
fn prolog_answer() {
    let text = "Qs = [7, 4, 2, 8, 6, 1, 3, 5] ;";
    reads(
        text,
        8,
        &[(6, 0), (3, 1), (1, 2), (7, 3), (5, 4), (0, 5), (2, 6), (4, 7)],
        Some("read as the row for each column, counted from 1"),
    );
}

#[test]
fn prolog_truncated_answer() {
    let text = "Qs = [1, 3, 5, 23, 25, 4, 21, 7, 14|...] .";
    assert!(parse_board(text).unwrap_err().to_string().contains("list was cut short"));
}

#[test]
fn or_tools_cp_sat() {
    let text = "Solution 0, time = 0.0042 s\n\
        _ _ _ _ _ Q _ _ \n\
        _ _ Q _ _ _ _ _ \n\
        _ _ _ _ _ _ Q _ \n\
        _ Q _ _ _ _ _ _ \n\
        _ _ _ _ _ _ _ Q \n\
        _ _ _ _ Q _ _ _ \n\
        Q _ _ _ _ _ _ _ \n\
        _ _ _ Q _ _ _ _ \n\n";
    reads(text, 8, &[(0, 5), (1, 2), (2, 6), (3, 1), (4, 7), (5, 4), (6, 0), (7, 3)], None);
}

#[test]
fn rosetta_code_ruby_frame_also_oeis() {
    let text = "+-------------+\n\
        | . . Q . . . |\n\
        | . . . . . Q |\n\
        | . Q . . . . |\n\
        | . . . . Q . |\n\
        | Q . . . . . |\n\
        | . . . Q . . |\n\
        +-------------+";
    reads(text, 6, &[(0, 2), (1, 5), (2, 1), (3, 4), (4, 0), (5, 3)], None);
}

#[test]
fn bars_with_blank_cells() {
    let text = "| | |Q| | | |\n\
        | | | | | |Q|\n\
        | |Q| | | | |\n\
        | | | | |Q| |\n\
        |Q| | | | | |\n\
        | | | |Q| | |";
    reads(text, 6, &[(0, 2), (1, 5), (2, 1), (3, 4), (4, 0), (5, 3)], None);
}

#[test]
fn unicode_queens_box_drawing_labels() {
    let text = "    0  1  2  3 \n   ┌───┬───┬───┬───┐\n 0 │ · │   │ ♛ │   │\n   ├───┼───┼───┼───┤\n 1 │ ♛ │ · │   │ · │\n   ├───┼───┼───┼───┤\n 2 │ · │   │ · │ ♛ │\n   ├───┼───┼───┼───┤\n 3 │   │ ♛ │   │ · │\n   └───┴───┴───┴───┘";
    reads(text, 4, &[(0, 2), (1, 0), (2, 3), (3, 1)], None);
}

#[test]
fn fen_full() {
    let text = "3Q4/1Q6/6Q1/2Q5/5Q2/7Q/4Q3/Q7 w - - 0 1";
    reads(text, 8, &[(0, 3), (1, 1), (2, 6), (3, 2), (4, 5), (5, 7), (6, 4), (7, 0)], None);
}

#[test]
fn algebraic_set_partial_checkio() {
    let text = "{\"c5\", \"d8\", \"h3\"}";
    reads(text, 8, &[(0, 3), (3, 2), (5, 7)], None);
}

#[test]
fn one_based_row_col_tuples() {
    let text = "(1,4), (2,2), (3,7), (4,3), (5,6), (6,8), (7,5), (8,1)";
    reads(
        text,
        8,
        &[(0, 3), (1, 1), (2, 6), (3, 2), (4, 5), (5, 7), (6, 4), (7, 0)],
        Some("counted from 1"),
    );
}

#[test]
fn kattis_asterisk_queen() {
    let text = ".....*..\n..*.....\n......*.\n.*......\n.......*\n....*...\n*.......\n...*....";
    reads(
        text,
        8,
        &[(0, 5), (1, 2), (2, 6), (3, 1), (4, 7), (5, 4), (6, 0), (7, 3)],
        Some("* was read as a queen"),
    );
}

#[test]
fn csv_partial() {
    let text = "0,0,0,0,0\n0,0,0,0,0\n0,0,0,0,0\n0,0,0,1,0\n0,0,0,0,0\n";
    reads(text, 5, &[(3, 3)], None);
}

#[test]
fn spreadsheet_clipboard_tabs_empty_cells_crlf() {
    let text = "\tQ\t\t\t\r\n\t\t\t\tQ\r\n\t\tQ\t\t\r\nQ\t\t\t\t\r\n\t\t\tQ\t\r\n";
    reads(text, 5, &[(0, 1), (1, 4), (2, 2), (3, 0), (4, 3)], None);
}
