//! Ripples: the slopes between the main wave and a few centimetres. They only shade the water.
//!
//! One baked texture holds a band of ripples in quadrature. It is laid on the water at several
//! scales. Turning its phase moves the crests at the phase speed, while the texture as a whole
//! slides at the group speed, with the current.

use super::conditions::{Conditions, Pattern};
use super::dispersion::ripple_frequency_rad_per_s;
use super::train::Train;
use crate::math::fraction;
use crate::random::Random;
use crate::uniforms::{RIPPLE_BANDS, RIPPLES_PER_TILE};
use glam::DVec2;
use std::f64::consts::TAU;

pub const BANDS: usize = RIPPLE_BANDS as usize;
const SHORTEST_BAND_M: f64 = 0.1;
const SHORTEST_RIPPLE_M: f64 = 0.02;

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
    let longest_m = (pattern.main_wave().wavelength_m() / 2.2).max(0.9);
    let ratio = (SHORTEST_BAND_M / longest_m).powf(1.0 / (BANDS - 1) as f64);
    std::array::from_fn(|band| longest_m * ratio.powi(band as i32))
}

pub fn bands(train: &Train, time_s: f64) -> [Band; BANDS] {
    let pattern = &train.pattern;
    let mut random = Random::new(train.serial);
    // Each band lies a little askew, so that their tiles never line up.
    let mut skews_rad = [0.12, -0.21, 0.17].into_iter();
    wavelengths_m(pattern).map(|wavelength_m| {
        let k = TAU / wavelength_m;
        let frequency = |k: f64| ripple_frequency_rad_per_s(k, pattern.depth_m);
        let group_speed_m_per_s = (frequency(1.01 * k) - frequency(0.99 * k)) / (0.02 * k);
        let travel = DVec2::from_angle(pattern.travel_rad + skews_rad.next().unwrap_or(0.0));
        let velocity = pattern.current_m_per_s * DVec2::new(travel.x, -travel.y) + group_speed_m_per_s * DVec2::X;
        let start = DVec2::new(random.unit().into(), random.unit().into());
        Band {
            wavelength_m,
            travel,
            offset_tiles: (start - velocity * time_s / (f64::from(RIPPLES_PER_TILE) * wavelength_m)).map(fraction),
            phase_rad: (frequency(k) - k * group_speed_m_per_s) * time_s,
        }
    })
}

pub fn spectrum(conditions: &Conditions) -> Spectrum {
    let Conditions { pattern, wind_sea, .. } = conditions;
    let band_wavelengths_m = wavelengths_m(pattern);
    let band_ratio = band_wavelengths_m[0] / band_wavelengths_m[1];
    let main = pattern.main_wave();
    let main_variance = 0.125 * (main.wavenumber_rad_per_m * conditions.drawn_height_m()).powi(2);

    // At a river's fetch the spectrum is steeper than the wind's slope variance allows. Work down
    // from the longest ripple until that is spent, keeping some back for the finest.
    let mut spectrum = Spectrum::default();
    let mut unspent = 0.8 * wind_sea.slope_variance;
    let step_ratio = 1.15f64;
    let mut wavelength_m = 30.0;
    while wavelength_m > SHORTEST_RIPPLE_M {
        let k = TAU / wavelength_m;
        let period_s = TAU / ripple_frequency_rad_per_s(k, pattern.depth_m);
        let band = (((band_wavelengths_m[0] / wavelength_m).ln() / band_ratio.ln()).round() as usize).min(BANDS - 1);
        // When the main wave stands for the wind's own sea, its energy must not count twice.
        if !conditions.waves_from_wind || period_s < 0.5 * wind_sea.peak_period_s {
            let variance = (k * k * wind_sea.variance_density_m2(period_s) * 0.5 * step_ratio.ln()).min(unspent);
            spectrum.wind[band] += variance;
            unspent -= variance;
        }
        if wavelength_m < main.wavelength_m() {
            let thinning = (wavelength_m / main.wavelength_m()).powf(0.5);
            spectrum.tail[band] += 0.8 * pattern.irregularity * main_variance * thinning * step_ratio.ln();
        }
        wavelength_m /= step_ratio;
    }
    spectrum.wind[BANDS - 1] += 0.12 * wind_sea.slope_variance;
    spectrum.roughness = unspent + 0.08 * wind_sea.slope_variance;
    spectrum
}
