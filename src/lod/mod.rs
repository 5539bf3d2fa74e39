//! Level of detail for the water: which model each part gets, and how fine a mesh.

mod grid;
mod patches;
mod zones;

pub use grid::{CELLS, SWEEPS, grid_indices, sweep_for, swept_indices};
pub use patches::{Grading, Patch, Patches};
pub use zones::{Zone, Zones};
