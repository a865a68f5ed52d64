//! The `state` panel: the method's own data structures.

use nqueens_core::internals::{Working, decimal_text};
use nqueens_core::{Event, Search, Square};

use super::panel;
use crate::board::thumbnail;
use crate::controls::{stat, tally};
use crate::draw::{Ink, Scene};
use crate::markup::{Node, canvas, el, nothing};
use crate::playback::Run;
use crate::words::{Naming, counted};

/// Up to this size, arrays, masks and domains ask for the room to be seen without scrolling.
const LARGEST_SHOWN_WHOLE: u8 = 8;

pub(super) fn markup(run: &Run, names: Naming) -> Node {
    let search = run.search();
    let body = el("div.working").scrollable("State");
    let (hint, body) = match search.working() {
        Working::Stack => ("the list and the call stack", stack(body, search, names)),
        Working::Arrays { rows, diagonals, anti_diagonals } => (
            "filled entries are true",
            arrays(body, [rows, diagonals, anti_diagonals], search, names),
        ),
        Working::Masks { rows, diagonals, anti_diagonals, free } => (
            "one bit for each row",
            masks(body, [rows, diagonals, anti_diagonals, free], search, names),
        ),
        Working::Domains { rows, queue } => {
            ("each column's rows", domains(body, rows, queue, search, names))
        }
        Working::Bound { cost, bound, best } => {
            let best_cost = best.map_or("none".into(), |(cost, _)| cost.to_string());
            let figures = el("p.figures")
                .child(stat(&cost.to_string(), "cost so far"))
                .child(stat(&bound.to_string(), "lower bound"))
                .child(stat(&best_cost, "best yet"));
            let board = best.map_or_else(nothing, |_| {
                el("div.best").child(canvas("best", "The best board yet"))
            });
            ("in attacking pairs", body.child(figures).child(board))
        }
        Working::Local { cost, temperature, .. } => {
            let figures = el("p.figures")
                .child(tally(cost.into(), "attacking pair"))
                .child(temperature.map_or_else(nothing, |degrees| {
                    stat(&decimal_text(degrees, 3), "temperature")
                }));
            ("cost over time", body.child(figures).child(chart("The cost after each move")))
        }
        Working::Population { members, born, .. } => {
            let summary = format!(
                "{} with their fitness; the next generation has {born} so far",
                counted(members.len() as u64, "board")
            );
            let boards =
                el("div.picture").class("population").child(canvas("population", &summary));
            (
                "the population, with each board's fitness",
                body.child(boards).child(chart("Best and mean fitness by generation")),
            )
        }
    };
    let is_table = matches!(
        search.working(),
        Working::Arrays { .. } | Working::Masks { .. } | Working::Domains { .. }
    );
    panel("state", "State", &names.orient(hint))
        .class_if(is_table && names.size <= LARGEST_SHOWN_WHOLE, "whole")
        .child(body)
}

pub(super) fn draw_best(scene: &mut Scene, search: &Search, names: Naming) {
    if let Working::Bound { best: Some((_, queens)), .. } = search.working() {
        let side = scene.viewport.width.min(scene.viewport.height);
        thumbnail(scene, (0.0, 0.0), side, &queens.squares(), names, Ink::Queen);
    }
}

fn chart(description: &str) -> Node {
    el("div.picture").child(canvas("chart", description))
}

fn strip(name: &str, cells: Node) -> Node {
    el("div.strip").child(el("span.name").text(name)).child(cells)
}

/// A box of a strip. `meaning` tells a screen reader what its look tells the eye.
fn cell(text: &str, class: &str, meaning: &str) -> Node {
    el("span.cell").class(class).text(text).child(el("span.unseen").text(&format!(" {meaning} ")))
}

fn stack(mut body: Node, search: &Search, names: Naming) -> Node {
    let mut list = el("span.cells");
    for row in search.queens() {
        list.push(
            row.map_or_else(
                || cell("·", "", "empty"),
                |row| cell(&names.row_label(row), "set", ""),
            ),
        );
    }
    body.push(strip("queens", list));
    // The newest call comes first, so that it never scrolls out of sight.
    let call = |col: u8, doing: &str| {
        el("p.call").text(&names.orient(&format!("{}: {doing}", names.col(col))))
    };
    if let Some(col) = search.column().filter(|_| !search.is_done()) {
        body.push(call(col, "trying its rows").class("now"));
    }
    for branch in search.branches().iter().rev().filter(|branch| branch.is_open()) {
        body.push(call(
            branch.square.col,
            &format!("waiting, on {}", names.row(branch.square.row)),
        ));
    }
    body
}

