//! One bank along one reach: the revetment, the levee, and what grows and stands on them.

use super::bridges;
use super::chunk::Draft;
use super::layout::{CROSS_SECTION, LEVEE_TOP_M, WALL_FOOT_M, WALL_TOP_M, land_height_m, noise, place};
use super::mesh::{Mesh, Paint};
use super::plants::{self, Species};
use crate::random::Random;
use crate::river::{Centre, STRAIGHT_M};
use crate::uniforms::{MATERIAL_LEVEE, MATERIAL_STONE};
use glam::{Vec2, Vec3};
use std::ops::Range;

const COLUMN_M: f32 = 8.0;
/// Grass, reeds and fences stop here: no camera's own station is near enough to see them beyond.
const DETAILED_M: f32 = 450.0;

pub fn build(draft: &mut Draft, random: &mut Random, side: f32, reach_m: Range<f32>) {
    earthworks(draft, side, &reach_m);
    trees(draft, random, side, &reach_m);
    if reach_m.start.abs().max(reach_m.end.abs()) <= DETAILED_M {
        undergrowth(draft, random, side, &reach_m);
        fence(draft, side, &reach_m);
    }
}

/// Each level of detail drops columns. The end columns always stay, so neighbours never crack.
fn earthworks(draft: &mut Draft, side: f32, reach_m: &Range<f32>) {
    let columns = ((reach_m.end - reach_m.start) / COLUMN_M) as u32 + 1;
    let mut sweep = |rows: u32, row: &dyn Fn(&mut Mesh, f32, usize)| {
        let first = draft.mesh.vertices.len() as u32;
        for index in 0..columns * rows {
            row(&mut draft.mesh, reach_m.start + (index / rows) as f32 * COLUMN_M, (index % rows) as usize);
        }
        // On the sharpest bend, a chord of 32 m strays 0.3 m from the bank, and one of 64 m, 1.2 m.
        let is_straight = reach_m.start.abs().max(reach_m.end.abs()) <= STRAIGHT_M as f32;
        let levels: &[_] =
            if is_straight { &[(2, 0.0..f32::MAX)] } else { &[(1, 0.0..0.4), (4, 0.4..1.6), (8, 1.6..f32::MAX)] };
        for (stride, pixel_size_m) in levels {
            draft.mesh.grid(first, columns, rows, *stride);
            draft.show_at(pixel_size_m.clone());
        }
    };

    sweep(2, &|mesh, x_m, row| {
        let z_m = [WALL_FOOT_M, WALL_TOP_M][row];
        let normal = side * Vec3::new(Centre::at(x_m.into()).slope as f32, -1.0, 0.0).normalize();
        mesh.vertex(place(side, x_m, 0.0, z_m), normal, Paint::new(0x8f8b80, MATERIAL_STONE), Vec2::new(x_m, z_m));
    });
    sweep(CROSS_SECTION.len() as u32, &|mesh, x_m, row| {
        let [inland_m, z_m] = CROSS_SECTION[row];
        let rise = land_height_m(side, x_m, inland_m + 0.5) - land_height_m(side, x_m, (inland_m - 0.5).max(0.0));
        let normal = Vec3::new(0.0, -side * rise, 1.0).normalize();
        let paint = Paint::new(0x56603a, MATERIAL_LEVEE);
        mesh.vertex(place(side, x_m, inland_m, z_m), normal, paint, Vec2::new(x_m, inland_m));
    });
    // Seen only in the mirror, where it stops rays that waves bend under the bank from finding sky.
    sweep(2, &|mesh, x_m, row| {
        mesh.vertex(place(side, x_m, [0.0, 60.0][row], 0.0), Vec3::NEG_Z, Paint::plain(0x4a4c40), Vec2::ZERO);
    });
}

fn trees(draft: &mut Draft, random: &mut Random, side: f32, reach_m: &Range<f32>) {
    let remoteness = 1.0 + reach_m.start.abs().min(reach_m.end.abs()) / 1100.0;
    // Distance inland, spacing, how much of the bank they line, and kinds.
    let rows: [(f32, f32, f32, &[Species]); 4] = [
        (3.6, 30.0, 0.55, &[Species::Willow, Species::Willow, Species::Shrub]),
        (5.0, 9.0, 0.56, &[Species::Shrub]),
        (18.6, 10.5, 0.68, &[Species::Cherry, Species::Cherry, Species::Cherry, Species::Pine]),
        (22.5, 19.0, 0.55, &[Species::Zelkova, Species::Camphor, Species::Zelkova, Species::Redwood]),
    ];
    for (inland_m, spacing_m, cover, kinds) in rows {
        let mut x_m = reach_m.start + random.unit() * spacing_m;
        while x_m < reach_m.end {
            if noise(Vec2::new(x_m / 70.0, side * inland_m)) < cover && !bridges::is_under_one(x_m, 6.0) {
                let inland_m = inland_m + random.between(-0.8, 0.8);
                let foot = place(side, x_m, inland_m, land_height_m(side, x_m, inland_m));
                let species = random.pick(kinds);
                plants::tree(draft, random, species, foot, 1.0 / remoteness);
            }
            x_m += spacing_m * remoteness * random.between(0.7, 1.3);
        }
    }
}

fn undergrowth(draft: &mut Draft, random: &mut Random, side: f32, reach_m: &Range<f32>) {
    let length_m = reach_m.end - reach_m.start;
    let is_home = reach_m.start.abs().max(reach_m.end.abs()) < 200.0;
    let tufts = length_m * if is_home { 22.0 } else { 6.0 };
    // From west to east: most cameras look east, and what is drawn first hides the rest unshaded.
    for tuft in 0..tufts as u32 {
        let x_m = reach_m.start + length_m * tuft as f32 / tufts;
        let inland_m = 0.55 + 11.8 * random.unit().powf(if is_home { 1.35 } else { 3.0 });
        let foot = place(side, x_m, inland_m, land_height_m(side, x_m, inland_m) - 0.05);
        let lushness = noise(Vec2::new(x_m / 9.0, side * (7.0 + inland_m / 5.0)));
        let reediness = (lushness - 0.42) * 4.0 - 0.3 * inland_m;
        if random.chance(reediness) && !bridges::is_under_one(x_m, 0.0) {
            plants::reeds(draft, random, foot, 0.6 + 0.6 * lushness);
        } else {
            plants::grass(draft, random, foot, (0.55 + 1.2 * lushness) / (1.0 + 0.05 * inland_m));
        }
    }
}

/// Posts and two rails along the river side of the path.
fn fence(draft: &mut Draft, side: f32, reach_m: &Range<f32>) {
    const SPAN_M: f32 = 2.0;
    let paint = Paint::plain(0x5a5249);
    let at = |x_m: f32, above_m: f32| place(side, x_m, 12.9, LEVEE_TOP_M + above_m);
    for post in 0..((reach_m.end - reach_m.start) / SPAN_M) as u32 {
        let x_m = reach_m.start + post as f32 * SPAN_M;
        draft.mesh.tube(&[(at(x_m, 0.0), 0.06), (at(x_m, 1.0), 0.06)], 3, paint);
        if post % 8 == 0 {
            for above_m in [0.45, 0.85] {
                draft.mesh.tube(&[(at(x_m, above_m), 0.04), (at(x_m + 8.0 * SPAN_M, above_m), 0.04)], 3, paint);
            }
        }
    }
    draft.show_at(0.0..0.25);
}
