//! Draws the view: a density picture from afar, dots nearer to, and single squares close up.

use super::camera::Camera;
use super::repairs::Repairs;
use crate::draw::{Ink, Point, Scene, Viewport};

const BINS: usize = 64;
/// Squares are drawn when no more than this many fit across.
const MOST_SQUARES: f64 = 64.0;

pub(super) fn blank(viewport: Viewport) -> Scene {
    Scene::new(viewport, Ink::LightSquare)
}

pub(super) fn draw(repairs: &Repairs, viewport: Viewport) -> Scene {
    let (mut scene, camera) = (blank(viewport), repairs.camera);
    let (side, cell) = (viewport.width, viewport.width / camera.span as f32);
    let place = |row, col| -> Point {
        let (x, y) = camera.place(row, col);
        (x as f32 * side, y as f32 * side)
    };
    if camera.span <= MOST_SQUARES {
        for row in camera.top as u32..=(camera.top + camera.span) as u32 {
            for col in (camera.left as u32..=(camera.left + camera.span) as u32)
                .filter(|col| (row + col) % 2 == 1)
            {
                let (x, y) = place(row, col);
                scene.rect((x - cell / 2.0, y - cell / 2.0), (cell, cell), Ink::DarkSquare.fill());
            }
        }
    }
    if camera.shows_density() {
        density(&mut scene, repairs);
    } else {
        let size = (cell * 0.85).max(if camera.queens_in_view() < 50.0 { 14.0 } else { 3.5 });
        repairs
            .visit_queens(camera, |row, col| scene.queen(place(row, col), size, Ink::Queen.fill()));
    }
    if let Some((repair, is_made)) = repairs.current() {
        let attacker = (repairs.row_in(repair.attacker_col), repair.attacker_col);
        let (row, (other_row, other_col), ink) = match is_made {
            true => (repair.to, (repair.from, repair.col), Ink::Accent),
            false => (repair.from, attacker, Ink::Conflict),
        };
        let (here, radius) = (place(row, repair.col), (cell * 0.6).max(10.0));
        scene.line(
            here,
            towards(here, place(other_row, other_col), 2.0 * side),
            ink.pen(3.0).faded(0.8),
        );
        scene.circle(here, radius, Ink::Surface.fill());
        scene.circle(here, radius, ink.pen(2.5));
        scene.queen(here, radius * 1.4, ink.fill());
    }
    if camera.span < camera.size {
        locator(&mut scene, camera);
    }
    scene
}

/// The darker a bin, the more queens it holds.
fn density(scene: &mut Scene, repairs: &Repairs) {
    let (camera, mut bins) = (repairs.camera, vec![0u32; BINS * BINS]);
    // In fixed point. The scale errs low, so that no queen falls beyond the last bin.
    let scale = ((BINS as u64) << 32) / (camera.span as u64 + 3);
    let (top, left) = (camera.top as u32, camera.left as u32);
    repairs.visit_queens(camera, |row, col| {
        let (down, across) =
            (((row - top) as u64 * scale) >> 32, ((col - left) as u64 * scale) >> 32);
        bins[down as usize * BINS + across as usize] += 1;
    });

    let (fewest, most) =
        bins.iter().fold((u32::MAX, 1), |(low, high), &count| (low.min(count), high.max(count)));
    let viewport = scene.viewport;
    let edge = |index: usize| viewport.snap(index as f32 * viewport.width / BINS as f32);
    for (index, &count) in bins.iter().enumerate() {
        let (col, row) = (index % BINS, index / BINS);
        let darkness = (count - fewest) as f32 / (most - fewest).max(1) as f32;
        scene.rect(
            (edge(col), edge(row)),
            (edge(col + 1) - edge(col), edge(row + 1) - edge(row)),
            Ink::Accent.tint(darkness),
        );
    }
}

/// A small map in the corner, showing where on the board the view is.
fn locator(scene: &mut Scene, camera: Camera) {
    let side = scene.viewport.width * 0.16;
    let corner = (scene.viewport.width - side - 8.0, 8.0);
    let scaled = |squares: f64| (squares / camera.size) as f32 * side;
    scene.rect(corner, (side, side), Ink::Surface.tint(0.9));
    scene.rect(corner, (side, side), Ink::Muted.pen(1.0));
    let (view, span) = (
        (corner.0 + scaled(camera.left), corner.1 + scaled(camera.top)),
        scaled(camera.span).max(1.0),
    );
    scene.rect(view, (span, span), Ink::Accent.pen(3.0));
}

/// A point on the way to `far`, at most `reach` away. A canvas cannot draw a line a mile long.
fn towards(from: Point, far: Point, reach: f32) -> Point {
    let (across, down) = (far.0 - from.0, far.1 - from.1);
    let part = (reach / across.abs().max(down.abs())).min(1.0);
    (from.0 + across * part, from.1 + down * part)
}
