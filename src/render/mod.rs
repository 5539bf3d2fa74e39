//! Drawing with wgpu: one raster path for WebGPU and WebGL2. Each thing drawn has a file here and a
//! shader in `shaders/programs/`.

mod baked;
mod bindings;
mod buffers;
mod faces;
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
mod variant;
mod water;

pub use gpu::Gpu;
pub use painter::{Outcome, Painter, Tally};
