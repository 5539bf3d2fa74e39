//! How far the wind and the current have carried things: gusts, mist and leaves.

use crate::settings::Settings;
use crate::waves::{Conditions, veer};
use glam::DVec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drift {
    pub air_m: DVec2,
    pub water_m: f64,
}

impl Drift {
    /// From where things `started` when the clock read 0, had these settings held ever since.
    pub fn after(started: Self, settings: &Settings, conditions: &Conditions, time_s: f64) -> Self {
        Self {
            air_m: started.air_m + veer::blown_m(settings, time_s),
            water_m: started.water_m + conditions.pattern.current_m_per_s * time_s,
        }
    }

    /// Where things must have started, to be here now. It keeps them in place when a speed changes.
    pub fn start(self, settings: &Settings, conditions: &Conditions, time_s: f64) -> Self {
        let carried = Self::after(Self::default(), settings, conditions, time_s);
        Self { air_m: self.air_m - carried.air_m, water_m: self.water_m - carried.water_m }
    }
}
