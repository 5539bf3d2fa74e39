//! What stands or floats in the water. Any number of things may have each shape.

mod boat;
mod fittings;
mod moorings;
mod outline;
mod shapes;

pub use boat::Boat;
pub use fittings::fitted;
pub use moorings::{Thing, moored};
pub use outline::{Edge, edges_of};
pub use shapes::{Form, Shape};
