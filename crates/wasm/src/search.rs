//! A search with no element, for `createSearch`.

use nqueens_core::Timeline;
use nqueens_view::{Command, RunState, Settings, search_svg};
use wasm_bindgen::prelude::*;

use crate::bridge::{command, refusal, text_options, to_js};

/// A timeline whose seeks return only when they arrive.
#[wasm_bindgen]
pub struct SearchCore {
    timeline: Timeline,
    settings: Settings,
}

#[wasm_bindgen]
impl SearchCore {
    /// Opens at the position `at`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Vec<String>) -> Result<Self, JsValue> {
        let text = text_options(&options);
        text.choice("mode", &["watch"]).map_err(refusal)?;
        let settings = Settings::parse(&text).map_err(refusal)?;
        let mut timeline = Timeline::new(&settings.options).map_err(refusal)?;
        timeline.seek(settings.at);
        Ok(Self { timeline, settings })
    }

    /// The next event, or null at the end.
    pub fn step(&mut self) -> Result<JsValue, JsValue> {
        to_js(&self.timeline.step())
    }

    /// Runs `back`, `seek`, `skip` or `seekSolution`.
    pub fn obey(&mut self, method: &str, values: Vec<String>) -> Result<(), JsValue> {
        let goal = match command(method, &values)? {
            Command::Seek(goal) => goal,
            Command::Skip(landmark, forwards) => self.timeline.goal_of(landmark, forwards),
            _ => {
                self.timeline.back();
                return Ok(());
            }
        };
        self.timeline.travel(goal, &mut || true);
        Ok(())
    }

    /// The current state.
    pub fn state(&self) -> Result<JsValue, JsValue> {
        to_js(&RunState::of(&self.timeline))
    }

    /// The current board as SVG.
    pub fn svg(&self) -> String {
        search_svg(self.timeline.search(), &self.settings)
    }
}
