//! The nearest shore, at each node of a grid. The shaders read the same nodes, in `shaders/channel.wesl`.
//!
//! Each node stands for the straight shore that it sees. A point blends those of its cell's corners that
//! see the same shore as it does, so a straight bank is exact however coarse the grid is.

use super::bank::{self, Bank};
use crate::math::Rect;
use bytemuck::{Pod, Zeroable};
use glam::{DVec2, UVec2};

/// Cells are the smallest power of two that keeps to this many nodes, and to a texture that WebGL2 allows.
const MOST_NODES: f64 = 65_536.0;
const LONGEST_SIDE: f64 = 2000.0;
const UNIT: f64 = i16::MAX as f64;

/// The nearest shore, as seen from a point.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shore {
    /// Negative on land.
    pub distance_m: f64,
    /// The unit vector from the water towards the land.
    pub outward: DVec2,
    pub curvature_per_m: f64,
    /// Of the water in front of it.
    pub width_m: f64,
}

impl Shore {
    /// The image of `point` behind the shore.
    pub fn mirror(&self, point: DVec2) -> DVec2 {
        point + 2.0 * self.distance_m * self.outward
    }
}

/// A [`Shore`] in one texel.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Node {
    distance_m: f32,
    outward: [i16; 2],
    curvature_per_m: f32,
    width_m: f32,
}

pub struct Grid {
    /// The south-west node.
    pub corner: DVec2,
    pub cell_m: f64,
    pub size: UVec2,
    /// Row by row from the south.
    pub nodes: Vec<Node>,
}

impl Grid {
    /// It reaches `margin_m` past the banks.
    pub fn new(banks: &[Bank], margin_m: f64) -> Self {
        let (shore, edges) = (bank::segments(banks, 0.0), Vec::from_iter(bank::edges(banks)));
        let Rect { low, high } = shore.bounds().grown(margin_m);
        let least_m =
            ((high - low).element_product() / MOST_NODES).sqrt().max((high - low).max_element() / LONGEST_SIDE);
        let cell_m = f64::from((least_m.ceil() as u32).next_power_of_two());
        let corner = (low / cell_m).floor() * cell_m;
        let size = ((high - corner) / cell_m).ceil().as_uvec2() + 1;

        let mut guess = 0;
        let node = |index: u32| {
            let point = corner + cell_m * DVec2::new((index % size.x).into(), (index / size.x).into());
            let foot = shore.nearest(point, guess);
            guess = foot.segment;
            let at = edges[foot.segment][0].towards(&edges[foot.segment][1], foot.share);
            let distance_m = point.distance(foot.point).copysign((foot.point - point).dot(at.outward));
            // The shore's own normal turns smoothly from edge to edge, but round a corner it is not the way there.
            let direct = (foot.point - point) / distance_m;
            let is_by_corner = distance_m.abs() > cell_m && direct.dot(at.outward) < 0.99;
            let outward = if is_by_corner { direct } else { at.outward };
            Node {
                distance_m: distance_m as f32,
                outward: (UNIT * outward).round().to_array().map(|share| share as i16),
                curvature_per_m: at.curvature_per_m as f32,
                width_m: 2.0 * at.water_room_m as f32,
            }
        };
        Self { corner, cell_m, size, nodes: (0..size.x * size.y).map(node).collect() }
    }

    /// The twin of `shore_at` in the shaders. Beyond the grid, the land goes on.
    pub fn shore_at(&self, point: DVec2) -> Shore {
        let last = self.size.as_dvec2() - 1.0;
        let unbounded = (point - self.corner) / self.cell_m;
        let place = unbounded.max(DVec2::ZERO).min(last);
        let first = place.floor().min(last - 1.0);
        let corners = [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE].map(|step| {
            let share = 1.0 - (first + step - place).abs();
            // A corner never counts for nothing: it may be the only one that sees the right shore.
            (self.seen_from(first + step, place), share.x * share.y + 1e-5)
        });
        let mut nearest = corners[0].0;
        for (shore, _) in &corners {
            if shore.distance_m.abs() < nearest.distance_m.abs() {
                nearest = *shore;
            }
        }
        let (mut sum, mut total) = (Shore::default(), 0.0);
        for (shore, share) in &corners {
            let weight = share * (2.0 * shore.outward.dot(nearest.outward)).clamp(0.0, 1.0);
            sum.distance_m += weight * shore.distance_m;
            sum.outward += weight * shore.outward;
            sum.curvature_per_m += weight * shore.curvature_per_m;
            sum.width_m += weight * shore.width_m;
            total += weight;
        }
        Shore {
            distance_m: sum.distance_m / total - self.cell_m * place.distance(unbounded),
            outward: sum.outward.normalize(),
            curvature_per_m: sum.curvature_per_m / total,
            width_m: sum.width_m / total,
        }
    }

    /// By the nearest node alone, for a fraction of the work. In mid-river it may be too great by up to a cell's
    /// diagonal.
    pub fn rough_distance_m(&self, point: DVec2) -> f64 {
        let place = (point - self.corner) / self.cell_m;
        self.seen_from((place + 0.5).floor().max(DVec2::ZERO).min(self.size.as_dvec2() - 1.0), place).distance_m
    }

    /// A node's straight shore, as seen from a place near it. Both are in cells.
    fn seen_from(&self, node: DVec2, place: DVec2) -> Shore {
        let Node { distance_m, outward: [east, north], curvature_per_m, width_m } =
            self.nodes[(node.y * f64::from(self.size.x) + node.x) as usize];
        let outward = DVec2::new(east.into(), north.into()) / UNIT;
        Shore {
            distance_m: f64::from(distance_m) - self.cell_m * outward.dot(place - node),
            outward,
            curvature_per_m: curvature_per_m.into(),
            width_m: width_m.into(),
        }
    }
}
