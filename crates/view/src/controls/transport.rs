//! The scrubber, the playback buttons and the speed slider.

use nqueens_core::options::OptionName;
use nqueens_core::timeline::{Goal, Measure};

use super::menus::opener;
use super::{Menu, button, switch};
use crate::action::{Action, Binding};
use crate::markup::{Node, el, nothing};
use crate::playback::{Command, LANDMARK_IDS, LANDMARKS, Seekable, is_at_stop};
use crate::say;
use crate::widget::Context;
use crate::words::{decimal, rounded};

/// The slider's stops, in steps a second. Each is about twice the last, and then flat out.
const SPEEDS: [f64; 22] = [
    0.25,
    0.5,
    1.0,
    2.0,
    4.0,
    6.0,
    15.0,
    30.0,
    60.0,
    125.0,
    250.0,
    500.0,
    1e3,
    2e3,
    4e3,
    8e3,
    15e3,
    30e3,
    60e3,
    125e3,
    250e3,
    f64::INFINITY,
];

/// Chooses the speed at a stop of the slider.
fn choose_speed(stop: u64) -> Action {
    let speed = SPEEDS.get(stop as usize).filter(|speed| speed.is_finite());
    Action::Choose(
        OptionName::Speed,
        speed.map_or("max".into(), |&speed| rounded(speed, 2).to_string()),
    )
}

fn speed_slider(cx: &Context) -> Node {
    let (speed, words) = (cx.settings().speed, cx.words());
    let stop = SPEEDS.iter().position(|&stop| stop >= speed).unwrap_or_default();
    let (short, spoken) = match speed {
        1e6.. => (say!(words, "speed-max"), say!(words, "speed-max-spoken")),
        _ => (
            say!(words, "speed-reading", speed = words.abridged(speed)),
            say!(words, "speed-spoken", speed = decimal(speed, 2)),
        ),
    };
    let name = words.named("option", OptionName::Speed.id());
    let caption = el("p").attr("aria-hidden", "true").text(&name).child(el("b").text(&short));
    el("div.speed").child(caption).child(slider(
        &name,
        choose_speed,
        stop as u64,
        SPEEDS.len() as u64 - 1,
        &spoken,
    ))
}

/// The scrubber and the buttons. `extra` takes the place of the skips.
pub(crate) fn transport(cx: &Context, seekable: &dyn Seekable, extra: Option<Node>) -> Node {
    if !cx.has_controls() {
        return nothing();
    }
    let words = cx.words();
    let is_spent = cx.player().opens_at_stop(seekable, cx.settings());
    let reset = if is_spent { Command::Seek(Goal::position(0)) } else { Command::Reset };
    let play = match cx.player().goal() {
        Some(_) => button(&say!(words, "cancel"), Command::Pause).once(),
        None if cx.player().is_playing() => button(&say!(words, "pause"), Command::Pause),
        None if is_spent && seekable.position() > 0 && is_at_stop(seekable, cx.settings()) => {
            button(&say!(words, "replay"), Command::Play)
        }
        None => button(&say!(words, "play"), Command::Play),
    };
    let steps = el("div.steps")
        .child(button(&say!(words, "back"), Command::Previous).idle_if(seekable.position() == 0))
        .child(button(&say!(words, "step"), Command::Next).idle_if(seekable.is_done()));
    let main = el("div.group")
        .child(button(&say!(words, "reset"), reset))
        .child(steps)
        .child(play.class("primary"));
    let mut track = el("div.track").child(scrubber(cx, seekable));
    let mut buttons = el("div.row").child(main.class("main"));
    if cx.has_full_controls() {
        buttons = buttons.child(extra.unwrap_or_else(|| skips(cx))).child(speed_slider(cx));
        track.push(if seekable.run().is_some() { steps_switch(cx) } else { nothing() });
    }
    el("div.controls").attr("part", "controls").child(track).child(buttons)
}

/// Sets `steps`. A comparison has its clock for that.
fn steps_switch(cx: &Context) -> Node {
    let is_on = cx.settings().steps == Measure::Changes;
    let action = Action::Choose(OptionName::Steps, if is_on { "" } else { "queens" }.into());
    switch(&say!(cx.words(), "steps-queens"), is_on, action)
        .attr("title", &say!(cx.words(), "steps-queens-help"))
}

pub(crate) fn progress_bar(name: &str, fraction: f64) -> Node {
    let value = rounded(fraction * 1e3, 0).to_string();
    el("progress").label(name).attr("max", "1000").attr("value", &value)
}

/// A button for the next landmark of the kind last chosen, and a menu of the other skips.
fn skips(cx: &Context) -> Node {
    let index = LANDMARKS.iter().position(|&landmark| landmark == cx.landmark());
    el("div.split").child(skip(index.unwrap_or_default(), true, cx)).child(opener(Menu::Skips, cx))
}

pub(super) fn skips_menu(cx: &Context) -> Node {
    let both = |menu: Node, index| menu.child(skip(index, false, cx)).child(skip(index, true, cx));
    (0..LANDMARKS.len()).fold(el("div.menu").class("skips"), both)
}

fn skip(landmark: usize, forwards: bool, cx: &Context) -> Node {
    let kind = LANDMARK_IDS[landmark];
    let text = match forwards {
        true => say!(cx.words(), "skip-next", kind),
        false => say!(cx.words(), "skip-previous", kind),
    };
    button(&text, Action::Skip(LANDMARKS[landmark], forwards))
}

/// Where the run's length is out of reach, the scrubber covers what has been explored.
fn scrubber(cx: &Context, seekable: &dyn Seekable) -> Node {
    let reach = seekable.reach();
    // The thumb stays where it was put while the search catches up.
    let wanted =
        cx.player().goal().filter(|goal| goal.measure == Measure::Events).map(|goal| goal.count);
    let position = wanted.unwrap_or(seekable.position()).min(reach);
    let spoken =
        say!(cx.words(), "position-spoken", position, reach, whole = seekable.end().is_some());

    let mut ticks = String::new();
    let mut last = None;
    for &mark in seekable.marks() {
        let thousandths = (mark as f64 / reach as f64 * 1e3) as u32;
        if last.replace(thousandths) != Some(thousandths) {
            ticks += &format!("M{thousandths} 0v1");
        }
    }
    let marks = el("svg.marks")
        .attr("viewBox", "0 0 1000 1")
        .attr("preserveAspectRatio", "none")
        .attr("aria-hidden", "true")
        .class_if(seekable.marks().len() > 40, "dense")
        .child(el("path").attr("d", &ticks));
    let seek = |position| Command::Seek(Goal::position(position)).into();
    let slider = slider(&say!(cx.words(), "position"), seek, position, reach, &spoken);
    el("div.scrubber").child(marks).child(slider)
}

fn slider(name: &str, action: fn(u64) -> Action, value: u64, most: u64, spoken: &str) -> Node {
    let filled = rounded(value as f64 / most.max(1) as f64, 3);
    el("input")
        .attr("type", "range")
        .label(name)
        .bind(Binding::Number(action))
        .attr("min", "0")
        .attr("max", &most.to_string())
        .attr("value", &value.to_string())
        .attr("aria-valuetext", spoken)
        .attr("style", &format!("--filled:{filled}"))
}
