//! Values, errors and time, on their way between Rust and JavaScript.

use nqueens_core::internals::{Goal, TextOptions};
use nqueens_core::{Landmark, OptionError};
use nqueens_view::{Command, landmark_named};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds. Pages, workers and Node all have this clock.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// A test of whether `milliseconds` have yet to pass.
pub fn deadline(milliseconds: f64) -> impl FnMut() -> bool {
    let end = now() + milliseconds;
    move || now() < end
}

/// A plain value that survives `JSON.stringify`.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// A `RangeError` whose `option` names the option at fault.
pub fn refusal(error: OptionError) -> JsValue {
    let thrown = js_sys::RangeError::new(&error.to_string());
    // Setting a property of a fresh error cannot fail.
    let _ = js_sys::Reflect::set(&thrown, &"option".into(), &error.option().into());
    thrown.into()
}

/// Options from a flat list of names and values.
pub fn text_options(pairs: &[String]) -> TextOptions {
    let mut text = TextOptions::default();
    for pair in pairs.chunks_exact(2) {
        text.set(&pair[0], Some(&pair[1]));
    }
    text
}

/// The command behind one of the API's methods. `arguments` are named, as options are.
pub fn command(method: &str, arguments: &[String]) -> Result<Command, JsValue> {
    let text = text_options(arguments);
    let whole = |name, least| match text.get(name) {
        Some("Infinity") => Ok(u64::MAX),
        _ => text.whole(name, least, u64::MAX).map(Option::unwrap_or_default).map_err(refusal),
    };
    Ok(match method {
        "play" => Command::Play,
        "reset" => Command::Reset,
        "step" => Command::Step,
        "back" => Command::Back,
        "seek" => Command::Seek(Goal::position(whole("position", 0)?)),
        "seekSolution" => Command::Seek(Goal::solution(whole("index", 1)?)),
        "skip" => {
            let direction = text.choice("direction", &["1", "-1"]).map_err(refusal)?;
            Command::Skip(landmark(&text).map_err(refusal)?, direction != Some(1))
        }
        _ => Command::Pause,
    })
}

fn landmark(text: &TextOptions) -> Result<Landmark, OptionError> {
    let advice = "use one of solution, dead-end, backtrack";
    text.get("kind").and_then(landmark_named).ok_or_else(|| text.refuse("kind", advice))
}
