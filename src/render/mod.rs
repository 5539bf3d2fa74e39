//! Drawing with wgpu: one raster path for WebGPU and WebGL2. The shaders are in `shaders/programs/`.

mod baked;
mod bindings;
mod blocks;
mod buffers;
mod faces;
mod floats;
mod gpu;
mod land;
mod layers;
mod mist;
mod painter;
mod pass;
mod pipelines;
mod props;
mod resolve;
mod still;
mod swell;
mod target;
mod timer;
mod variant;
mod water;

pub use gpu::Gpu;
pub use painter::{Outcome, Painter, Tally};
