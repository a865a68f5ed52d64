//! The `state` panel: the method's own data structures.

use nqueens_core::methods::{Genes, MethodState};
use nqueens_core::options::OptionName;
use nqueens_core::{Event, Search, Square};

use super::{digits, panel};
use crate::action::Action;
use crate::board::thumbnail;
use crate::controls::{button, stat};
use crate::draw::{Canvas, Ink, Scene};
use crate::markup::{Node, canvas, el, nothing};
use crate::playback::Run;
use crate::say;
use crate::widget::Context;
use crate::words::{Naming, SMALLEST_WORTH_BREEDING, Words, born_solved, decimal};

/// Up to this size, arrays, masks and domains ask for the room to be seen without scrolling.
const LARGEST_SHOWN_WHOLE: u8 = 8;

pub(super) fn markup(run: &Run, cx: &Context) -> Node {
    let words = cx.words();
    let (search, title) = (run.search(), say!(words, "state-title"));
    let body = el("div.working").scrollable(&title);
    let (hint, body) = match search.method_state() {
        MethodState::Stack => (say!(words, "state-stack"), stack(body, search, words)),
        MethodState::Arrays { rows, diagonals, anti_diagonals } => (
            say!(words, "state-arrays"),
            arrays(body, [rows, diagonals, anti_diagonals], search, words),
        ),
        MethodState::Masks { rows, diagonals, anti_diagonals, free } => (
            say!(words, "state-masks"),
            masks(body, [rows, diagonals, anti_diagonals, free], search, words),
        ),
        MethodState::Domains { rows, queue, .. } => {
            (say!(words, "state-domains"), domains(body, rows, queue, search, words))
        }
        MethodState::Bound { cost, bound, best } => {
            let mut figures = el("p.figures");
            // At the end there is no partial board for these two to describe.
            if !search.is_done() {
                figures.push(stat(&say!(words, "state-cost", cost)));
                figures.push(stat(&say!(words, "state-lower-bound", bound)));
            }
            figures.push(stat(&match best {
                Some((cost, _)) => say!(words, "state-best", cost),
                None => say!(words, "state-no-best"),
            }));
            let board = best.map_or_else(nothing, |_| {
                el("div.best").child(canvas(Canvas::Best, &say!(words, "state-best-board")))
            });
            (say!(words, "state-bound"), body.child(figures).child(board))
        }
        MethodState::Local { cost, temperature, .. } => {
            let figures = el("p.figures")
                .child(stat(&say!(words, "stat-pairs", count = cost)))
                .child(temperature.map_or_else(nothing, |degrees| {
                    stat(&say!(words, "state-temperature", degrees = decimal(degrees, 3)))
                }));
            let chart = chart(&say!(words, "chart-cost"));
            (say!(words, "state-local"), body.child(figures).child(chart))
        }
        MethodState::Population { genes: Genes::Digits, members, parents, .. } => (
            say!(words, "state-digits"),
            body.child(digits::example(cx))
                .child(digits::family(members, parents, search, words))
                .child(digits::members(members, parents, words))
                .child(chart(&say!(words, "chart-fitness"))),
        ),
        MethodState::Population { members, born, .. } => {
            let summary = say!(words, "state-members", count = members.len(), born);
            let boards =
                el("div.picture").class("population").child(canvas(Canvas::Population, &summary));
            let chart = chart(&say!(words, "chart-fitness"));
            (
                say!(words, "state-population"),
                body.child(larger_board(search, cx)).child(boards).child(chart),
            )
        }
    };
    let is_table = matches!(
        search.method_state(),
        MethodState::Arrays { .. } | MethodState::Masks { .. } | MethodState::Domains { .. }
    );
    panel("state", &title, &hint)
        .class_if(is_table && words.naming.size <= LARGEST_SHOWN_WHOLE, "whole")
        .child(body)
}

