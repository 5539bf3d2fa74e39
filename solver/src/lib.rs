//! The water's inner loops: the basin's work on each of its cells, and one sum for rings and wake. It knows nothing of
//! rivers: lengths are in cells, times are in steps, and `src/waves` says what they stand for. The rest of the wasm is
//! compiled for size, at which these loops take much longer.

mod medium;
mod rim;
mod stepper;

pub use medium::{Grid, Medium, Openings, Terms};
pub use rim::{Face, Rim};
pub use stepper::Solver;

/// The sum of products, with which the tables of rings and wake are made.
pub fn dot(one: &[glam::Vec4], other: &[glam::Vec4]) -> f32 {
    one.iter().zip(other).fold(glam::Vec4::ZERO, |sum, (one, other)| sum + *one * *other).element_sum()
}
