//! Controls, keys and pointers, turned into commands and changes of option.

use nqueens_core::internals::{Goal, Notation};

use super::Widget;
use crate::board::{BOARD_NAMES, Grid};
use crate::context::Notice;
use crate::controls::{chosen_options, speed_at};
use crate::draw::{Point, Viewport};
use crate::host::{Effect, Gesture};
use crate::playback::{Command, LANDMARKS};

impl Widget {
    /// A control was used. `action` is its `data-action`: a verb, and perhaps arguments. A select,
    /// slider or field adds its `value`.
    pub fn act(&mut self, action: &str, value: &str) {
        let (verb, argument) = action.split_once(' ').unwrap_or((action, value));
        let number = argument.parse::<u64>().unwrap_or(0);
        let landmark = LANDMARKS[self.cx.landmark].2;
        self.attend(matches!(verb, "set" | "menu"));
        let command = match verb {
            "play" => Command::Play,
            "pause" => Command::Pause,
            "reset" => Command::Reset,
            "step" => Command::Step,
            "back" => Command::Back,
            "seek" => Command::Seek(Goal::position(number)),
            "skip" => Command::Skip(landmark, true),
            "skip-back" => Command::Skip(landmark, false),
            _ => return self.operate(verb, argument, value, number as usize),
        };
        self.obey(command);
    }

    fn operate(&mut self, verb: &str, argument: &str, value: &str, number: usize) {
        let cx = &mut self.cx;
        match verb {
            "set" => {
                let (name, value) = argument.split_once(' ').unwrap_or((argument, value));
                self.set_option(name, value);
            }
            "new-seed" => {
                let seed = cx.settings.options.seed.wrapping_add(1);
                self.set_option("seed", &seed.to_string());
            }
            "unset" => cx.effects.push(Effect::SetOption { name: argument.into(), value: None }),
            "speed" => cx.set_options(&[("speed", &speed_at(number))]),
            "unpin" => cx.set_options(&[("pins", ""), ("blocked", ""), ("at", ""), ("until", "")]),
            "landmark" => cx.landmark = number.min(LANDMARKS.len() - 1),
            "menu" => cx.menu = if cx.menu == argument { String::new() } else { argument.into() },
            "fullscreen" => cx.effects.push(Effect::Fullscreen),
            "download" => cx.effects.push(Effect::Download { format: argument.into() }),
            "copy" => self.copy(argument),
            _ => {
                if let Some((mode, cx)) = self.parts() {
                    mode.act(verb, argument, cx);
                }
            }
        }
    }

    /// Shows a message from the host, such as that a copy has been made.
    pub fn notify(&mut self, text: &str, is_alert: bool) {
        self.cx.notice = Some(Notice { text: text.into(), is_alert });
        if !is_alert {
            self.announcer.say(text.into());
        }
    }

    /// The reader is here: an old notice goes, and so does an open menu unless it is in use.
    fn attend(&mut self, keeps_menu: bool) {
        self.announcer.is_attended = true;
        self.cx.notice = None;
        if !keeps_menu {
            self.cx.menu.clear();
        }
    }

    fn set_option(&mut self, name: &str, value: &str) {
        if self.fault.is_some() {
            // The last right options say nothing about the wrong ones, so just pass the choice on.
            for (name, value) in [(name, Some(value.into())), ("at", None), ("until", None)] {
                self.cx.effects.push(Effect::SetOption { name: name.into(), value });
            }
            return;
        }
        let changes = chosen_options(&self.cx, name, value);
        let changes: Vec<(&str, &str)> =
            changes.iter().map(|(name, value)| (*name, value.as_str())).collect();
        self.cx.set_options(&changes);
    }

    /// Copies the first board as it looks on screen.
    fn copy(&mut self, form: &str) {
        let Some((mode, cx)) = self.parts() else { return };
        let Some(facts) = mode.facts(0) else { return };
        let notation = match form {
            "list" => Notation::List,
            "grid" => Notation::Grid,
            _ => Notation::Fen,
        };
        cx.effects.push(Effect::Copy { text: cx.names().write(&facts.queens, notation) });
    }

