//! What the widget shows: markup, scenes and SVG.

use nqueens_core::OptionError;

use super::Widget;
use super::input::board_index;
use crate::board::Easel;
use crate::context::Context;
use crate::controls::{Icon, button, icon_button, size_select};
use crate::draw::{Ink, Scene, Viewport, svg_of};
use crate::markup::{Node, el, nothing};

impl Widget {
    /// Everything inside the element.
    pub fn markup(&mut self) -> Node {
        let cx = &self.cx;
        let layout = el("div.layout");
        let layout = match (&self.fault, &self.mode) {
            (Some(fault), _) => layout.child(fault_markup(fault, self.offers_sizes)),
            (None, Some(mode)) => {
                let is_stream =
                    cx.is_hurried() || (cx.player.is_playing && cx.settings.speed > 0.5);
                self.announcer
                    .offer(mode.sentence(cx).text(cx.names()), is_stream || mode.is_chatty());
                mode.markup(layout, cx)
            }
            (None, None) => layout,
        };
        let live_region = el("p.unseen")
            .attr("role", "status")
            .attr("aria-live", "polite")
            .text(self.announcer.words());
        el("div.widget")
            .class(cx.settings.theme)
            .child(inks())
            .child(layout)
            .child(notice(cx))
            .child(live_region)
    }

    /// The picture for the canvas of this name.
    pub fn scene(&mut self, name: &str, viewport: Viewport) -> Scene {
        let Some((mode, cx)) = self.parts() else { return Scene::new(viewport, Ink::Background) };
        let Some((board, facts)) =
            board_index(name).and_then(|board| Some((board, mode.facts(board)?)))
        else {
            return mode.scene(name, viewport, cx);
        };
        let mut easel = Easel::new(viewport, cx.names(), &cx.settings.options.board);
        easel.motion = cx.player.motion();
        mode.draw(board, &mut easel);
        cx.cursor.draw(board, &mut easel, if facts.tells_attacks { &facts.queens } else { &[] });
        easel.scene
    }

    /// The main picture as SVG, at rest. `colour_of` gives the page's colours, where it has any.
    pub fn to_svg(&mut self, colour_of: &dyn Fn(Ink) -> Option<String>) -> Option<String> {
        let (mode, cx) = self.parts()?;
        let colour_of = |ink: Ink| {
            colour_of(ink).unwrap_or_else(|| ink.default_colour(cx.settings.theme == "dark").into())
        };
        let viewport = Viewport::EXPORT;
        let Some(facts) = mode.facts(0) else {
            let description = mode.sentence(cx).text(cx.names());
            return Some(svg_of(&[mode.scene("", viewport, cx)], &description, &colour_of));
        };
        let (runs, mut scenes) = (cx.settings.runs(), Vec::new());
        for board in 0..runs.len().max(1) {
            let mut easel = Easel::new(viewport, cx.names(), &cx.settings.options.board);
            mode.draw(board, &mut easel);
            if runs.len() > 1 {
                easel.scene.caption(runs[board].algorithm.method().name);
            }
            scenes.push(easel.scene);
        }
        Some(svg_of(&scenes, &cx.names().description(&facts.queens), &colour_of))
    }
}

/// One hidden element in each ink. The host reads its colours from them, and their CSS
/// transitions tell it when the page has changed one.
fn inks() -> Node {
    let swatch = |ink: Ink| el("i").attr("style", &format!("color:var(--{})", ink.name()));
    Ink::all().fold(el("div.inks").attr("aria-hidden", "true"), |inks, ink| inks.child(swatch(ink)))
}

fn notice(cx: &Context) -> Node {
    let Some(notice) = &cx.notice else { return nothing() };
    let words = el("p").attr_if(notice.is_alert, "role", "alert").text(&notice.text);
    el("div.notice").class_if(notice.is_alert, "problem").child(words).child(icon_button(
        Icon::Close,
        "Dismiss",
        "dismiss",
    ))
}

/// Names the wrong option, and offers ways to mend it.
fn fault_markup(fault: &OptionError, offers_sizes: bool) -> Node {
    let option = fault.option();
    let chooser = if offers_sizes { size_select(0) } else { nothing() };
    let mend = el("div.group")
        .child(chooser)
        .child(button(&format!("Leave {option} out"), &format!("unset {option}")));
    el("div.fault")
        .child(el("p.problem").attr("role", "alert").text(&fault.to_string()))
        .child(if option == "v" { nothing() } else { mend })
}
