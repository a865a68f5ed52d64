//! The Settings menu: the less common options.

use nqueens_core::Options;
use nqueens_core::options::OptionName;

use super::{button, word_select};
use crate::action::{Action, Binding};
use crate::markup::{Node, el};
use crate::modes::quiz_buttons;
use crate::say;
use crate::settings::ModeName;
use crate::widget::Context;
use crate::words::digits;

/// One method with and without minimum remaining values, on a board where that tells.
const RACE: &[(OptionName, &str)] = &[
    (OptionName::Size, "16"),
    (OptionName::Algorithm, "forward-checking"),
    (OptionName::Versus, "forward-checking"),
    (OptionName::Order, ""),
    (OptionName::VersusOrder, "fewest-first"),
    (OptionName::Stop, "first"),
];

pub(super) fn menu(cx: &Context) -> Node {
    let (runs, words, mut menu) = (cx.settings().runs(), cx.words(), el("div.menu"));
    if cx.settings().mode == ModeName::Predict {
        menu.push(quiz_buttons(cx));
    }
    let is_program = cx.settings().mode == ModeName::Program;
    if runs.len() == 1 || is_program {
        menu.push(panel_switches(cx));
    }
    let user_of = |name| runs.iter().position(|run| run.algorithm.method().takes(name));
    // Beside a local search, the other method stops at its first solution too.
    if user_of(OptionName::Stop).is_some() && user_of(OptionName::Seed).is_none() {
        menu.push(word_field(OptionName::Stop, cx));
    }
    for (run, name) in runs.iter().zip([OptionName::Order, OptionName::VersusOrder]) {
        if run.algorithm.method().takes(OptionName::Order) {
            menu.push(field(name, word_select(name, name.words()[run.order as usize], words), cx));
        }
    }
    if runs.len() == 2 && runs[0].order == runs[1].order && runs[0].board.is_plain() {
        menu.push(button(&say!(words, "race-fewest"), Action::StartRun(RACE)));
    }
    if let Some(user) = user_of(OptionName::Start) {
        menu.push(start_field(&runs[user], cx));
    }
    for (index, run) in runs.iter().enumerate() {
        for (name, value) in run.numbers() {
            // The seed also picks a quiz's questions, whatever the method.
            let picks_questions =
                name == OptionName::Seed && cx.settings().mode == ModeName::Predict;
            if user_of(name) == Some(index) || picks_questions {
                let value = if picks_questions { cx.settings().options.seed.into() } else { value };
                let input = text_input(&words.editable(value), Binding::Option(name));
                menu.push(field(name, input.attr("inputmode", "decimal"), cx));
            }
        }
    }
    if !matches!(cx.settings().mode, ModeName::Counts | ModeName::Giant) {
        menu.push(word_field(OptionName::Labels, cx));
        // A program is shown the way that it fills its own board.
        if !is_program {
            menu.push(word_field(OptionName::Fill, cx));
        }
    }
    menu.push(word_field(OptionName::Theme, cx));
    if !runs.is_empty() && !cx.settings().options.board.is_plain() {
        let edit = Action::Choose(OptionName::Mode, "play".into());
        menu.push(button(&say!(words, "edit-pins"), edit));
        menu.push(button(&say!(words, "remove-pins"), Action::RemovePins));
    }
    menu
}

fn panel_switches(cx: &Context) -> Node {
    let (words, shown) = (cx.words(), cx.settings().panels);
    let caption = words.named("option", OptionName::Panels.id());
    let mut switches = el("div.switches").attr("role", "group").label(&caption);
    for (index, id) in OptionName::Panels.words().iter().enumerate() {
        if cx.settings().usual_site_panels().flags()[index] || shown.flags()[index] {
            let action = Action::Choose(OptionName::Panels, shown.toggled(index));
            let name = words.named("option-panels", id);
            switches.push(button(&name, action).state("aria-pressed", shown.flags()[index]));
        }
    }
    el("div.field").text(&caption).child(switches)
}

/// A local search's first board, in the reader's notation. Several are shorter as digits.
fn start_field(run: &Options, cx: &Context) -> Node {
    let as_digits = !run.more_starts.is_empty() && run.board.size() <= 9;
    let mut boards = Vec::new();
    for rows in run.starts() {
        let labels: Vec<String> = rows.iter().map(|&row| cx.naming().row_label(row)).collect();
        boards.push(if as_digits { digits(rows) } else { labels.join(" ") });
    }
    let input = text_input(&boards.join("; "), Binding::Text(Action::StartFrom));
    field(OptionName::Start, input.attr("placeholder", &say!(cx.words(), "start-random")), cx)
}

fn word_field(name: OptionName, cx: &Context) -> Node {
    let chosen = cx.settings().text.choice(name, name.words()).unwrap_or_default();
    field(name, word_select(name, chosen, cx.words()), cx)
}

fn text_input(value: &str, binding: Binding) -> Node {
    el("input").attr("type", "text").attr("value", value).bind(binding)
}

fn field(name: OptionName, control: Node, cx: &Context) -> Node {
    el("label.field").text(&cx.words().named("option", name.id())).child(control)
}
