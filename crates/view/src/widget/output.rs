//! What the widget shows: markup, scenes and SVG.

use nqueens_core::OptionError;
use nqueens_core::options::OptionName;

use super::{Context, Widget};
use crate::action::Action;
use crate::board::BoardPainter;
use crate::controls::{Icon, button, icon_button, size_select};
use crate::draw::{Canvas, Ink, Scene, Viewport, svg_of};
use crate::export::{boards, description};
use crate::markup::{Node, el, nothing};
use crate::say;
use crate::words::Words;

impl Widget {
    /// Everything inside the element.
    pub fn markup(&mut self) -> Node {
        let cx = &self.cx;
        let layout = el("div.layout");
        let mut layout = match (&self.error, &self.mode) {
            (Some(error), _) => layout.child(error_markup(error, self.offers_sizes, cx.words())),
            (None, Some(mode)) => {
                let is_stream =
                    cx.is_hurried() || (cx.player.is_playing() && cx.settings.speed > 0.5);
                let position = self.reported.map(|(position, _)| position);
                let sentence = mode.sentence(cx).text();
                self.announcer.offer(sentence, position, is_stream || mode.is_chatty());
                mode.markup(layout, cx)
            }
            (None, None) => layout,
        };
        // An open menu could hide a notice, so it shows that itself.
        if cx.menu.is_none() {
            layout.push_into_first(cx.notice_markup());
        }
        let live_region = el("p.unseen")
            .attr("role", "status")
            .attr("aria-live", "polite")
            .text(self.announcer.words());
        el("div.widget")
            .class(cx.settings.theme)
            .child(inks())
            .child(cx.way_back())
            .child(layout)
            .child(live_region)
    }

    /// The picture for one canvas.
    pub fn scene(&mut self, canvas: Canvas, viewport: Viewport) -> Scene {
        let scene = self.with_mode(|mode, cx| {
            let Canvas::Board(board) = canvas else {
                return Some(mode.scene(canvas, viewport, cx));
            };
            let facts = mode.facts(board)?;
            let mut painter = BoardPainter::new(viewport, cx.naming(), &cx.settings.options.board);
            painter.motion = cx.player.motion();
            mode.draw(board, &mut painter);
            let attackers = if facts.tells_attacks { &facts.queens[..] } else { &[] };
            cx.cursor.draw(board, &mut painter, attackers);
            Some(painter.scene)
        });
        scene.flatten().unwrap_or_else(|| Scene::new(viewport, Ink::Background))
    }

    /// The main picture as SVG, at rest. `colour_of` gives the page's colours, where it has any.
    pub fn to_svg(&mut self, colour_of: &dyn Fn(Ink) -> Option<String>) -> Option<String> {
        self.with_mode(|mode, cx| {
            let is_dark = cx.settings.theme == "dark";
            let colour_of =
                |ink: Ink| colour_of(ink).unwrap_or_else(|| ink.default_colour(is_dark).into());
            svg_of(&boards(mode, cx, Viewport::EXPORT), &description(mode, cx), &colour_of)
        })
    }
}

/// One hidden element in each ink. The host reads its colours from them, and their CSS
/// transitions tell it when the page has changed one.
fn inks() -> Node {
    let swatch = |ink: Ink| el("i").attr("style", &format!("color:var(--{})", ink.name()));
    Ink::all().fold(el("div.inks").attr("aria-hidden", "true"), |inks, ink| inks.child(swatch(ink)))
}

impl Context {
    /// The latest message. It takes room of its own, so that it covers no control.
    pub fn notice_markup(&self) -> Node {
        let Some(notice) = &self.notice else { return nothing() };
        let text = el("p").attr_if(notice.is_alert, "role", "alert").text(&notice.text);
        let close = icon_button(Icon::Close, &say!(self.words(), "dismiss"), Action::Dismiss);
        el("div.notice").class_if(notice.is_alert, "problem").child(text).child(close)
    }
}

/// Names the wrong option, and offers ways to mend it.
fn error_markup(error: &OptionError, offers_sizes: bool, words: Words) -> Node {
    let message = el("p.problem").attr("role", "alert").text(&words.option_error(error));
    // A link of a newer format would not show the same board without its version.
    let mend = error.name().filter(|&name| name != OptionName::V).map_or_else(nothing, |name| {
        let leave_out = say!(words, "leave-option-out", option = name.id());
        el("div.group")
            .child(if offers_sizes { size_select(0, words) } else { nothing() })
            .child(button(&leave_out, Action::LeaveOut(name)))
    });
    el("div.fault").child(message).child(mend)
}
