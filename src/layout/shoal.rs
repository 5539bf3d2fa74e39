//! A polygon of another depth.

use crate::channel::Channel;
use crate::math::{Lattice, Rect};
use crate::settings::Problem;
use glam::DVec2;

const LEAST_AREA_M2: f64 = 1e-4;

#[derive(Clone, Debug, PartialEq)]
pub struct Shoal {
    pub depth_m: f64,
    pub corners: Vec<DVec2>,
}

impl Shoal {
    /// From x and y of each corner in turn. Also gives bounds on its part in the water.
    pub fn new(depth_m: f64, numbers: &[f64], channel: &Channel) -> Result<(Self, Rect), Problem> {
        let mut corners = Vec::from_iter(numbers.chunks_exact(2).map(DVec2::from_slice));
        // People close a polygon by giving its first corner again.
        corners.push(corners[0]);
        corners.dedup();
        corners.pop();
        let shoal = Self { depth_m, corners };
        if shoal.edges().any(|edge| shoal.is_crossed_by(edge)) {
            return Err(Problem::CrossesItself);
        }
        if 0.5 * shoal.edges().map(|[from, to]| from.perp_dot(to)).sum::<f64>().abs() < LEAST_AREA_M2 {
            return Err(Problem::NoArea);
        }
        let (wet, _) = channel.water_within(shoal.bounds());
        if wet.is_empty() { Err(Problem::OnLand) } else { Ok((shoal, wet)) }
    }

    pub fn bounds(&self) -> Rect {
        Rect::of(self.corners.iter().copied())
    }

    /// Whether a segment passes through its edge. To touch it at an end does not count.
    pub fn is_crossed_by(&self, segment: [DVec2; 2]) -> bool {
        let parts = |[from, to]: [DVec2; 2], [one, other]: [DVec2; 2]| {
            (to - from).perp_dot(one - from) * (to - from).perp_dot(other - from) < 0.0
        };
        self.edges().any(|edge| parts(edge, segment) && parts(segment, edge))
    }

    fn edges(&self) -> impl Iterator<Item = [DVec2; 2]> {
        self.corners.iter().zip(self.corners.iter().cycle().skip(1)).map(|(from, to)| [*from, *to])
    }
}

/// The mean depth of each cell of a lattice. Where shoals overlap, the later one holds.
pub fn depths_m(shoals: &[Shoal], river_m: f64, lattice: &Lattice) -> Vec<f32> {
    /// Each column is cut along this many lines.
    const CUTS: u32 = 3;
    let rows = lattice.size.y as usize;
    let (mut depths_m, mut covers) = (vec![river_m as f32; lattice.count()], vec![0.0; rows]);
    for shoal in shoals {
        let edges = Vec::from_iter(shoal.edges().map(|edge| edge.map(|end| lattice.cells_of(end))));
        for (column, depths_m) in depths_m.chunks_mut(rows).enumerate() {
            let mut is_touched = false;
            for cut in 0..CUTS {
                let x = column as f64 + (f64::from(cut) + 0.5) / f64::from(CUTS);
                // Each edge that the cut crosses lets it in or out. They are summed up the column.
                for [from, to] in edges.iter().filter(|[from, to]| (from.x < x) != (to.x < x)) {
                    let y = (from.y + (x - from.x) / (to.x - from.x) * (to.y - from.y)).max(0.0);
                    let way = (to.x - from.x).signum() / f64::from(CUTS);
                    for (cover, share) in covers.iter_mut().skip(y as usize).zip([1.0 - y.fract(), y.fract()]) {
                        *cover += way * share;
                    }
                    is_touched = true;
                }
            }
            let mut sum = 0.0_f64;
            for (depth_m, cover) in depths_m.iter_mut().zip(&mut covers).filter(|_| is_touched) {
                sum += std::mem::take(cover);
                *depth_m += sum.abs() as f32 * (shoal.depth_m as f32 - *depth_m);
            }
        }
    }
    depths_m
}
