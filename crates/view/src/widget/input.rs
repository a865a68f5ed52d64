//! What the keys and the pointer do.

use nqueens_core::timeline::Goal;

use super::Widget;
use crate::board::Grid;
use crate::draw::{Canvas, Point, Viewport};
use crate::host::{Direction, Gesture, Key};
use crate::playback::Command;

impl Widget {
    /// A key was pressed, perhaps while a canvas had the focus. Returns whether the key was used.
    pub fn handle_key(&mut self, key: Key, focus: Option<Canvas>) -> bool {
        let is_moving = self.is_playing() || self.cx.player.goal().is_some();
        let has_positions = self.with_mode(|mode, _| mode.seekable().is_some()) == Some(true);
        let command = match (key, focus) {
            (Key::Escape, _) => return self.close_topmost(),
            (Key::Home, _) => Command::Seek(Goal::position(0)),
            (Key::End, _) => Command::Seek(Goal::END),
            (Key::Arrow(direction), Some(Canvas::Board(board))) => {
                self.move_cursor(board, Some(direction));
                return true;
            }
            (Key::Space | Key::Enter, Some(Canvas::Board(board))) => {
                self.press_square(board);
                return true;
            }
            (Key::Arrow(direction), Some(_)) => {
                return self.with_mode(|mode, cx| mode.handle_arrow(direction, cx)).is_some();
            }
            // With nothing to step through, these keys are left to scroll the page.
            (Key::PageUp | Key::PageDown, _) if !has_positions => return false,
            (Key::Arrow(Direction::Left), None) | (Key::PageUp, _) => Command::Previous,
            (Key::Arrow(Direction::Right), None) | (Key::PageDown, _) => Command::Next,
            (Key::Space, _) if is_moving => Command::Pause,
            (Key::Space, _) => Command::Play,
            _ => return false,
        };
        if command != Command::Pause && self.shown_mode().is_some_and(|mode| mode.is_asking()) {
            return false;
        }
        self.note_reader();
        self.handle_command(command);
        true
    }

    /// The keyboard has arrived at a canvas. Returns whether anything has changed.
    pub fn handle_focus(&mut self, canvas: Canvas) -> bool {
        let Canvas::Board(board) = canvas else { return false };
        self.move_cursor(board, None);
        true
    }

    /// The pointer did something on a canvas. Returns whether anything may have changed.
    pub fn handle_gesture(
        &mut self,
        canvas: Canvas,
        gesture: Gesture,
        point: Point,
        viewport: Viewport,
    ) -> bool {
        let (is_repeat, closes_menu) = (gesture == Gesture::TapAgain, self.cx.menu.is_some());
        let gesture = if is_repeat { Gesture::Tap } else { gesture };
        let square = Grid::new(viewport, self.cx.naming()).square_at(point);
        // A touch screen also counts quick taps on neighbouring squares as one double tap.
        if is_repeat && matches!(canvas, Canvas::Board(_)) && square == self.cx.cursor.parked {
            return false;
        }
        if gesture == Gesture::Tap {
            self.note_reader();
        }
        let Canvas::Board(board) = canvas else {
            self.with_mode(|mode, cx| mode.handle_gesture(canvas, gesture, point, viewport, cx));
            return canvas == Canvas::Tree || !matches!(gesture, Gesture::Hover | Gesture::Leave);
        };
        let before = self.cx.cursor;
        if gesture != Gesture::Tap {
            self.cx.cursor.point_at(board, square.filter(|_| gesture != Gesture::Leave));
            return self.cx.cursor != before;
        }
        self.cx.cursor.parked = square;
        if closes_menu {
            return true;
        }
        let is_used = square.and_then(|square| self.with_mode(|mode, cx| mode.choose(square, cx)));
        if is_used != Some(true) {
            self.cx.cursor.point_at(board, square);
            self.read_cursor();
        }
        true
    }

    /// Returns whether anything was open.
    fn close_topmost(&mut self) -> bool {
        let cx = &mut self.cx;
        cx.notice.take().is_some() | cx.cursor.square.take().is_some() | cx.menu.take().is_some()
    }

    fn move_cursor(&mut self, board: usize, direction: Option<Direction>) {
        self.note_reader();
        self.cx.cursor.nudge(board, direction.map_or((0, 0), Direction::offset), self.cx.naming());
        self.read_cursor();
    }

    fn press_square(&mut self, board: usize) {
        self.move_cursor(board, None);
        if let Some(square) = self.cx.cursor.square {
            self.with_mode(|mode, cx| mode.choose(square, cx));
        }
    }

    fn read_cursor(&mut self) {
        let cursor = self.cx.cursor;
        let facts = self.shown_mode().and_then(|mode| mode.facts(cursor.board));
        if let Some((facts, square)) = facts.zip(cursor.square) {
            self.announcer.say(facts.describe(square, self.cx.words()));
        }
    }
}
