//! Ripples: the slopes between the main wave and a few centimetres. They only shade the water.
//!
//! One baked texture holds a band of ripples in quadrature. It is laid on the water at several
//! scales. Turning its phase moves the crests at the phase speed, while the texture as a whole
//! slides at the group speed, with the current.

use super::dispersion::ripple_frequency_rad_per_s;
use super::pattern::Pattern;
use super::wind::WindSea;
use crate::constants::{RIPPLE_BANDS, RIPPLES_PER_TILE};
use crate::math::fraction;
use crate::random::Random;
use glam::DVec2;
use std::f64::consts::TAU;

pub const BANDS: usize = RIPPLE_BANDS as usize;
const SHORTEST_BAND_M: f64 = 0.1;
const SHORTEST_RIPPLE_M: f64 = 0.02;

/// How a band moves.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Motion {
    wavelength_m: f64,
    travel: DVec2,
    /// Of the texture, along its own axes.
    slide_m_per_s: DVec2,
    /// Of the phase within it.
    turn_rad_per_s: f64,
}

/// The ripples of one train of waves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ripples {
    motions: [Motion; BANDS],
    /// Each pattern has ripples of its own, so that two trains in a fade never add up in step.
    seed: u32,
}

/// A band at one instant.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    pub wavelength_m: f64,
    pub travel: DVec2,
    /// Where the origin falls in the texture.
    pub offset_tiles: DVec2,
    pub phase_rad: f64,
}

/// Slope variance in each band.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spectrum {
    /// From the wind over open water. The shader scales it by shelter and gusts.
    pub wind: [f64; BANDS],
    /// The 1/f tail of an irregular sea.
    pub tail: [f64; BANDS],
    /// The wind's slope variance that no band holds.
    pub roughness: f64,
}

fn wavelengths_m(pattern: &Pattern) -> [f64; BANDS] {
    let longest_m = (pattern.main_wave.wavelength_m() / 2.2).max(0.9);
    let ratio = (SHORTEST_BAND_M / longest_m).powf(1.0 / (BANDS - 1) as f64);
    std::array::from_fn(|band| longest_m * ratio.powi(band as i32))
}

impl Ripples {
    pub fn new(pattern: &Pattern) -> Self {
        // Each band lies a little askew, so that their tiles never line up.
        const SKEWS_RAD: [f64; BANDS] = [0.12, -0.21, 0.17];
        let wavelengths_m = wavelengths_m(pattern);
        let motions = std::array::from_fn(|band| {
            let k = TAU / wavelengths_m[band];
            let frequency = |k: f64| ripple_frequency_rad_per_s(k, pattern.depth_m);
            let group_speed_m_per_s = (frequency(1.01 * k) - frequency(0.99 * k)) / (0.02 * k);
            let travel = DVec2::from_angle(pattern.downwind_rad + SKEWS_RAD[band]);
            let current_m_per_s = pattern.current_m_per_s * DVec2::new(travel.x, -travel.y).rotate(pattern.downstream);
            Motion {
                wavelength_m: wavelengths_m[band],
                travel,
                slide_m_per_s: current_m_per_s + group_speed_m_per_s * DVec2::X,
                turn_rad_per_s: frequency(k) - k * group_speed_m_per_s,
            }
        });
        Self { motions, seed: pattern.seed() }
    }

    pub fn bands(&self, time_s: f64) -> [Band; BANDS] {
        let mut random = Random::new(self.seed);
        self.motions.map(|Motion { wavelength_m, travel, slide_m_per_s, turn_rad_per_s }| {
            let start = DVec2::new(random.unit().into(), random.unit().into());
            let slide_tiles = slide_m_per_s * time_s / (f64::from(RIPPLES_PER_TILE) * wavelength_m);
            Band {
                wavelength_m,
                travel,
                offset_tiles: (start - slide_tiles).map(fraction),
                phase_rad: turn_rad_per_s * time_s,
            }
        })
    }
}

impl Spectrum {
    /// With `is_wind_sea`, the main wave stands for the wind's own sea, whose energy must not count twice.
    pub fn new(pattern: &Pattern, height_m: f64, wind_sea: &WindSea, is_wind_sea: bool) -> Self {
        const STEP_RATIO: f64 = 1.15;
        let [longest_m, second_m, ..] = wavelengths_m(pattern);
        let band_width = (longest_m / second_m).ln();
        let main = pattern.main_wave;
        let main_variance = 0.125 * (main.wavenumber_rad_per_m * pattern.drawn_height_m(height_m)).powi(2);

        // At a river's fetch the spectrum is steeper than the wind's slope variance allows. Work down
        // from the longest ripple until that is spent, keeping some back for the finest.
        let mut spectrum = Self::default();
        let mut unspent = 0.8 * wind_sea.slope_variance;
        let mut wavelength_m = 30.0;
        while wavelength_m > SHORTEST_RIPPLE_M {
            let k = TAU / wavelength_m;
            let period_s = TAU / ripple_frequency_rad_per_s(k, pattern.depth_m);
            let band = (((longest_m / wavelength_m).ln() / band_width).round() as usize).min(BANDS - 1);
            if unspent > 0.0 && (!is_wind_sea || period_s < 0.5 * wind_sea.peak_period_s) {
                let variance = (k * k * wind_sea.variance_density_m2(period_s) * 0.5 * STEP_RATIO.ln()).min(unspent);
                spectrum.wind[band] += variance;
                unspent -= variance;
            }
            if wavelength_m < main.wavelength_m() {
                let thinning = (wavelength_m / main.wavelength_m()).sqrt();
                spectrum.tail[band] += 0.8 * pattern.irregularity * main_variance * thinning * STEP_RATIO.ln();
            }
            wavelength_m /= STEP_RATIO;
        }
        spectrum.wind[BANDS - 1] += 0.12 * wind_sea.slope_variance;
        spectrum.roughness = unspent + 0.08 * wind_sea.slope_variance;
        spectrum
    }
}
