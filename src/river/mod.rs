//! The river's course: a centre line and a width. `shaders/river.wesl` is its twin.

use crate::math::fraction;
use crate::settings::{Setting, Settings};
use crate::uniforms::{BEND_LENGTH_M, BEND_SWING_M, STRAIGHT_REACH_M};
use glam::DVec2;

/// The home reach is straight this far to either side of the origin.
pub const STRAIGHT_M: f64 = STRAIGHT_REACH_M as f64;
/// The river runs this far to either side, and ends behind hills.
pub const END_M: f64 = 4800.0;
const BEND_AMPLITUDE_M: f64 = BEND_SWING_M as f64;
const QUARTER_BEND_M: f64 = BEND_LENGTH_M as f64 / 4.0;
const STEEPEST: f64 = 0.4;
const SHARPEST_PER_M: f64 = 9.0 * BEND_AMPLITUDE_M / (QUARTER_BEND_M * QUARTER_BEND_M);

/// The centre line where it crosses one x.
#[derive(Clone, Copy, Debug)]
pub struct Centre {
    pub y_m: f64,
    /// dy/dx.
    pub slope: f64,
    pub curvature_per_m: f64,
}

impl Centre {
    /// The bends are the cube of a wave, which leaves the straight reach with no jump in curvature.
    /// The wave is a polynomial: a GPU's sine would misplace the bank by centimetres.
    pub fn at(x_m: f64) -> Self {
        let quarters = (x_m - x_m.clamp(-STRAIGHT_M, STRAIGHT_M)) / QUARTER_BEND_M;
        let cycle = 4.0 * fraction(0.25 * quarters + 0.25) - 2.0;
        let zigzag = 1.0 - cycle.abs();
        let wave = 0.5 * zigzag * (3.0 - zigzag * zigzag);
        let rate = -1.5 * cycle.signum() * (1.0 - zigzag * zigzag) / QUARTER_BEND_M;
        let bending = 2.0 * rate * rate - 3.0 * wave * zigzag / (QUARTER_BEND_M * QUARTER_BEND_M);
        Self {
            y_m: BEND_AMPLITUDE_M * wave * wave * wave,
            slope: 3.0 * BEND_AMPLITUDE_M * wave * wave * rate,
            curvature_per_m: (3.0 * BEND_AMPLITUDE_M * wave * bending).abs(),
        }
    }

    /// Metres of y for each metre square across the river.
    pub fn stretch(self) -> f64 {
        (1.0 + self.slope * self.slope).sqrt()
    }
}

/// The nearer bank, as seen from a point.
#[derive(Clone, Copy, Debug)]
pub struct Bank {
    /// Negative on land.
    pub distance_m: f64,
    /// The unit vector from the water towards the bank.
    pub outward: DVec2,
    pub curvature_per_m: f64,
}

impl Bank {
    /// The image of `point` behind the bank.
    pub fn mirror(&self, point: DVec2) -> DVec2 {
        point + 2.0 * self.distance_m * self.outward
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Course {
    pub width_m: f64,
}

impl Course {
    pub fn of(settings: &Settings) -> Self {
        Self { width_m: settings.number(Setting::RiverWidth) }
    }

    pub fn nearer_bank(self, point: DVec2) -> Bank {
        let centre = Centre::at(point.x);
        let across_m = (point.y - centre.y_m) / centre.stretch();
        Bank {
            distance_m: 0.5 * self.width_m - across_m.abs(),
            outward: DVec2::new(-centre.slope, 1.0) * (across_m.signum() / centre.stretch()),
            curvature_per_m: centre.curvature_per_m,
        }
    }

    pub fn holds(self, point: DVec2) -> bool {
        point.x.abs() <= END_M && self.nearer_bank(point).distance_m >= 0.0
    }

    /// Bounds on y that hold all the water between two values of x.
    pub fn y_bounds(self, west_m: f64, east_m: f64) -> [f64; 2] {
        let half_width_m = 0.5 * self.width_m;
        if west_m >= -STRAIGHT_M && east_m <= STRAIGHT_M {
            return [-half_width_m, half_width_m];
        }
        let centre = Centre::at(0.5 * (west_m + east_m));
        let run_m = 0.5 * (east_m - west_m);
        let slope = (centre.slope.abs() + SHARPEST_PER_M * run_m).min(STEEPEST);
        let reach_m = slope * run_m + half_width_m * (1.0 + slope * slope).sqrt();
        [centre.y_m - reach_m, centre.y_m + reach_m]
    }
}
