//! One bank along one stretch: the revetment, the levee, and what grows and stands on them.

use super::bridges;
use super::chunk::Draft;
use super::plants::{self, Species};
use super::terrain::{CROSS_SECTION, LEVEE_TOP_M, WALL_FOOT_M, bank_height_m, noise};
use crate::channel::{Bank, BankPoint};
use crate::constants::{MATERIAL_LEVEE, MATERIAL_STONE, WALL_TOP_M};
use crate::mesh::{Mesh, Paint, Place};
use crate::random::Random;
use crate::site::Bridge;
use glam::{Vec2, Vec3};
use std::ops::Range;

/// Grass, reeds and fences stop here: no camera's own station is near enough to see them beyond.
const DETAILED_M: f32 = 450.0;
/// From afar, the earthworks keep one column in this many.
const FAR_STRIDE: u32 = 4;

pub struct Stretch<'a> {
    bank: &'a Bank,
    bridges: &'a [Bridge],
    along_m: Range<f32>,
}

impl<'a> Stretch<'a> {
    /// As much of `along_m` as the bank has, if any.
    pub fn new(bank: &'a Bank, bridges: &'a [Bridge], along_m: &Range<f32>) -> Option<Self> {
        let [first_m, last_m] = bank.ends_m().map(|end_m| end_m as f32);
        let along_m = along_m.start.max(first_m)..along_m.end.min(last_m);
        (!along_m.is_empty()).then_some(Self { bank, bridges, along_m })
    }

    pub fn build(&self, draft: &mut Draft, random: &mut Random) {
        self.earthworks(draft);
        self.trees(draft, random);
        if self.gaps_m()[1] <= DETAILED_M {
            self.undergrowth(draft, random);
            self.fence(draft);
        }
    }

    /// How far its nearer and its farther end are from the origin, the long way: to the bank, and along it.
    fn gaps_m(&self) -> [f32; 2] {
        let home = self.bank.at(0.0);
        let to_bank_m = (home.point.length() - 2.0 * home.water_room_m).max(0.0) as f32;
        let (start_m, end_m) = (self.along_m.start.abs(), self.along_m.end.abs());
        [to_bank_m + start_m.min(end_m), to_bank_m + start_m.max(end_m)]
    }

    /// A point of the ground. There is none where the land is too narrow, as on an island.
    fn ground(&self, along_m: f32, inland_m: f32) -> Option<Place> {
        let at = self.bank.at(along_m.into());
        (f64::from(inland_m) <= at.land_room_m).then(|| place(&at, inland_m, bank_height_m(inland_m)))
    }

    /// The end columns stay at each level of detail, so neighbours never crack.
    fn earthworks(&self, draft: &mut Draft) {
        let (start_m, end_m) = (f64::from(self.along_m.start), f64::from(self.along_m.end));
        let mut columns = vec![self.bank.at(start_m)];
        columns.extend(self.bank.points.iter().filter(|at| at.along_m > start_m + 0.01 && at.along_m < end_m - 0.01));
        columns.push(self.bank.at(end_m));
        // The far level serves once its chords stray from the bank by less than a pixel.
        let stray_m = |pair: &[BankPoint]| {
            (pair[0].curvature_per_m * (f64::from(FAR_STRIDE) * (pair[1].along_m - pair[0].along_m)).powi(2) / 8.0)
                as f32
        };
        let far_pixel_m = columns.windows(2).map(stray_m).fold(1e-3, f32::max);

        let mut sweep = |rows: usize, vertex: &dyn Fn(&mut Mesh, &BankPoint, usize)| {
            let first = draft.mesh.vertices.len() as u32;
            for index in 0..columns.len() * rows {
                vertex(&mut draft.mesh, &columns[index / rows], index % rows);
            }
            for (stride, pixel_size_m) in [(1, 0.0..far_pixel_m), (FAR_STRIDE, far_pixel_m..f32::MAX)] {
                draft.mesh.grid(first, columns.len() as u32, rows as u32, stride);
                draft.show_at(pixel_size_m);
            }
        };
        sweep(2, &|mesh, at, row| {
            let z_m = [WALL_FOOT_M, WALL_TOP_M][row];
            // The pattern runs to the right for one who faces the wall.
            let pattern = Vec2::new((self.bank.side * at.along_m) as f32, z_m);
            let normal = -at.outward.as_vec2().extend(0.0);
            mesh.vertex(place(at, 0.0, z_m), normal, Paint::new(0x8f8b80, MATERIAL_STONE), pattern);
        });
        sweep(CROSS_SECTION.len(), &|mesh, at, row| {
            // On narrow land, the levees of its two shores meet in a ridge.
            let inland_m = CROSS_SECTION[row][0].min(at.land_room_m as f32);
            let rise = bank_height_m(inland_m + 0.5) - bank_height_m((inland_m - 0.5).max(0.0));
            let normal = (-rise * at.outward.as_vec2()).extend(1.0).normalize();
            let (paint, pattern) = (Paint::new(0x56603a, MATERIAL_LEVEE), Vec2::new(at.along_m as f32, inland_m));
            mesh.vertex(place(at, inland_m, bank_height_m(inland_m)), normal, paint, pattern);
        });
        // Seen only in the mirror, where it stops rays that waves bend under the bank from finding sky.
        sweep(2, &|mesh, at, row| {
            mesh.vertex(
                place(at, 0.9 * row as f32 * at.land_room_m as f32, 0.0),
                Vec3::NEG_Z,
                Paint::plain(0x4a4c40),
                Vec2::ZERO,
            );
        });
    }

