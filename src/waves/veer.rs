//! The wind's swing from side to side, as a function of the settings and the clock alone.

use super::conditions::Pattern;
use super::train::Train;
use crate::settings::{Setting, Settings};
use glam::DVec2;
use std::f64::consts::TAU;

const PERIOD_S: f64 = 60.0;
/// The waves turn in steps, and fade from each to the next.
const STEPS: u32 = 40;
pub const STEP_S: f64 = PERIOD_S / STEPS as f64;

pub fn is_on(settings: &Settings) -> bool {
    settings.number(Setting::WindVeer) > 0.0
}

/// The number of the step that a time falls in.
pub fn step_at(time_s: f64) -> f64 {
    (time_s / STEP_S).floor()
}

/// Where the wind blows to, counter-clockwise from east.
pub fn downwind_rad(settings: &Settings, time_s: f64) -> f64 {
    let veer_deg = settings.number(Setting::WindVeer) * (TAU * time_s / PERIOD_S).sin();
    (270.0 - settings.number(Setting::WindDirection) - veer_deg).to_radians()
}

/// How far the air has moved since the clock read 0.
pub fn blown_m(settings: &Settings, time_s: f64) -> DVec2 {
    let points = if is_on(settings) { 16 } else { 1 };
    let by_midpoints = |span_s: f64| {
        let gap_s = span_s / f64::from(points);
        let downwind = |point| DVec2::from_angle(downwind_rad(settings, (f64::from(point) + 0.5) * gap_s));
        gap_s * (0..points).map(downwind).sum::<DVec2>()
    };
    let swings = (time_s / PERIOD_S).floor();
    settings.number(Setting::WindSpeed) * (swings * by_midpoints(PERIOD_S) + by_midpoints(time_s - swings * PERIOD_S))
}

/// The waves of a step, with no regard to their phases.
pub fn train_of(settings: &Settings, step: f64) -> Train {
    Train::new(Pattern::new(settings, (step + 0.5) * STEP_S))
}

/// A current gives each step its own frequencies, so a phase at the origin is the sum of what it has turned
/// through in all the steps since 0. Every swing has the same steps.
pub fn train_since_zero(settings: &Settings, step: f64) -> Train {
    let mut train = train_of(settings, step);
    for earlier in (0..STEPS).map(f64::from) {
        let spent_s = STEP_S * ((step - earlier) / f64::from(STEPS)).ceil();
        for (now, then) in train.components.iter_mut().zip(train_of(settings, earlier).components) {
            now.phase_rad -= (then.frequency_at_bank_rad_per_s - now.frequency_at_bank_rad_per_s) * spent_s;
        }
    }
    train
}

/// The same train, from that of the step before, with no sum to work out.
pub fn train_after(settings: &Settings, before: &Train, step: f64) -> Train {
    let mut train = train_of(settings, step);
    train.start_in_phase_with(before, DVec2::ZERO, step * STEP_S);
    train
}
