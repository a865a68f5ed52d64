//! Tells the boards of a text from the timings, counts and debugging lines that look like boards.

use super::pieces::Text;
use super::{Found, ParseError, ParsedBoard};
use crate::Square;

/// Smaller boards have no solution worth printing, and numbers make them by chance.
pub(super) const SMALLEST_TELLING: usize = 4;

/// How a board is written, from the easiest to mistake to the hardest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Form {
    List,
    Pairs,
    Named,
    Drawn,
    /// A state or a solution as our JSON.
    State,
    Trace,
}

/// What a reader made of some pieces.
pub(super) struct Candidate {
    pub form: Form,
    /// The size that it has or, if it is damaged, seems meant to have.
    pub size: usize,
    pub found: Found,
}

impl Candidate {
    #[inline(never)]
    pub fn new(
        form: Form,
        size: usize,
        (first_line, last_line): (usize, usize),
        board: Result<ParsedBoard, ParseError>,
    ) -> Self {
        let size = board.as_ref().map_or(size, |board| board.size);
        Self { form, size, found: Found { first_line, last_line, board } }
    }

    pub fn squares(&self) -> &[Square] {
        self.found.board.as_ref().map_or(&[], |board| &board.squares)
    }

    fn is_full(&self) -> bool {
        self.squares().len() == self.size && self.size >= SMALLEST_TELLING
    }

    /// Whether it can hardly be anything but a board. Zeros and ones may be a row of some grid.
    fn is_convincing(&self) -> bool {
        self.is_full() && self.squares()[self.size - 1].row > 1
            || self.form >= Form::Drawn && self.found.board.is_ok()
    }

    /// Among lists, longer is better, and one that just counts up may be column labels.
    fn merit(&self) -> usize {
        let counts_up = self.is_full() && self.squares().iter().all(|at| at.row == at.col);
        if self.form == Form::List { 2 * self.size + usize::from(!counts_up) } else { 0 }
    }

    /// Whether it touches a board in a surer form, and says the same, by rows or by columns.
    fn is_caption_of(&self, other: &Self) -> bool {
        let (own, its) = (&self.found, &other.found);
        let turned = |at: &Square| other.squares().contains(&Square::new(at.col, at.row));
        self.form < other.form
            && own.first_line <= its.last_line + 1
            && its.first_line <= own.last_line + 1
            && self.squares().len() == other.squares().len()
            && (self.squares() == other.squares() || self.squares().iter().all(turned))
    }
}

/// Two runs of candidates as one, in the order of the text.
pub(super) fn merge(first: Vec<Candidate>, second: Vec<Candidate>) -> Vec<Candidate> {
    let mut merged = Vec::new();
    let mut second = second.into_iter().peekable();
    for candidate in first {
        let line = candidate.found.first_line;
        while let Some(earlier) = second.next_if(|other| other.found.first_line < line) {
            merged.push(earlier);
        }
        merged.push(candidate);
    }
    merged.extend(second);
    merged
}

/// The boards of a text.
#[derive(Default)]
pub(super) struct Choice {
    pub boards: Vec<Candidate>,
    /// The lines of the candidates that were left out, though they might be boards.
    pub passed_over: Vec<usize>,
}

impl Choice {
    /// The first board in the surest form or, among lists, the first of the longest.
    pub fn main(&self) -> Option<&Candidate> {
        let rank = |it: &Candidate| (it.form as usize, it.merit());
        self.boards.iter().reduce(|best, it| if rank(it) > rank(best) { it } else { best })
    }

    /// The boards, with a note on the first sound one if anything was passed over.
    pub fn into_found(self) -> Vec<Found> {
        let mut all = Vec::new();
        let mut passed_over = &self.passed_over[..];
        for Candidate { mut found, .. } in self.boards {
            if let Ok(board) = &mut found.board {
                board.note_passed_over(std::mem::take(&mut passed_over));
            }
            all.push(found);
        }
        all
    }
}

/// The most convincing candidate leads. The others must share its form and size, or share one of
/// them and be convincing too.
pub(super) fn choose(mut candidates: Vec<Candidate>, text: &Text) -> Choice {
    candidates.retain(|it| {
        let is_long_list = it.form == Form::List && it.size >= SMALLEST_TELLING;
        text.expected.is_none_or(|size| size == it.size)
            && (!text.has_code || it.is_convincing() || is_long_list && it.found.board.is_ok())
    });
    // With a size to go by, the form that shows the most full boards is the program's answer.
    let mut full_boards = [0; Form::Trace as usize + 1];
    for it in &candidates {
        full_boards[it.form as usize] += usize::from(text.expected.is_some() && it.is_full());
    }
    let rank = |it: &Candidate| {
        [full_boards[it.form as usize], it.is_convincing().into(), it.form as usize, it.merit()]
    };
    let lead = candidates.iter().reduce(|best, it| if rank(it) > rank(best) { it } else { best });
    let Some(&Candidate { form, size, .. }) = lead else { return Choice::default() };

    let mut choice = Choice::default();
    let mut rest = candidates.into_iter().peekable();
    while let Some(it) = rest.next() {
        let neighbours = [choice.boards.last(), rest.peek()];
        let is_board = if it.form == form {
            it.size == size || it.is_convincing()
        } else if neighbours.iter().flatten().any(|other| it.is_caption_of(other)) {
            continue;
        } else {
            it.size == size && it.is_convincing() && text.expected.is_none()
        };
        if is_board {
            choice.boards.push(it);
        } else {
            choice.passed_over.push(it.found.first_line);
        }
    }
    choice
}
