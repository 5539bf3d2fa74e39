//! What stands or floats in the water. Any number of things may have each shape.

mod moorings;
mod outline;
mod shapes;

pub use moorings::{Thing, moored};
pub use outline::{Edge, edges_of};
pub use shapes::{Form, Shape};
