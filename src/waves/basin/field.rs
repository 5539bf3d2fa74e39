//! The basin's water over one step, as a sinusoid at each cell. `shaders/disturbance/basin.wesl` is its twin.

use super::plan::Plan;
use crate::constants::STEEPEST_HARMONIC;
use crate::math::{Lattice, phasor};
use crate::revision::Revised;
use crate::waves::stokes;
use glam::{DVec2, Vec2};

pub struct Field {
    pub plan: Revised<Plan>,
    /// When the step starts.
    pub time_s: f64,
    pub frequency_rad_per_s: f64,
    /// Each cell's height then, and as it would be a quarter of a cycle later. Both are 0 where there is no water.
    pub cells: Vec<Vec2>,
}

/// The water at one place.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    /// Its height now, and as it will be a quarter of a cycle later.
    pub phasor_m: DVec2,
    pub slope: DVec2,
}

impl Field {
    /// Turns a cell's pair on to a time.
    pub fn turn(&self, time_s: f64) -> DVec2 {
        phasor(self.frequency_rad_per_s * (self.time_s - time_s))
    }

    pub fn read(&self, point: DVec2, time_s: f64) -> Reading {
        let lattice = &self.plan.plot.lattice;
        let (phasor_m, [along, across]) = spline(lattice, point, |index| self.cells[index]);
        let turn = self.turn(time_s);
        let slope = lattice.axis.rotate(DVec2::new(along.rotate(turn).x, across.rotate(turn).x)) / lattice.cell_m;
        Reading { phasor_m: phasor_m.rotate(turn), slope }
    }
}

/// A quadratic B-spline through the cells that have water, and its rates of change along and across the lattice.
pub fn spline(lattice: &Lattice, point: DVec2, cell: impl Fn(usize) -> Vec2) -> (DVec2, [DVec2; 2]) {
    let place = lattice.cells_of(point).clamp(DVec2::ONE, lattice.size.as_dvec2() - 2.0);
    let (first, inside) = (place.as_uvec2() - 1, place.fract());
    let weights = [0.5 * (1.0 - inside) * (1.0 - inside), 0.5 + inside * (1.0 - inside), 0.5 * inside * inside];
    let rates = [inside - 1.0, 1.0 - 2.0 * inside, inside];
    let (mut sums, mut totals) = ([DVec2::ZERO; 3], [1e-9, 0.0, 0.0]);
    for (column, row) in (0..9).map(|tap| (tap / 3, tap % 3)) {
        let value = cell(lattice.index(first.x + column as u32, first.y + row as u32));
        let shares =
            [weights[column].x * weights[row].y, rates[column].x * weights[row].y, weights[column].x * rates[row].y];
        for part in (0..3).filter(|_| value != Vec2::ZERO) {
            sums[part] += shares[part] * value.as_dvec2();
            totals[part] += shares[part];
        }
    }
    let mean = sums[0] / totals[0];
    (mean, [1, 2].map(|part| (sums[part] - totals[part] * mean) / totals[0]))
}

/// The second harmonic of a wave of unit amplitude.
pub fn harmonic_per_m(plan: &Plan) -> f64 {
    stokes::with_amplitude(&plan.main_wave, 1.0)[1]
}

/// How far the water swings, for a unit of slope.
pub fn sway_per_slope_m(plan: &Plan) -> f64 {
    (plan.main_wave.wavenumber_rad_per_m * plan.main_wave.depth_factor).recip()
}

/// The solver is linear. What is drawn stops short of breaking, and has Stokes's second harmonic, as the open sea has.
pub fn height_m(plan: &Plan, phasor_m: DVec2) -> f64 {
    let amplitude_m = phasor_m.length().min(plan.most_amplitude_m());
    let cos = phasor_m.normalize_or_zero().x;
    amplitude_m * (cos + (harmonic_per_m(plan) * amplitude_m).min(STEEPEST_HARMONIC) * (2.0 * cos * cos - 1.0))
}
