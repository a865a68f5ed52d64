//! Any query string is either refused by name, or gives a widget that can be stepped and shown.

#![no_main]

use libfuzzer_sys::fuzz_target;
use nqueens_core::internals::TextOptions;
use nqueens_view::{Command, Frame, Settings, Widget};

fuzz_target!(|query: &str| {
    let mut text = TextOptions::default();
    for pair in query.split('&') {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        text.set(name, Some(value));
    }
    match Settings::parse(&text) {
        Ok(_) => exercise(&text),
        Err(error) => assert!(error.to_string().starts_with(error.option())),
    }
});

fn exercise(text: &TextOptions) {
    let mut widget = Widget::new(text).unwrap();
    assert_eq!(widget.fault(), None, "options that parse must also start");
    for command in [Command::Play, Command::Step, Command::Step, Command::Back] {
        // With no time to spare a frame does one slice of work, however far off `at` is.
        widget.tick(&mut Frame {
            elapsed: 16.0,
            allowance: 0.0,
            has_time: &mut || false,
            is_visible: true,
            reduces_motion: false,
        });
        widget.obey(command);
        widget.take_effects();
    }
    widget.state();
    widget.markup();
    widget.to_svg(&|_| None);
}
