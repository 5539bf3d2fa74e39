//! The plain behind a levee: blocks of houses and flats that give way to rice fields.

use super::buildings::{self, Plot};
use super::chunk::{Audience, Draft};
use super::layout::{PLAIN_M, noise, place};
use super::mesh::Paint;
use super::plants::{self, Species};
use crate::random::Random;
use crate::river::Centre;
use crate::uniforms::{MATERIAL_FIELD, MATERIAL_STREETS};
use glam::{Vec2, Vec3, Vec4};
use std::ops::Range;

/// The rows of blocks in each chunk, counted from the levee.
pub const LANES: [Range<u32>; 2] = [0..3, 3..18];
const TALL_TREES: [Species; 5] = [Species::Camphor, Species::Cherry, Species::Zelkova, Species::Cherry, Species::Pine];
const BLOCK_M: Vec2 = Vec2::new(64.0, 40.0);
/// The first row starts under the levee's foot, which hides the seam.
const FIRST_ROW_M: f32 = 22.0;

pub fn build(draft: &mut Draft, random: &mut Random, side: f32, reach_m: Range<f32>, rows: Range<u32>) {
    draft.audience = if rows.start == 0 { Audience::All } else { Audience::Overlooking };
    for corner in corners(reach_m, rows) {
        block(draft, random, &Block::new(side, corner));
    }
}

/// The ground, the blocks of flats and the groves. They may show from anywhere, so they are chunks of their own.
pub fn skyline(draft: &mut Draft, random: &mut Random, side: f32, reach_m: Range<f32>) {
    for block in corners(reach_m, 0..LANES[1].end).map(|corner| Block::new(side, corner)) {
        ground(draft, random, &block);
        if block.has_flats {
            buildings::flats(draft, random, &block.plot(Vec2::new(0.5, 0.6)));
        } else if block.has_grove {
            for _ in 0..10 {
                let (share, species) =
                    (Vec2::new(random.between(0.1, 0.9), random.between(0.1, 0.9)), random.pick(&TALL_TREES));
                plants::tree(draft, random, species, block.at(share), if block.is_close { 0.6 } else { 0.1 });
            }
        }
    }
}

fn corners(reach_m: Range<f32>, rows: Range<u32>) -> impl Iterator<Item = Vec2> {
    let columns = ((reach_m.end - reach_m.start) / BLOCK_M.x) as u32;
    let first = Vec2::new(reach_m.start, FIRST_ROW_M);
    (rows.start * columns..rows.end * columns)
        .map(move |index| first + BLOCK_M * Vec2::new((index % columns) as f32, (index / columns) as f32))
}

struct Block {
    side: f32,
    /// Its x, and its distance inland.
    corner: Vec2,
    is_built: bool,
    has_flats: bool,
    /// A shrine's grove, or a farm's windbreak.
    has_grove: bool,
    is_close: bool,
}

impl Block {
    fn new(side: f32, corner: Vec2) -> Self {
        let mut random = Random::new((7.0 * corner.x + 50_021.0 * side * corner.y) as i32 as u32);
        let remoteness_m = (corner * Vec2::new(0.3, 1.0)).length();
        let urban = 0.5 * noise(corner * Vec2::new(1.0, side) / 260.0) + 0.72 - remoteness_m / 690.0 + 0.1 * side;
        let is_built = urban + random.between(-0.12, 0.12) > 0.5;
        Self {
            side,
            corner,
            is_built,
            has_flats: is_built && random.chance(0.5 * (urban - 0.55)),
            has_grove: random.chance(0.05 - remoteness_m / 2e4),
            is_close: remoteness_m < 130.0,
        }
    }

    fn at(&self, share: Vec2) -> Vec4 {
        let point = self.corner + share * BLOCK_M;
        place(self.side, point.x, point.y, PLAIN_M)
    }

    fn plot(&self, share: Vec2) -> Plot {
        let along = Vec2::new(1.0, Centre::at((self.corner.x + 0.5 * BLOCK_M.x).into()).slope as f32).normalize();
        Plot { centre: self.at(share), along, is_close: self.is_close }
    }
}

fn block(draft: &mut Draft, random: &mut Random, block: &Block) {
    let Block { is_built, is_close, .. } = *block;
    let (at, plot) = (|share: Vec2| block.at(share), |share: Vec2| block.plot(share));
    let fineness = if is_close { 0.6 } else { 0.1 };
    let plant = |draft: &mut Draft, random: &mut Random, share: Vec2| {
        // Only what stays below the roofs may be left out for a low eye.
        let is_low = draft.audience == Audience::Overlooking;
        let species = if is_low { Species::Garden } else { random.pick(&TALL_TREES) };
        plants::tree(draft, random, species, at(share), fineness);
    };

    if block.has_flats {
        for x in [0.12, 0.5, 0.88] {
            plant(draft, random, Vec2::new(x, 0.2));
        }
    } else if block.has_grove {
        // Its trees belong to the skyline.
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

fn ground(draft: &mut Draft, random: &mut Random, block: &Block) {
    let paint = if block.is_built {
        Paint::new(0x66655a, MATERIAL_STREETS)
    } else {
        Paint::new(random.pick(&[0x556c3a, 0x5e733e, 0x4c6338, 0x687544, 0x556c3a, 0x6f6850]), MATERIAL_FIELD)
    };
    draft.mesh.face(
        &[Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|share| block.at(share)),
        Vec3::Z,
        paint,
        [Vec2::ZERO, BLOCK_M],
    );
    draft.show_always();
}
