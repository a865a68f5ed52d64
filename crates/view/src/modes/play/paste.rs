//! The box where students paste what their own program printed.

use nqueens_core::{Board, Square, parse_board};

use super::board_of;
use crate::controls::button;
use crate::markup::{Node, el, nothing};
use crate::panels::panel;
use crate::words::Naming;

#[derive(Default)]
pub(super) struct PasteBox {
    draft: String,
    /// The notes on the board that was read, or why none could be.
    reading: Option<Result<Vec<String>, String>>,
}

impl PasteBox {
    pub fn write(&mut self, draft: &str) {
        self.draft = draft.into();
    }

    /// The board in the box and the notes on it. It will look on screen as it does in the text.
    pub fn read(&mut self, names: Naming) -> Option<(Board, Vec<String>)> {
        let parsed = parse_board(&self.draft)
            .map_err(|error| self.reading = Some(Err(error.to_string())))
            .ok()?;
        let squares: Vec<Square> =
            parsed.squares.iter().map(|&square| names.on_screen(square)).collect();
        Some((board_of(parsed.size, &squares, &[])?, parsed.notes))
    }

    pub fn report(&mut self, notes: Vec<String>) {
        self.reading = Some(Ok(notes));
    }

    pub fn forget_reading(&mut self) {
        self.reading = None;
    }

    pub fn markup(&self) -> Node {
        let example = "A grid, a list such as [1, 3, 0, 2], (row, col) pairs, or FEN";
        let field = el("textarea")
            .label("Paste a board")
            .attr("placeholder", example)
            .attr("spellcheck", "false");
        let (mut notes, mut error, mut transpose) =
            (el("p").attr("role", "status"), nothing(), nothing());
        match &self.reading {
            Some(Ok(choices)) => {
                notes = notes.text(&format!("The board was read. {}", choices.join(" ")));
                transpose = button("Transpose", "transpose");
            }
            Some(Err(cause)) => error = el("p.problem").attr("role", "alert").text(cause),
            None => {}
        }
        panel("paste", "Bring a board", "paste what your program printed")
            .child(field.action("draft"))
            .child(el("div.group").child(button("Read the board", "read")).child(transpose))
            .child(error)
            .child(notes)
    }
}
