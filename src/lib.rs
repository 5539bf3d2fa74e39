//! Kawanami: a real-time river, after Mukai, Kato and Kosugi (2008).
//!
//! Data flows one way: text → [`settings`] → [`scene`] → frame → render. Only `web` knows
//! that there is a browser, and only `render` that there is a GPU.

pub mod camera;
pub mod land;
pub mod lod;
pub mod math;
pub mod quality;
pub mod river;
pub mod scene;
pub mod settings;
pub mod waves;
#[cfg(target_arch = "wasm32")]
mod web;
