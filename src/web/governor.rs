//! The governor of `quality=auto`, as the page's animation loop sees it.

use crate::quality::governor;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Governor(governor::Governor);

#[wasm_bindgen]
impl Governor {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the seconds since the last frame, and returns how many times to draw this one.
    pub fn observe(&mut self, interval_s: f64) -> u32 {
        self.0.observe(interval_s);
        self.0.draws()
    }

    pub fn level(&self) -> usize {
        self.0.level()
    }
}
