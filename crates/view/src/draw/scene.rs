//! Shapes, and the few ways to add them.

use super::{Ink, text_width};

/// A queen in a 100×100 box, as SVG path data, so that no chess font is needed.
pub const QUEEN_PATH: &str = "M28 71 16 37 34 55 32 26 44 52 50 21 56 52 68 26 66 55 84 37 72 71\
    Q50 66 28 71ZM28 75Q50 70 72 75L76 83Q77 87 72 87H28Q23 87 24 83Z\
    M10 34a5 5 0 1 0 10 0 5 5 0 1 0-10 0M26.5 22a5 5 0 1 0 10 0 5 5 0 1 0-10 0\
    M45 17a5 5 0 1 0 10 0 5 5 0 1 0-10 0M63.5 22a5 5 0 1 0 10 0 5 5 0 1 0-10 0\
    M80 34a5 5 0 1 0 10 0 5 5 0 1 0-10 0";

/// Pixels from the left, and from the top.
pub type Point = (f32, f32);

/// The room that a scene has, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// From left to right.
    pub width: f32,
    /// From top to bottom.
    pub height: f32,
    /// Device pixels to each CSS pixel.
    pub density: f32,
}

/// A picture, from back to front.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The room that it was drawn for.
    pub viewport: Viewport,
    /// What to paint.
    pub shapes: Vec<Shape>,
}

/// One figure in one colour.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// Its outline.
    pub figure: Figure,
    /// Its colour.
    pub ink: Ink,
    /// From 0, unseen, to 1.
    pub opacity: f32,
    /// The width of the pen, or 0 to fill the figure.
    pub stroke: f32,
}

/// The outline of a shape.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields are plain geometry")]
pub enum Figure {
    Rect {
        corner: Point,
        size: Point,
    },
    Circle {
        centre: Point,
        radius: f32,
    },
    /// Straight lines through the points; filled, it is a polygon.
    Lines(Vec<Point>),
    /// A curve that leaves one point and meets the other vertically, as a tree's edge does.
    Curve(Point, Point),
    /// [`QUEEN_PATH`], scaled to this size.
    Queen {
        centre: Point,
        size: f32,
    },
    /// One line of text, with `at` half way up it. `anchor` is `start`, `middle` or `end`.
    Text {
        at: Point,
        size: f32,
        anchor: &'static str,
        words: String,
    },
}

/// Which part of a line of text stands on its point.
#[derive(Clone, Copy)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
}

/// How to paint a figure. An [`Ink`] alone is a solid fill.
#[derive(Clone, Copy)]
pub(crate) struct Paint {
    ink: Ink,
    opacity: f32,
    stroke: f32,
}

impl Ink {
    pub(crate) const fn fill(self) -> Paint {
        Paint { ink: self, opacity: 1.0, stroke: 0.0 }
    }

    pub(crate) const fn tint(self, opacity: f32) -> Paint {
        self.fill().faded(opacity)
    }

    pub(crate) const fn pen(self, width: f32) -> Paint {
        Paint { ink: self, opacity: 1.0, stroke: width }
    }
}

impl Paint {
    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }
}

impl Viewport {
    /// The room in an exported picture.
    pub(crate) const EXPORT: Self = Self { width: 640.0, height: 640.0, density: 1.0 };

    /// Rounds down to whole device pixels, so that edges stay sharp.
    pub(crate) fn snap(&self, length: f32) -> f32 {
        (length * self.density).floor() / self.density
    }
}

impl Scene {
    pub(crate) fn new(viewport: Viewport, background: Ink) -> Self {
        let mut scene = Self { viewport, shapes: Vec::new() };
        scene.rect((0.0, 0.0), (viewport.width + 1.0, viewport.height + 1.0), background.fill());
        scene
    }

    /// Makes the scene taller, to fit a line of text under it.
    pub(crate) fn caption(&mut self, words: &str) {
        const ROOM: f32 = 48.0;
        let Viewport { width, height, .. } = self.viewport;
        self.viewport.height += ROOM;
        self.rect((0.0, height), (width + 1.0, ROOM), Ink::Background.fill());
        let size = (ROOM / 2.0).min(width / text_width(words));
        self.text((width / 2.0, height + ROOM / 2.0), size, Align::Middle, words, Ink::Text);
    }

    pub(crate) fn add(&mut self, figure: Figure, Paint { ink, opacity, stroke }: Paint) {
        self.shapes.push(Shape { figure, ink, opacity, stroke });
    }

    pub(crate) fn rect(&mut self, corner: Point, size: Point, paint: Paint) {
        self.add(Figure::Rect { corner, size }, paint);
    }

    pub(crate) fn circle(&mut self, centre: Point, radius: f32, paint: Paint) {
        self.add(Figure::Circle { centre, radius: radius.max(0.0) }, paint);
    }

    pub(crate) fn lines(&mut self, points: &[Point], paint: Paint) {
        self.add(Figure::Lines(points.to_vec()), paint);
    }

    pub(crate) fn line(&mut self, from: Point, to: Point, paint: Paint) {
        self.lines(&[from, to], paint);
    }

    pub(crate) fn cross(&mut self, (x, y): Point, reach: f32, paint: Paint) {
        self.line((x - reach, y - reach), (x + reach, y + reach), paint);
        self.line((x - reach, y + reach), (x + reach, y - reach), paint);
    }

    /// A queen, or a dot where a queen would be too small to make out.
    pub(crate) fn queen(&mut self, centre: Point, size: f32, paint: Paint) {
        if size * self.viewport.density < 8.0 {
            self.circle(centre, (size * 0.42).max(0.8), paint);
        } else {
            self.add(Figure::Queen { centre, size }, paint);
        }
    }

    pub(crate) fn text(&mut self, at: Point, size: f32, align: Align, words: &str, ink: Ink) {
        let anchor = ["start", "middle", "end"][align as usize];
        self.add(Figure::Text { at, size, anchor, words: words.into() }, ink.fill());
    }
}
