//! What stands on the plain: blocks of houses and flats that give way to rice fields.

use super::blocks::Block;
use super::buildings::{self, Plot};
use super::chunk::Draft;
use super::plants::{self, Species};
use super::terrain::PLAIN_REACH_M;
use crate::constants::{MATERIAL_FIELD, MATERIAL_STREETS};
use crate::mesh::Paint;
use crate::random::Random;
use glam::Vec2;

const TALL_TREES: [Species; 5] = [Species::Camphor, Species::Cherry, Species::Zelkova, Species::Cherry, Species::Pine];
/// Houses and trees within this distance of the water screen those behind.
const SCREEN_M: f32 = 142.0;
/// How far behind the levee the middle of each must be.
const HOUSE_CLEARANCE_M: f32 = 8.0;
const FLATS_CLEARANCE_M: f32 = 23.0;

/// The houses and gardens by the river or, if the draft `is_screened`, those behind them.
pub fn houses(draft: &mut Draft, random: &mut Random, blocks: &[Block]) {
    let inland_m = if draft.is_screened { SCREEN_M..PLAIN_REACH_M.y } else { 0.0..SCREEN_M };
    for block in blocks.iter().filter(|block| inland_m.contains(&block.inland_m)) {
        if block.has_flats {
            for x in [0.12, 0.5, 0.88] {
                garden_tree(draft, random, block, Vec2::new(x, 0.2));
            }
        } else if block.has_grove {
            // Its trees belong to the skyline.
        } else if block.is_built {
            for lot in 0..10 {
                let share = Vec2::new(0.14 + 0.18 * (lot % 5) as f32, 0.31 + 0.4 * (lot / 5) as f32);
                if random.chance(0.82) {
                    house(draft, random, block, share);
                } else {
                    garden_tree(draft, random, block, share);
                }
            }
        } else if random.chance(0.1) {
            house(draft, random, block, Vec2::new(0.2, 0.3));
            garden_tree(draft, random, block, Vec2::new(0.36, 0.4));
        }
    }
}

/// The ground, the blocks of flats and the groves. They may show from anywhere, so they are chunks of their own.
pub fn skyline(draft: &mut Draft, random: &mut Random, blocks: &[Block]) {
    for block in blocks {
        let paint = if block.is_built {
            Paint::new(0x66655a, MATERIAL_STREETS)
        } else {
            Paint::new(random.pick(&[0x556c3a, 0x5e733e, 0x4c6338, 0x687544, 0x556c3a, 0x6f6850]), MATERIAL_FIELD)
        };
        block.lay_ground(&mut draft.mesh, paint);
        draft.show_always();
        if let Some(plot) = plot(block, Vec2::new(0.5, 0.6), FLATS_CLEARANCE_M).filter(|_| block.has_flats) {
            buildings::flats(draft, random, &plot);
        } else if block.has_grove {
            for _ in 0..10 {
                let share = Vec2::new(random.between(0.1, 0.9), random.between(0.1, 0.9));
                let species = random.pick(&TALL_TREES);
                tree(draft, random, block, share, species);
            }
        }
    }
}

fn plot(block: &Block, share: Vec2, clearance_m: f32) -> Option<Plot> {
    let centre = block.lot(share, clearance_m)?;
    Some(Plot { centre, along: block.plain.downstream(), is_close: block.is_close })
}

fn house(draft: &mut Draft, random: &mut Random, block: &Block, share: Vec2) {
    if let Some(plot) = plot(block, share, HOUSE_CLEARANCE_M) {
        buildings::house(draft, random, &plot);
    }
}

fn garden_tree(draft: &mut Draft, random: &mut Random, block: &Block, share: Vec2) {
    // Only what stays below the roofs may be left out for a low eye.
    let species = if draft.is_screened { Species::Garden } else { random.pick(&TALL_TREES) };
    tree(draft, random, block, share, species);
}

fn tree(draft: &mut Draft, random: &mut Random, block: &Block, share: Vec2, species: Species) {
    if let Some(foot) = block.lot(share, 0.0) {
        plants::tree(draft, random, species, foot, if block.is_close { 0.6 } else { 0.1 });
    }
}
