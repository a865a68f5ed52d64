//! Paints scenes on canvases.

use std::cell::Cell;
use std::f64::consts::TAU;

use nqueens_view::{Figure, Ink, Point, QUEEN_PATH, Scene, Shape, Viewport};
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, CssStyleDeclaration, Document, Element, HtmlCanvasElement, Path2d,
};

/// Safari refuses a canvas of more than 16,777,216 pixels.
const MOST_PIXELS: f32 = 16_000_000.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = getComputedStyle)]
    fn computed_style(element: &Element) -> CssStyleDeclaration;
}

/// The colour of each ink, as the page has resolved it.
#[derive(Default, PartialEq)]
pub struct Palette(pub Vec<String>);

impl Palette {
    /// Reads the swatches that the widget's markup holds.
    pub fn read(root: &Element) -> Result<Self, JsValue> {
        let swatches = select_all(root, ".inks i")?;
        let colours =
            swatches.iter().map(|swatch| computed_style(swatch).get_property_value("color"));
        colours.collect::<Result<_, _>>().map(Self)
    }

    /// `None` while the element is not in a page.
    pub fn colour(&self, ink: Ink) -> Option<&str> {
        self.0.get(ink as usize).map(String::as_str).filter(|colour| !colour.is_empty())
    }
}

pub fn select_all(root: &Element, selector: &str) -> Result<Vec<Element>, JsValue> {
    let list = root.query_selector_all(selector)?;
    Ok((0..list.length()).filter_map(|index| Some(list.item(index)?.unchecked_into())).collect())
}

/// The room on a canvas. `density` is lowered if it would need too many pixels.
pub fn viewport_of(canvas: &Element, density: f32) -> Viewport {
    let (width, height) = (canvas.client_width() as f32, canvas.client_height() as f32);
    Viewport { width, height, density: density.min((MOST_PIXELS / (width * height)).sqrt()) }
}

/// Gives a canvas the pixels that a scene needs. Returns whether that emptied it.
pub fn fit(canvas: &HtmlCanvasElement, viewport: Viewport) -> bool {
    let [width, height] =
        [viewport.width, viewport.height].map(|side| (side * viewport.density + 0.5) as u32);
    let is_resized = (canvas.width(), canvas.height()) != (width, height);
    if is_resized {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    is_resized
}

/// Lays a scene thinly over what the canvas shows, as a long exposure does. A picture that changes
/// on every frame then blurs, and cannot flash.
pub fn expose(
    document: &Document,
    canvas: &HtmlCanvasElement,
    scene: &Scene,
    palette: &Palette,
    opacity: f64,
) -> Result<(), JsValue> {
    thread_local! {
        static PLATE: Cell<Option<HtmlCanvasElement>> = const { Cell::new(None) };
    }
    let plate = match PLATE.take() {
        Some(plate) => plate,
        None => document.create_element("canvas")?.unchecked_into(),
    };
    PLATE.set(Some(plate.clone()));
    fit(&plate, scene.viewport);
    paint(&plate, scene, palette)?;
    let context = context_of(canvas, 1.0)?;
    context.set_global_alpha(opacity);
    context.draw_image_with_html_canvas_element(&plate, 0.0, 0.0)
}

pub fn paint(canvas: &HtmlCanvasElement, scene: &Scene, palette: &Palette) -> Result<(), JsValue> {
    let context = context_of(canvas, scene.viewport.density.into())?;
    // The background may be transparent, if the page has made it so.
    context.clear_rect(0.0, 0.0, scene.viewport.width.into(), scene.viewport.height.into());
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_text_baseline("middle");
    let mut brush = Brush {
        context,
        queen: Path2d::new_with_path_string(QUEEN_PATH)?,
        ink: None,
        font_size: 0.0,
    };
    scene.shapes.iter().try_for_each(|shape| brush.paint(shape, palette))
}

fn context_of(canvas: &HtmlCanvasElement, scale: f64) -> Result<CanvasRenderingContext2d, JsValue> {
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or("the canvas cannot be drawn on")?.unchecked_into();
    context.set_transform(scale, 0.0, 0.0, scale, 0.0, 0.0)?;
    Ok(context)
}

/// A context, and the settings that are slow to change.
struct Brush {
    context: CanvasRenderingContext2d,
    queen: Path2d,
    ink: Option<Ink>,
    font_size: f32,
}

impl Brush {
    fn paint(&mut self, shape: &Shape, palette: &Palette) -> Result<(), JsValue> {
        let context = &self.context;
        if self.ink.replace(shape.ink) != Some(shape.ink) {
            let colour = palette.colour(shape.ink).unwrap_or(shape.ink.default_colour(false));
            context.set_fill_style_str(colour);
            context.set_stroke_style_str(colour);
        }
        context.set_global_alpha(shape.opacity.into());
        context.begin_path();
        let wide = |&(x, y): &Point| (f64::from(x), f64::from(y));
        match &shape.figure {
            Figure::Rect { corner, size } => {
                context.rect(wide(corner).0, wide(corner).1, wide(size).0, wide(size).1)
            }
            Figure::Circle { centre, radius } => {
                context.arc(wide(centre).0, wide(centre).1, (*radius).into(), 0.0, TAU)?
            }
            Figure::Lines(points) => {
                points.iter().map(wide).for_each(|(x, y)| context.line_to(x, y))
            }
            Figure::Curve(from, to) => {
                let ((from_x, from_y), (to_x, to_y)) = (wide(from), wide(to));
                let middle = (from_y + to_y) / 2.0;
                context.move_to(from_x, from_y);
                context.bezier_curve_to(from_x, middle, to_x, middle, to_x, to_y);
            }
            Figure::Queen { centre, size } => {
                let ((x, y), size) = (wide(centre), f64::from(*size));
                context.save();
                context.transform(
                    size / 100.0,
                    0.0,
                    0.0,
                    size / 100.0,
                    x - size / 2.0,
                    y - size / 2.0,
                )?;
                context.fill_with_path_2d(&self.queen);
                context.restore();
                return Ok(());
            }
            Figure::Text { at, size, anchor, words } => {
                if std::mem::replace(&mut self.font_size, *size) != *size {
                    context.set_font(&format!("{}px system-ui,sans-serif", f64::from(*size)));
                }
                context.set_text_align(if *anchor == "middle" { "center" } else { anchor });
                return context.fill_text(words, wide(at).0, wide(at).1);
            }
        }
        if shape.stroke > 0.0 {
            context.set_line_width(shape.stroke.into());
            context.stroke();
        } else {
            context.fill();
        }
        Ok(())
    }
}
