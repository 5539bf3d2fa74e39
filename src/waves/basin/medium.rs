//! The water that a plan describes, cell by cell.

use super::equation::Terms;
use super::openings::Openings;
use super::plan::Plan;
use super::solver::{Cell, Solver};
use glam::DVec2;

/// The border's damping rises as the square of the way into it, up to what takes e to this power off a wave that
/// goes in and comes back.
const BORDER_NEPERS: f64 = 5.5;

pub struct Medium {
    /// How far each cell is into the border or the land, in cells; 0 for the basin's own water.
    outsides: Vec<f32>,
    openings: Openings,
    /// Each depth's, and which of them each cell has.
    terms: Vec<Terms>,
    kinds: Vec<u32>,
}

impl Medium {
    /// With a depth for each cell of the plan's lattice.
    pub fn new(plan: &Plan, mut depths_m: Vec<f32>) -> Self {
        let (lattice, inner) = (&plan.plot.lattice, plan.plot.inner);
        let rows = lattice.size.y as usize;
        let mut outsides = Vec::with_capacity(lattice.count());
        for column in 0..lattice.size.x {
            let mut skipped = 0.0;
            outsides.extend((0..rows).map(|row| {
                let place = DVec2::new(column.into(), row as f64) + 0.5;
                // Most cells are far from any shore, and need not ask.
                skipped -= 1.0;
                if skipped <= 1.0 {
                    skipped = plan.channel.rough_distance_m(lattice.point_of(place)) / lattice.cell_m;
                    skipped = skipped.min(8.0);
                }
                (inner.low - place).max(place - inner.high).max_element().max(-skipped).max(0.0) as f32
            }));
        }
        // A shoal that meets a bank runs on under it, or its edge would send waves back.
        for (depths_m, outsides) in depths_m.chunks_mut(rows).zip(outsides.chunks(rows)) {
            let mut wet = (0..rows).filter(|row| outsides[*row] == 0.0);
            if let (Some(first), Some(last)) = (wet.next(), wet.next_back()) {
                let (first_m, last_m) = (depths_m[first], depths_m[last]);
                depths_m[..first].fill(first_m);
                depths_m[last..].fill(last_m);
            }
        }
        // Depths are kept to about a part in 500, so that few need working out.
        let (mut terms, mut known) = (Vec::new(), vec![u32::MAX; 1 << 13]);
        let kinds = depths_m.iter().map(|depth_m| {
            let kind = &mut known[(depth_m.to_bits() >> 15) as usize % (1 << 13)];
            if *kind == u32::MAX {
                *kind = terms.len() as u32;
                terms.push(plan.equation.terms(f64::from(*depth_m)));
            }
            *kind
        });
        Self { kinds: kinds.collect(), terms, outsides, openings: Openings::new(&plan.fittings, lattice) }
    }

    pub fn terms(&self, index: usize) -> &Terms {
        &self.terms[self.kinds[index] as usize]
    }

    pub fn is_inside(&self, index: usize) -> bool {
        self.outsides[index] == 0.0
    }

    /// Whether it is the basin's own water, and no post fills it.
    pub fn is_wet(&self, index: usize) -> bool {
        self.is_inside(index) && self.openings.areas[index] > 0.0
    }

    /// The weight of the face between a cell and the `next` along an axis, and what the current carries through it.
    pub fn face(&self, index: usize, next: usize, axis: usize) -> [f32; 2] {
        let (own, other) = (self.terms(index), self.terms(next));
        let current = if axis == 0 { own.carry.min(other.carry) } else { 0.0 };
        let open = self.openings.faces[axis][index];
        [open * (own.stiffness.midpoint(other.stiffness) - current * current) as f32, open * 0.5 * current as f32]
    }

    /// `is_bank` says whether a cell's face towards the next column is a bank, through which the current carries nothing.
    pub fn solver(&self, plan: &Plan, is_bank: impl Fn(usize) -> bool) -> Solver {
        let plot = &plan.plot;
        let ([rows, _], last) = (plot.lattice.strides(), plot.lattice.count() - 1);
        let (loss, damping) = (plan.equation.loss() as f32, (1.5 * BORDER_NEPERS / plot.border.powi(3)) as f32);
        Solver::new(plot.lattice.size.x as usize, rows, |index| {
            let (terms, ahead) = (self.terms(index), (index + rows).min(last));
            let ([ahead_face, carry], [above_face, _]) =
                (self.face(index, ahead, 0), self.face(index, (index + 1).min(last), 1));
            let outside = self.outsides[index].min(plot.border as f32);
            let is_edge = self.is_inside(index) != self.is_inside(ahead);
            Cell {
                area: self.openings.areas[index],
                damping: loss + damping * terms.group_speed as f32 * outside * outside,
                restoring: terms.restoring as f32,
                faces: [ahead_face, above_face],
                carry: if is_edge && is_bank(index) { 0.0 } else { carry },
                is_inside: self.is_inside(index),
            }
        })
    }
}
