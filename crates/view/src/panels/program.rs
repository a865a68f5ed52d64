//! The `code` and `state` panels of a learner's program.

use super::panel;
use crate::markup::{Node, el};
use crate::playback::Recording;
use crate::say;
use crate::words::Words;

/// A runaway recursion has thousands.
const MOST_CALLS: usize = 40;
/// Of what was printed, this many of the latest characters are shown.
const MOST_PRINTED: usize = 4000;
/// A log has thousands of lines, so only those near the current one are listed.
const LINES_AROUND: usize = 40;

/// For exports. On the page, the editor has this job.
pub(super) fn code(recording: &Recording, position: u64, words: Words) -> Node {
    let (current, mut listing) = (recording.line_at(position), el("div.listing"));
    for (number, line) in (1usize..).zip(recording.source.lines()) {
        if number.abs_diff(current) <= LINES_AROUND {
            let code = line.trim_ascii_start();
            let node =
                el("div.line").attr("style", &format!("--indent:{}", line.len() - code.len()));
            listing.push(node.attr_if(number == current, "aria-current", "step").text(code));
        }
    }
    panel("code", &say!(words, "code-title"), &words.named("method", "program")).child(listing)
}

/// The open calls, the newest first, and what has been printed so far.
pub(super) fn state(recording: &Recording, position: u64, words: Words) -> Node {
    let mut calls = el("div.working").scrollable(&say!(words, "program-calls"));
    let mut open = recording.calls_at(position);
    for (index, call) in open.by_ref().take(MOST_CALLS).enumerate() {
        calls.push(el("p.call").class_if(index == 0, "now").text(call));
    }
    match open.count() {
        0 if calls.children().is_empty() => {
            calls.push(el("p.empty").text(&say!(words, "program-no-calls")));
        }
        0 => {}
        count => calls.push(el("p.empty").text(&say!(words, "program-more-calls", count))),
    }
    let printed = say!(words, "program-printed");
    panel("state", &say!(words, "program-calls"), "")
        .child(calls)
        .child(el("p.title").child(el("b").text(&printed)))
        .child(el("div.printed").scrollable(&printed).child(output(recording, position, words)))
}

fn output(recording: &Recording, position: u64, words: Words) -> Node {
    let all = recording.printed_by(position);
    if all.is_empty() {
        return el("p.empty").text(&say!(words, "program-nothing-printed"));
    }
    let (hidden, shown) = all.split_at(all.len().saturating_sub(MOST_PRINTED));
    let text = without_terminal_codes(&String::from_utf16_lossy(shown));
    let ellipsis = (!hidden.is_empty()).then_some("…");
    let lines = ellipsis.into_iter().chain(text.lines());
    lines.fold(el("div"), |block, line| block.child(el("p").text(line)))
}

/// Leaves out what only a terminal acts on, such as `ESC [ 31 m` for red, or the bell.
fn without_terminal_codes(printed: &str) -> String {
    let (mut text, mut letters) = (String::new(), printed.chars());
    while let Some(letter) = letters.next() {
        if letter == '\x1b' && letters.as_str().starts_with('[') {
            letters.by_ref().skip(1).find(|last| ('@'..='~').contains(last));
        } else if letter >= ' ' || matches!(letter, '\n' | '\t') {
            text.push(letter);
        }
    }
    text
}
