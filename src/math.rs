//! Small functions that several stages share.

use std::f64::consts::TAU;

/// Rises smoothly from 0 at `u` ≤ 0 to 1 at `u` ≥ 1.
pub fn smooth(u: f64) -> f64 {
    let v = u.limit(0.0, 1.0);
    v * v * (3.0 - 2.0 * v)
}

/// The part of `value` above the whole number below it.
pub fn fraction(value: f64) -> f64 {
    value - value.floor()
}

/// A phase as a fraction of a turn, small enough for an f32 to hold however late the clock is.
pub fn turns(phase_rad: f64) -> f32 {
    fraction(phase_rad / TAU) as f32
}

/// `clamp` without its check of the bounds, whose message would link all of float formatting into the wasm.
pub trait Limit {
    fn limit(self, low: Self, high: Self) -> Self;
}

impl Limit for f64 {
    fn limit(self, low: Self, high: Self) -> Self {
        self.max(low).min(high)
    }
}

impl Limit for f32 {
    fn limit(self, low: Self, high: Self) -> Self {
        self.max(low).min(high)
    }
}
