//! The water's motion, from settings to a list of sinusoids. All of it is in f64. Whatever differs between the
//! two models is behind [`Theory`]: the physical one is in `sea/`, and that of 2008 in `paper/`.

pub mod basin;
mod blend;
mod component;
mod conditions;
pub mod dispersion;
mod disturbance;
mod field;
mod forcing;
mod models;
mod paper;
mod pattern;
pub mod reflection;
pub mod rings;
pub mod ripples;
mod sea;
pub mod shelter;
pub mod stokes;
mod surface;
mod theory;
mod train;
mod veer;
pub mod wake;
pub mod wind;

pub use blend::Blend;
pub use component::{Component, Wave};
pub use conditions::Conditions;
pub use disturbance::Disturbance;
pub use field::{Focus, WaveField};
pub use forcing::Forcing;
pub use models::forcing_of;
pub use pattern::Pattern;
pub use surface::{Parts, Surface};
pub use theory::Theory;
pub use train::Train;
