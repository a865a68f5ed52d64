//! The scrubber, the playback buttons and the speed slider.

use nqueens_core::internals::{Measure, decimal_text, grouped};

use super::{Icon, button, choice, icon_button, select};
use crate::context::Context;
use crate::markup::{Node, el, nothing};
use crate::playback::{LANDMARKS, Reel};
use crate::words::abridged;

/// The slider's stops, in events a second. Each is about twice the last, and then flat out.
const SPEEDS: [f64; 22] = [
    0.25,
    0.5,
    1.0,
    2.0,
    4.0,
    8.0,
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

/// The `speed` option for a stop of the slider.
pub(crate) fn speed_at(stop: usize) -> String {
    match SPEEDS.get(stop) {
        Some(&speed) if speed.is_finite() => decimal_text(speed, 2),
        _ => "max".into(),
    }
}

pub(crate) fn speed_slider(cx: &Context) -> Node {
    let speed = cx.settings.speed;
    let stop = SPEEDS.iter().position(|&stop| stop >= speed).unwrap_or_default();
    let (short, spoken) = match speed {
        1e6.. => ("max".into(), "flat out".into()),
        _ => (abridged(speed) + "/s", format!("{} events a second", decimal_text(speed, 2))),
    };
    let slider = slider("Speed", "speed", stop as u64, SPEEDS.len() as u64 - 1, &spoken);
    let reading = el("span.reading").attr("aria-hidden", "true").text(&short);
    el("div.speed")
        .child(el("span").attr("aria-hidden", "true").text("Speed"))
        .child(slider)
        .child(reading)
}

/// The scrubber and the buttons. `extra` ends the row; without it, the skips do.
pub(crate) fn transport(cx: &Context, reel: &dyn Reel, extra: Option<Node>) -> Node {
    if !cx.has_controls() {
        return nothing();
    }
    let is_seeking = cx.player.goal.is_some();
    let play = match () {
        () if is_seeking => button("Cancel", "pause"),
        () if cx.player.is_playing => button("Pause", "pause"),
        () => button("Play", "play"),
    };
    let main = el("div.group")
        .child(button("Reset", "reset"))
        .child(button("Back", "back").idle_if(reel.position() == 0))
        .child(play.class("primary"))
        .child(button("Step", "step").idle_if(reel.is_done()));
    let extra = if cx.has_full_controls() { extra.unwrap_or_else(|| skips(cx)) } else { nothing() };
    let buttons = el("div.row").child(main).child(extra);
    el("div.controls").attr("part", "controls").child(scrubber(cx, reel)).child(buttons)
}

pub(crate) fn progress_bar(name: &str, fraction: f64) -> Node {
    el("progress").label(name).attr("max", "1000").attr("value", &decimal_text(fraction * 1e3, 0))
}

fn skips(cx: &Context) -> Node {
    let (_, noun, _) = LANDMARKS[cx.landmark];
    let mut kinds = select("Skip to", "landmark", &cx.landmark.to_string());
    for (index, (_, noun, _)) in LANDMARKS.iter().enumerate() {
        kinds.push(choice(&index.to_string(), &format!("Skip: {noun}")));
    }
    el("div.group")
        .child(icon_button(Icon::SkipBack, &format!("Previous {noun}"), "skip-back"))
        .child(kinds)
        .child(icon_button(Icon::Skip, &format!("Next {noun}"), "skip"))
}

/// Where the run's length is out of reach, the scrubber covers what has been explored.
fn scrubber(cx: &Context, reel: &dyn Reel) -> Node {
    let reach = reel.reach();
    // The thumb stays where it was put while the search catches up.
    let wanted =
        cx.player.goal.filter(|goal| goal.measure == Measure::Events).map(|goal| goal.count);
    let position = wanted.unwrap_or(reel.position()).min(reach);
    let spoken = format!(
        "{} of {}{}",
        grouped(position),
        grouped(reach),
        if reel.end().is_some() { "" } else { " explored" }
    );

    let mut ticks = String::new();
    let mut last = None;
    for &mark in reel.marks() {
        let thousandths = (mark as f64 / reach as f64 * 1e3) as u32;
        if last.replace(thousandths) != Some(thousandths) {
            ticks += &format!("M{thousandths} 0v1");
        }
    }
    let marks = el("svg.marks")
        .attr("viewBox", "0 0 1000 1")
        .attr("preserveAspectRatio", "none")
        .attr("aria-hidden", "true")
        .class_if(reel.marks().len() > 40, "dense")
        .child(el("path").attr("d", &ticks));
    el("div.scrubber").child(marks).child(slider("Position", "seek", position, reach, &spoken))
}

fn slider(name: &str, action: &str, value: u64, most: u64, spoken: &str) -> Node {
    let filled = decimal_text(value as f64 / most.max(1) as f64, 3);
    el("input")
        .attr("type", "range")
        .label(name)
        .action(action)
        .attr("min", "0")
        .attr("max", &most.to_string())
        .attr("value", &value.to_string())
        .attr("aria-valuetext", spoken)
        .attr("style", &format!("--filled:{filled}"))
}
