//! The toolbar, and its two menus: the less common options, and ways to take a board away.

use nqueens_core::internals::{decimal_text, squares_text};
use nqueens_core::{Options, Square};

use super::{Icon, button, choice, icon_button, select};
use crate::context::Context;
use crate::markup::{Node, el, nothing};
use crate::settings::ModeName;

/// An option, its caption, and its values with their captions. The first is the default.
type Choices = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

const STOP: Choices =
    ("stop", "Stop", &[("all", "after every solution"), ("first", "at the first solution")]);
const ORDER: Choices =
    ("order", "Order", &[("in-order", "in order"), ("fewest-first", "fewest left first")]);
const LABELS: Choices =
    ("labels", "Labels", &[("0", "from 0"), ("1", "from 1"), ("chess", "as in chess")]);
const FILL: Choices = ("fill", "Fill", &[("columns", "column by column"), ("rows", "row by row")]);
const THEME: Choices =
    ("theme", "Theme", &[("auto", "automatic"), ("light", "light"), ("dark", "dark")]);

/// `choosers` are the mode's own selects; `speed` is its slider, if it has one.
pub(crate) fn toolbar(cx: &Context, choosers: Node, speed: Node) -> Node {
    if !cx.has_full_controls() {
        return nothing();
    }
    let has_board = !matches!(cx.settings.mode, ModeName::Counts | ModeName::Giant);
    let tools = el("div.group")
        .child(menu(cx, Icon::Settings, "Settings", &|| settings_menu(cx, has_board)))
        .child(menu(cx, Icon::Save, "Export", &|| export_menu(cx, has_board)))
        .child(icon_button(Icon::Fullscreen, "Fullscreen", "fullscreen"));
    el("div.toolbar").child(choosers).child(el("div.tools").child(speed).child(tools))
}

fn menu(cx: &Context, icon: Icon, name: &str, contents: &dyn Fn() -> Node) -> Node {
    let is_open = cx.menu == name;
    let opener = icon_button(icon, name, &format!("menu {name}")).state("aria-expanded", is_open);
    el("div.opener").child(opener).child(if is_open {
        contents().attr("role", "group").label(name)
    } else {
        nothing()
    })
}

fn settings_menu(cx: &Context, has_board: bool) -> Node {
    let (runs, mut menu) = (cx.settings.runs(), el("div.menu"));
    let user_of = |name: &str| runs.iter().find(|run| run.algorithm.method().takes(name));
    // Beside a local search, the other method stops at its first solution too.
    if user_of("stop").is_some() && user_of("seed").is_none() {
        menu.push(choice_field(cx, STOP));
    }
    if user_of("order").is_some() {
        menu.push(choice_field(cx, ORDER));
    }
    for caption in
        ["Seed", "Sideways", "Restarts", "Temperature", "Cooling", "Population", "Mutation"]
    {
        let name = caption.to_ascii_lowercase();
        if let Some(options) = user_of(&name) {
            let value = decimal_text(number_of(&name, options), 6);
            let input =
                el("input").attr("type", "text").attr("inputmode", "decimal").attr("value", &value);
            menu.push(el("label").text(caption).child(input.action(&format!("set {name}"))));
        }
    }
    if has_board {
        menu.push(choice_field(cx, LABELS));
        menu.push(choice_field(cx, FILL));
    }
    menu.push(choice_field(cx, THEME));
    if !runs.is_empty() && !cx.settings.options.board.is_plain() {
        menu.push(button("Edit the pins by hand", "set mode play"));
        menu.push(button("Remove pins and blocks", "unpin"));
    }
    menu
}

fn choice_field(cx: &Context, (name, caption, values): Choices) -> Node {
    let chosen = cx.settings.text.get(name).unwrap_or(values[0].0).to_ascii_lowercase();
    let mut choices = select(caption, &format!("set {name}"), &chosen);
    for (value, text) in values {
        choices.push(choice(value, text));
    }
    el("label").text(caption).child(choices)
}

fn number_of(name: &str, options: &Options) -> f64 {
    match name {
        "seed" => options.seed.into(),
        "sideways" => options.sideways.into(),
        "restarts" => options.restarts.unwrap_or(options.algorithm.method().restarts).into(),
        "temperature" => options.temperature,
        "cooling" => options.cooling,
        "population" => options.population.into(),
        _ => options.mutation,
    }
}

fn export_menu(cx: &Context, has_board: bool) -> Node {
    let (runs, mut menu) = (cx.settings.runs().len(), el("div.menu"));
    if has_board {
        let which = if runs > 1 { "the left board " } else { "" };
        for (form, action) in
            [("a list", "copy list"), ("a grid", "copy grid"), ("FEN", "copy fen")]
        {
            menu.push(button(&format!("Copy {which}as {form}"), action));
        }
    }
    menu.push(button("Download SVG", "download svg"));
    menu.push(button("Download PNG", "download png"));
    if runs == 1 {
        menu.push(button("Download events (JSON Lines)", "download jsonl"));
    }
    menu
}

/// All that changes when the reader chooses `value` for one option. An empty value removes one.
pub(crate) fn chosen_options<'a>(
    cx: &Context,
    name: &'a str,
    value: &str,
) -> Vec<(&'a str, String)> {
    let mut changes = vec![(name, value.to_owned())];
    if !matches!(name, "labels" | "fill" | "theme") {
        // A position means nothing in another run.
        changes.extend([("at", String::new()), ("until", String::new())]);
    }
    if let ("size", Ok(size)) = (name, value.parse::<u64>()) {
        let fitting = |mut squares: Vec<Square>| {
            squares.retain(|square| u64::from(square.row.max(square.col)) < size);
            squares_text(&squares)
        };
        let board = &cx.settings.options.board;
        changes.extend([
            ("start", String::new()),
            ("pins", fitting(board.pins())),
            ("blocked", fitting(board.blocked())),
        ]);
    }
    changes
}
