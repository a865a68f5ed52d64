//! Where each square lies on the canvas, for drawing and for hitting.

use nqueens_core::Square;

use crate::draw::{Point, Viewport};
use crate::words::Naming;

#[derive(Clone, Copy)]
pub(crate) struct Grid {
    pub names: Naming,
    /// The top left corner of the first square.
    pub origin: Point,
    /// The side of one square.
    pub cell: f32,
    pub label_size: f32,
}

impl Grid {
    /// The largest board that fits, with room for labels above it and to its left.
    pub fn new(viewport: Viewport, names: Naming) -> Self {
        let side = viewport.width.min(viewport.height);
        let label_size = (side / 36.0).clamp(10.0, 24.0);
        let margin = viewport.snap(label_size * 1.7);
        // Two pixels are kept free for the frame round the last column.
        let cell = viewport.snap((side - margin - 2.0) / f32::from(names.size)).max(0.5);
        let slack = viewport.snap((side - margin - 2.0 - cell * f32::from(names.size)) / 2.0);
        Self { names, origin: (margin + slack, margin + slack), cell, label_size }
    }

    pub fn side(&self) -> f32 {
        self.cell * f32::from(self.names.size)
    }

    pub fn corner(&self, square: Square) -> Point {
        let Square { row, col } = self.names.on_screen(square);
        (self.origin.0 + f32::from(col) * self.cell, self.origin.1 + f32::from(row) * self.cell)
    }

    pub fn centre(&self, square: Square) -> Point {
        let (x, y) = self.corner(square);
        (x + self.cell / 2.0, y + self.cell / 2.0)
    }

    pub fn square_at(&self, (x, y): Point) -> Option<Square> {
        let index = |offset: f32| {
            (0.0..self.side())
                .contains(&offset)
                .then(|| ((offset / self.cell) as u8).min(self.names.size - 1))
        };
        let shown = Square { row: index(y - self.origin.1)?, col: index(x - self.origin.0)? };
        Some(self.names.on_screen(shown))
    }

    /// Every square, column by column.
    pub fn squares(&self) -> Vec<Square> {
        let size = u16::from(self.names.size);
        (0..size * size)
            .map(|index| Square::new((index % size) as u8, (index / size) as u8))
            .collect()
    }
}
