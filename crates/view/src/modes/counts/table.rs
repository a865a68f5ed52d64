//! The table: counted sizes first, then published ones.

use nqueens_core::internals::{decimal_text, grouped};

use super::{Counts, Status, published};
use crate::controls::button;
use crate::markup::{Node, el};
use crate::panels::panel;
use crate::words::{factorial, large, power};

impl Counts {
    pub(super) fn table(&self) -> Node {
        let mut counted =
            el("tbody").child(headings(&["N", "Solutions", "Distinct", "Attempts", "N!", "Nᴺ"]));
        let is_stopped = matches!(self.status, Status::Cancelled | Status::Failed(_));
        let last_counted = if is_stopped { self.shown().len() as u32 } else { self.size };
        for size in 1..=last_counted {
            let pending = || "…".to_owned();
            let count = self.counted.get(size as usize - 1);
            let attempts = match self.attempts.at(size) {
                Some((attempts, true)) => large(attempts),
                Some((attempts, false)) => format!("≈ {}", large(attempts)),
                None => pending(),
            };
            let cells = [
                count.map_or_else(pending, |count| grouped(count.solutions)),
                count.map_or_else(pending, |count| grouped(count.distinct)),
                attempts,
                large(factorial(size)),
                large(power(size.into(), size)),
            ];
            counted.push(row(size, &cells).class_if(size == 6, "chosen"));
        }
        let mut rest = el("tbody").child(headings(&[
            "N",
            "Solutions",
            "Distinct",
            "(0.143 N)ᴺ",
            "Too low by",
        ]));
        for size in last_counted + 1..=published::LARGEST {
            let (solutions, distinct) = published::counts(size).unwrap_or_default();
            let simkin = power(0.143 * f64::from(size), size);
            let estimate = if simkin < 10.0 { decimal_text(simkin, 2) } else { large(simkin) };
            let error = if solutions == 0 {
                "–".into()
            } else {
                decimal_text(solutions as f64 / simkin, 0) + "×"
            };
            rest.push(row(size, &[grouped(solutions), grouped(distinct), estimate, error]));
        }
        let table = |caption: &str, body: Node| {
            el("table").child(el("caption").child(el("p").text(caption))).child(body)
        };
        let tables = el("div")
            .scrollable("Counts")
            .child(table("Counted here. Distinct ignores rotations and reflections; attempts are backtracking's.", counted))
            .child(table("Published values (OEIS), not counted here, beside Simkin's asymptotic estimate.", rest));
        panel("counts", "Solutions by size", "choose a size to watch it").child(tables)
    }
}

fn headings(titles: &[&str]) -> Node {
    titles.iter().fold(el("tr"), |row, title| row.child(el("th").attr("scope", "col").text(title)))
}

fn row(size: u32, cells: &[String]) -> Node {
    let open = button(&size.to_string(), &format!("open {size}"))
        .label(&format!("Watch {size} by {size}"));
    let row =
        el("tr").action(&format!("open {size}")).child(el("th").attr("scope", "row").child(open));
    cells.iter().fold(row, |row, cell| row.child(el("td").text(cell)))
}
