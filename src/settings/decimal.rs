//! Decimal text to numbers and back. In wasm the host's routines do it: they give the same numbers
//! as Rust's, whose tables would add a tenth to the download.

#[cfg(target_arch = "wasm32")]
mod host {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = Number)]
        pub fn parse(text: &str) -> f64;
        #[wasm_bindgen(js_name = String)]
        pub fn print(number: f64) -> String;
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod host {
    pub fn parse(text: &str) -> f64 {
        text.parse().unwrap_or(f64::NAN)
    }

    pub fn print(number: f64) -> String {
        number.to_string()
    }
}

pub use host::print;

/// The number that `text` spells in digits, sign, point and exponent.
pub fn parse(text: &str) -> Option<f64> {
    let plain = !text.is_empty() && text.bytes().all(|byte| b"0123456789+-.e".contains(&byte));
    plain.then(|| host::parse(text)).filter(|number| !number.is_nan())
}