pub(super) fn draw_best(scene: &mut Scene, search: &Search, names: Naming) {
    if let MethodState::Bound { best: Some((_, queens)), .. } = search.method_state() {
        let side = scene.viewport.width.min(scene.viewport.height);
        thumbnail(scene, (0.0, 0.0), side, &queens.squares(), names, Ink::Queen);
    }
}

/// Offers a board on which there will be some breeding to watch.
fn larger_board(search: &Search, cx: &Context) -> Node {
    let size = SMALLEST_WORTH_BREEDING;
    if cx.naming().size >= size || born_solved(search).is_none() || !cx.has_full_controls() {
        return nothing();
    }
    let choice = Action::Choose(OptionName::Size, size.to_string());
    el("div.group").child(button(&say!(cx.words(), "state-try-size", size), choice))
}

fn chart(description: &str) -> Node {
    el("div.picture").child(canvas(Canvas::Chart, description))
}

pub(super) fn strip(name: &str, cells: Node) -> Node {
    el("div.strip").child(el("span.name").text(name)).child(cells)
}

/// A box of a strip. `meaning` tells a screen reader what its look tells the eye.
pub(super) fn cell(text: &str, class: &str, meaning: &str) -> Node {
    el("span.cell").class(class).text(text).child(el("span.unseen").text(&format!(" {meaning} ")))
}

fn stack(mut body: Node, search: &Search, words: Words) -> Node {
    let mut list = el("span.cells");
    for row in search.queens() {
        list.push(match row {
            Some(row) => cell(&words.naming.row_label(row), "set", ""),
            None => cell("·", "", &say!(words, "state-empty")),
        });
    }
    body.push(strip("queens", list));
    // The newest call comes first, so that it never scrolls out of sight.
    if !search.is_done() || matches!(search.event(), Some(Event::Solution { .. })) {
        let tried = match search.event() {
            Some(Event::Reject { row, .. } | Event::Backtrack { row, .. }) => Some(row),
            _ => None,
        };
        let col = search.column().unwrap_or(words.naming.size);
        body.push(frame(col, tried, words.naming).class("now"));
    }
    for branch in search.branches().iter().rev().filter(|branch| branch.is_open()) {
        body.push(frame(branch.square.col, Some(branch.square.row), words.naming));
    }
    body
}

/// One call, as a debugger shows it: `place(col=2)  row=5`. Its loop may not have begun.
fn frame(col: u8, row: Option<u8>, names: Naming) -> Node {
    let variables = names.variables();
    let row = row.map(|row| format!("  {}={}", variables.row, names.row_label(row)));
    let call = format!("place({}={})", variables.col, names.col_label(col));
    el("p.call").text(&(call + &row.unwrap_or_default()))
}

fn arrays(mut body: Node, taken: [u64; 3], search: &Search, words: Words) -> Node {
    let names = words.naming;
    let (size, rows) = (names.size, names.variables().rows);
    let lines = 2 * size - 1;
    let (touched, verb) = match search.event() {
        Some(Event::Reject { row, col, by: Some(_), .. }) => (Some(Square { row, col }), "read"),
        Some(Event::Place { row, col }) => (Some(Square { row, col }), "set"),
        Some(Event::Backtrack { row, col, .. }) => (Some(Square { row, col }), "cleared"),
        _ => (None, ""),
    };
    let indices = touched.map(|Square { row, col }| [row, row + size - 1 - col, row + col]);
    for (array, (name, length)) in
        [(rows, size), ("diag", lines), ("anti", lines)].into_iter().enumerate()
    {
        let mut cells = el("span.cells");
        for index in 0..length {
            let is_set = taken[array] >> index & 1 == 1;
            let entry = cell(
                &names.array_label(array, index),
                if is_set { "set" } else { "" },
                if is_set { "true" } else { "false" },
            );
            let is_touched = indices.is_some_and(|indices| indices[array] == index);
            cells.push(
                entry.class_if(is_touched, if is_set && verb == "read" { "hit" } else { "now" }),
            );
        }
        body.push(strip(name, cells));
    }
    let caption = indices.map(|indices| {
        let [row, diag, anti] = [0, 1, 2].map(|array| names.array_label(array, indices[array]));
        let entries = format!("{rows}[{row}], diag[{diag}], anti[{anti}]");
        say!(words, "state-touched", verb, entries)
    });
    body.child(el("p.call").text(&caption.unwrap_or_default()))
}

