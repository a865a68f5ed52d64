//! Leaving another mode to watch a search. A figure has no Back button, so it offers a way back.

use nqueens_core::options::OptionName::{self, *};

use super::Context;
use crate::action::Action;
use crate::controls::button;
use crate::markup::{Node, nothing};
use crate::say;
use crate::settings::{ModeName, Place};

/// What the way back restores. The reader's speed, theme and notation stay as they now are.
const RESTORED: [OptionName; 8] = [Mode, Size, Algorithm, Stop, Pins, Blocked, Givens, Start];

impl Context {
    /// Goes to `watch`, with these changes.
    pub fn watch(&mut self, changes: &[(OptionName, &str)]) {
        self.origin = (self.settings.place != Place::Site).then(|| self.settings.clone());
        self.start_run(&[changes, &[(Mode, "watch")]].concat());
    }

    /// Goes to a mode: as it was left, if the reader came from there.
    pub(super) fn choose_mode(&mut self, mode: &str) {
        match self.origin.take().filter(|origin| origin.mode.id() == mode) {
            Some(origin) => {
                self.start_run(&RESTORED.map(|name| (name, origin.text.get(name).unwrap_or(""))));
            }
            // There `size` is the largest to count.
            None if mode == "counts" => self.start_run(&[(Mode, mode), (Size, "")]),
            None => self.start_run(&[(Mode, mode)]),
        }
    }

    pub(super) fn way_back(&self) -> Node {
        let (text, mode) = match self.origin.as_ref().map(|origin| origin.mode) {
            _ if self.settings.mode != ModeName::Watch => return nothing(),
            Some(mode @ ModeName::Counts) => (say!(self.words(), "counts-return"), mode),
            Some(mode) => (say!(self.words(), "game-return"), mode),
            None => return nothing(),
        };
        button(&text, Action::Choose(Mode, mode.id().into())).class("way-back").once()
    }
}
