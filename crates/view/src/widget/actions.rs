//! What the controls do.

use nqueens_core::options::OptionName;

use super::Widget;
use super::context::Notice;
use crate::action::Action;
use crate::host::Effect;
use crate::markup::Node;
use crate::playback::Command;

impl Widget {
    /// A control of the widget's markup was used. A select, slider or field gives its `value`.
    pub fn handle_control(&mut self, control: &Node, value: &str) {
        if let Some(action) = control.binding().and_then(|binding| binding.action(value)) {
            self.handle_action(action);
        }
    }

    /// The reader clicked where there is no control.
    pub fn handle_idle_click(&mut self) {
        self.handle_action(Action::Dismiss);
    }

    fn handle_action(&mut self, action: Action) {
        let open_menu = self.cx.menu;
        self.note_reader();
        match action {
            Action::Navigate(command) => _ = self.handle_command(command),
            Action::Choose(name, value) => {
                self.cx.menu = open_menu;
                self.choose_option(name, &value);
            }
            Action::LeaveOut(name) => self.cx.request(Effect::set_option(name, None)),
            Action::Remember(key, text) => self.cx.remember(key, text),
            Action::StartRun(changes) => self.cx.start_run(changes),
            Action::NewSeed => {
                let seed = self.cx.settings.options.seed.wrapping_add(1);
                self.choose_option(OptionName::Seed, &seed.to_string());
            }
            Action::RemovePins => {
                let names = [OptionName::Pins, OptionName::Blocked, OptionName::Givens];
                self.cx.start_run(&names.map(|name| (name, "")));
            }
            Action::StartFrom(typed) => {
                self.cx.menu = open_menu;
                self.cx.start_from(&typed);
            }
            Action::Skip(landmark, forwards) => {
                self.cx.set_landmark(landmark);
                self.handle_command(Command::Skip(landmark, forwards));
            }
            Action::ToggleMenu(menu) => self.cx.menu = (open_menu != Some(menu)).then_some(menu),
            Action::Dismiss => {}
            Action::Fullscreen => self.cx.request(Effect::Fullscreen),
            Action::Export => self.open_export_dialog(),
            // A press that closes a menu must not cost the reader a question.
            _ if open_menu.is_some() && action.is_answer() => {}
            _ => _ = self.with_mode(|mode, cx| mode.handle_action(action, cx)),
        }
    }

    /// Shows a message from the host, such as that a copy has been made.
    pub fn notify(&mut self, text: &str, is_alert: bool) {
        self.cx.notice = Some(Notice { text: text.into(), is_alert });
        if !is_alert {
            self.announcer.say(text.into());
        }
    }

    /// The reader is here, so an old notice goes, and so does an open menu.
    pub(super) fn note_reader(&mut self) {
        self.announcer.is_attended = true;
        (self.cx.notice, self.cx.menu) = (None, None);
    }

    fn choose_option(&mut self, name: OptionName, value: &str) {
        if self.error.is_none() {
            return self.cx.choose(name, value);
        }
        // The last right options say nothing about the wrong ones, so just pass the choice on.
        for (name, value) in
            [(name, Some(value)), (OptionName::At, None), (OptionName::Until, None)]
        {
            self.cx.request(Effect::set_option(name, value));
        }
    }
}
