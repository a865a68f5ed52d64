//! The marks that can be made on a board. Each colour always comes with its own shape.

use nqueens_core::square::attacking_pairs;
use nqueens_core::{Board, Line, Square};

use super::Grid;
use crate::draw::{Align, Ink, Paint, Point, Scene, Viewport};
use crate::words::Naming;

/// A queen's size, as a part of her square.
const QUEEN_SCALE: f32 = 0.8;

/// A board being drawn.
pub(crate) struct BoardPainter {
    pub scene: Scene,
    pub grid: Grid,
    /// How far the change to this picture has come, from 0 to 1. Marks fade in and grow with it.
    pub motion: f32,
    /// The width of a bold line at this size.
    pen: f32,
}

impl BoardPainter {
    /// Draws the squares, their labels and the blocked ones.
    pub fn new(viewport: Viewport, names: Naming, board: &Board) -> Self {
        let grid = Grid::new(viewport, names);
        let scene = Scene::new(viewport, Ink::Background);
        let mut painter =
            Self { scene, grid, motion: 1.0, pen: (grid.cell / 22.0).clamp(1.5, 5.0) };
        chequer(&mut painter.scene, grid.origin, grid.cell, names.size.into());
        painter.labels();
        board.blocked().into_iter().for_each(|square| painter.block(square));
        painter
    }

    fn labels(&mut self) {
        let Grid { names, origin, cell, label_size } = self.grid;
        let stride = (label_size * 1.65 / cell) as usize + 1;
        for index in (0..names.size).step_by(stride) {
            let along = (f32::from(index) + 0.5) * cell;
            let (top, side) = (names.top_label(index), names.side_label(index));
            let above = (origin.0 + along, origin.1 - label_size * 0.85);
            self.scene.text(above, label_size, Align::Middle, &top, Ink::Muted);
            let beside = (origin.0 - label_size * 0.45, origin.1 + along);
            self.scene.text(beside, label_size, Align::End, &side, Ink::Muted);
        }
    }

    /// A blocked square is dark and hatched.
    fn block(&mut self, square: Square) {
        self.fill(square, Ink::Border.fill());
        let ((x, y), cell) = (self.grid.corner(square), self.grid.cell);
        let hatch = Ink::Muted.pen(self.pen / 2.0);
        for reach in [0.33, 0.67, 0.98].map(|part| part * cell) {
            self.scene.line((x + reach, y + 1.0), (x + 1.0, y + reach), hatch);
            self.scene.line(
                (x + cell - reach, y + cell - 1.0),
                (x + cell - 1.0, y + cell - reach),
                hatch,
            );
        }
    }

    /// Covers a square, so that a colour is the same on light and dark ones. A narrow gap is left,
    /// so that the squares can still be counted.
    pub fn fill(&mut self, square: Square, paint: Paint) {
        let ((x, y), cell) = (self.grid.corner(square), self.grid.cell);
        let gap = self.scene.viewport.snap((cell * 0.03).min(1.5));
        self.scene.rect((x + gap, y + gap), (cell - gap - gap, cell - gap - gap), paint);
    }

    /// An attacked square is violet, with a dot.
    pub fn shade(&mut self, square: Square) {
        self.fill(square, Ink::Attacked.fill());
        let radius = (self.grid.cell * 0.045).max(1.0);
        self.scene.circle(self.grid.centre(square), radius, Ink::Text.tint(0.4));
    }

    /// A square of a dead end is red, with a cross.
    pub fn cross_out(&mut self, square: Square) {
        self.wash(square, Ink::Conflict);
        self.cross(square, Ink::Conflict);
    }

    /// Gives a square a pale, flat shade of an ink, fading in.
    fn wash(&mut self, square: Square, ink: Ink) {
        self.fill(square, Ink::Surface.tint(self.motion));
        self.fill(square, ink.tint(0.22 * self.motion));
    }

    /// An outline round the squares from `first` to `last`.
    pub fn frame(&mut self, first: Square, last: Square, ink: Ink) {
        let (from, to, cell) = (self.grid.corner(first), self.grid.corner(last), self.grid.cell);
        let size = (to.0 - from.0 + cell, to.1 - from.1 + cell);
        self.scene.rect(from, size, ink.pen(self.pen.min(4.0)));
    }

