//! The functions that the page calls.

mod drawing;
mod governor;
mod instruments;
mod scene;

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

/// A third of the size of the default allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The setting that an unknown parameter was meant to be, or nothing if it is someone else's.
#[wasm_bindgen(js_name = settingMeant)]
pub fn setting_meant(name: &str, text: &str) -> Option<String> {
    crate::settings::setting_meant(name, text).map(|setting| setting.spec().name.to_owned())
}

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields {
        // Setting a property of a fresh plain object cannot fail.
        let _ = Reflect::set(&object, &JsValue::from_str(name), value);
    }
    object.into()
}

fn array<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> JsValue {
    items.into_iter().map(Into::into).collect::<Array>().into()
}

fn numbers(items: &[f64]) -> JsValue {
    array(items.iter().copied())
}
