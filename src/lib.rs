//! Kawanami: a real-time river, after Mukai, Kato and Kosugi (2008).
//!
//! Data flows one way: [`settings`] and a [`site`] → [`channel`] → [`waves`] → [`scene`] → [`frame`] → [`render`].
//! Only `web` knows that there is a browser, and only `render` that there is a GPU.

pub mod camera;
pub mod channel;
pub mod constants;
pub mod frame;
pub mod instruments;
pub mod land;
pub mod layout;
pub mod lod;
pub mod math;
pub mod mesh;
pub mod optics;
pub mod quality;
pub mod random;
pub mod render;
pub mod revision;
pub mod scene;
pub mod settings;
pub mod site;
pub mod things;
pub mod uniforms;
pub mod waves;
#[cfg(target_arch = "wasm32")]
mod web;
