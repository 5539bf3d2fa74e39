//! The plain is cut into blocks, in rows to either side of the home reach. This says what each is, and lays its ground.

use super::terrain::{PLAIN_M, PLAIN_REACH_M, Plain, noise};
use crate::mesh::{Mesh, Paint, Place};
use crate::random::Random;
use glam::{Vec2, Vec3};
use std::ops::Range;

const BLOCK_M: Vec2 = Vec2::new(64.0, 40.0);
/// The ground must cover all that is farther inland than the second. From the first on, the levee hides its edge.
const UNDER_LEVEE_M: [f32; 2] = [12.0, 22.0];
/// On a bend, widening moves the corners of a part off its whole neighbour's edge. It overlaps by more than that.
const OVERLAP_M: f32 = 0.5;
/// Ground under hills of this height cannot be seen.
const BURIED_M: f32 = 60.0;

pub struct Block<'a> {
    pub plain: Plain<'a>,
    side: f32,
    /// Metres downstream, and from the home reach's bank.
    corner_m: Vec2,
    /// Of its middle.
    pub inland_m: f32,
    pub is_built: bool,
    pub has_flats: bool,
    /// A shrine's grove, or a farm's windbreak.
    pub has_grove: bool,
    /// Whether a camera's own station is near enough to see its details.
    pub is_close: bool,
}

/// Those on one side of the home reach, between two distances downstream, row by row.
pub fn blocks<'a>(plain: Plain<'a>, side: f32, along_m: &Range<f32>) -> Vec<Block<'a>> {
    // Row 0 starts under the foot of the home reach's levee. Those that fill the inside of bends are negative.
    let inner_rows = ((plain.half_width_m() + UNDER_LEVEE_M[1]) / BLOCK_M.y).ceil() as i32;
    let rows = (0..((plain.widest_swing_m() + PLAIN_REACH_M.y) / BLOCK_M.y) as i32).chain(-inner_rows..0);
    let columns = ((along_m.end - along_m.start) / BLOCK_M.x) as i32;
    let mut blocks = Vec::new();
    for (row, column) in rows.flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let corner_m = Vec2::new(along_m.start, UNDER_LEVEE_M[1]) + BLOCK_M * Vec2::new(column as f32, row as f32);
        let block = Block::new(plain, side, corner_m);
        if block.inland_m < PLAIN_REACH_M.y + 2.0 * BLOCK_M.x
            && plain.hill_height_m(block.local_m(Vec2::ZERO)) < BURIED_M
        {
            blocks.push(block);
        }
    }
    blocks
}

impl<'a> Block<'a> {
    fn new(plain: Plain<'a>, side: f32, corner_m: Vec2) -> Self {
        let middle_m = corner_m + 0.5 * BLOCK_M;
        let inland_m = plain.inland_m(middle_m.with_y(side * (plain.half_width_m() + middle_m.y)));
        let mut random = Random::new((7.0 * corner_m.x + 50_021.0 * side * corner_m.y) as i32 as u32);
        let remoteness_m = Vec2::new(0.3 * corner_m.x, inland_m - 0.5 * BLOCK_M.y).length();
        let urban = 0.5 * noise(corner_m * Vec2::new(1.0, side) / 260.0) + 0.72 - remoteness_m / 690.0 + 0.1 * side;
        // The row on the home reach's own line is cut short by it.
        let is_whole = corner_m.y >= -plain.half_width_m();
        let is_built = urban + random.between(-0.12, 0.12) > 0.5 && is_whole;
        Self {
            plain,
            side,
            corner_m,
            inland_m,
            is_built,
            has_flats: is_built && random.chance(0.5 * (urban - 0.55)),
            has_grove: random.chance(0.05 - remoteness_m / 2e4),
            is_close: remoteness_m < 130.0,
        }
    }

    /// A point of it, by shares of its sides, if that is at least `clearance_m` behind the levee.
    pub fn lot(&self, share: Vec2, clearance_m: f32) -> Option<Place> {
        let local_m = self.local_m(share);
        (self.plain.inland_m(local_m) >= UNDER_LEVEE_M[1] + clearance_m).then(|| self.plain.place(local_m, PLAIN_M))
    }

    pub fn lay_ground(&self, mesh: &mut Mesh, paint: Paint) {
        self.lay(mesh, paint, Vec2::ZERO, 1.0);
    }

    fn local_m(&self, share: Vec2) -> Vec2 {
        let point_m = self.corner_m + share * BLOCK_M;
        point_m.with_y(self.side * (self.plain.half_width_m() + point_m.y).max(0.0))
    }

    /// Lays a part of the ground, in quarters where a levee runs through it.
    fn lay(&self, mesh: &mut Mesh, paint: Paint, low: Vec2, size: f32) {
        let at = |steps: Vec2| self.local_m(low + size * steps);
        let middle = self.plain.shore_at(at(Vec2::splat(0.5)));
        let (mut least_m, mut most_m, mut is_one_shore) = (f32::MAX, f32::MIN, true);
        for sample in 0..9 {
            let shore = self.plain.shore_at(at(0.5 * Vec2::new((sample % 3) as f32, (sample / 3) as f32)));
            (least_m, most_m) = (least_m.min(-shore.distance_m as f32), most_m.max(-shore.distance_m as f32));
            is_one_shore &= shore.outward.dot(middle.outward) > 0.98;
        }
        // Between two shores, the land may run farther inland than any sample shows.
        let unseen_m = if is_one_shore { 0.0 } else { 0.25 * size * BLOCK_M.length() };
        let is_smallest = size * BLOCK_M.length() < UNDER_LEVEE_M[1] - UNDER_LEVEE_M[0];
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
        if most_m + unseen_m < UNDER_LEVEE_M[1] + 0.01 || at(Vec2::ZERO).y == at(Vec2::ONE).y {
            // The levee, the water or the other side's blocks cover it all.
        } else if least_m >= UNDER_LEVEE_M[0] || is_smallest {
            let overlap = if size < 1.0 { OVERLAP_M / (size * BLOCK_M) } else { Vec2::ZERO };
            let places = corners.map(|steps| self.plain.place(at(steps + (2.0 * steps - 1.0) * overlap), PLAIN_M));
            mesh.face(&places, Vec3::Z, paint, [low * BLOCK_M, (low + size) * BLOCK_M]);
        } else {
            corners.into_iter().for_each(|steps| self.lay(mesh, paint, low + 0.5 * size * steps, 0.5 * size));
        }
    }
}
