//! Drawing on a canvas.

use super::river::River;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
pub struct Gpu;

#[wasm_bindgen]
impl Gpu {
    pub async fn create(_canvas: HtmlCanvasElement) -> Result<Gpu, JsError> {
        Err(JsError::new("there is no renderer yet"))
    }

    #[wasm_bindgen(js_name = isLost)]
    pub fn is_lost(&self) -> bool {
        false
    }
}

#[wasm_bindgen]
pub struct Painter;

#[wasm_bindgen]
impl Painter {
    #[wasm_bindgen(constructor)]
    pub fn new(_gpu: &Gpu, _canvas: HtmlCanvasElement) -> Result<Painter, JsError> {
        Err(JsError::new("there is no renderer yet"))
    }

    pub fn draw(&mut self, _river: &mut River) -> bool {
        false
    }
}
