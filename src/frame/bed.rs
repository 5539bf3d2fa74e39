//! A map of the depth round the shoals. Past its edge, the depth is that of the edge.

use crate::channel::Channel;
use crate::constants::DEEPEST_M;
use crate::layout::{Shoal, depths_m};
use crate::math::{Lattice, Rect};
use crate::revision::Revised;
use glam::DVec2;

const LONGEST_SIDE: f64 = 384.0;
/// A finer map would give a shoal an edge like a kerb's.
const FINEST_CELL_M: f64 = 0.2;
const MARGIN_CELLS: f64 = 2.0;

#[derive(PartialEq)]
pub struct BedPlan {
    pub shoals: Vec<Shoal>,
    pub river_m: f64,
    pub channel: Revised<Channel>,
}

pub struct Bed {
    pub lattice: Lattice,
    /// The root of each depth, as a share of the deepest: that keeps the steps small where the bed shows.
    pub texels: Vec<u8>,
}

impl Bed {
    pub fn new(BedPlan { shoals, river_m, channel }: &BedPlan) -> Self {
        let bounds = Rect::of(shoals.iter().flat_map(|shoal| shoal.corners.iter().copied()));
        let wet = channel.water_within(bounds).0.grown(1.0).overlap(bounds);
        let size_m = wet.high - wet.low;
        let cell_m = (size_m.max_element() / LONGEST_SIDE).max(FINEST_CELL_M);
        let size = (size_m / cell_m + 2.0 * MARGIN_CELLS).ceil().as_uvec2();
        let lattice = Lattice { corner: wet.low - MARGIN_CELLS * cell_m, axis: DVec2::X, cell_m, size };
        let texel = |depth_m: f32| (255.0 * (depth_m / DEEPEST_M).sqrt() + 0.5) as u8;
        Self { lattice, texels: depths_m(shoals, *river_m, &lattice).into_iter().map(texel).collect() }
    }
}
