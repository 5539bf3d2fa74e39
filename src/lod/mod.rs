//! Level of detail: which model each part of the water gets and how fine a mesh, and what is drawn of the land.

mod even;
mod grading;
mod grid;
mod land;
mod patches;
mod zones;

pub use even::even_patches;
pub use grading::Grading;
pub use grid::{CELLS, grid_indices};
pub use land::Selection;
pub use patches::{Patch, Patches};
pub use zones::{Zone, Zones};