fn masks(mut body: Node, masks: [u32; 4], search: &Search, words: Words) -> Node {
    let (names, variables) = (words.naming, words.naming.variables());
    let labels =
        (0..names.size).rev().map(|row| el("span.cell").class("bare").text(&names.row_label(row)));
    body.push(strip(variables.row, labels.fold(el("span.cells"), Node::child)));
    for (name, mask) in [variables.rows, "diag", "anti", "free"].into_iter().zip(masks) {
        let mut cells = el("span.cells");
        for row in (0..names.size).rev() {
            let class = match mask >> row & 1 {
                0 => "",
                _ if name == "free" => "now",
                _ => "set",
            };
            cells.push(cell(if class.is_empty() { "0" } else { "1" }, class, ""));
        }
        body.push(strip(name, cells));
    }
    let caption = match search.column() {
        Some(col) => say!(words, "state-seen-from", column = words.col(col)),
        None => say!(words, "state-board-full"),
    };
    body.child(el("p.call").text(&caption))
}

fn domains(
    mut body: Node,
    rows: &[u32],
    queue: Option<&[(u8, u8)]>,
    search: &Search,
    words: Words,
) -> Node {
    const ARCS_SHOWN: usize = 4;
    /// A larger board lists only what its empty columns have left. Its boxes would not fit, and be slow.
    const LARGEST_IN_BOXES: u8 = 12;
    let names = words.naming;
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
            0 => say!(words, "state-empty"),
            1..=ARCS_SHOWN => String::new(),
            length => format!("+{}", length - ARCS_SHOWN),
        };
        body.push(strip(&say!(words, "state-queue"), arcs.text(&rest)));
    }
    let queens = search.queens();
    for (col, &left) in (0..).zip(rows) {
        let cells = match names.size {
            ..=LARGEST_IN_BOXES => {
                domain_boxes(col, left, queens[usize::from(col)].is_some(), search, words)
            }
            _ if queens[usize::from(col)].is_some() => continue,
            _ if left == 0 => el("span").text(&say!(words, "state-no-rows")),
            _ => {
                let rows = (0..names.size).filter(|row| left >> row & 1 == 1);
                el("span").text(&rows.map(|row| names.row_label(row)).collect::<Vec<_>>().join(" "))
            }
        };
        let name = format!("{} {}", names.variables().col, names.col_label(col));
        let is_current = matches!(search.event(),
            Some(Event::Prune { col: now, .. } | Event::Wipeout { col: now }) if now == col);
        let strip =
            strip(&name, cells).attr_if(is_current && queue.is_none(), "aria-current", "step");
        body.push(strip.class_if(left == 0, "wiped"));
    }
    body
}

/// A box for every row of a column, with those that are out struck through.
fn domain_boxes(col: u8, left: u32, is_filled: bool, search: &Search, words: Words) -> Node {
    let names = words.naming;
    let mut cells = el("span.cells").class("domain");
    for row in 0..names.size {
        let is_new_loss = match search.event() {
            Some(
                Event::Prune { col: changed, rows, .. } | Event::Revise { col: changed, rows, .. },
            ) => changed == col && rows.iter().any(|lost| lost == row),
            _ => false,
        };
        let (class, meaning) = match left >> row & 1 {
            1 if is_filled => ("set", say!(words, "state-row-taken")),
            1 => ("", String::new()),
            _ if is_new_loss => ("gone hit", say!(words, "state-row-pruned")),
            _ => ("gone", say!(words, "state-row-out")),
        };
        cells.push(cell(&names.row_label(row), class, &meaning));
    }
    cells
}
