//! The figures and notices that describe a scene.

use super::Scene;
use crate::settings::{Notice, Problem, Setting};
use glam::DVec2;
use std::f64::consts::TAU;

/// The main wave, in SI units. Speeds are through the water.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Readouts {
    pub wavelength_m: f64,
    pub phase_speed_m_per_s: f64,
    pub group_speed_m_per_s: f64,
    /// Infinite when the current holds the crests still.
    pub period_at_bank_s: f64,
    pub drawn_height_m: f64,
    pub height_limit_m: f64,
    pub near_end_m: f64,
    pub middle_end_m: f64,
    pub boat: DVec2,
}

impl Scene {
    pub fn readouts(&self) -> Readouts {
        let pattern = self.conditions().pattern;
        let wave = pattern.main_wave;
        let zones = self.outlook().zones;
        let at_bank = pattern.frequency_at_bank_rad_per_s(&wave, pattern.travel()).abs();
        // Below this, all that is left of the frequency is rounding.
        let stands_still = at_bank < 1e-9 * wave.frequency_rad_per_s;
        Readouts {
            wavelength_m: wave.wavelength_m(),
            phase_speed_m_per_s: wave.phase_speed_m_per_s(),
            group_speed_m_per_s: wave.group_speed_m_per_s,
            period_at_bank_s: if stands_still { f64::INFINITY } else { TAU / at_bank },
            drawn_height_m: self.conditions().drawn_height_m(),
            height_limit_m: pattern.height_limit.0,
            near_end_m: zones.near_end_m,
            middle_end_m: zones.middle_end_m,
            boat: self.boat(self.time_s).reach.centre,
        }
    }

    pub fn notices(&self) -> Vec<Notice> {
        let mut notices = self.settings.notices().to_vec();
        notices.extend_from_slice(&self.layout().notices);
        notices.extend(self.basin.plan().iter().flat_map(|plan| plan.notices.clone()));
        let conditions = self.conditions();
        let (limit_m, problem) = conditions.pattern.height_limit;
        if conditions.height_m > limit_m {
            notices.push(Notice::about_numbers(problem, Some(Setting::WaveHeight), &[conditions.height_m, limit_m]));
        }
        if self.size.max_element() > self.size_limit {
            let used = self.canvas_size();
            let sizes = [self.size.x, self.size.y, used.x, used.y].map(f64::from);
            notices.push(Notice::about_numbers(Problem::CanvasTooLarge, None, &sizes));
        }
        notices
    }
}
