//! One sinusoid: for all time, and as it stands at one instant.

use super::dispersion::Dispersion;
use super::pattern::Pattern;
use super::stokes::Harmonics;
use glam::DVec2;
use std::f64::consts::TAU;

/// Turning by this again and again never repeats a direction.
pub const GOLDEN_ANGLE_RAD: f64 = 2.399_963_229_728_653;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Component {
    pub wave: Dispersion,
    pub travel: DVec2,
    /// Its part of the main wave's variance.
    pub share: f64,
    pub frequency_at_bank_rad_per_s: f64,
    /// At the origin, when the clock reads 0.
    pub phase_rad: f64,
    follows_wind: bool,
}

impl Component {
    /// `turn_rad` is from the main wave's travel.
    pub fn new(pattern: &Pattern, wave: Dispersion, turn_rad: f64, share: f64, phase_rad: f64) -> Self {
        let travel = DVec2::from_angle(turn_rad).rotate(pattern.travel());
        let frequency_at_bank_rad_per_s = pattern.frequency_at_bank_rad_per_s(&wave, travel);
        Self {
            wave,
            travel,
            share,
            frequency_at_bank_rad_per_s,
            phase_rad,
            follows_wind: pattern.features.follows_wind,
        }
    }

    pub fn at(&self, time_s: f64, harmonics: Harmonics) -> Wave {
        Wave {
            wavenumber_rad_per_m: self.wave.wavenumber_rad_per_m,
            travel: self.travel,
            phase_rad: self.phase_at_origin_rad(time_s),
            harmonics,
            depth_factor: self.wave.depth_factor,
            follows_wind: self.follows_wind,
        }
    }

    pub fn wave_vector(&self) -> DVec2 {
        self.wave.wavenumber_rad_per_m * self.travel
    }

    pub fn phase_at_origin_rad(&self, time_s: f64) -> f64 {
        self.phase_rad - self.frequency_at_bank_rad_per_s * time_s
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wave {
    pub wavenumber_rad_per_m: f64,
    pub travel: DVec2,
    /// At the origin.
    pub phase_rad: f64,
    pub harmonics: Harmonics,
    /// tanh(kd): how much taller than wide the water's orbits are at the surface.
    pub depth_factor: f64,
    /// See `Features::follows_wind`.
    pub follows_wind: bool,
}

impl Wave {
    pub fn wavelength_m(&self) -> f64 {
        TAU / self.wavenumber_rad_per_m
    }

    /// How far it moves the surface water to and fro.
    pub fn swing_m(&self) -> f64 {
        self.harmonics[0] / self.depth_factor
    }
}
