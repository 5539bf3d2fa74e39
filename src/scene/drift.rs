//! How far the wind and the current have carried things: gusts, mist and leaves.

use crate::waves::{Forcing, Pattern};
use glam::DVec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Drift {
    pub air_m: DVec2,
    pub water_m: DVec2,
}

impl Drift {
    /// From where things `started` when the clock read 0, had these settings held ever since.
    pub fn after(started: Self, forcing: &Forcing, pattern: &Pattern, time_s: f64) -> Self {
        Self {
            air_m: started.air_m + forcing.blown_m(time_s),
            water_m: started.water_m + pattern.current_m_per_s * time_s * pattern.downstream,
        }
    }

    /// Where things must have started, to be here now. It keeps them in place when a speed changes.
    pub fn start(self, forcing: &Forcing, pattern: &Pattern, time_s: f64) -> Self {
        let carried = Self::after(Self::default(), forcing, pattern, time_s);
        Self { air_m: self.air_m - carried.air_m, water_m: self.water_m - carried.water_m }
    }
}
