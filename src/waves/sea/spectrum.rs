//! The waves that make up the physical model's sea.

use crate::math::smooth;
use crate::random::Random;
use crate::waves::component::{Component, GOLDEN_ANGLE_RAD};
use crate::waves::dispersion::Dispersion;
use crate::waves::pattern::Pattern;
use glam::DVec2;
use std::f64::consts::TAU;

/// With fewer, the sea seen from above starts to look like a weave.
const SEA_WAVES: usize = 28;

/// The main wave, as two halves if it beats, then the sea that takes its energy as irregularity grows.
pub fn components(pattern: &Pattern) -> Vec<Component> {
    let wave_at = |ratio: f64| Dispersion::in_depth(ratio * TAU / pattern.period_s, pattern.depth_m);
    let sea_share = smooth(pattern.irregularity / 0.3);
    let main_share = 1.0 - sea_share;
    // Half the amplitude each, so that a group's tallest wave has the height asked for.
    let shares = if pattern.beat > 0.0 { [0.25 * main_share; 2] } else { [main_share, 0.0] };
    let beat_ratio = |index: usize| 1.0 + pattern.beat * ((index % 2) as f64 - 0.5);
    let main = (0..2).map(|index| Component::new(pattern, wave_at(beat_ratio(index)), 0.0, shares[index], 0.0));

    let mut random = Random::new(7);
    let sea = gaussian_spiral().into_iter().enumerate().map(|(index, offset)| {
        let wave = wave_at(beat_ratio(index) * (1.0 + 0.12 * pattern.irregularity * offset.x));
        let turn_rad = 25f64.to_radians() * pattern.irregularity * offset.y;
        Component::new(pattern, wave, turn_rad, sea_share / SEA_WAVES as f64, TAU * f64::from(random.unit()))
    });
    main.chain(sea).collect()
}

/// Points that cover a 2D Gaussian evenly from the middle out, with a mean of exactly 0 and a variance of exactly 1 on
/// each axis. They are shaken a little, since any regularity would come back as a repeating tile.
fn gaussian_spiral() -> [DVec2; SEA_WAVES] {
    let count = SEA_WAVES as f64;
    // In 1/200 rad. Found by a search for the sea that is least like itself anywhere within 40 wavelengths. Its
    // autocorrelation there peaks at 0.41, and unshaken at 0.52. They fix the crests of saved links: keep them.
    const SHAKES: [i8; SEA_WAVES] = [
        -3, 29, 40, 120, -54, -34, 33, 47, -31, -16, 79, 4, -2, 37, -24, -25, 62, 5, 10, -48, -4, -67, 34, 8, 42, -22,
        -4, 26,
    ];
    let points: [DVec2; SEA_WAVES] = std::array::from_fn(|index| {
        let radius = (-2.0 * (1.0 - (index as f64 + 0.5) / count).ln()).sqrt();
        radius * DVec2::from_angle(index as f64 * GOLDEN_ANGLE_RAD + f64::from(SHAKES[index]) / 200.0)
    });
    let mean = points.iter().sum::<DVec2>() / count;
    let variance = points.iter().map(|point| (point - mean) * (point - mean)).sum::<DVec2>() / count;
    points.map(|point| (point - mean) / variance.map(f64::sqrt))
}
