//! All that fixes wave vectors and frequencies. A change to any of it needs a cross-fade.

use super::dispersion::Dispersion;
use super::forcing::{Features, Forcing};
use crate::settings::{Model, Problem};
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pattern {
    pub model: Model,
    pub period_s: f64,
    pub main_wave: Dispersion,
    /// The greatest height that is drawn, and what would go wrong above it.
    pub height_limit: (f64, Problem),
    /// ψ: where the wind blows to, counter-clockwise from east.
    pub downwind_rad: f64,
    pub features: Features,
    /// A unit vector.
    pub downstream: DVec2,
    pub current_m_per_s: f64,
    pub depth_m: f64,
    pub irregularity: f64,
    pub beat: f64,
}

impl Pattern {
    /// For the wind as it is at one time.
    pub fn new(forcing: &Forcing, time_s: f64, main_wave: Dispersion, height_limit: (f64, Problem)) -> Self {
        let Forcing { model, reach, features, current_m_per_s, depth_m, irregularity, beat, .. } = *forcing;
        Self {
            model,
            period_s: forcing.period_s(time_s),
            main_wave,
            height_limit,
            downwind_rad: forcing.downwind_rad(time_s),
            features,
            downstream: reach.downstream,
            current_m_per_s,
            depth_m,
            irregularity,
            beat,
        }
    }

    /// The unit vector that the main wave runs along.
    pub fn travel(&self) -> DVec2 {
        if self.features.follows_wind { DVec2::from_angle(self.downwind_rad) } else { self.downstream }
    }

    /// A number that differs between patterns, and is the same for one pattern on every machine.
    pub fn seed(&self) -> u32 {
        let parts =
            [self.period_s, self.downwind_rad, self.depth_m, self.current_m_per_s, self.irregularity, self.beat];
        parts.iter().fold(0, |seed: u32, part| seed.wrapping_mul(8191).wrapping_add_signed((1e4 * part).round() as i32))
    }

    /// ω: the frequency at a fixed post. Negative when the current carries the crests backwards.
    pub fn frequency_at_bank_rad_per_s(&self, wave: &Dispersion, travel: DVec2) -> f64 {
        if !self.features.moves {
            return 0.0;
        }
        wave.frequency_rad_per_s + wave.wavenumber_rad_per_m * self.current_m_per_s * travel.dot(self.downstream)
    }

    /// The main wave's height when `height_m` is asked for.
    pub fn drawn_height_m(&self, height_m: f64) -> f64 {
        height_m.min(self.height_limit.0)
    }
}
