//! The controls and panels of `play`.

use nqueens_core::internals::attacking_pairs;

use super::Play;
use crate::board::board_markup;
use crate::context::Context;
use crate::controls::{button, size_select, stat, stats_line, tally, toolbar};
use crate::markup::{Node, el, nothing};
use crate::modes::Mode;
use crate::panels::panel;
use crate::words::{Naming, plural};

impl Play {
    pub(super) fn stage(&self, cx: &Context) -> Node {
        let is_attacked =
            |square: &_| self.queens.iter().any(|queen| queen.line_to(*square).is_some());
        let noted = cx.cursor.on(0).filter(is_attacked);
        let board =
            self.facts(0).map_or_else(nothing, |facts| board_markup(0, &facts, noted, cx.names()));
        let size = self.board.size();
        let stats = stats_line()
            .child(stat(&format!("{} of {size}", self.queens.len()), &plural(size as u64, "queen")))
            .child(tally(attacking_pairs(&self.queens).count() as u64, "attacking pair"));
        el("div.stage")
            .child(toolbar(cx, el("div.group").child(size_select(cx.settings.size)), nothing()))
            .child(board)
            .child(self.sentence(cx).markup(cx.names()))
            .child(if cx.has_controls() { self.buttons(cx) } else { nothing() })
            .child(stats)
    }

    fn buttons(&self, cx: &Context) -> Node {
        let full_only = |button: Node| if cx.has_full_controls() { button } else { nothing() };
        let edits = el("div.group")
            .child(button("Undo", "undo").idle_if(self.undos.is_empty()))
            .child(button("Redo", "redo").idle_if(self.redos.is_empty()))
            .child(button("Clear", "clear").idle_if(self.board.is_plain()))
            .child(full_only(
                button("Block", "block")
                    .state("aria-pressed", self.is_blocking)
                    .attr("title", "Block squares, in place of placing queens"),
            ));
        let hint =
            if self.adviser.is_looking() { button("Stop", "stop") } else { button("Hint", "hint") };
        let help = el("div.group")
            .child(hint.class("primary"))
            .child(full_only(button("Let the solver finish", "finish")));
        el("div.controls").attr("part", "controls").child(el("div.row").child(edits).child(help))
    }

    pub(super) fn side_panels(&self, cx: &Context) -> Node {
        if !cx.has_full_controls() {
            return nothing();
        }
        let puzzles = el("div.group")
            .child(button("New puzzle", "puzzle"))
            .child(button("Nauck's puzzle of 1850", "nauck"));
        el("div.panels")
            .child(
                panel("puzzles", "Puzzles", "a new one has exactly one completion").child(puzzles),
            )
            .child(self.pairs(cx.names()))
            .child(self.paste.markup())
    }

    fn pairs(&self, names: Naming) -> Node {
        const MOST_LISTED: usize = 100;
        let mut list = el("div.working").scrollable("Attacking pairs");
        for (first, second, along) in attacking_pairs(&self.queens).take(MOST_LISTED) {
            let mut clash = names.orient(&names.clash(first, second, along)) + ".";
            clash[..1].make_ascii_uppercase();
            list.push(el("p").text(&clash));
        }
        let hint = if list.children().len() == MOST_LISTED { "the first 100" } else { "" };
        if list.children().is_empty() {
            list.push(el("p.empty").text("No two queens attack each other."));
        }
        panel("pairs", "Attacking pairs", hint).child(list)
    }
}