fn arrays(mut body: Node, taken: [u64; 3], search: &Search, names: Naming) -> Node {
    let (size, lines) = (names.size, 2 * names.size - 1);
    let (touched, verb) = match search.event() {
        Some(Event::Reject { row, col, by: Some(_), .. }) => (Some(Square { row, col }), "read"),
        Some(Event::Place { row, col }) => (Some(Square { row, col }), "set"),
        Some(Event::Backtrack { row, col, .. }) => (Some(Square { row, col }), "cleared"),
        _ => (None, ""),
    };
    // With `fill="rows"` the pseudocode's `row - col` is turned round as well, so it still holds.
    let indices = touched.map(|Square { row, col }| [row, row + size - 1 - col, row + col]);
    for (array, (name, length)) in
        [("rows", size), ("diag", lines), ("anti", lines)].into_iter().enumerate()
    {
        let mut cells = el("span.cells");
        for index in 0..length {
            let is_set = taken[array] >> index & 1 == 1;
            let entry = cell(
                &index.to_string(),
                if is_set { "set" } else { "" },
                if is_set { "true" } else { "false" },
            );
            let is_touched = indices.is_some_and(|indices| indices[array] == index);
            cells.push(
                entry.class_if(is_touched, if is_set && verb == "read" { "hit" } else { "now" }),
            );
        }
        body.push(strip(&names.orient_code(name), cells));
    }
    let caption =
        indices.map(|[row, diag, anti]| format!("{verb} rows[{row}], diag[{diag}], anti[{anti}]"));
    body.child(el("p.call").text(&names.orient_code(&caption.unwrap_or_default())))
}

fn masks(mut body: Node, masks: [u32; 4], search: &Search, names: Naming) -> Node {
    let labels =
        (0..names.size).rev().map(|row| el("span.cell").class("bare").text(&names.row_label(row)));
    body.push(strip(&names.orient_code("row"), labels.fold(el("span.cells"), Node::child)));
    for (name, mask) in ["rows", "diag", "anti", "free"].into_iter().zip(masks) {
        let mut cells = el("span.cells");
        for row in (0..names.size).rev() {
            let class = match mask >> row & 1 {
                0 => "",
                _ if name == "free" => "now",
                _ => "set",
            };
            cells.push(cell(if class.is_empty() { "0" } else { "1" }, class, ""));
        }
        body.push(strip(&names.orient_code(name), cells));
    }
    let caption = search
        .column()
        .map_or("the board is full".into(), |col| format!("as seen from {}", names.col(col)));
    body.child(el("p.call").text(&names.orient(&caption)))
}

fn domains(
    mut body: Node,
    rows: &[u32],
    queue: Option<&[(u8, u8)]>,
    search: &Search,
    names: Naming,
) -> Node {
    const ARCS_SHOWN: usize = 4;
    /// A larger board lists only what its empty columns have left. Its boxes would not fit, and be slow.
    const LARGEST_IN_BOXES: u8 = 12;
    if let Some(queue) = queue {
        let mut arcs = el("span.cells");
        for &(col, against) in queue.iter().take(ARCS_SHOWN) {
            arcs.push(cell(
                &format!("{}→{}", names.col_label(col), names.col_label(against)),
                "arc",
                "",
            ));
        }
        let rest = match queue.len() {
            0 => "empty".into(),
            1..=ARCS_SHOWN => String::new(),
            length => format!("+{}", length - ARCS_SHOWN),
        };
        body.push(strip("queue", arcs.text(&rest)));
    }
    let queens = search.queens();
    for (col, &left) in (0..).zip(rows) {
        let cells = match names.size {
            ..=LARGEST_IN_BOXES => {
                domain_boxes(col, left, queens[usize::from(col)].is_some(), search, names)
            }
            _ if queens[usize::from(col)].is_some() => continue,
            _ if left == 0 => el("span").text("none"),
            _ => {
                let rows = (0..names.size).filter(|row| left >> row & 1 == 1);
                el("span").text(&rows.map(|row| names.row_label(row)).collect::<Vec<_>>().join(" "))
            }
        };
        let name = names.orient_code(&format!("col {}", names.col_label(col)));
        let is_current = matches!(search.event(),
            Some(Event::Prune { col: now, .. } | Event::Wipeout { col: now }) if now == col);
        let strip =
            strip(&name, cells).attr_if(is_current && queue.is_none(), "aria-current", "step");
        body.push(strip.class_if(left == 0, "wiped"));
    }
    body
}

/// A box for every row of a column, with those that are out struck through.
fn domain_boxes(col: u8, left: u32, is_filled: bool, search: &Search, names: Naming) -> Node {
    let mut cells = el("span.cells");
    for row in 0..names.size {
        let is_new_loss = match search.event() {
            Some(
                Event::Prune { col: changed, rows, .. } | Event::Revise { col: changed, rows, .. },
            ) => changed == col && rows.iter().any(|lost| lost == row),
            _ => false,
        };
        let (class, meaning) = match left >> row & 1 {
            1 if is_filled => ("set", "queen"),
            1 => ("", ""),
            _ if is_new_loss => ("gone hit", "pruned now"),
            _ => ("gone", "out"),
        };
        cells.push(cell(&names.row_label(row), class, meaning));
    }
    cells
}
