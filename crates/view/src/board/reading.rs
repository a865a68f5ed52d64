//! The board in words: what is on a square, and a text mirror for screen readers.

use nqueens_core::Square;

use crate::draw::Canvas;
use crate::markup::{Node, canvas, el, nothing};
use crate::say;
use crate::words::Words;

/// What stands on a board.
#[derive(Default)]
pub(crate) struct BoardFacts {
    pub queens: Vec<Square>,
    pub pins: Vec<Square>,
    pub blocked: Vec<Square>,
    /// Off while a learner is asked to work the attacks out.
    pub tells_attacks: bool,
    /// The queen who has just been lifted. The picture may still show what she attacked.
    pub lifted: Option<Square>,
    /// The rows that each column may still take, if the search keeps track; otherwise empty.
    pub domains: Vec<u32>,
}

impl BoardFacts {
    /// What is on a square, which queens attack it, and along what.
    pub fn describe(&self, square: Square, words: Words) -> String {
        const MOST_NAMED: usize = 4;
        let content = match () {
            () if self.pins.contains(&square) => "pin",
            () if self.queens.contains(&square) => "queen",
            () if self.blocked.contains(&square) => "blocked",
            () => "empty",
        };
        let mut attacks = Vec::new();
        for &queen in &self.queens {
            attacks
                .extend(queen.line_to(square).map(|line| say!(words, "attack-from", queen, line)));
        }
        if attacks.len() > MOST_NAMED + 1 {
            let count = attacks.split_off(MOST_NAMED).len();
            attacks.push(say!(words, "attack-more", count));
        }
        let lifted = self.lifted.filter(|queen| queen.line_to(square).is_some());
        let domain = self.domains.get(usize::from(square.col));
        let is_pruned =
            content == "empty" && domain.is_some_and(|rows| rows >> square.row & 1 == 0);
        let square = words.square_heading(square);
        match (attacks.len(), lifted) {
            _ if !self.tells_attacks => say!(words, "square-holds", square, content),
            (0, _) if is_pruned => say!(words, "square-pruned", square, content),
            (0, Some(queen)) => say!(words, "square-freed", square, content, queen),
            (0, None) => say!(words, "square-safe", square, content),
            _ => say!(words, "square-attacked", square, content, attacks = words.list(&attacks)),
        }
    }

    /// A line for each column.
    fn mirror(&self, words: Words) -> Node {
        let mut list = el("ul.unseen").label(&say!(words, "board-as-text"));
        for col in 0..words.naming.size {
            let mut contents = Vec::new();
            for queen in self.queens.iter().filter(|queen| queen.col == col) {
                let (row, pinned) = (words.row(queen.row), self.pins.contains(queen));
                contents.push(say!(words, "column-queen", row, pinned));
            }
            for square in self.blocked.iter().filter(|square| square.col == col) {
                contents.push(say!(words, "column-blocked", row = words.row(square.row)));
            }
            let column = words.col_heading(col);
            list.push(el("li").text(&match contents.is_empty() {
                true => say!(words, "column-empty", column),
                false => say!(words, "column-holds", column, contents = words.series(&contents)),
            }));
        }
        list
    }
}

/// A board's canvas, its mirror, and a note beside the square that is pointed at.
pub(crate) fn board_markup(
    index: usize,
    facts: &BoardFacts,
    noted: Option<Square>,
    words: Words,
) -> Node {
    let board = el("div.board")
        .attr("part", "board")
        .takes_keys(Canvas::Board(index), &say!(words, "board-name", size = words.naming.size))
        .child(canvas(Canvas::Board(index), ""))
        .child(noted.map_or_else(nothing, |square| note(facts, square, words)));
    el("div.board-area").child(board).child(facts.mirror(words))
}

/// The note sits in the half of the board that the square is not in.
fn note(facts: &BoardFacts, square: Square, words: Words) -> Node {
    let is_low = words.naming.on_screen(square).row * 2 >= words.naming.size;
    el("p.note").class_if(is_low, "high").text(&facts.describe(square, words))
}
