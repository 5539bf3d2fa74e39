//! The basin's work on each of its cells. It knows nothing of rivers: lengths are in cells, times are in steps, and
//! `src/waves/basin` says what they stand for. The rest of the wasm is compiled for size, at which these loops take
//! five times as long.

mod medium;
mod rim;
mod stepper;

pub use medium::{Grid, Medium, Openings, Terms};
pub use rim::{Face, Rim};
pub use stepper::Solver;
