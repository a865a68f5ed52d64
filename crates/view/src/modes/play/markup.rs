//! The controls and panels of `play`.

use nqueens_core::square::attacking_pairs;

use super::{Play, PlayAction};
use crate::board::{GAME_MARKS, board_markup, key};
use crate::controls::{button, size_select, stat, stats_line, toolbar};
use crate::markup::{Node, el, nothing};
use crate::modes::Mode;
use crate::panels::panel;
use crate::say;
use crate::widget::Context;
use crate::words::Words;

impl Play {
    pub(super) fn stage(&self, cx: &Context) -> Node {
        let is_attacked =
            |square: &_| self.queens.iter().any(|queen| queen.line_to(*square).is_some());
        let noted = cx.cursor().on(0).filter(is_attacked);
        let board =
            self.facts(0).map_or_else(nothing, |facts| board_markup(0, &facts, noted, cx.words()));
        let (words, size, placed) = (cx.words(), self.board.size(), self.queens.len());
        let stats = stats_line()
            .child(stat(&say!(words, "game-queens", placed, size)))
            .child(stat(&say!(words, "stat-pairs", count = attacking_pairs(&self.queens).count())));
        el("div.stage")
            .child(toolbar(cx, el("div.group").child(size_select(size as u32, words))))
            .child(board)
            .child(self.paste.pages(&self.board, cx))
            .child(key(GAME_MARKS, words))
            .child(self.sentence(cx).markup())
            .child(if cx.has_controls() { self.buttons(cx) } else { nothing() })
            .child(stats)
    }

    fn buttons(&self, cx: &Context) -> Node {
        let full_only = |button: Node| if cx.has_full_controls() { button } else { nothing() };
        let words = cx.words();
        let block = button(&say!(words, "game-block"), PlayAction::ToggleBlocking)
            .state("aria-pressed", self.is_blocking)
            .attr("title", &say!(words, "game-block-help"));
        let edits =
            el("div.group")
                .child(
                    button(&say!(words, "game-undo"), PlayAction::Undo)
                        .idle_if(!self.history.can_undo()),
                )
                .child(
                    button(&say!(words, "game-redo"), PlayAction::Redo)
                        .idle_if(!self.history.can_redo()),
                )
                .child(button(&say!(words, "game-clear"), PlayAction::Clear).idle_if(
                    self.queens.len() == self.givens.len() && self.board.blocked().is_empty(),
                ))
                .child(full_only(block));
        let hint = match self.new_puzzle.is_some() || self.adviser.is_looking() {
            true => button(&say!(words, "game-stop"), PlayAction::StopLooking),
            false => button(&say!(words, "game-hint"), PlayAction::Hint),
        };
        // A local search knows nothing of givens or blocked squares.
        let is_free = self.givens.is_empty() && self.board.blocked().is_empty();
        let solver = match is_free && self.queens.len() == self.board.size() && !self.is_solved() {
            true => button(&say!(words, "game-repair"), PlayAction::Repair),
            false => button(&say!(words, "game-finish"), PlayAction::Finish),
        };
        let solver = full_only(solver.once().idle_if(self.is_solved()));
        let help = el("div.group").child(hint.once().class("primary")).child(solver);
        el("div.controls").attr("part", "controls").child(el("div.row").child(edits).child(help))
    }

    pub(super) fn side_panels(&self, cx: &Context) -> Node {
        if !cx.has_full_controls() {
            return nothing();
        }
        let words = cx.words();
        let leave = button(&say!(words, "puzzle-leave"), PlayAction::LeavePuzzle);
        let puzzles = el("div.group")
            .child(button(&say!(words, "puzzle-new"), PlayAction::NewPuzzle).once())
            .child(button(&say!(words, "puzzle-nauck"), PlayAction::NaucksPuzzle))
            .child(if self.givens.is_empty() { nothing() } else { leave });
        let (title, hint) = (say!(words, "puzzles-title"), say!(words, "puzzles-hint"));
        el("div.panels")
            .child(panel("puzzles", &title, &hint).child(puzzles))
            .child(self.paste.markup(&self.board, cx))
            .child(self.pairs(words))
    }

    fn pairs(&self, words: Words) -> Node {
        const MOST_LISTED: usize = 100;
        let title = say!(words, "pairs-title");
        let mut list = el("div.working").scrollable(&title);
        for (first, second, line) in attacking_pairs(&self.queens).take(MOST_LISTED) {
            list.push(el("p").text(&say!(words, "pairs-item", first, second, line)));
        }
        let hint = match list.children().len() {
            0 => return nothing(),
            MOST_LISTED => say!(words, "pairs-first", count = MOST_LISTED),
            _ => String::new(),
        };
        panel("pairs", &title, &hint).child(list)
    }
}
