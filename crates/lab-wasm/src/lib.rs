//! Puts the lab in a web worker. `www/lab/analyst.ts` is the other side.

mod lines;

use nqueens_lab::{Host, Language, News, Request};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The worker's way to the sandbox and to the page.
    pub type Link;

    #[wasm_bindgen(method)]
    async fn ask(this: &Link, language: &str, request: String) -> JsValue;

    #[wasm_bindgen(method)]
    fn tell(this: &Link, news: String);

    #[wasm_bindgen(method)]
    fn record(this: &Link, name: &str, numbers: Vec<u32>);

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

impl Host for Link {
    async fn ask(&mut self, language: Language, request: String) -> String {
        Link::ask(self, language.name(), request).await.as_string().unwrap_or_default()
    }

    fn tell(&mut self, news: &News) {
        Link::tell(self, serde_json::to_string(news).unwrap_or_default());
    }

    fn seconds(&self) -> f64 {
        now() / 1000.0
    }
}

/// Examines the program in a request, and sends all that it learns through the link.
#[wasm_bindgen]
pub async fn examine(request: String, mut link: Link) -> Result<(), JsError> {
    let request: Request = serde_json::from_str(&request)?;
    let examination = nqueens_lab::examine(&request, &mut link).await;
    if let Some(recording) = &examination.recording {
        for (name, numbers) in recording.columns() {
            link.record(name, numbers);
        }
        if request.events {
            recording.tell_events(&mut link);
        }
    }
    Host::tell(&mut link, &News::Done(&examination));
    Ok(())
}
