//! The paper's 1/f noise, for which it gives no recipe. It only shades the water, so it has no share of the height.

use crate::random::Random;
use crate::waves::component::{Component, GOLDEN_ANGLE_RAD, Wave};
use crate::waves::dispersion::Dispersion;
use crate::waves::forcing::Features;
use crate::waves::pattern::Pattern;
use std::f64::consts::TAU;

const WAVES: usize = 13;

/// From the main wave's length down to a sixteenth of it, in scattered directions that owe nothing to the wind.
pub fn components(pattern: &Pattern) -> impl Iterator<Item = Component> {
    let (calm, mut random) =
        (Pattern { features: Features { follows_wind: false, ..pattern.features }, ..*pattern }, Random::new(11));
    (0..WAVES).map(move |index| {
        let wave = Dispersion::deep(4f64.powf(index as f64 / (WAVES - 1) as f64) * TAU / calm.period_s);
        Component::new(&calm, wave, index as f64 * GOLDEN_ANGLE_RAD, 0.0, TAU * f64::from(random.unit()))
    })
}

/// The waves are equally steep, with a total rms slope of a tenth of the irregularity.
pub fn at(pattern: &Pattern, noise: &[Component], time_s: f64) -> Vec<Wave> {
    let steepness = 0.1 * pattern.irregularity * (2.0 / WAVES as f64).sqrt();
    noise.iter().map(|part| part.at(time_s, [steepness / part.wave.wavenumber_rad_per_m, 0.0, 0.0])).collect()
}
