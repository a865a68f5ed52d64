//! The picture of one moment: its boards, and perhaps a caption and panels.

use super::panel::draw_panels;
use crate::board::BoardPainter;
use crate::draw::{Canvas, Ink, Scene, Viewport};
use crate::modes::Mode;
use crate::playback::RunDescription;
use crate::widget::Context;

/// The size of a caption, and the room for three lines of it, as parts of a board's side. The room
/// is fixed, so that every frame of an animation has one size.
const CAPTION_SIZE: f32 = 0.039;
const CAPTION_ROOM: f32 = 0.175;

/// A mode's main picture at rest: a board, two boards with their methods' names, or else its chart.
pub(crate) fn boards(mode: &mut dyn Mode, cx: &Context, viewport: Viewport) -> Vec<Scene> {
    if mode.facts(0).is_none() {
        return vec![mode.scene(Canvas::Giant, viewport, cx)];
    }
    let (runs, mut scenes) = (cx.settings().runs(), Vec::new());
    for board in 0..runs.len().max(1) {
        let mut painter = empty_board(cx, viewport);
        mode.draw(board, &mut painter);
        if runs.len() > 1 {
            painter.scene.caption(&RunDescription::of(&runs[board]).name(cx.words()));
        }
        scenes.push(painter.scene);
    }
    scenes
}

pub(super) fn empty_board(cx: &Context, viewport: Viewport) -> BoardPainter {
    BoardPainter::new(viewport, cx.naming(), &cx.settings().options.board)
}

/// What that picture says of itself: its first board, so that the file can be read back.
pub(crate) fn description(mode: &dyn Mode, cx: &Context) -> String {
    match mode.facts(0) {
        Some(facts) => cx.naming().description(&facts.queens),
        None => mode.sentence(cx).text(),
    }
}

/// Boards of this `side`, with the sentence under them and the context's panels beside them.
pub(super) fn captioned(mode: &mut dyn Mode, cx: &Context, side: f32) -> Scene {
    let boards = side_by_side(&boards(mode, cx, Viewport::sized(side, side)));
    let (Viewport { width, height, .. }, text) = (boards.viewport, side * CAPTION_SIZE);
    let whole_height = height + (side * CAPTION_ROOM).round();
    let panels = draw_panels(mode, cx, Viewport::sized(side, whole_height));
    let whole_width = if panels.is_some() { width + side } else { width + text.round() };
    let mut scene = Scene::new(Viewport::sized(whole_width, whole_height), Ink::Background);
    scene.paste(&boards, (0.0, 0.0));
    let room = (width - text, whole_height - height - text / 2.0);
    scene.paragraph((text, height + text / 3.0), room, text, &mode.sentence(cx).text());
    if let Some(panels) = panels {
        scene.paste(&panels, (width, 0.0));
    }
    scene
}

/// How many shapes every [`captioned`] picture starts with: its background, and the empty board.
pub(super) fn backdrop_length(cx: &Context, side: f32) -> usize {
    1 + empty_board(cx, Viewport::sized(side, side)).scene.shapes.len()
}

/// Scenes of one size, as one.
pub(super) fn side_by_side(scenes: &[Scene]) -> Scene {
    let Viewport { width, height, .. } = scenes[0].viewport;
    let viewport = Viewport::sized(width * scenes.len() as f32, height);
    let mut row = Scene { viewport, shapes: Vec::new() };
    for (index, scene) in scenes.iter().enumerate() {
        row.paste(scene, (width * index as f32, 0.0));
    }
    row
}
