//! The plain behind a levee: blocks of houses and flats that give way to rice fields.

use super::buildings::{self, Plot};
use super::chunk::Draft;
use super::layout::{PLAIN_M, noise, place};
use super::mesh::Paint;
use super::plants::{self, Species};
use crate::math::Random;
use crate::river::Centre;
use crate::uniforms::{MATERIAL_FIELD, MATERIAL_STREETS};
use glam::{Vec2, Vec3};
use std::ops::Range;

/// The rows of blocks in each chunk, counted from the levee.
pub const LANES: [Range<u32>; 2] = [0..4, 4..18];
const BLOCK_M: Vec2 = Vec2::new(64.0, 40.0);
/// The first row starts under the levee's foot, which hides the seam.
const FIRST_ROW_M: f32 = 22.0;

pub fn build(draft: &mut Draft, random: &mut Random, side: f32, reach_m: Range<f32>, rows: Range<u32>) {
    for column in 0..((reach_m.end - reach_m.start) / BLOCK_M.x) as u32 {
        for row in rows.clone() {
            let corner = Vec2::new(reach_m.start + column as f32 * BLOCK_M.x, FIRST_ROW_M + row as f32 * BLOCK_M.y);
            block(draft, random, side, corner);
        }
    }
}

fn block(draft: &mut Draft, random: &mut Random, side: f32, corner: Vec2) {
    let at = |share: Vec2| place(side, corner.x + share.x * BLOCK_M.x, corner.y + share.y * BLOCK_M.y, PLAIN_M);
    let remoteness_m = (corner * Vec2::new(0.3, 1.0)).length();
    let urban = 0.5 * noise(corner * Vec2::new(1.0, side) / 260.0) + 0.72 - remoteness_m / 760.0 + 0.1 * side;
    let is_built = urban + random.between(-0.12, 0.12) > 0.5;

    let ground = if is_built {
        Paint::new(0x66655a, MATERIAL_STREETS)
    } else {
        Paint::new(random.pick(&[0x556c3a, 0x5e733e, 0x4c6338, 0x687544, 0x556c3a, 0x6f6850]), MATERIAL_FIELD)
    };
    draft.mesh.face(&[Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(at), Vec3::Z, ground, [Vec2::ZERO, BLOCK_M]);
    draft.show_always();

    let along = Vec2::new(1.0, Centre::at((corner.x + 0.5 * BLOCK_M.x).into()).slope as f32).normalize();
    let is_close = remoteness_m < 130.0;
    let plot = |share: Vec2| Plot { centre: at(share), along, is_close };
    let fineness = if is_close { 0.6 } else { 0.1 };
    let plant = |draft: &mut Draft, random: &mut Random, share: Vec2| {
        let species =
            random.pick(&[Species::Camphor, Species::Cherry, Species::Zelkova, Species::Cherry, Species::Pine]);
        plants::tree(draft, random, species, at(share), fineness);
    };

    if random.chance(0.05) {
        // A shrine's grove, or a farm's windbreak.
        for _ in 0..12 {
            let share = Vec2::new(random.between(0.1, 0.9), random.between(0.1, 0.9));
            plant(draft, random, share);
        }
    } else if is_built && random.chance(0.55 * (urban - 0.55)) {
        buildings::flats(draft, random, &plot(Vec2::new(0.5, 0.6)));
        for x in [0.12, 0.5, 0.88] {
            plant(draft, random, Vec2::new(x, 0.2));
        }
    } else if is_built {
        for lot in 0..10 {
            let share = Vec2::new(0.14 + 0.18 * (lot % 5) as f32, 0.31 + 0.4 * (lot / 5) as f32);
            if random.chance(0.82) {
                buildings::house(draft, random, &plot(share));
            } else {
                plant(draft, random, share);
            }
        }
    } else if random.chance(0.1) {
        buildings::house(draft, random, &plot(Vec2::new(0.2, 0.3)));
        plant(draft, random, Vec2::new(0.36, 0.4));
    }
}