    pub fn frame_columns(&mut self, first: u8, last: u8, ink: Ink) {
        self.frame(Square::new(0, first), Square::new(self.grid.names.size - 1, last), ink);
    }

    pub fn queen(&mut self, square: Square, paint: Paint) {
        self.moving_queen(square, square, 0.0, paint);
    }

    /// A queen on her way between two squares, held `height` above the board, from 0 to 1.
    pub fn moving_queen(&mut self, from: Square, to: Square, height: f32, paint: Paint) {
        let (x, y) = between(self.grid.centre(from), self.grid.centre(to), self.motion);
        let size = self.grid.cell * QUEEN_SCALE * (1.0 + height * 0.25);
        self.scene.queen((x, y - height * self.grid.cell * 0.2), size, paint);
    }

    /// A pinned queen is cut out of a solid tile.
    pub fn pin(&mut self, square: Square, ink: Ink) {
        let ((x, y), cell) = (self.grid.corner(square), self.grid.cell);
        self.scene.rect((x + cell * 0.07, y + cell * 0.07), (cell * 0.86, cell * 0.86), ink.fill());
        self.scene.queen(self.grid.centre(square), cell * 0.72, Ink::LightSquare.fill());
    }

    /// A disc behind a queen who matters now.
    pub fn ring(&mut self, square: Square, ink: Ink) {
        let (centre, radius) = (self.grid.centre(square), self.grid.cell * 0.46);
        self.scene.circle(centre, radius, Ink::Surface.tint(self.motion));
        self.scene.circle(centre, radius, ink.pen(self.pen * 0.7).faded(self.motion));
    }

    /// The line of an attack, which grows from the attacker.
    pub fn link(&mut self, from: Square, to: Square, ink: Ink) {
        let (start, end) = self.span(from, to, 0.4);
        self.scene.line(start, between(start, end, self.motion), ink.pen(self.pen).faded(0.8));
    }

    pub fn arrow(&mut self, from: Square, to: Square, ink: Ink) {
        let (start, tip) = self.span(from, to, 0.36);
        let (tail, _) = self.span(to, from, 0.52);
        let (across, down) = ((tail.1 - tip.1) * 0.8, (tip.0 - tail.0) * 0.8);
        let paint = ink.pen(self.pen * 0.8).faded(self.motion);
        self.scene.line(start, tip, paint);
        self.scene.lines(
            &[(tail.0 + across, tail.1 + down), tip, (tail.0 - across, tail.1 - down)],
            paint,
        );
    }

    /// The whole row or diagonal through a square, as a band.
    pub fn ray(&mut self, through: Square, line: Line, ink: Ink) {
        let mut squares = self.grid.squares();
        squares.retain(|&square| square == through || square.line_to(through) == Some(line));
        let (from, to) =
            (self.grid.centre(squares[0]), self.grid.centre(squares[squares.len() - 1]));
        self.scene.line(from, to, ink.pen(self.grid.cell * 0.22).faded(0.3 * self.motion));
    }

    /// Links every pair of `queens` that attack each other.
    pub fn attacks(&mut self, queens: &[Square]) {
        /// More lines than this only hide the board, and a pasted one can have thousands.
        const MOST_LINKS: usize = 120;
        for (first, second, _) in attacking_pairs(queens).take(MOST_LINKS) {
            let (start, end) = self.span(first, second, 0.36);
            self.scene.line(start, end, Ink::Conflict.pen(self.pen * 0.7).faded(0.7 * self.motion));
        }
    }

    /// A cross that fills a square.
    pub fn cross(&mut self, square: Square, ink: Ink) {
        let reach = self.grid.cell * 0.18 * self.motion;
        self.scene.cross(self.grid.centre(square), reach, ink.pen(self.pen));
    }

    /// A red queen with a "no entry" sign: tried, and turned down. Crosses are for dead ends.
    pub fn refusal(&mut self, square: Square) {
        self.wash(square, Ink::Conflict);
        self.queen(square, Ink::Conflict.tint(self.motion));
        let ((x, y), unit) = (self.badge_centre(square), self.grid.cell * 0.05);
        self.scene.circle((x, y), unit * 2.0, Ink::Conflict.tint(self.motion));
        let bar = Ink::Surface.pen(unit * 0.8).faded(self.motion);
        self.scene.line((x - unit, y), (x + unit, y), bar);
    }

