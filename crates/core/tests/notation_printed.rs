//! Every solution, printed in each of the ways that programs print them, is read back whole.

use nqueens_core::notation::read_output;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// What comes before the first solution. A prompt has no line end, as the input is not echoed.
const OPENINGS: [&str; 6] = [
    "",
    "enter the number of queens: ",
    "Enter N:",
    "n = ",
    "Solutions for N queens\n",
    "Board size (4-12)? \n\n",
];
/// What comes before each solution, with `K` for its number.
const HEADINGS: [&str; 8] =
    ["", "\n", "Solution K: ", "Solution #K\n", "K: ", "K) ", "\nK.\n", "-----------\n"];

/// By permutations, with none of the crate's code.
fn solutions(size: usize, rows: &mut Vec<usize>, all: &mut Vec<Vec<usize>>) {
    if rows.len() == size {
        return all.push(rows.clone());
    }
    for col in 0..size {
        let mut earlier = rows.iter().rev().zip(1..);
        if earlier.all(|(&other, distance)| ![0, distance].contains(&other.abs_diff(col))) {
            rows.push(col);
            solutions(size, rows, all);
            rows.pop();
        }
    }
}

type Printer = Box<dyn Fn(&[usize]) -> String>;

/// One item for each queen, with `R` and `C` for her row and column, counted from 0 and from 1.
fn lists() -> Vec<Printer> {
    let forms = [
        ("", "C ", "\n"),
        ("", "C\t", "\n"),
        ("", "  C", "\n"),
        ("", "C,", "\n"),
        ("[", "C, ", "]\n"),
        ("[", "C ", "] "),
        ("{ ", "C ", "}\n"),
        ("", "(R,C) ", "\n"),
        ("[", "[R, C], ", "]\n"),
        ("", "Queen R is in column C\n", "\n"),
        ("", "Place a queen at: C\n", "........\n"),
        ("", "row R col C\n", ""),
    ];
    let printer = |(start, item, end): (&'static str, &'static str, &'static str), base: usize| {
        Box::new(move |rows: &[usize]| {
            let item = |(row, col): (usize, &usize)| {
                item.replace('R', &row.to_string()).replace('C', &(col + base).to_string())
            };
            format!("{start}{}{end}", (base..).zip(rows).map(item).collect::<String>())
        }) as Printer
    };
    forms.into_iter().flat_map(|form| [printer(form, 0), printer(form, 1)]).collect()
}

fn grids() -> Vec<Printer> {
    let forms = [
        ("Q ", ". ", ""),
        ("Q", ".", "\n"),
        ("1 ", "0 ", ""),
        ("1\t", "0\t", "\n"),
        (" 1 ", " 0 ", "\n"),
        ("1", "0", "\n"),
        ("Q\t", "-\t", ""),
        ("Q ", "* ", "\n"),
        ("Q ", "x ", "\n"),
        ("X ", "O ", "\n"),
        ("|Q", "|_", "\n"),
        ("[Q]", "[ ]", "\n"),
        ("#", "-", "\n"),
        ("true ", "false ", "\n"),
    ];
    let printer = |(queen, empty, end): (&'static str, &'static str, &'static str)| {
        Box::new(move |rows: &[usize]| {
            let after = |col: usize| empty.repeat(rows.len() - col - 1);
            let line = |&col: &usize| format!("{}{queen}{}\n", empty.repeat(col), after(col));
            rows.iter().map(line).collect::<String>() + end
        }) as Printer
    };
    forms.into_iter().map(printer).collect()
}

#[test]
fn no_way_of_printing_loses_or_adds_a_board() {
    let mut misread = Vec::new();
    for size in 4..=7 {
        let mut all = Vec::new();
        solutions(size, &mut Vec::new(), &mut all);
        for print in lists().iter().chain(&grids()) {
            for (opening, heading) in OPENINGS.iter().flat_map(|it| HEADINGS.map(|h| (it, h))) {
                // Nobody puts a heading before the first of several rows, on its line.
                if heading.ends_with(' ') && print(&all[0]).trim_end().contains('\n') {
                    continue;
                }
                let one = |(number, rows): (usize, &Vec<usize>)| {
                    heading.replace('K', &number.to_string()) + &print(rows)
                };
                let text = opening.to_string() + &(1..).zip(&all).map(one).collect::<String>();
                let boards = read_output(&text, size).boards;
                let cols = |board: &Vec<nqueens_core::Square>| {
                    let by = |key: fn(&nqueens_core::Square) -> (u8, u8)| {
                        let mut pairs: Vec<_> = board.iter().map(key).collect();
                        pairs.sort_unstable();
                        pairs.iter().map(|it| usize::from(it.1)).collect::<Vec<_>>()
                    };
                    [by(|it| (it.row, it.col)), by(|it| (it.col, it.row))]
                };
                let is_read = boards.len() == all.len()
                    && boards.iter().zip(&all).all(|(board, rows)| cols(board).contains(rows));
                if !is_read {
                    let start: String = text.chars().take(75).collect();
                    misread.push(format!("{size}: {} of {}: {start:?}", boards.len(), all.len()));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}\n{}", misread.len(), misread.join("\n"));
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

    #[test]
    fn any_output_can_be_read(text in "([0-4] |[0-4],|[\\[\\](){}\n\n\n Q.\t:-]|row |\r){0,40}", size in 1..6_usize) {
        let output = read_output(&text, size);
        prop_assert!(output.boards.iter().flatten().all(|at| usize::from(at.row.max(at.col)) < size));
    }
}
