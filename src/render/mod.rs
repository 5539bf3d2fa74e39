//! Drawing with wgpu: one raster path for WebGPU and WebGL2. Each thing that is drawn has a module, which owns its
//! textures and recipes and binds what its shaders declare. `layers.rs` lists the passes in order.

mod baked;
mod bindings;
mod buffers;
mod disturbance;
mod faces;
mod gpu;
mod land;
mod layers;
mod leaves;
mod mist;
mod painter;
mod pass;
mod pipelines;
mod recipe;
mod registry;
mod renderer;
mod resolve;
mod shadows;
mod still;
mod target;
mod things;
mod timer;
mod variant;
mod water;
mod wave_map;

pub use gpu::Gpu;
pub use painter::{Outcome, Painter, Tally};
pub use renderer::Renderer;
