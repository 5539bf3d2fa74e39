//! The landscape round a site's water: levees, a town, fields and hills, generated from a seed. It knows no camera.

mod banks;
mod blocks;
mod bridges;
mod buildings;
mod chunk;
mod hills;
mod plants;
mod terrain;
mod town;

use crate::channel::Shoreline;
use crate::mesh::{Mesh, Sprite};
use crate::random::Random;
use banks::Stretch;
use blocks::blocks;
use chunk::Draft;
pub use chunk::{Chunk, SPRITE_TIERS_M};
pub use terrain::ground_height_m;
use terrain::{PLAIN_REACH_M, Plain, SIDES};

/// Chunks end at these distances up and downstream. They are shortest where the cameras stand.
const CHUNK_ENDS_M: [f32; 12] =
    [0.0, 64.0, 128.0, 192.0, 320.0, 448.0, 704.0, 960.0, 1472.0, 2240.0, PLAIN_REACH_M.x, f32::MAX];
/// Fields line the river on into the hills, as far as any site reaches.
const FIELDS_END_M: f32 = 7040.0;
const SEED: u32 = 2008;

#[derive(Default)]
pub struct Landscape {
    pub mesh: Mesh,
    pub sprites: Vec<Sprite>,
    pub chunks: Vec<Chunk>,
}

impl Landscape {
    pub fn generate(shoreline: &Shoreline) -> Self {
        let (mut land, plain) = (Self::default(), Plain::new(shoreline));
        // Growing step by step would touch twice the memory, and fresh memory is slow.
        land.mesh.vertices.reserve(300_000);
        land.mesh.indices.reserve(720_000);
        land.sprites.reserve(70_000);
        for pair in CHUNK_ENDS_M.windows(2) {
            for along_m in [pair[0]..pair[1], -pair[1]..-pair[0]] {
                for side in SIDES {
                    let banks = shoreline.banks.iter().filter(|bank| bank.side == side.into());
                    for stretch in banks.filter_map(|bank| Stretch::new(bank, &shoreline.site.bridges, &along_m)) {
                        land.add(&|draft, random| stretch.build(draft, random));
                    }
                    if pair[1] <= PLAIN_REACH_M.x {
                        land.add_houses(&blocks(plain, side, &along_m));
                    }
                }
            }
        }
        for side in SIDES {
            for along_m in [-PLAIN_REACH_M.x..-192.0, -192.0..448.0, 448.0..PLAIN_REACH_M.x] {
                land.add(&|draft, random| town::skyline(draft, random, &blocks(plain, side, &along_m)));
            }
            for section in 0..hills::SECTIONS {
                land.add(&|draft, _| hills::build(draft, plain, side, section));
            }
        }
        for side in SIDES {
            for along_m in [-FIELDS_END_M..-PLAIN_REACH_M.x, PLAIN_REACH_M.x..FIELDS_END_M] {
                land.add(&|draft, random| town::skyline(draft, random, &blocks(plain, side, &along_m)));
            }
        }
        for bridge in &shoreline.site.bridges {
            land.add(&|draft, _| bridges::build(draft, bridge));
        }
        land
    }

    /// Triangles at full detail.
    pub fn triangles(&self) -> u32 {
        let finest = self.chunks.iter().flat_map(|chunk| &chunk.parts).filter(|part| part.pixel_size_m.start == 0.0);
        finest.map(|part| part.indices.len() as u32 / 3).sum::<u32>() + 2 * self.sprites.len() as u32
    }

    fn add_houses(&mut self, blocks: &[blocks::Block]) {
        for is_screened in [false, true] {
            self.add(&|draft, random| {
                draft.is_screened = is_screened;
                town::houses(draft, random, blocks);
            });
        }
    }

    fn add(&mut self, build: &dyn Fn(&mut Draft, &mut Random)) {
        let mut draft = Draft::default();
        build(&mut draft, &mut Random::new(SEED + self.chunks.len() as u32));
        self.chunks.push(draft.finish(&mut self.mesh, &mut self.sprites));
    }
}
