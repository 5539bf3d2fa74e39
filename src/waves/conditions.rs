//! The wind and the main wave at one time.

use super::forcing::Forcing;
use super::models::{profile_of, theory_of};
use super::pattern::Pattern;
use super::ripples::Spectrum;
use super::stokes::Harmonics;
use super::veer;
use super::wind::WindSea;
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditions {
    pub pattern: Pattern,
    /// As asked for, before any limit.
    pub height_m: f64,
    pub reflection: f64,
    pub wind_m_per_s: f64,
    /// The unit vector that the wind blows along.
    pub downwind: DVec2,
    pub wind_sea: WindSea,
    pub ripples: Spectrum,
}

impl Conditions {
    pub fn new(forcing: &Forcing, time_s: f64) -> Self {
        // Only the pattern turns in steps: nothing else is faded, so a step would show.
        let pattern = theory_of(forcing.model).pattern(forcing, veer::step_at(time_s) * veer::STEP_S);
        let (height_m, wind_sea) = (forcing.height_m(time_s), forcing.wind_sea(time_s));
        Self {
            pattern,
            height_m,
            reflection: forcing.reflection,
            wind_m_per_s: forcing.wind_m_per_s,
            downwind: forcing.downwind(time_s),
            wind_sea,
            ripples: Spectrum::new(&pattern, height_m, &wind_sea, forcing.is_wind_sea),
        }
    }

    pub fn drawn_height_m(&self) -> f64 {
        self.pattern.drawn_height_m(self.height_m)
    }

    /// The main wave's.
    pub fn profile(&self) -> Harmonics {
        profile_of(&self.pattern, self.height_m)
    }
}
