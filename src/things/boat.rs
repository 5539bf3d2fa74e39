//! Where the boat is: at its mooring, or under way.

use crate::channel::{Channel, Reach};
use crate::math::{fraction, smooth};
use glam::DVec2;

/// Its mooring: downstream of the origin, and off the left bank.
const MOORING_M: DVec2 = DVec2::new(3.0, 13.0);
/// A run lasts the same time at any speed, so that a drag of the speed moves the boat only a little.
const RUN_S: f64 = 40.0;
/// It passes its mooring this far through a run.
const LEAD_IN: f64 = 0.25;
/// Its wake comes and goes over this long, at the two ends of a run.
const EASING_S: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub struct Boat {
    /// Its place as the centre, with the river's direction there.
    pub reach: Reach,
    /// Through the water.
    pub speed_m_per_s: f64,
    /// How much of its wake there is.
    pub presence: f64,
}

impl Boat {
    pub fn new(channel: &Channel, speed_m_per_s: f64, current_m_per_s: f64, time_s: f64) -> Self {
        let run = fraction(time_s / RUN_S + LEAD_IN);
        let gone_m =
            if speed_m_per_s > 0.0 { (speed_m_per_s + current_m_per_s) * RUN_S * (run - LEAD_IN) } else { 0.0 };
        let reach = channel.reach_at(MOORING_M.x + gone_m);
        let centre = reach.off_left_bank(MOORING_M.y);
        Self {
            reach: Reach { centre, ..reach },
            speed_m_per_s,
            presence: smooth(run.min(1.0 - run) * RUN_S / EASING_S),
        }
    }
}
