//! The water that a plan describes, in the solver's terms.

use super::openings::openings;
use super::plan::Plan;
use glam::Vec2;
use kawanami_solver::{Grid, Medium, Terms};

/// With a depth for each cell of the plan's lattice.
pub fn medium(plan: &Plan, depths_m: Vec<f32>) -> Medium {
    let (plot, lattice) = (&plan.plot, &plan.plot.lattice);
    let grid = Grid {
        columns: lattice.size.x as usize,
        rows: lattice.size.y as usize,
        inner: [plot.inner.low.as_vec2(), plot.inner.high.as_vec2()],
        border: plot.border as f32,
        loss: plan.equation.loss() as f32,
    };
    let from_shore =
        |place: Vec2| (plan.channel.rough_distance_m(lattice.point_of(place.as_dvec2())) / lattice.cell_m) as f32;
    let terms_at = |depth_m: f32| {
        let terms = plan.equation.terms(depth_m.into());
        // The spline that reads the cells takes this much off a wave.
        let smoothed = terms.wavenumber.powi(2) / 8.0;
        Terms {
            stiffness: terms.stiffness as f32,
            restoring: terms.restoring as f32,
            carry: terms.carry as f32,
            wavenumber: terms.wavenumber as f32,
            group_speed: terms.group_speed as f32,
            gain: (1.0 + smoothed * (1.0 + 0.5 * smoothed)) as f32,
        }
    };
    Medium::new(grid, &from_shore, depths_m, &terms_at, openings(&plan.fittings, lattice))
}
