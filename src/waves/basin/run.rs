//! One plan's water, stepped on from rest.

use super::field::{Field, spline};
use super::medium::medium;
use super::plan::Plan;
use super::rim::Inlet;
use crate::layout::{depths_m, nearest_on};
use crate::math::{phasor, smooth};
use crate::revision::Revised;
use crate::waves::shelter::exposure_to;
use glam::{DVec2, Vec2};
use kawanami_solver::{Medium, Solver};

/// All sources are brought in over this many periods.
const EASING_PERIODS: f64 = 3.0;
/// A dipper's push is a Gaussian of this variance, in cells. A narrower one would vary with its place in a cell.
const PUSH_VARIANCE: f64 = 0.4;
/// |H₀(2π)|: the height of a point source's waves, one wavelength out.
const HANKEL_AT_ONE_WAVE: f64 = 0.317_814;

pub struct Run {
    pub plan: Revised<Plan>,
    solver: Solver,
    inlet: Inlet,
    medium: Medium,
    /// Steps are counted from time 0. The solver holds the water at `step` and at the one after.
    pub step: f64,
    first_step: f64,
    /// Turns a cell's heights at those two steps into its height a quarter of a cycle after the first.
    quarter: Vec2,
}

/// A run that is being set up. That takes longer than a frame can spare, so it is done in three parts.
pub struct Draft {
    plan: Revised<Plan>,
    medium: Option<Medium>,
    inlet: Option<Inlet>,
}

impl Draft {
    pub fn new(plan: Revised<Plan>) -> Self {
        Self { plan, medium: None, inlet: None }
    }

    /// Does the next part. The last gives the run: at rest, a run-up before `time_s`.
    pub fn work(&mut self, time_s: f64) -> Option<Run> {
        let plan = &self.plan;
        match (self.medium.take(), self.inlet.take()) {
            (Some(medium), Some(inlet)) => return Some(Run::new(plan, time_s, medium, inlet)),
            (Some(medium), None) => (self.inlet, self.medium) = (Some(Inlet::new(plan, &medium)), Some(medium)),
            _ => self.medium = Some(medium(plan, depths_m(&plan.fittings.shoals, plan.depth_m, &plan.plot.lattice))),
        }
        None
    }
}

impl Run {
    /// At once, and with any bed: a depth for each cell of the plan's lattice, within the range of the plan's own.
    pub fn over(plan: &Revised<Plan>, time_s: f64, depths_m: Vec<f32>) -> Self {
        let medium = medium(plan, depths_m);
        let inlet = Inlet::new(plan, &medium);
        Self::new(plan, time_s, medium, inlet)
    }

    fn new(plan: &Revised<Plan>, time_s: f64, medium: Medium, inlet: Inlet) -> Self {
        let solver = medium.solver(&inlet.banks_ahead);
        let step = (time_s / plan.equation.step_s).floor() - f64::from(plan.plot.run_up_steps);
        let turn = phasor(plan.frequency_at_post());
        let quarter = DVec2::new(-turn.x / turn.y, turn.y.recip()).as_vec2();
        Self { plan: plan.clone(), solver, inlet, medium, step, first_step: step, quarter }
    }

    /// Carries on with the water of another run on the same lattice.
    pub fn take_over(&mut self, other: Self) {
        self.inlet.rim.take_over(&other.inlet.rim);
        (self.solver.now, self.solver.before) = (other.solver.now, other.solver.before);
        (self.step, self.first_step) = (other.step, other.first_step);
    }

    /// How many steps it is behind a time. Below 0, it is ahead.
    pub fn lag(&self, time_s: f64) -> f64 {
        (time_s / self.plan.equation.step_s).floor() - self.step
    }

    pub fn advance(&mut self) {
        self.step += 1.0;
        let equation = self.plan.equation;
        let strength = smooth((self.step - self.first_step) * equation.step_s / (EASING_PERIODS * equation.period_s));
        self.inlet.push(&mut self.solver, self.step, strength);
        let plan = self.plan.clone();
        for (place, stroke) in plan.dippers.at(self.step * equation.step_s) {
            self.push_at(place, strength * stroke * 0.5 * plan.dippers.height_m);
        }
        self.solver.step();
    }

    pub fn field(&self) -> Field {
        let (step_s, cells) = (self.plan.equation.step_s, self.solver.pairs(self.quarter));
        let frequency_rad_per_s = self.plan.frequency_at_post() / step_s;
        Field { plan: self.plan.clone(), time_s: self.step * step_s, frequency_rad_per_s, cells }
    }

    /// What [`Self::field`] would read at a point, at the start of the step.
    pub fn phasor_m(&self, point: DVec2) -> DVec2 {
        spline(&self.plan.plot.lattice, point, |index| self.solver.pair(index, self.quarter)).0
    }

    /// With the force that, kept up as a sinusoid, makes waves of this amplitude one wavelength out.
    fn push_at(&mut self, place: DVec2, amplitude_m: f64) {
        let (plan, lattice) = (&*self.plan, &self.plan.plot.lattice);
        let cells = lattice.cells_of(place);
        if plan.plot.inner.confine(cells) != cells || amplitude_m == 0.0 {
            return;
        }
        let home = cells.as_uvec2();
        let terms = self.medium.terms(lattice.index(home.x, home.y));
        let wavenumber = f64::from(terms.wavenumber);
        let flux = f64::from(terms.group_speed) * plan.equation.frequency().sin() / wavenumber;
        let force = 4.0 * flux * amplitude_m / HANKEL_AT_ONE_WAVE * (0.5 * PUSH_VARIANCE * wavenumber.powi(2)).exp();

        // None of it falls on the far side of a wall.
        let is_near = |wall: &&[DVec2; 2]| nearest_on(**wall, place).distance(place) < 4.0 * lattice.cell_m;
        let walls = Vec::from_iter(plan.shelter.iter().filter(is_near).copied());
        let shares: [(usize, f64); 25] = std::array::from_fn(|tap| {
            let index = lattice.index(home.x + tap as u32 / 5 - 2, home.y + tap as u32 % 5 - 2);
            let centre = lattice.centre_of(index);
            let reached =
                exposure_to(&walls, lattice.point_of(centre), place, 0.0) * f64::from(self.solver.is_wet(index));
            (index, reached * (-0.5 * centre.distance_squared(cells) / PUSH_VARIANCE).exp())
        });
        let total = shares.iter().map(|(_, share)| share).sum::<f64>() + 1e-9;
        for (index, share) in shares {
            self.solver.forces[index] += (force * share / total) as f32;
        }
    }
}
