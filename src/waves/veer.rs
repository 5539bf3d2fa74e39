//! Under a veering wind, the waves turn in steps, and fade from each to the next.

use super::forcing::{Forcing, VEER_PERIOD_S};
use super::train::Train;
use glam::DVec2;

const STEPS: u32 = 40;
pub const STEP_S: f64 = VEER_PERIOD_S / STEPS as f64;

/// The number of the step that a time falls in.
pub fn step_at(time_s: f64) -> f64 {
    (time_s / STEP_S).floor()
}

/// The share that the next step's waves have.
pub fn share_at(forcing: &Forcing, time_s: f64) -> f64 {
    if forcing.features.blends { time_s / STEP_S - step_at(time_s) } else { 0.0 }
}

/// The waves of a step, with no regard to their phases.
pub fn train_of(forcing: &Forcing, step: f64) -> Train {
    Train::new(forcing, step * STEP_S)
}

/// A current gives each step its own frequencies, so a phase at the origin is the sum of what it has turned
/// through in all the steps since 0. Every swing has the same steps.
pub fn train_since_zero(forcing: &Forcing, step: f64) -> Train {
    let mut train = train_of(forcing, step);
    for earlier in (0..STEPS).map(f64::from) {
        let spent_s = STEP_S * ((step - earlier) / f64::from(STEPS)).ceil();
        for (now, then) in train.components.iter_mut().zip(train_of(forcing, earlier).components) {
            now.phase_rad -= (then.frequency_at_bank_rad_per_s - now.frequency_at_bank_rad_per_s) * spent_s;
        }
    }
    train
}

/// The same train, from that of the step before, with no sum to work out.
pub fn train_after(forcing: &Forcing, before: &Train, step: f64) -> Train {
    let mut train = train_of(forcing, step);
    train.start_in_phase_with(before, DVec2::ZERO, step * STEP_S);
    train
}
