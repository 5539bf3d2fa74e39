//! The settings that shape the water, and the main wave that follows from them.

use super::dispersion::Dispersion;
use super::ripples::Spectrum;
use super::stokes::{self, Harmonics};
use super::veer::{self, downwind_rad};
use super::wind::WindSea;
use crate::river::Course;
use crate::settings::{Kind, Model, Problem, Setting, Settings};
use glam::DVec2;
use std::f64::consts::{SQRT_2, TAU};

/// All that fixes wave vectors and frequencies. A change to any of it needs a cross-fade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pattern {
    pub model: Model,
    pub period_s: f64,
    /// ψ: where the waves go, counter-clockwise from east.
    pub travel_rad: f64,
    pub depth_m: f64,
    pub current_m_per_s: f64,
    pub irregularity: f64,
    pub beat: f64,
    /// The paper's waves ignore the wind's direction, and the banks, until it blows.
    pub is_folded: bool,
    main_wave: Dispersion,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditions {
    pub pattern: Pattern,
    /// As asked for, before any limit.
    pub height_m: f64,
    pub reflection: f64,
    pub course: Course,
    pub wind_m_per_s: f64,
    /// The unit vector that the wind blows along.
    pub downwind: DVec2,
    pub wind_sea: WindSea,
    pub ripples: Spectrum,
}

impl Conditions {
    pub fn new(settings: &Settings, time_s: f64) -> Self {
        let (pattern, course) = (Pattern::new(settings, time_s), Course::of(settings));
        let (wind_m_per_s, downwind_rad) = (settings.number(Setting::WindSpeed), downwind_rad(settings, time_s));
        let wind_sea = WindSea::new(wind_m_per_s, downwind_rad, course.width_m);
        let height_m = Self::height_m(settings, time_s);
        Self {
            pattern,
            height_m,
            reflection: settings.number(Setting::Reflection),
            course,
            wind_m_per_s,
            downwind: DVec2::from_angle(downwind_rad),
            wind_sea,
            ripples: Spectrum::new(&pattern, height_m, &wind_sea, settings.flag(Setting::WavesFromWind)),
        }
    }

    /// The height that is asked for. From the wind, it is that of the regular wave of the same energy.
    pub fn height_m(settings: &Settings, time_s: f64) -> f64 {
        let sea = WindSea::new(
            settings.number(Setting::WindSpeed),
            downwind_rad(settings, time_s),
            Course::of(settings).width_m,
        );
        given_or(settings, Setting::WaveHeight, sea.significant_height_m / SQRT_2)
    }

    pub fn drawn_height_m(&self) -> f64 {
        self.pattern.drawn_height_m(self.height_m)
    }
}

impl Pattern {
    pub fn new(settings: &Settings, time_s: f64) -> Self {
        let (model, wind_m_per_s) = (settings.choice(Setting::Model), settings.number(Setting::WindSpeed));
        // Only the pattern turns in steps: nothing else is faded, so a step would show.
        let travel_rad = downwind_rad(settings, veer::step_at(time_s) * veer::STEP_S);
        let wind_sea = WindSea::new(wind_m_per_s, travel_rad, Course::of(settings).width_m);
        let period_s = given_or(settings, Setting::Period, wind_sea.peak_period_s);
        let (depth_m, is_paper) = (settings.number(Setting::Depth), model == Model::Paper);
        Self {
            model,
            period_s,
            travel_rad,
            depth_m,
            current_m_per_s: if is_paper { 0.0 } else { settings.number(Setting::Current) },
            irregularity: settings.number(Setting::Irregularity),
            beat: if is_paper { 0.0 } else { settings.number(Setting::Beat) },
            is_folded: is_paper && wind_m_per_s > 0.0,
            main_wave: dispersion(model, TAU / period_s, depth_m),
        }
    }

    /// The same waves, before the paper's wind term turns them.
    pub fn unfolded(&self) -> Self {
        Self { is_folded: false, ..*self }
    }

    /// The unit vector that the main wave runs along.
    pub fn travel(&self) -> DVec2 {
        if self.model == Model::Paper && !self.is_folded { DVec2::X } else { DVec2::from_angle(self.travel_rad) }
    }

    /// A number that differs between patterns, and is the same for one pattern on every machine.
    pub fn seed(&self) -> u32 {
        let parts = [self.period_s, self.travel_rad, self.depth_m, self.current_m_per_s, self.irregularity, self.beat];
        parts.iter().fold(0, |seed: u32, part| seed.wrapping_mul(8191).wrapping_add_signed((1e4 * part).round() as i32))
    }

    pub fn main_wave(&self) -> Dispersion {
        self.main_wave
    }

    /// The wave at `ratio` times the main frequency.
    pub fn wave_at(&self, ratio: f64) -> Dispersion {
        dispersion(self.model, ratio * TAU / self.period_s, self.depth_m)
    }

    /// ω: the frequency at a fixed post. Negative when the current carries the crests backwards.
    pub fn frequency_at_bank_rad_per_s(&self, wave: &Dispersion, travel: DVec2) -> f64 {
        wave.frequency_rad_per_s + wave.wavenumber_rad_per_m * self.current_m_per_s * travel.x
    }

    /// The greatest height that is drawn, and what would go wrong above it.
    pub fn height_limit(&self) -> (f64, Problem) {
        let breaking_m = stokes::breaking_limit_m(&self.main_wave);
        let shallow_m = stokes::shallow_limit_m(&self.main_wave, self.depth_m);
        if self.model == Model::Physical && shallow_m < breaking_m {
            (shallow_m, Problem::Shallow)
        } else {
            (breaking_m, Problem::Breaking)
        }
    }

    /// The main wave's height when `height_m` is asked for.
    pub fn drawn_height_m(&self, height_m: f64) -> f64 {
        height_m.min(self.height_limit().0)
    }

    /// The main wave's profile when `height_m` is asked for.
    pub fn profile(&self, height_m: f64) -> Harmonics {
        let drawn_m = self.drawn_height_m(height_m);
        match self.model {
            Model::Physical => stokes::with_height(&self.main_wave, drawn_m),
            Model::Paper => stokes::as_in_paper(&self.main_wave, drawn_m),
        }
    }
}

/// A setting's own value or, under `waves-from-wind`, the wind's, within the same range.
fn given_or(settings: &Settings, setting: Setting, from_wind: f64) -> f64 {
    match setting.spec().kind {
        Kind::Number { min, max, .. } if settings.flag(Setting::WavesFromWind) => from_wind.clamp(min, max),
        _ => settings.number(setting),
    }
}

fn dispersion(model: Model, frequency_rad_per_s: f64, depth_m: f64) -> Dispersion {
    match model {
        Model::Physical => Dispersion::in_depth(frequency_rad_per_s, depth_m),
        Model::Paper => Dispersion::deep(frequency_rad_per_s),
    }
}
