//! A train: the fixed set of waves that one [`Pattern`] gives.

use super::component::Component;
use super::forcing::Forcing;
use super::models::theory_of;
use super::pattern::Pattern;
use super::ripples::Ripples;
use glam::DVec2;

#[derive(Clone, Debug, PartialEq)]
pub struct Train {
    pub pattern: Pattern,
    pub components: Vec<Component>,
    pub ripples: Ripples,
}

impl Train {
    /// For the wind as it is at one time.
    pub fn new(forcing: &Forcing, time_s: f64) -> Self {
        let theory = theory_of(forcing.model);
        let pattern = theory.pattern(forcing, time_s);
        Self { pattern, components: theory.components(&pattern), ripples: Ripples::new(&pattern) }
    }

    /// Puts each wave in phase with its partner in `other` at `focus`, for one moment.
    pub fn start_in_phase_with(&mut self, other: &Self, focus: DVec2, time_s: f64) {
        let point = theory_of(self.pattern.model).fade_anchor(focus);
        for (own, partner) in self.components.iter_mut().zip(&other.components) {
            let lag_rad = (partner.wave_vector() - own.wave_vector()).dot(point);
            own.phase_rad = partner.phase_at_origin_rad(time_s) + lag_rad + own.frequency_at_bank_rad_per_s * time_s;
        }
    }

    /// The same for good, since each also takes its partner's frequency.
    pub fn keep_step_with(&mut self, other: &Self, focus: DVec2) {
        for (own, partner) in self.components.iter_mut().zip(&other.components) {
            own.frequency_at_bank_rad_per_s = partner.frequency_at_bank_rad_per_s;
        }
        self.start_in_phase_with(other, focus, 0.0);
    }
}
