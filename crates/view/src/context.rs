//! What the widget shares with whichever mode is showing.

use nqueens_core::Board;
use nqueens_core::internals::squares_text;

use crate::board::Cursor;
use crate::host::Effect;
use crate::playback::Player;
use crate::settings::{Controls, Settings};
use crate::words::Naming;

pub(crate) struct Context {
    /// The last options that were right.
    pub settings: Settings,
    pub player: Player,
    pub cursor: Cursor,
    pub effects: Vec<Effect>,
    /// The name of the menu that is open, or nothing.
    pub menu: String,
    /// Which of the landmarks the skip buttons go to.
    pub landmark: usize,
    pub notice: Option<Notice>,
}

/// A message that stays until the reader next does something.
pub(crate) struct Notice {
    pub text: String,
    pub is_alert: bool,
}

impl Context {
    pub fn new(settings: Settings) -> Self {
        let (player, cursor) = (Player::default(), Cursor::default());
        Self {
            settings,
            player,
            cursor,
            effects: Vec::new(),
            menu: String::new(),
            landmark: 0,
            notice: None,
        }
    }

    pub fn names(&self) -> Naming {
        self.settings.naming
    }

    pub fn has_full_controls(&self) -> bool {
        self.settings.controls == Controls::Full
    }

    pub fn has_controls(&self) -> bool {
        self.settings.controls != Controls::None
    }

    pub fn is_hurried(&self) -> bool {
        self.player.is_hurried(&self.settings)
    }

    pub fn alert(&mut self, text: String) {
        self.notice = Some(Notice { text, is_alert: true });
    }

    /// Asks the host to change some options; an empty value removes one. If the result would be
    /// wrong, nothing changes and the reader is told why.
    pub fn set_options(&mut self, changes: &[(&str, &str)]) {
        let mut text = self.settings.text.clone();
        for &(name, value) in changes {
            text.set(name, Some(value).filter(|value| !value.is_empty()));
        }
        if let Err(error) = Settings::parse(&text) {
            return self.alert(error.to_string());
        }
        for &(name, _) in changes {
            self.effects.push(Effect::SetOption {
                name: name.into(),
                value: text.get(name).map(Into::into),
            });
        }
    }

    /// Writes a board into `size`, `pins` and `blocked`.
    pub fn set_board(&mut self, board: &Board) {
        let (pins, blocked) = (squares_text(&board.pins()), squares_text(&board.blocked()));
        self.set_options(&[
            ("size", &board.size().to_string()),
            ("pins", &pins),
            ("blocked", &blocked),
        ]);
    }
}
