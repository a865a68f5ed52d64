//! The `code` panel: the method as pseudocode or as a real program, with the current line marked.

mod line;
mod program;
mod tokens;

use nqueens_core::options::OptionName;

use super::{PanelAction, panel};
use crate::action::Binding;
use crate::controls::{button, choice, select};
use crate::host::Effect;
use crate::markup::{Node, el, nothing};
use crate::playback::Run;
use crate::say;
use crate::settings::{PanelChoice, Place};
use crate::widget::Context;
use crate::words::Words;
use line::{Line, Marks};
use program::{LANGUAGES, Program};

/// What can be done with the program that is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CodeAction {
    Copy,
    /// Opens it in `mode="program"`.
    Open,
}

pub(super) fn markup(run: &Run, cx: &Context) -> Node {
    let (words, method) = (cx.words(), &run.description);
    let program = Program::of(method, cx.settings());
    let (text, name, caveats) = match &program {
        Some(program) => {
            (program.tagged.clone(), program.language.name.into(), program.caveats(method, words))
        }
        None => (words.pseudocode(method.id), say!(words, "code-pseudocode"), String::new()),
    };
    let lines: Vec<Line> = text.lines().map(Line::of).collect();
    let marks = Marks::of(run.search(), method, &lines);
    let mut listing = el("div.listing").class_if(program.is_some(), "real").scrollable(&name);
    for line in &lines {
        listing.push(line_markup(line, &marks, program.is_some(), words));
    }
    let is_alone = cx.settings().panels == PanelChoice { code: true, ..PanelChoice::default() };
    panel("code", &say!(words, "code-title"), &method.name(words))
        .attr("part", "code")
        .class_if(is_alone, "alone")
        .child(if cx.has_controls() { tools(program.as_ref(), cx) } else { nothing() })
        .child(if caveats.is_empty() { nothing() } else { el("p.caveats").text(&caveats) })
        .child(listing)
}

pub(super) fn handle_action(action: CodeAction, run: &Run, cx: &mut Context) {
    let Some(program) = Program::of(&run.description, cx.settings()) else { return };
    let text = program.source();
    match action {
        CodeAction::Copy => cx.request(Effect::Copy { text }),
        CodeAction::Open => cx.start_run(&[
            (OptionName::Mode, "program"),
            (OptionName::Language, program.language.id),
            (OptionName::Source, &text),
        ]),
    }
}

fn tools(program: Option<&Program>, cx: &Context) -> Node {
    let words = cx.words();
    let chosen = program.map_or("pseudocode", |program| program.wanted.id);
    let mut switch =
        select(&say!(words, "code-language"), Binding::Option(OptionName::Language), chosen)
            .child(choice("pseudocode", &say!(words, "code-pseudocode")));
    for language in LANGUAGES {
        switch.push(choice(language.id, language.name));
    }
    // An author's page may not serve the lab, and has no way back to its figure.
    let can_open = cx.settings().place == Place::Site && program.is_some();
    let open = can_open.then(|| {
        let in_full = say!(words, "code-open-in-full");
        let open = button(&say!(words, "code-open"), PanelAction::Code(CodeAction::Open));
        open.label(&in_full).attr("title", &in_full)
    });
    let copy =
        program.map(|_| button(&say!(words, "code-copy"), PanelAction::Code(CodeAction::Copy)));
    // The switch comes last, so that it stays put as the buttons come and go.
    el("div.group")
        .child(open.unwrap_or_else(nothing))
        .child(copy.unwrap_or_else(nothing))
        .child(switch)
}

fn line_markup(line: &Line, marks: &Marks, is_coloured: bool, words: Words) -> Node {
    let code = line.code.trim_ascii_start();
    let (is_calling, is_returning) = (marks.is_calling(line), marks.is_returning(line));
    let node = el("div.line")
        .attr("style", &format!("--indent:{}", line.code.len() - code.len()))
        .class_if(marks.has_run(line), "ran")
        .attr_if(marks.is_current(line) || is_calling || is_returning, "aria-current", "step");
    let mut node = if is_coloured { tokens::coloured(node, code) } else { node.text(code) };
    if line.has("bug") {
        node.push(el("span.bug").text(&say!(words, "code-bug")));
    }
    if line.recurses() {
        // Both are always there, one over the other, so that showing one never rewraps the line.
        let badge = |text: String, is_shown| el("span").class_if(is_shown, "shown").text(&text);
        let call = badge(say!(words, "code-call"), is_calling);
        let back = badge(say!(words, "code-return"), is_returning);
        node.push(el("span.flow").child(call).child(back));
    }
    node
}
