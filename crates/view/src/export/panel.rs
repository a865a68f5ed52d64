//! Draws panels beside an exported board.

use super::contents::{Cell, Contents, Line, find};
use crate::draw::{Align, Ink, LEADING, Point, Scene, Viewport, text_width};
use crate::markup::el;
use crate::modes::Mode;
use crate::say;
use crate::widget::Context;
use crate::words::Words;

const GAP: f32 = 14.0;
const LARGEST_TEXT: f32 = 19.0;
const SMALLEST_TEXT: f32 = 13.0;

/// Writes the lines that fit, round the current one, and says so if any do not. Returns where
/// they end.
fn draw_lines(lines: &[Line], scene: &mut Scene, words: Words) -> f32 {
    let Viewport { width, height, .. } = scene.viewport;
    let fitting = height / (lines.len() as f32 + 1.0) / LEADING;
    let size = fitting.clamp(SMALLEST_TEXT, LARGEST_TEXT);
    let (step, mut y) = (size * LEADING, size * LEADING * 0.4);
    let (count, room) = (lines.len() - 1, (height / step - 1.7) as usize);
    // The note of what is left out takes a line itself.
    let shown = if count > room { room - 1 } else { count };
    let current = lines.iter().position(|line| line.is_current).unwrap_or(0);
    let last = (current + shown / 2).max(shown).min(count);
    let first = last + 1 - shown;

    let grid = Grid::of(lines, width - 2.0 * GAP, size);
    for index in [0].into_iter().chain(first..=last) {
        let (line, middle) = (&lines[index], y + step / 2.0);
        if line.is_current {
            scene.rect((0.0, y), (width, step), Ink::Accent.tint(0.15));
            scene.rect((0.0, y), (5.0, step), Ink::Accent.fill());
        }
        if line.cells.is_empty() {
            let x = GAP + line.indent as f32 * size * 0.5;
            let size = size.min((width - x) / text_width(&line.text)).max(1.0);
            let ink = if index == 0 { Ink::Muted } else { Ink::Text };
            scene.text((x, middle), size, Align::Start, &line.text, ink);
        } else {
            grid.draw(line, middle, scene);
        }
        y += step;
    }
    if shown < count {
        let note = say!(words, "export-lines-shown", first, last, count);
        scene.text((width - GAP, y + step / 2.0), size, Align::End, &note, Ink::Muted);
    }
    y
}

/// What a panel's strips share, so that their cells line up.
struct Grid {
    /// The size of the text.
    size: f32,
    /// The room for the names, as a multiple of that.
    names: f32,
}

impl Grid {
    fn of(lines: &[Line], width: f32, largest: f32) -> Self {
        let (mut names, mut cells) = (0.0f32, 0.0f32);
        for line in lines.iter().filter(|line| !line.cells.is_empty()) {
            names = names.max(text_width(&line.text) + 0.6);
            cells = cells.max(line.cells.iter().map(Cell::width).sum());
        }
        Self { size: largest.min(width / (names + cells)), names }
    }

    fn draw(&self, strip: &Line, middle: f32, scene: &mut Scene) {
        scene.text((GAP, middle), self.size, Align::Start, &strip.text, Ink::Muted);
        let mut left = GAP + self.names * self.size;
        for cell in &strip.cells {
            let width = cell.width() * self.size;
            cell.draw((left + width / 2.0, middle), self.size, scene);
            left += width;
        }
    }
}

impl Cell {
    /// As a multiple of the text's size. Any number up to 99, signed or not, has the same.
    fn width(&self) -> f32 {
        (text_width(self.text.trim_start_matches('-')) + 0.4).max(1.8)
    }

    fn draw(&self, (x, y): Point, text: f32, scene: &mut Scene) {
        let size = ((self.width() - 0.2) * text, 1.12 * text);
        let corner = (x - size.0 / 2.0, y - size.1 / 2.0);
        let mut ink = Ink::Text;
        if self.is_set {
            scene.rect(corner, size, Ink::Text.fill());
            ink = Ink::Surface;
        } else if self.is_gone {
            scene.line((corner.0, y), (corner.0 + size.0, y), Ink::Conflict.pen(1.2));
            ink = Ink::Muted;
        } else if self.has_box {
            scene.rect(corner, size, Ink::Border.pen(1.0));
        }
        if self.is_touched {
            scene.rect(
                (corner.0 - 2.0, corner.1 - 2.0),
                (size.0 + 4.0, size.1 + 4.0),
                Ink::Accent.pen(2.0),
            );
        }
        scene.text((x, y), text * 0.9, Align::Middle, &self.text, ink);
    }
}

/// The context's panels in a column, or `None` if the mode shows none of them.
pub(super) fn draw_panels(mode: &mut dyn Mode, cx: &Context, column: Viewport) -> Option<Scene> {
    let (wanted, markup) = (cx.settings().panels, mode.markup(el("div"), cx));
    let mut panels = Vec::new();
    for (is_wanted, class) in
        [(wanted.code, "code"), (wanted.state, "state"), (wanted.tree, "tree")]
    {
        panels.extend(find(&markup, class).filter(|_| is_wanted));
    }
    let mut scene = Scene::new(column, Ink::Background);
    let share = (column.height - GAP) / panels.len() as f32;
    let (width, height) = (column.width - 2.0 * GAP, share - GAP);
    for (index, node) in panels.iter().enumerate() {
        let contents = Contents::of(node);
        let mut panel = Scene::new(Viewport::sized(width, height), Ink::Surface);
        let top = draw_lines(&contents.lines, &mut panel, cx.words()) + 4.0;
        let each = (width - GAP) / contents.canvases.len() as f32;
        let room = Viewport::sized(each, height - top - 6.0);
        for (place, &canvas) in contents.canvases.iter().enumerate().filter(|_| room.height > GAP) {
            panel.paste(&mode.scene(canvas, room, cx), (GAP / 2.0 + each * place as f32, top));
        }
        panel.rect((0.0, 0.0), (width, height), Ink::Border.pen(2.0));
        scene.paste(&panel, (GAP, GAP + share * index as f32));
    }
    (!panels.is_empty()).then_some(scene)
}
