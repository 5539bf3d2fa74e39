//! All that shapes the water: those of the settings, and the river at the origin. With the clock, it gives the wind.

use super::wind::WindSea;
use crate::channel::Reach;
use crate::settings::{Kind, Model, Setting, Settings};
use glam::DVec2;
use std::f64::consts::{SQRT_2, TAU};

/// A veering wind swings to one side, to the other and back in this time.
pub const VEER_PERIOD_S: f64 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forcing {
    pub model: Model,
    pub reach: Reach,
    pub depth_m: f64,
    pub current_m_per_s: f64,
    pub irregularity: f64,
    pub beat: f64,
    pub reflection: f64,
    pub wind_m_per_s: f64,
    /// Whether the height and the period follow the wind.
    pub is_wind_sea: bool,
    pub features: Features,
    given_height_m: f64,
    given_period_s: f64,
    wind_from_deg: f64,
    veer_deg: f64,
}

/// What a model may do without.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features {
    /// If not, each wave is a plain cosine.
    pub has_harmonics: bool,
    /// If not, the waves stand as they do when the clock reads 0.
    pub moves: bool,
    /// If not, the water is drawn flat, and the waves only shade it.
    pub has_height: bool,
    /// If not, the waves run downstream.
    pub follows_wind: bool,
    /// If not, new waves replace the old at once.
    pub blends: bool,
}

impl Features {
    const ALL: Self = Self { has_harmonics: true, moves: true, has_height: true, follows_wind: true, blends: true };
}

impl Forcing {
    /// As the settings have it, before the model has its say.
    pub(super) fn given(settings: &Settings, reach: Reach) -> Self {
        Self {
            model: settings.choice(Setting::Model),
            reach,
            depth_m: settings.number(Setting::Depth),
            current_m_per_s: settings.number(Setting::Current),
            irregularity: settings.number(Setting::Irregularity),
            beat: settings.number(Setting::Beat),
            reflection: settings.number(Setting::Reflection),
            wind_m_per_s: settings.number(Setting::WindSpeed),
            is_wind_sea: settings.flag(Setting::WavesFromWind),
            features: Features::ALL,
            given_height_m: settings.number(Setting::WaveHeight),
            given_period_s: settings.number(Setting::Period),
            wind_from_deg: settings.number(Setting::WindDirection),
            veer_deg: settings.number(Setting::WindVeer),
        }
    }

    /// Waves take a minute to cross a basin, so there they could not follow a wind that veers.
    pub fn without_veer(self) -> Self {
        Self { veer_deg: 0.0, ..self }
    }

    pub fn veers(&self) -> bool {
        self.veer_deg > 0.0
    }

    /// Where the wind blows to, counter-clockwise from east.
    pub fn downwind_rad(&self, time_s: f64) -> f64 {
        (270.0 - self.wind_from_deg - self.veer_deg * (TAU * time_s / VEER_PERIOD_S).sin()).to_radians()
    }

    pub fn downwind(&self, time_s: f64) -> DVec2 {
        DVec2::from_angle(self.downwind_rad(time_s))
    }

    /// How far the air has moved since the clock read 0.
    pub fn blown_m(&self, time_s: f64) -> DVec2 {
        let points = if self.veers() { 16 } else { 1 };
        let by_midpoints = |span_s: f64| {
            let gap_s = span_s / f64::from(points);
            gap_s * (0..points).map(|point| self.downwind((f64::from(point) + 0.5) * gap_s)).sum::<DVec2>()
        };
        let swings = (time_s / VEER_PERIOD_S).floor();
        self.wind_m_per_s * (swings * by_midpoints(VEER_PERIOD_S) + by_midpoints(time_s - swings * VEER_PERIOD_S))
    }

    pub fn wind_sea(&self, time_s: f64) -> WindSea {
        WindSea::new(self.wind_m_per_s, self.reach.fetch_m(self.downwind(time_s)))
    }

    /// The height that is asked for. From the wind, it is that of the regular wave of the same energy.
    pub fn height_m(&self, time_s: f64) -> f64 {
        let from_wind = || in_range(Setting::WaveHeight, self.wind_sea(time_s).significant_height_m / SQRT_2);
        if self.is_wind_sea { from_wind() } else { self.given_height_m }
    }

    pub fn period_s(&self, time_s: f64) -> f64 {
        if self.is_wind_sea {
            in_range(Setting::Period, self.wind_sea(time_s).peak_period_s)
        } else {
            self.given_period_s
        }
    }
}

fn in_range(setting: Setting, value: f64) -> f64 {
    match setting.spec().kind {
        Kind::Number { min, max, .. } => value.clamp(min, max),
        _ => value,
    }
}
