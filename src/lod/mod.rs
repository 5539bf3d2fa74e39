//! Level of detail for the water: which model each part gets, and how fine a mesh.

mod patches;
mod zones;

pub use patches::{CELLS, Grading, Patch, Patches, grid_indices};
pub use zones::{Zone, Zones};
