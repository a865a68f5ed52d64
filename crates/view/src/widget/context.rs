//! What a mode may read of the widget, and what it may ask of it.

use std::rc::Rc;

use nqueens_core::options::{OptionName, squares_text};
use nqueens_core::{Board, Landmark, Square};

use super::announcer::renew;
use super::memory::Memory;
use crate::board::Cursor;
use crate::controls::Menu;
use crate::host::{Effect, Job};
use crate::playback::{Command, LANDMARK_IDS, LANDMARKS, Player, Recording, landmark_named};
use crate::settings::{Controls, Settings};
use crate::words::{Catalogue, Naming, Words};

/// Only the widget changes these fields. A mode reads them, and queues requests.
pub(crate) struct Context {
    /// The last options that were right.
    pub(super) settings: Settings,
    pub(super) catalogue: &'static dyn Catalogue,
    pub(super) player: Player,
    pub(super) cursor: Cursor,
    pub(super) menu: Option<Menu>,
    pub(super) notice: Option<Notice>,
    /// The last alert, even after it has gone.
    last_alert: String,
    /// The figure as it was when the reader left another mode to watch a search.
    pub(super) origin: Option<Settings>,
    /// The last run of the learner's program.
    pub(super) recording: Option<Rc<Recording>>,
    pub(super) memory: Memory,
    pub(super) commands: Vec<Command>,
    pub(super) effects: Vec<Effect>,
}

/// A message that stays until the reader next does something.
pub(super) struct Notice {
    pub text: String,
    pub is_alert: bool,
}

impl Context {
    pub(super) fn new(settings: Settings, catalogue: &'static dyn Catalogue) -> Self {
        Self {
            settings,
            catalogue,
            player: Player::default(),
            cursor: Cursor::default(),
            menu: None,
            notice: None,
            last_alert: String::new(),
            origin: None,
            recording: None,
            memory: Memory::new(),
            commands: Vec::new(),
            effects: Vec::new(),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn naming(&self) -> Naming {
        self.settings.naming
    }

    pub fn words(&self) -> Words {
        Words::new(self.catalogue, self.naming())
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn recording(&self) -> Option<Rc<Recording>> {
        self.recording.clone()
    }

    pub fn cursor(&self) -> &Cursor {
        &self.cursor
    }

    pub fn is_open(&self, menu: Menu) -> bool {
        self.menu == Some(menu)
    }

    /// What the skip buttons go to.
    pub fn landmark(&self) -> Landmark {
        landmark_named(self.recall("skip")).unwrap_or(Landmark::Solution)
    }

    pub(super) fn set_landmark(&mut self, landmark: Landmark) {
        let index = LANDMARKS.iter().position(|&other| other == landmark).unwrap_or_default();
        self.remember("skip", LANDMARK_IDS[index]);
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

    /// Asks the player to move, as soon as the mode has returned.
    pub fn navigate(&mut self, command: Command) {
        self.commands.push(command);
    }

    /// Asks the host for something.
    pub fn request(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Asks the host to drop any job that is running, and to start this one.
    pub fn start_job(&mut self, job: Job) {
        self.request(Effect::Run { job: Some(job) });
    }

    pub fn stop_job(&mut self) {
        self.request(Effect::Run { job: None });
    }

    pub fn alert(&mut self, text: String) {
        renew(&mut self.last_alert, text);
        self.notice = Some(Notice { text: self.last_alert.clone(), is_alert: true });
    }

    /// Asks the host to change some options; an empty value removes one. If the result would be
    /// wrong, nothing changes and the reader is told why.
    pub fn set_options(&mut self, changes: &[(OptionName, &str)]) {
        let mut text = self.settings.text.clone();
        for &(name, value) in changes {
            text.set(name, Some(value).filter(|value| !value.is_empty()));
        }
        if let Err(error) = Settings::parse(&text, self.settings.place) {
            return self.alert(self.words().refusal(&error));
        }
        for &(name, _) in changes {
            self.request(Effect::set_option(name, text.get(name)));
        }
    }

    /// The same, for changes that start another run, in which a position would mean nothing.
    pub fn start_run(&mut self, changes: &[(OptionName, &str)]) {
        use OptionName::{At, Until, View};
        self.set_options(&[changes, &[(At, ""), (Until, ""), (View, "")]].concat());
    }

    /// Writes a board into `size`, `pins`, `blocked` and `givens`.
    pub fn set_board(&mut self, board: &Board, givens: &[Square]) {
        self.set_options(&[
            (OptionName::Size, &board.size().to_string()),
            (OptionName::Pins, &squares_text(&board.pins())),
            (OptionName::Blocked, &squares_text(&board.blocked())),
            (OptionName::Givens, &squares_text(givens)),
        ]);
    }
}
