//! The eye: where it stands, how the reader moves it, and how it maps the world onto the picture.

mod frustum;
pub mod orbit;
mod projection;
mod stations;

pub use frustum::Frustum;
pub use projection::Camera;
pub use stations::{behind_cut, follows_the_clock, from_settings};
