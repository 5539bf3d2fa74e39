//! The river's course: a centre line and a width. `shaders/river.wesl` is its twin.

use crate::uniforms::{BEND_LENGTH_M, BEND_SWING_M, STRAIGHT_REACH_M};
use glam::DVec2;

/// The home reach is straight this far to either side of the origin.
pub const STRAIGHT_M: f64 = STRAIGHT_REACH_M as f64;
/// The river runs this far to either side, and ends behind hills.
pub const END_M: f64 = 4800.0;
const BEND_AMPLITUDE_M: f64 = BEND_SWING_M as f64;
const BEND_RAD_PER_M: f64 = std::f64::consts::TAU / BEND_LENGTH_M as f64;

/// The centre line where it crosses one x.
#[derive(Clone, Copy, Debug)]
pub struct Centre {
    pub y_m: f64,
    /// dy/dx.
    pub slope: f64,
    pub curvature_per_m: f64,
}

impl Centre {
    /// The bends are a cubed sine, which leaves the straight reach with no jump in curvature.
    pub fn at(x_m: f64) -> Self {
        if x_m.abs() <= STRAIGHT_M {
            return Self { y_m: 0.0, slope: 0.0, curvature_per_m: 0.0 };
        }
        let (sin, cos) = ((x_m - STRAIGHT_M.copysign(x_m)) * BEND_RAD_PER_M).sin_cos();
        let steepness = 3.0 * BEND_AMPLITUDE_M * BEND_RAD_PER_M;
        Self {
            y_m: BEND_AMPLITUDE_M * sin * sin * sin,
            slope: steepness * sin * sin * cos,
            curvature_per_m: (steepness * BEND_RAD_PER_M * sin * (3.0 * cos * cos - 1.0)).abs(),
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
        let sharpest_per_m = 3.0 * BEND_AMPLITUDE_M * BEND_RAD_PER_M * BEND_RAD_PER_M;
        let slope = (centre.slope.abs() + sharpest_per_m * run_m).min(0.4);
        let reach_m = slope * run_m + half_width_m * (1.0 + slope * slope).sqrt();
        [centre.y_m - reach_m, centre.y_m + reach_m]
    }
}