    /// A key was pressed. `zone` is the `data-keys` of what has the focus, and empty elsewhere; the
    /// key `Focus` means that the keyboard has just arrived. Returns whether the key was used.
    pub fn press(&mut self, key: &str, zone: &str) -> bool {
        let direction = match key {
            "ArrowUp" => Some((-1, 0)),
            "ArrowDown" => Some((1, 0)),
            "ArrowLeft" => Some((0, -1)),
            "ArrowRight" => Some((0, 1)),
            "Focus" => Some((0, 0)),
            _ => None,
        };
        let toggle = if self.is_playing() || self.cx.player.goal.is_some() {
            Command::Pause
        } else {
            Command::Play
        };
        let command = match (key, board_index(zone), direction) {
            ("Escape", ..) => return self.dismiss(),
            ("Home", ..) => Command::Seek(Goal::position(0)),
            ("End", ..) => Command::Seek(Goal::END),
            (_, Some(board), Some(direction)) => return self.move_cursor(board, direction),
            (" " | "Enter", Some(board), _) => return self.press_square(board),
            ("Focus", ..) => return false,
            (_, _, Some(direction)) if !zone.is_empty() => {
                return self.parts().map(|(mode, cx)| mode.steer(direction, cx)).is_some();
            }
            ("ArrowLeft", ..) => Command::Back,
            ("ArrowRight", ..) => Command::Step,
            (" ", ..) => toggle,
            _ => return false,
        };
        self.attend(false);
        self.obey(command);
        true
    }

    /// Closes whatever is on top. Returns whether there was anything.
    fn dismiss(&mut self) -> bool {
        let cx = &mut self.cx;
        let has_menu = !std::mem::take(&mut cx.menu).is_empty();
        cx.notice.take().is_some() | cx.cursor.square.take().is_some() | has_menu
    }

    fn move_cursor(&mut self, board: usize, direction: (i8, i8)) -> bool {
        self.attend(false);
        self.cx.cursor.nudge(board, direction, self.cx.settings.naming);
        self.read_cursor();
        true
    }

    fn press_square(&mut self, board: usize) -> bool {
        self.move_cursor(board, (0, 0));
        if let Some((mode, cx)) = self.parts()
            && let Some(square) = cx.cursor.square
        {
            mode.choose(square, cx);
        }
        true
    }

    fn read_cursor(&mut self) {
        let words = self.parts().and_then(|(mode, cx)| {
            Some(mode.facts(cx.cursor.board)?.describe(cx.cursor.square?, cx.names()))
        });
        if let Some(words) = words {
            self.announcer.say(words);
        }
    }

    /// The pointer did something on the canvas of this `scene`. Returns whether anything may
    /// have changed.
    pub fn touch(
        &mut self,
        scene: &str,
        gesture: Gesture,
        point: Point,
        viewport: Viewport,
    ) -> bool {
        if gesture == Gesture::Tap {
            self.attend(false);
        }
        let Some((mode, cx)) = self.parts() else { return false };
        let Some(board) = board_index(scene) else {
            mode.touch(scene, gesture, point, viewport, cx);
            return !matches!(gesture, Gesture::Hover | Gesture::Leave);
        };
        let (before, square) = (cx.cursor, Grid::new(viewport, cx.names()).square_at(point));
        match (gesture, square) {
            (Gesture::Tap, Some(square)) if mode.choose(square, cx) => {
                cx.cursor.parked = Some(square)
            }
            (Gesture::Tap, _) => {
                (cx.cursor.board, cx.cursor.square, cx.cursor.parked) = (board, square, square);
                self.read_cursor();
            }
            (Gesture::Leave, _) => cx.cursor.square = None,
            _ => (cx.cursor.board, cx.cursor.square) = (board, square),
        }
        gesture == Gesture::Tap || self.cx.cursor != before
    }
}

/// Which board a canvas or a key zone is, if it is one.
pub(super) fn board_index(name: &str) -> Option<usize> {
    BOARD_NAMES.iter().position(|board| *board == name)
}
