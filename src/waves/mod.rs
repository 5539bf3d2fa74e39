//! The water's motion, from settings to a list of sinusoids. All of it is in f64.

mod blend;
mod conditions;
pub mod dispersion;
mod field;
pub mod reflection;
pub mod ripples;
pub mod stokes;
mod surface;
mod train;
pub mod veer;
pub mod wind;

pub use blend::Blend;
pub use conditions::{Conditions, Pattern};
pub use field::{Focus, WaveField};
pub use surface::{Parts, Surface, Wave};
pub use train::{Component, Train};
