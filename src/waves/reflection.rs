//! How strongly a bank's image of a wave shows at a point. `shaders/waves/reflection.wesl` is its twin.

use crate::math::smooth;
use crate::river::Bank;
use glam::DVec2;

/// The image is whole out to this distance from a straight bank, and gone at twice it.
#[inline(always)]
fn reach_m(wavelength_m: f64, river_width_m: f64) -> f64 {
    (3.0 * wavelength_m).min(0.25 * river_width_m)
}

/// Whether a point is so far from the bank that a wave of this length has no image there.
#[inline(always)]
pub fn is_out_of_reach(bank: &Bank, wavelength_m: f64, river_width_m: f64) -> bool {
    bank.distance_m >= 2.0 * reach_m(wavelength_m, river_width_m)
}

/// The image fades with distance, and sooner on a bend, where a flat mirror is soon out of phase.
pub fn distance_fade(bank: &Bank, wavelength_m: f64, river_width_m: f64) -> f64 {
    let on_bend_m = 0.3 * (wavelength_m / bank.curvature_per_m).sqrt();
    1.0 - smooth(bank.distance_m / reach_m(wavelength_m, river_width_m).min(on_bend_m) - 1.0)
}

/// Only the bank that a wave runs towards reflects it. The fade within 14.5° of parallel keeps
/// the change of banks from showing.
pub fn angle_fade(bank: &Bank, travel: DVec2) -> f64 {
    smooth(4.0 * travel.dot(bank.outward))
}