    fn trees(&self, draft: &mut Draft, random: &mut Random) {
        let (side, remoteness) = (self.bank.side as f32, 1.0 + self.gaps_m()[0] / 1100.0);
        // Distance inland, spacing, how much of the bank they line, and kinds.
        let rows: [(f32, f32, f32, &[Species]); 4] = [
            (3.6, 30.0, 0.55, &[Species::Willow, Species::Willow, Species::Shrub]),
            (5.0, 9.0, 0.56, &[Species::Shrub]),
            (18.6, 10.5, 0.68, &[Species::Cherry, Species::Cherry, Species::Cherry, Species::Pine]),
            (22.5, 19.0, 0.55, &[Species::Zelkova, Species::Camphor, Species::Zelkova, Species::Redwood]),
        ];
        for (inland_m, spacing_m, cover, kinds) in rows {
            let mut along_m = self.along_m.start + random.unit() * spacing_m;
            while along_m < self.along_m.end {
                let is_clear = |foot: Place| !bridges::is_under_one(self.bridges, foot.point, 6.0);
                if noise(Vec2::new(along_m / 70.0, side * inland_m)) < cover
                    && self.ground(along_m, inland_m).is_some_and(is_clear)
                    && let Some(foot) = self.ground(along_m, inland_m + random.between(-0.8, 0.8))
                {
                    let species = random.pick(kinds);
                    plants::tree(draft, random, species, foot, 1.0 / remoteness);
                }
                along_m += spacing_m * remoteness * random.between(0.7, 1.3);
            }
        }
    }

    fn undergrowth(&self, draft: &mut Draft, random: &mut Random) {
        let (side, length_m) = (self.bank.side as f32, self.along_m.end - self.along_m.start);
        let is_home = self.gaps_m()[1] < 200.0;
        let tufts = length_m * if is_home { 22.0 } else { 6.0 };
        // Downstream: most cameras look that way, and what is drawn first hides the rest unshaded.
        for tuft in 0..tufts as u32 {
            let along_m = self.along_m.start + length_m * tuft as f32 / tufts;
            let inland_m = 0.55 + 11.8 * random.unit().powf(if is_home { 1.35 } else { 3.0 });
            let Some(foot) = self.ground(along_m, inland_m).map(|foot| foot + 0.05 * Vec3::NEG_Z) else { continue };
            let lushness = noise(Vec2::new(along_m / 9.0, side * (7.0 + inland_m / 5.0)));
            let reediness = (lushness - 0.42) * 4.0 - 0.3 * inland_m;
            if random.chance(reediness) && !bridges::is_under_one(self.bridges, foot.point, 0.0) {
                plants::reeds(draft, random, foot, 0.6 + 0.6 * lushness);
            } else {
                plants::grass(draft, random, foot, (0.55 + 1.2 * lushness) / (1.0 + 0.05 * inland_m));
            }
        }
    }

    /// Posts and two rails along the river side of the path. A rail runs past several posts, but not round a bend.
    fn fence(&self, draft: &mut Draft) {
        const SPAN_M: f32 = 2.0;
        const PATH_M: f32 = 12.9;
        const STRAIGHT_PER_M: f64 = 1e-3;
        let paint = Paint::plain(0x5a5249);
        let mut rails_end = 0;
        for post in 0..((self.along_m.end - self.along_m.start) / SPAN_M) as u32 {
            let bank_at = |post: u32| self.bank.at((self.along_m.start + post as f32 * SPAN_M).into());
            let at = |post: u32, above_m: f32| place(&bank_at(post), PATH_M, LEVEE_TOP_M + above_m);
            if bank_at(post).land_room_m < f64::from(PATH_M) {
                continue;
            }
            draft.mesh.tube(&[(at(post, 0.0), 0.06), (at(post, 1.0), 0.06)], 3, paint);
            if post >= rails_end {
                let is_straight = (post..=post + 8).all(|post| bank_at(post).curvature_per_m < STRAIGHT_PER_M);
                rails_end = post + if is_straight { 8 } else { 1 };
                for above_m in [0.45, 0.85] {
                    draft.mesh.tube(&[(at(post, above_m), 0.04), (at(rails_end, above_m), 0.04)], 3, paint);
                }
            }
        }
        draft.show_at(0.0..0.25);
    }
}

fn place(at: &BankPoint, inland_m: f32, z_m: f32) -> Place {
    let outward = at.outward.as_vec2();
    Place::new((at.point.as_vec2() + inland_m * outward).extend(z_m), outward)
}