    /// A small red queen: turned down on the way to this moment.
    pub fn passed_over(&mut self, square: Square) {
        self.fill(square, Ink::Attacked.fill());
        self.scene.queen(self.grid.centre(square), self.grid.cell * 0.42, Ink::Conflict.tint(0.75));
    }

    /// A green square with a tick in its corner.
    pub fn solved(&mut self, square: Square) {
        self.wash(square, Ink::Solution);
        let ((x, y), unit) = (self.badge_centre(square), self.grid.cell * 0.08);
        let points = [(x - unit, y), (x - unit * 0.3, y + unit * 0.7), (x + unit, y - unit * 0.8)];
        self.scene.lines(&points, Ink::Solution.pen(self.pen * 0.7).faded(self.motion));
    }

    /// The ghost of a lifted queen, with an arrow that points up.
    pub fn lifted(&mut self, square: Square, ink: Ink) {
        self.moving_queen(square, square, 0.3 * self.motion, ink.tint(1.0 - 0.7 * self.motion));
        let ((x, y), unit) = (self.badge_centre(square), self.grid.cell * 0.07);
        let pen = ink.pen(self.pen * 0.7).faded(self.motion);
        self.scene.lines(&[(x - unit, y), (x, y - unit), (x + unit, y)], pen);
        self.scene.line((x, y - unit), (x, y + unit * 1.4), pen);
    }

    /// A number on a square. The best ones stand on a disc.
    pub fn number(&mut self, square: Square, number: u32, is_best: bool) {
        let (centre, cell) = (self.grid.centre(square), self.grid.cell);
        if is_best {
            self.scene.circle(centre, cell * 0.38, Ink::Accent.fill());
        }
        let ink = if is_best { Ink::OnAccent } else { Ink::Text };
        let size = (cell * 0.32).max(cell.min(20.0) * 0.56);
        self.scene.text(centre, size, Align::Middle, &number.to_string(), ink);
    }

    fn badge_centre(&self, square: Square) -> Point {
        let (x, y) = self.grid.corner(square);
        (x + self.grid.cell * 0.86, y + self.grid.cell * 0.14)
    }

    /// The line between two squares, stopping short of each centre by `gap` of a square.
    fn span(&self, from: Square, to: Square, gap: f32) -> (Point, Point) {
        let (start, end) = (self.grid.centre(from), self.grid.centre(to));
        let (across, down) = (end.0 - start.0, end.1 - start.1);
        let part =
            gap * self.grid.cell / (across * across + down * down).sqrt().max(self.grid.cell);
        (between(start, end, part), between(end, start, part))
    }
}

/// A small board with no labels, in a square of this `side`.
pub(crate) fn thumbnail(
    scene: &mut Scene,
    corner: Point,
    side: f32,
    queens: &[Square],
    names: Naming,
    ink: Ink,
) {
    let cell = side / f32::from(names.size);
    if cell < 3.0 {
        scene.rect(corner, (side, side), Ink::DarkSquare.fill());
    } else {
        chequer(scene, corner, cell, names.size.into());
    }
    for &queen in queens {
        let Square { row, col } = names.on_screen(queen);
        let centre =
            (corner.0 + (f32::from(col) + 0.5) * cell, corner.1 + (f32::from(row) + 0.5) * cell);
        scene.queen(centre, cell, ink.fill());
    }
}

fn chequer(scene: &mut Scene, (x, y): Point, cell: f32, size: usize) {
    let side = cell * size as f32;
    scene.rect((x, y), (side, side), Ink::LightSquare.fill());
    for row in 0..size {
        for col in (1 - row % 2..size).step_by(2) {
            let corner = (x + col as f32 * cell, y + row as f32 * cell);
            scene.rect(corner, (cell, cell), Ink::DarkSquare.fill());
        }
    }
    scene.rect((x, y), (side, side), Ink::Border.pen(1.0));
}

fn between(from: Point, to: Point, part: f32) -> Point {
    (from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part)
}
