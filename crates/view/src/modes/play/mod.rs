//! `play`: place the queens by hand. The board lives in `pins`, `blocked` and `givens`, so a link
//! saves it.

mod adviser;
mod handover;
mod history;
mod marking;
mod markup;
mod paste;
mod puzzles;

use nqueens_core::completion::Hint;
use nqueens_core::square::attacking_pairs;
use nqueens_core::{Board, Square};

use super::Mode;
use crate::action::Action;
use crate::board::{BoardFacts, BoardPainter};
use crate::draw::Ink;
use crate::host::{Effect, Frame};
use crate::markup::Node;
use crate::say;
use crate::settings::Settings;
use crate::state::State;
use crate::widget::Context;
use crate::words::{Sentence, Tone};
use adviser::Adviser;
use history::History;
use paste::PasteBox;
use puzzles::{NAUCK, NewPuzzle};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PlayAction {
    Undo,
    Redo,
    Clear,
    ToggleBlocking,
    Hint,
    StopLooking,
    NaucksPuzzle,
    NewPuzzle,
    /// Makes the givens the reader's own queens.
    LeavePuzzle,
    /// Lets the solver finish the board.
    Finish,
    /// Lets a local search mend a full board.
    Repair,
    /// The text in the paste box has changed.
    Draft(String),
    ReadDraft,
    /// Shows the pasted board with this index.
    TurnTo(usize),
    Transpose,
}

pub(super) struct Play {
    board: Board,
    /// The queens, in the order that they were placed.
    queens: Vec<Square>,
    /// Those of them that are a puzzle's own, and stay put.
    givens: Vec<Square>,
    history: History,
    /// Whether choosing a square blocks it, in place of putting a queen there.
    is_blocking: bool,
    adviser: Adviser,
    paste: PasteBox,
    new_puzzle: Option<NewPuzzle>,
}

impl Play {
    pub fn new(cx: &Context) -> Self {
        let settings = cx.settings();
        let board = settings.options.board.clone();
        Self {
            queens: board.pins(),
            givens: settings.givens.clone(),
            history: History::recall(cx),
            is_blocking: false,
            adviser: Adviser::new(&board),
            paste: PasteBox::new(cx),
            new_puzzle: None,
            board,
        }
    }

    fn is_solved(&self) -> bool {
        let blocked = self.board.blocked();
        let is_blocked = self.queens.iter().any(|queen| blocked.contains(queen));
        self.queens.len() == self.board.size()
            && !is_blocked
            && attacking_pairs(&self.queens).next().is_none()
    }

    fn show(&mut self, board: Board, givens: Vec<Square>, cx: &mut Context) {
        let mut pins = board.pins();
        self.queens.retain(|queen| pins.contains(queen));
        pins.retain(|pin| !self.queens.contains(pin));
        self.queens.append(&mut pins);
        self.adviser = Adviser::new(&board);
        self.history.remember(cx);
        if board != cx.settings().options.board || givens != cx.settings().givens {
            cx.set_board(&board, &givens);
        }
        (self.board, self.givens, self.new_puzzle) = (board, givens, None);
        cx.request(Effect::Change);
        if self.is_solved() {
            cx.request(Effect::Done);
        }
    }

    fn edit(&mut self, board: Option<Board>, givens: Vec<Square>, cx: &mut Context) {
        if let Some(board) = board.filter(|board| self.history.add(board, &givens)) {
            self.show(board, givens, cx);
        }
    }

    fn show_pasted(&mut self, page: usize, cx: &mut Context) {
        self.paste.turn_to(page, cx);
        self.edit(self.paste.board(self.board.size(), cx.naming()), Vec::new(), cx);
    }

    /// Leaves only these givens on the board.
    fn set_puzzle(&mut self, size: usize, givens: Vec<Square>, cx: &mut Context) {
        self.edit(board_of(size, &givens, &[]), givens, cx);
    }
}

impl Mode for Play {
    fn adapt(&mut self, _: &Settings, cx: &mut Context) -> bool {
        self.edit(Some(cx.settings().options.board.clone()), cx.settings().givens.clone(), cx);
        true
    }

