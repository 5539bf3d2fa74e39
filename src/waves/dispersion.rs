//! How a wave's length and speed follow from its period and the depth.

pub use crate::constants::GRAVITY_M_PER_S2;
use std::f64::consts::TAU;

/// A small wave of one frequency. Speeds are relative to the water.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dispersion {
    /// σ, as seen drifting with the water.
    pub frequency_rad_per_s: f64,
    /// k.
    pub wavenumber_rad_per_m: f64,
    /// S = tanh(kd). Everything is written in S, since cosh(kd) overflows for short waves.
    pub depth_factor: f64,
    pub group_speed_m_per_s: f64,
}

impl Dispersion {
    /// Solves σ² = gk tanh(kd) by Newton's method, from the estimate of Fenton and McKee (1990).
    pub fn in_depth(frequency_rad_per_s: f64, depth_m: f64) -> Self {
        let q = frequency_rad_per_s * frequency_rad_per_s * depth_m / GRAVITY_M_PER_S2;
        let mut kd = q / q.powf(0.75).tanh().powf(2.0 / 3.0);
        for _ in 0..3 {
            let s = kd.tanh();
            kd -= (kd * s - q) / (s + kd * (1.0 - s * s));
        }
        let s = kd.tanh();
        let phase_speed_m_per_s = frequency_rad_per_s * depth_m / kd;
        Self {
            frequency_rad_per_s,
            wavenumber_rad_per_m: kd / depth_m,
            depth_factor: s,
            group_speed_m_per_s: 0.5 * phase_speed_m_per_s * (1.0 + kd * (1.0 - s * s) / s),
        }
    }

    /// In water too deep for the wave to feel the bed.
    pub fn deep(frequency_rad_per_s: f64) -> Self {
        Self {
            frequency_rad_per_s,
            wavenumber_rad_per_m: frequency_rad_per_s * frequency_rad_per_s / GRAVITY_M_PER_S2,
            depth_factor: 1.0,
            group_speed_m_per_s: 0.5 * GRAVITY_M_PER_S2 / frequency_rad_per_s,
        }
    }

    pub fn wavelength_m(&self) -> f64 {
        TAU / self.wavenumber_rad_per_m
    }

    pub fn phase_speed_m_per_s(&self) -> f64 {
        self.frequency_rad_per_s / self.wavenumber_rad_per_m
    }
}

/// σ for a wavenumber.
pub fn frequency_rad_per_s(wavenumber_rad_per_m: f64, depth_m: f64) -> f64 {
    (GRAVITY_M_PER_S2 * wavenumber_rad_per_m * (wavenumber_rad_per_m * depth_m).tanh()).sqrt()
}

/// σ for a ripple, which surface tension helps to restore.
pub fn ripple_frequency_rad_per_s(wavenumber_rad_per_m: f64, depth_m: f64) -> f64 {
    const TENSION_M3_PER_S2: f64 = 7.4e-5;
    let k = wavenumber_rad_per_m;
    ((GRAVITY_M_PER_S2 * k + TENSION_M3_PER_S2 * k * k * k) * (k * depth_m).tanh()).sqrt()
}
