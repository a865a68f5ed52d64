//! The page's message catalogues, as the view sees them.

use std::cell::RefCell;

use nqueens_view::words::{Catalogue, Value};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A `Language` of `www/library/words.ts`.
    #[derive(PartialEq)]
    pub type Language;

    #[wasm_bindgen(method)]
    fn say(this: &Language, id: &str, arguments: &js_sys::Object) -> String;
}

/// The largest whole number that a JavaScript number is sure to hold exactly.
const LARGEST_SAFE: u64 = 1 << 53;

impl Language {
    /// A reference that lasts as long as the page. There is one for each language, and few of those.
    pub fn kept(self) -> &'static Self {
        thread_local!(static KEPT: RefCell<Vec<&'static Language>> = const { RefCell::new(Vec::new()) });
        KEPT.with_borrow_mut(|kept| {
            kept.iter().copied().find(|&known| *known == self).unwrap_or_else(|| {
                let new = Box::leak(Box::new(self));
                kept.push(new);
                new
            })
        })
    }
}

impl Catalogue for Language {
    fn format(&self, id: &str, arguments: &[(&str, Value)]) -> String {
        let object = js_sys::Object::new();
        for (name, value) in arguments {
            let value = match *value {
                Value::Text(ref text) => text.into(),
                Value::Whole(number @ ..LARGEST_SAFE) => (number as f64).into(),
                Value::Whole(number) => number.into(),
                Value::Decimal(number) => number.into(),
            };
            // Setting a property of a fresh object cannot fail.
            let _ = js_sys::Reflect::set(&object, &(*name).into(), &value);
        }
        self.say(id, &object)
    }
}
