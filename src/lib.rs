//! Kawanami: a real-time river, after Mukai, Kato and Kosugi (2008).
//!
//! Data flows one way: text → [`settings`] → [`scene`] → [`frame`] → [`render`]. Only `web` knows
//! that there is a browser, and only `render` that there is a GPU.

pub mod camera;
pub mod frame;
pub mod instruments;
pub mod land;
pub mod lod;
pub mod math;
pub mod optics;
pub mod quality;
pub mod random;
pub mod render;
pub mod river;
pub mod scene;
pub mod settings;
/// The constants and uniform blocks of `shaders/uniforms.wesl`.
pub mod uniforms {
    include!(concat!(env!("OUT_DIR"), "/uniforms.rs"));
}
pub mod waves;
#[cfg(target_arch = "wasm32")]
mod web;
