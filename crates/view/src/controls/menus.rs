//! The toolbar, and the buttons that open menus.

use super::{Icon, icon_button, settings, transport};
use crate::action::Action;
use crate::markup::{Node, el, nothing};
use crate::say;
use crate::widget::Context;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Menu {
    Settings,
    Skips,
}

/// `choosers` are the mode's own selects.
pub(crate) fn toolbar(cx: &Context, choosers: Node) -> Node {
    if !cx.has_full_controls() {
        return nothing();
    }
    let fullscreen = say!(cx.words(), "fullscreen");
    let export = icon_button(Icon::Save, &say!(cx.words(), "export"), Action::Export);
    // An export of a quiz's run would hold its answers.
    let export = match cx.settings().questions {
        Some(_) => nothing(),
        None => export.attr("aria-haspopup", "dialog").once(),
    };
    let tools = el("div.tools")
        .child(opener(Menu::Settings, cx))
        .child(export)
        .child(icon_button(Icon::Fullscreen, &fullscreen, Action::Fullscreen).class("fullscreen"));
    el("div.toolbar").child(choosers).child(tools)
}

/// A menu's button, and the menu while it is open.
pub(super) fn opener(menu: Menu, cx: &Context) -> Node {
    let (icon, name, contents): (_, _, fn(&Context) -> Node) = match menu {
        Menu::Settings => (Icon::Settings, say!(cx.words(), "settings"), settings::menu),
        Menu::Skips => (Icon::More, say!(cx.words(), "skip-more"), transport::skips_menu),
    };
    let is_open = cx.is_open(menu);
    let button = icon_button(icon, &name, Action::ToggleMenu(menu)).state("aria-expanded", is_open);
    let contents = match is_open {
        true => contents(cx).child(cx.notice_markup()).attr("role", "group").label(&name),
        false => nothing(),
    };
    el("div.opener").child(button).child(contents)
}
