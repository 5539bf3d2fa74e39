//! `model=paper`: the method of Mukai, Kato and Kosugi (2008), whose equations are cited by their numbers.
//! Its x axis runs downstream. Its shaders are `shaders/waves/paper.wesl`.

mod noise;

use super::component::{Component, Wave};
use super::dispersion::Dispersion;
use super::forcing::{Features, Forcing};
use super::pattern::Pattern;
use super::stokes::{self, Harmonics};
use super::theory::Theory;
use crate::channel::Shore;
use crate::settings::{PaperPart, Problem, Setting, Settings};
use glam::DVec2;
use std::f64::consts::{PI, TAU};

pub struct Paper;

impl Theory for Paper {
    /// One wave in still water, which ignores the wind's direction, and the banks, until the wind blows.
    fn adapt(&self, mut forcing: Forcing, settings: &Settings) -> Forcing {
        let has = |part: PaperPart| !settings.lists(Setting::PaperOff, part as usize);
        (forcing.current_m_per_s, forcing.beat) = (0.0, 0.0);
        forcing.reflection *= f64::from(has(PaperPart::VirtualWave));
        forcing.irregularity *= f64::from(has(PaperPart::Noise));
        forcing.features = Features {
            has_harmonics: has(PaperPart::Stokes),
            moves: has(PaperPart::Motion),
            has_height: has(PaperPart::Height),
            follows_wind: has(PaperPart::Wind) && forcing.wind_m_per_s > 0.0,
            blends: has(PaperPart::Blend),
        };
        forcing
    }

    /// Eq. (3) is for deep water.
    fn pattern(&self, forcing: &Forcing, time_s: f64) -> Pattern {
        let wave = Dispersion::deep(TAU / forcing.period_s(time_s));
        Pattern::new(forcing, time_s, wave, (stokes::breaking_limit_m(&wave), Problem::Breaking))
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
