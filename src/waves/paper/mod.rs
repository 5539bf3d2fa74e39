//! `model=paper`: the method of Mukai, Kato and Kosugi (2008), whose equations are cited by their numbers.
//! Its x axis runs downstream. Its shaders are `shaders/waves/paper.wesl`.

mod noise;

use super::component::{Component, Wave};
use super::dispersion::Dispersion;
use super::forcing::Forcing;
use super::pattern::Pattern;
use super::stokes::{self, Harmonics};
use super::theory::Theory;
use crate::channel::Shore;
use crate::settings::Problem;
use glam::DVec2;
use std::f64::consts::{PI, TAU};

pub struct Paper;

impl Theory for Paper {
    /// One wave in deep, still water (eq. 3). It ignores the wind's direction, and the banks, until the wind blows.
    fn pattern(&self, forcing: &Forcing, time_s: f64) -> Pattern {
        let Forcing { model, reach, depth_m, irregularity, wind_m_per_s, .. } = *forcing;
        let period_s = forcing.period_s(time_s);
        let main_wave = Dispersion::deep(TAU / period_s);
        Pattern {
            model,
            period_s,
            main_wave,
            height_limit: (stokes::breaking_limit_m(&main_wave), Problem::Breaking),
            downwind_rad: forcing.downwind_rad(time_s),
            follows_wind: wind_m_per_s > 0.0,
            downstream: reach.downstream,
            current_m_per_s: 0.0,
            depth_m,
            irregularity,
            beat: 0.0,
        }
    }

    fn components(&self, pattern: &Pattern) -> Vec<Component> {
        std::iter::once(Component::new(pattern, pattern.main_wave, 0.0, 1.0, 0.0))
            .chain(noise::components(pattern))
            .collect()
    }

    /// Eq. (4). Solving for the height gives π² where the paper prints π³; with k = 2π/L, its coefficients
    /// are those of [`stokes::with_amplitude`].
    fn profile(&self, wave: &Dispersion, height_m: f64) -> Harmonics {
        let steepness = PI * height_m / wave.wavelength_m();
        stokes::with_amplitude(wave, 0.5 * height_m * (1.0 - 0.375 * steepness * steepness))
    }

    /// Its waves all start from the origin, however the wind turns.
    fn fade_anchor(&self, _focus: DVec2) -> DVec2 {
        DVec2::ZERO
    }

    /// Section 4.3 blends linearly, which loses half the energy midway.
    fn fade_weight(&self, share: f64, _likeness: f64) -> f64 {
        share
    }

    /// Eqs. (7) and (8).
    #[inline(always)]
    fn phase_rad(&self, wave: &Wave, point: DVec2, downstream: DVec2) -> f64 {
        let by_wind_m = if wave.follows_wind { wave.travel.dot(point).abs() } else { 0.0 };
        wave.wavenumber_rad_per_m * (downstream.dot(point) + by_wind_m) + wave.phase_rad
    }

    /// The virtual wave comes from every bank, while a wind blows.
    fn facing(&self, wave: &Wave, _shore: &Shore) -> f64 {
        wave.follows_wind.into()
    }

    /// The whole profile is scaled alike.
    fn image_m(&self, harmonics: Harmonics, phase_rad: f64, strength: f64) -> f64 {
        strength * stokes::profile_m(harmonics, phase_rad, 1.0)
    }

    /// Table 1: only near water has height.
    fn height_share(&self, distance_m: f64, near_end_m: f64) -> f64 {
        (distance_m <= near_end_m).into()
    }

    /// Table 1: far water stands still.
    fn shading(&self, pattern: &Pattern, components: &[Component], _: &[Wave], time_s: f64) -> [Vec<Wave>; 2] {
        [time_s, 0.0].map(|time_s| noise::at(pattern, &components[1..], time_s))
    }
}
