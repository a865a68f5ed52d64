//! Stepping by line. Orders and scenes cross as JSON.

use nqueens_lab::Stepper;
use wasm_bindgen::prelude::*;

use crate::Link;

/// A run that has been recorded line by line, unless it gave no lines.
#[wasm_bindgen]
pub struct Lines(Option<Stepper>);

#[wasm_bindgen]
impl Lines {
    /// Makes the run in an examination's plan.
    pub async fn record(plan: String, mut link: Link) -> Result<Lines, JsError> {
        Ok(Self(Stepper::record(serde_json::from_str(&plan)?, &mut link).await))
    }

    /// The scene that an order leads to, or null if there are no lines.
    pub fn obey(&mut self, order: &str) -> Result<String, JsError> {
        let order = serde_json::from_str(order)?;
        Ok(serde_json::to_string(&self.0.as_mut().map(|stepper| stepper.obey(order)))?)
    }
}
