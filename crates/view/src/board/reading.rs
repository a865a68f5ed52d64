//! The board in words: what is on a square, and a text mirror for screen readers.

use nqueens_core::Square;

use crate::markup::{Node, canvas, el, nothing};
use crate::words::{Naming, listed};

/// The names of the boards' canvases: the usual one, and the second in `compare`.
pub(crate) const BOARD_NAMES: [&str; 2] = ["board", "rival"];

/// What stands on a board.
pub(crate) struct BoardFacts {
    pub queens: Vec<Square>,
    pub pins: Vec<Square>,
    pub blocked: Vec<Square>,
    /// Off while a learner is asked to work the attacks out.
    pub tells_attacks: bool,
}

impl BoardFacts {
    /// What is on a square, which queens attack it, and along what.
    pub fn describe(&self, square: Square, names: Naming) -> String {
        const MOST_NAMED: usize = 4;
        let content = match () {
            () if self.pins.contains(&square) => "pinned queen",
            () if self.queens.contains(&square) => "queen",
            () if self.blocked.contains(&square) => "blocked",
            () => "empty",
        };
        let mut attacks = Vec::new();
        for &queen in &self.queens {
            if let Some(line) = queen.line_to(square) {
                attacks.push(format!(
                    "from {} along the {}",
                    names.square(queen),
                    Naming::line(line)
                ));
            }
        }
        if attacks.len() > MOST_NAMED + 1 {
            let others = attacks.len() - MOST_NAMED;
            attacks.truncate(MOST_NAMED);
            attacks.push(format!("by {others} more"));
        }
        let verdict = match attacks.len() {
            _ if !self.tells_attacks => String::new(),
            0 => " No queen attacks it.".into(),
            _ => format!(" Attacked {}.", listed(&attacks)),
        };
        let mut sentence = names.orient(&format!("{}: {content}.{verdict}", names.square(square)));
        if sentence.starts_with("row") {
            sentence[..1].make_ascii_uppercase();
        }
        sentence
    }

    /// A line for each column.
    fn mirror(&self, names: Naming) -> Node {
        let mut list = el("ul.unseen").label("The board as text");
        for col in 0..names.size {
            let mut contents = Vec::new();
            for (squares, what) in [(&self.queens, "queen in"), (&self.blocked, "blocked in")] {
                for square in squares.iter().filter(|square| square.col == col) {
                    let pinned = if self.pins.contains(square) { "pinned " } else { "" };
                    contents.push(format!("{pinned}{what} {}", names.row(square.row)));
                }
            }
            let contents = if contents.is_empty() { "empty".into() } else { contents.join(", ") };
            list.push(el("li").text(&names.orient(&format!("{}: {contents}", names.col(col)))));
        }
        list
    }
}

/// A board's canvas, its mirror, and a note beside the square that is pointed at.
pub(crate) fn board_markup(
    index: usize,
    facts: &BoardFacts,
    noted: Option<Square>,
    names: Naming,
) -> Node {
    let (scene, size) = (BOARD_NAMES[index], names.size);
    let board = el("div.board")
        .attr("part", "board")
        .attr("data-keys", scene)
        .attr("tabindex", "0")
        .attr("role", "application")
        .label(&format!("{size} by {size} board. Arrow keys move between squares."))
        .child(canvas(scene, ""))
        .child(noted.map_or_else(nothing, |square| note(facts, square, names)));
    el("div.board-area").child(board).child(facts.mirror(names))
}

/// The note sits in the half of the board that the square is not in.
fn note(facts: &BoardFacts, square: Square, names: Naming) -> Node {
    let is_low = names.on_screen(square).row * 2 >= names.size;
    el("p.note").class_if(is_low, "high").text(&facts.describe(square, names))
}
