//! How far out a shore's image of a wave shows. `shaders/waves/reflection.wesl` is its twin.

use crate::channel::Shore;
use crate::math::smooth;

/// The image is whole out to this distance from a straight bank, and gone at twice it.
#[inline(always)]
fn reach_m(shore: &Shore, wavelength_m: f64) -> f64 {
    (3.0 * wavelength_m).min(0.25 * shore.width_m)
}

/// Whether a point is so far from the shore that a wave of this length has no image there.
#[inline(always)]
pub fn is_out_of_reach(shore: &Shore, wavelength_m: f64) -> bool {
    shore.distance_m >= 2.0 * reach_m(shore, wavelength_m)
}

/// The image fades with distance, and sooner on a bend, where a flat mirror is soon out of phase.
pub fn distance_fade(shore: &Shore, wavelength_m: f64) -> f64 {
    let on_bend_m = 0.3 * (wavelength_m / shore.curvature_per_m).sqrt();
    1.0 - smooth(shore.distance_m / reach_m(shore, wavelength_m).min(on_bend_m) - 1.0)
}