    fn handle_action(&mut self, action: Action, cx: &mut Context) {
        let Action::Play(action) = action else { return };
        match action {
            PlayAction::Undo | PlayAction::Redo => {
                let by = if action == PlayAction::Undo { -1 } else { 1 };
                if let Some((board, givens)) = self.history.step(by) {
                    self.show(board, givens, cx);
                }
            }
            PlayAction::Clear => self.set_puzzle(self.board.size(), self.givens.clone(), cx),
            PlayAction::ToggleBlocking => self.is_blocking = !self.is_blocking,
            PlayAction::Hint => self.adviser.ask_for_hint(&self.board, &self.queens, &self.givens),
            PlayAction::StopLooking if self.new_puzzle.is_some() => self.new_puzzle = None,
            PlayAction::StopLooking => self.adviser.stop(),
            PlayAction::NaucksPuzzle => self.set_puzzle(8, NAUCK.to_vec(), cx),
            PlayAction::NewPuzzle => {
                self.new_puzzle = NewPuzzle::start(cx);
                if self.new_puzzle.is_none() {
                    cx.alert(say!(cx.words(), "puzzle-impossible", size = self.board.size()));
                }
            }
            PlayAction::LeavePuzzle => self.edit(Some(self.board.clone()), Vec::new(), cx),
            PlayAction::Draft(text) => self.paste.write(text, cx),
            PlayAction::ReadDraft => {
                self.paste.read(cx.naming());
                self.show_pasted(0, cx);
                if self.paste.has_several() {
                    cx.request(Effect::RevealBoard);
                }
            }
            PlayAction::TurnTo(page) => self.show_pasted(page, cx),
            PlayAction::Transpose => {
                let page = self.paste.transpose();
                self.show_pasted(page, cx);
            }
            PlayAction::Finish => handover::finish(&self.board, cx),
            PlayAction::Repair => handover::repair(&self.board, cx),
        }
    }

    fn choose(&mut self, square: Square, cx: &mut Context) -> bool {
        if self.givens.contains(&square) {
            cx.alert(say!(cx.words(), "game-given-stays"));
            return true;
        }
        let (mut pins, mut blocked) = (self.board.pins(), self.board.blocked());
        let (chosen, other) =
            if self.is_blocking { (&mut blocked, &mut pins) } else { (&mut pins, &mut blocked) };
        if chosen.contains(&square) {
            chosen.retain(|&taken| taken != square);
        } else if !other.contains(&square) || self.is_blocking {
            other.retain(|&taken| taken != square);
            chosen.push(square);
        } else {
            cx.alert(say!(cx.words(), "game-square-blocked"));
        }
        self.edit(board_of(self.board.size(), &pins, &blocked), self.givens.clone(), cx);
        true
    }

    fn is_busy(&self, _: &Context) -> bool {
        self.new_puzzle.is_some() || self.adviser.is_thinking()
    }

    fn tick(&mut self, frame: &mut Frame<'_>, cx: &mut Context) {
        while let Some(puzzle) = &mut self.new_puzzle {
            if let Some(givens) = puzzle.work(cx) {
                self.new_puzzle = None;
                self.set_puzzle(self.board.size(), givens, cx);
            } else if !(frame.has_time)() {
                return;
            }
        }
        self.adviser.think(frame.has_time);
    }

    fn sentence(&self, cx: &Context) -> Sentence {
        if self.new_puzzle.is_some() {
            return Tone::Now.sentence(say!(cx.words(), "puzzle-making"));
        }
        self.adviser.sentence(&self.board, self.givens.len(), self.is_solved(), cx.words())
    }

    fn markup(&self, layout: Node, cx: &Context) -> Node {
        layout.child(self.stage(cx)).child(self.side_panels(cx))
    }

    fn facts(&self, _: usize) -> Option<BoardFacts> {
        Some(BoardFacts {
            queens: self.board.pins(),
            pins: self.givens.clone(),
            blocked: self.board.blocked(),
            tells_attacks: true,
            ..BoardFacts::default()
        })
    }

    fn draw(&self, _: usize, painter: &mut BoardPainter) {
        let (is_solved, blocked) = (self.is_solved(), self.board.blocked());
        let is_attacked =
            |square: Square| self.queens.iter().any(|queen| queen.line_to(square).is_some());
        for square in painter.grid.squares() {
            if !is_solved
                && is_attacked(square)
                && !self.queens.contains(&square)
                && !blocked.contains(&square)
            {
                painter.shade(square);
            }
        }
        painter.attacks(&self.queens);
        for &queen in &self.queens {
            let ink = if is_solved { Ink::Solution } else { Ink::Queen };
            if self.givens.contains(&queen) {
                painter.pin(queen, ink);
                continue;
            } else if is_solved {
                painter.solved(queen);
            } else if is_attacked(queen) || blocked.contains(&queen) {
                painter.ring(queen, Ink::Conflict);
            }
            painter.queen(queen, ink.fill());
        }
        match self.adviser.hint() {
            Some(Hint::Place(square)) => {
                painter.ring(square, Ink::Accent);
                painter.queen(square, Ink::Accent.tint(0.5));
            }
            Some(Hint::TakeBack(square)) => painter.frame(square, square, Ink::Accent),
            _ => {}
        }
    }

    fn state(&self) -> State {
        let attacking_pairs = attacking_pairs(&self.queens).count();
        State::Play { squares: self.board.pins(), attacking_pairs, solved: self.is_solved() }
    }
}

fn board_of(size: usize, pins: &[Square], blocked: &[Square]) -> Option<Board> {
    Board::new(size).ok()?.with_pins(pins).ok()?.with_blocked(blocked).ok()
}
