//! `model=physical`: Stokes waves in water of any depth, on a current. Its shaders are `shaders/waves/sea.wesl`.

mod spectrum;

use super::component::{Component, Wave};
use super::dispersion::Dispersion;
use super::forcing::Forcing;
use super::pattern::Pattern;
use super::stokes::{self, Harmonics};
use super::theory::Theory;
use crate::channel::Shore;
use crate::constants::HEIGHT_FADE_SHARE;
use crate::math::smooth;
use crate::settings::{Problem, Settings};
use glam::DVec2;
use std::f64::consts::TAU;

pub struct Sea;

impl Theory for Sea {
    fn adapt(&self, given: Forcing, _: &Settings) -> Forcing {
        given
    }

    fn pattern(&self, forcing: &Forcing, time_s: f64) -> Pattern {
        let wave = Dispersion::in_depth(TAU / forcing.period_s(time_s), forcing.depth_m);
        let (breaking_m, shallow_m) =
            (stokes::breaking_limit_m(&wave), stokes::shallow_limit_m(&wave, forcing.depth_m));
        let limit =
            if shallow_m < breaking_m { (shallow_m, Problem::Shallow) } else { (breaking_m, Problem::Breaking) };
        Pattern::new(forcing, time_s, wave, limit)
    }

    fn components(&self, pattern: &Pattern) -> Vec<Component> {
        spectrum::components(pattern)
    }

    fn profile(&self, wave: &Dispersion, height_m: f64) -> Harmonics {
        stokes::with_height(wave, height_m)
    }

    fn fade_anchor(&self, focus: DVec2) -> DVec2 {
        focus
    }

    /// It keeps the energy in view.
    fn fade_weight(&self, share: f64, likeness: f64) -> f64 {
        (share / (1.0 + 2.0 * likeness * (share * (1.0 - share)).sqrt())).sqrt()
    }

    #[inline(always)]
    fn phase_rad(&self, wave: &Wave, point: DVec2, _downstream: DVec2) -> f64 {
        wave.wavenumber_rad_per_m * wave.travel.dot(point) + wave.phase_rad
    }

    /// Only the bank that a wave runs towards reflects it. The fade within 14.5° of parallel keeps
    /// the change of banks from showing.
    fn facing(&self, wave: &Wave, shore: &Shore) -> f64 {
        smooth(4.0 * wave.travel.dot(shore.outward))
    }

    fn image_m(&self, harmonics: Harmonics, phase_rad: f64, strength: f64) -> f64 {
        stokes::profile_m(harmonics, phase_rad, strength)
    }

    /// The height is let down gently, so that the near zone's end does not show.
    fn height_share(&self, distance_m: f64, near_end_m: f64) -> f64 {
        smooth((near_end_m - distance_m) / (HEIGHT_FADE_SHARE * near_end_m + 1e-3))
    }

    fn shading(&self, _: &Pattern, _: &[Component], trailing: &[Wave], _time_s: f64) -> [Vec<Wave>; 2] {
        [trailing.to_vec(), Vec::new()]
    }
}
