//! The inside of one `<n-queens>` element: a widget, and the DOM and canvases that show it.

use js_sys::Uint32Array;
use nqueens_view::{Frame, Gesture, GiantBoard, JobResult, Node, Scene, Widget};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlCanvasElement};

use crate::bridge::{command, deadline, now, refusal, text_options, to_js};
use crate::job::{BorrowedRows, read_log};
use crate::painter::{self, Palette};
use crate::patch::{Patcher, reveal};

/// While the widget is hurried, its text changes no more often than this, so that it cannot flash.
const HURRIED_MARKUP_MS: f64 = 200.0;
/// How long a hurried picture takes to replace most of the one before.
const EXPOSURE_MS: f64 = 220.0;

/// See [`Widget`] for the order of calls.
#[wasm_bindgen]
pub struct ElementCore {
    widget: Widget,
    /// What the DOM was last made to match: nothing, or one node.
    markup: Vec<Node>,
    /// What each canvas shows, by name.
    scenes: Vec<(String, Scene)>,
    palette: Palette,
    /// Whether the reader has done something since the DOM was last patched.
    has_input: bool,
    patched_at: f64,
    painted_at: f64,
}

#[wasm_bindgen]
impl ElementCore {
    /// Takes the element's attributes, as a flat list of names and values.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Vec<String>) -> Result<Self, JsValue> {
        let widget = Widget::new(&text_options(&options)).map_err(refusal)?;
        let palette = Palette::default();
        Ok(Self {
            widget,
            markup: Vec::new(),
            scenes: Vec::new(),
            palette,
            has_input: true,
            patched_at: 0.0,
            painted_at: 0.0,
        })
    }

    /// Takes the attributes again, after a change.
    pub fn configure(&mut self, options: Vec<String>) {
        self.has_input = true;
        self.widget.configure(&text_options(&options));
    }

    /// An error that says what is wrong with the options, if anything is.
    pub fn fault(&self) -> JsValue {
        self.widget.fault().cloned().map_or(JsValue::NULL, refusal)
    }

    /// Runs one of the element's methods. Returns the event of a step, or else null.
    pub fn obey(&mut self, method: &str, values: Vec<String>) -> Result<JsValue, JsValue> {
        self.has_input = true;
        to_js(&self.widget.obey(command(method, &values)?))
    }

    /// A control was used.
    pub fn act(&mut self, action: &str, value: &str) {
        self.has_input = true;
        self.widget.act(action, value);
    }

    /// A key was pressed. Returns whether it was used.
    pub fn press(&mut self, key: &str, zone: &str) -> bool {
        self.has_input = true;
        self.widget.press(key, zone)
    }

    /// The pointer did something on a canvas. `numbers` are the point, in the canvas's own CSS
    /// pixels, the pixel density, and then the drag's offset or the zoom's factor.
    pub fn touch(&mut self, canvas: &Element, gesture: &str, numbers: &[f32]) -> bool {
        let (gesture, x, y, density) = match (gesture, numbers) {
            ("drag", &[x, y, density, right, down]) => (Gesture::Drag(right, down), x, y, density),
            ("zoom", &[x, y, density, factor]) => (Gesture::Zoom(factor), x, y, density),
            ("tap", &[x, y, density]) => (Gesture::Tap, x, y, density),
            ("hover", &[x, y, density]) => (Gesture::Hover, x, y, density),
            _ => (Gesture::Leave, 0.0, 0.0, 1.0),
        };
        let has_changed = self.widget.touch(
            &scene_name(canvas),
            gesture,
            (x, y),
            painter::viewport_of(canvas, density),
        );
        self.has_input |= has_changed;
        has_changed
    }

    /// Shows a message.
    pub fn notify(&mut self, text: &str, is_alert: bool) {
        self.has_input = true;
        self.widget.notify(text, is_alert);
    }

    /// Spends one frame. Returns whether there is anything new to show.
    pub fn tick(&mut self, elapsed: f64, allowance: f64, is_visible: bool) -> bool {
        let has_time = &mut deadline(allowance);
        self.widget.tick(&mut Frame { elapsed, allowance, has_time, is_visible })
    }

    /// The running job has come this far.
    pub fn progress(&mut self, fraction: f64, milliseconds: f64) {
        self.widget.hear(JobResult::Progress { fraction, milliseconds });
    }

    /// The running count has finished.
    pub fn counted(&mut self, solutions: f64, distinct: f64, milliseconds: f64) {
        let (solutions, distinct) = (solutions as u64, distinct as u64);
        self.widget.hear(JobResult::Counted { solutions, distinct, milliseconds });
    }

    /// The giant board is solved.
    pub fn solved(
        &mut self,
        queens: Uint32Array,
        log: &[u32],
        is_verified: bool,
        milliseconds: f64,
    ) {
        let (rows, (starting_conflicts, repairs)) = (Box::new(BorrowedRows(queens)), read_log(log));
        self.widget.hear(JobResult::Solved(GiantBoard {
            rows,
            repairs,
            starting_conflicts,
            is_verified,
            milliseconds,
        }));
    }

    /// The running job has saved its file or, given a cause, failed.
    pub fn ended(&mut self, cause: Option<String>) {
        self.widget.hear(cause.map_or(JobResult::Saved, JobResult::Failed));
    }

    /// The element has left the page.
    pub fn sleep(&mut self) {
        self.widget.sleep();
        self.scenes = Vec::new();
    }

    /// Whether it has a use for more frames while on screen.
    pub fn busy(&mut self) -> bool {
        self.widget.is_busy()
    }

    /// Whether it has yet to arrive where it was sent.
    pub fn seeking(&mut self) -> bool {
        self.widget.is_seeking()
    }

    /// Whether it is playing.
    pub fn playing(&self) -> bool {
        self.widget.is_playing()
    }

    /// The element's `state`.
    pub fn state(&mut self) -> Result<JsValue, JsValue> {
        to_js(&self.widget.state())
    }

    /// The requests that have built up.
    pub fn effects(&mut self) -> Result<JsValue, JsValue> {
        to_js(&self.widget.take_effects())
    }

    /// The main picture as SVG, in the page's colours.
    pub fn svg(&mut self) -> Option<String> {
        self.widget.to_svg(&|ink| self.palette.colour(ink).map(Into::into))
    }

    /// Brings the DOM under `root`, and its canvases, up to date. If `is_still`, nothing is animated.
    pub fn render(
        &mut self,
        document: &Document,
        root: &Element,
        density: f32,
        is_still: bool,
    ) -> Result<(), JsValue> {
        if is_still {
            self.widget.finish_motion();
        }
        let (time, is_hurried) = (now(), self.widget.is_hurried());
        if self.has_input || !is_hurried || time - self.patched_at >= HURRIED_MARKUP_MS {
            let markup = vec![self.widget.markup()];
            let patcher = Patcher {
                document: document.clone(),
                resets_values: self.has_input && self.widget.has_alert(),
            };
            patcher.children(root, &self.markup, &markup)?;
            for line in painter::select_all(root, "[aria-current]")? {
                reveal(line.unchecked_ref());
            }
            (self.markup, self.patched_at, self.has_input) = (markup, time, false);
        }
        let palette = Palette::read(root)?;
        let shown = std::mem::take(&mut self.scenes);
        let is_recoloured = std::mem::replace(&mut self.palette, palette) != self.palette;
        let exposure =
            ((time - std::mem::replace(&mut self.painted_at, time)) / EXPOSURE_MS).min(1.0);

        for element in painter::select_all(root, "canvas")? {
            let (name, viewport) = (scene_name(&element), painter::viewport_of(&element, density));
            if viewport.width < 1.0 || viewport.height < 1.0 {
                continue;
            }
            let canvas: &HtmlCanvasElement = element.unchecked_ref();
            let is_stale = painter::fit(canvas, viewport) || is_recoloured;
            let scene = self.widget.scene(&name, viewport);
            if is_hurried && !is_stale {
                painter::expose(document, canvas, &scene, &self.palette, exposure)?;
                continue;
            }
            if is_stale || !shown.iter().any(|(other, before)| *other == name && *before == scene) {
                painter::paint(canvas, &scene, &self.palette)?;
            }
            self.scenes.push((name, scene));
        }
        Ok(())
    }
}

fn scene_name(canvas: &Element) -> String {
    canvas.get_attribute("data-scene").unwrap_or_default()
}
