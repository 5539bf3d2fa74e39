//! Level of detail.

mod zones;

pub use zones::{Zone, Zones};
