//! The landscape: a river at the edge of a Japanese city, generated from a seed.

mod banks;
mod bridges;
mod buildings;
mod chunk;
mod hills;
pub mod layout;
mod mesh;
mod plants;
pub mod props;
mod town;

use crate::camera::{Camera, Frustum};
use crate::random::Random;
use crate::river::Course;
use chunk::{Audience, Chunk, Draft, SPRITE_TIERS_M};
use layout::{PLAIN_REACH_M, SIDES};
pub use mesh::{Mesh, Sprite, Vertex, position};
use std::ops::Range;

/// Chunks end at these distances east and west. They are shortest where the cameras stand.
const CHUNK_ENDS_M: [f32; 12] = [0.0, 64.0, 128.0, 192.0, 320.0, 448.0, 704.0, 960.0, 1472.0, 2240.0, 3200.0, 4800.0];
const ROOFTOPS_M: f32 = 10.5;
const SEED: u32 = 2008;

#[derive(Default)]
pub struct Landscape {
    pub mesh: Mesh,
    pub sprites: Vec<Sprite>,
    chunks: Vec<Chunk>,
}

/// What one camera needs of the landscape, nearest first.
#[derive(Debug, Default)]
pub struct Selection {
    pub indices: Vec<Range<u32>>,
    pub sprites: Vec<Range<u32>>,
}

impl Selection {
    pub fn triangles(&self) -> u32 {
        let count = |ranges: &[Range<u32>]| ranges.iter().map(|range| range.end - range.start).sum::<u32>();
        count(&self.indices) / 3 + 2 * count(&self.sprites)
    }
}

impl Landscape {
    pub fn generate() -> Self {
        let mut land = Self::default();
        // Growing step by step would touch twice the memory, and fresh memory is slow.
        land.mesh.vertices.reserve(300_000);
        land.mesh.indices.reserve(720_000);
        land.sprites.reserve(70_000);
        for pair in CHUNK_ENDS_M.windows(2) {
            for reach_m in [pair[0]..pair[1], -pair[1]..-pair[0]] {
                for side in SIDES {
                    land.add(&|draft, random| banks::build(draft, random, side, reach_m.clone()));
                    for rows in town::LANES.iter().filter(|_| pair[1] <= PLAIN_REACH_M.x) {
                        land.add(&|draft, random| town::build(draft, random, side, reach_m.clone(), rows.clone()));
                    }
                }
            }
        }
        for side in SIDES {
            for reach_m in [-PLAIN_REACH_M.x..-192.0, -192.0..448.0, 448.0..PLAIN_REACH_M.x] {
                land.add(&|draft, random| town::skyline(draft, random, side, reach_m.clone()));
            }
            for section in 0..hills::SECTIONS {
                land.add(&|draft, _| hills::build(draft, side, section));
            }
        }
        land.add(&|draft, _| bridges::road_bridge(draft));
        land.add(&|draft, _| bridges::railway_bridge(draft));
        land.add(&|draft, _| {
            props::depth_pole(&mut draft.mesh, layout::WALL_FOOT_M);
            draft.audience = Audience::NotMirror;
            draft.show_always();
        });
        land
    }

    /// Triangles at full detail.
    pub fn triangles(&self) -> u32 {
        let finest = self.chunks.iter().flat_map(|chunk| &chunk.parts).filter(|part| part.pixel_size_m.start == 0.0);
        finest.map(|part| part.indices.len() as u32 / 3).sum::<u32>() + 2 * self.sprites.len() as u32
    }

    /// The parts that `camera` sees, as fine as a picture of so many rows can show.
    pub fn select(&self, camera: &Camera, rows: u32, half_width_m: f32) -> Selection {
        let frustum = Frustum::new(camera.clip_from_world());
        let eye = camera.eye.as_vec3();
        let inland_m = -Course { width_m: 2.0 * f64::from(half_width_m) }.nearer_bank(camera.eye.truncate()).distance_m;
        let is_overlooking = camera.is_orthographic || eye.z > ROOFTOPS_M || inland_m > 30.0;
        let mut seen: Vec<(f32, &Chunk)> = Vec::new();
        for chunk in &self.chunks {
            let (low, high) = chunk.bounds(half_width_m);
            let is_wanted = match chunk.audience {
                Audience::All => true,
                Audience::NotMirror => eye.z > 0.0,
                Audience::Overlooking => is_overlooking,
            };
            if is_wanted && frustum.touches(low, high) {
                let distance_m = eye.distance(eye.max(low).min(high));
                seen.insert(seen.partition_point(|(nearer_m, _)| *nearer_m < distance_m), (distance_m, chunk));
            }
        }

        let mut selection = Selection::default();
        for (distance_m, chunk) in seen {
            let pixel_m = camera.pixel_size_m(distance_m, rows);
            for part in chunk.parts.iter().filter(|part| part.pixel_size_m.contains(&pixel_m)) {
                extend(&mut selection.indices, part.indices.clone());
            }
            let tier = SPRITE_TIERS_M.iter().rposition(|tier_m| *tier_m > pixel_m).unwrap_or(0);
            extend(&mut selection.sprites, chunk.first_sprite..chunk.sprite_ends[tier]);
        }
        selection
    }

    fn add(&mut self, build: &dyn Fn(&mut Draft, &mut Random)) {
        let mut draft = Draft::default();
        build(&mut draft, &mut Random::new(SEED + self.chunks.len() as u32));
        self.chunks.push(draft.finish(&mut self.mesh, &mut self.sprites));
    }
}

/// Adds a range, as part of the last one if they touch: that saves a draw call.
fn extend(ranges: &mut Vec<Range<u32>>, range: Range<u32>) {
    match ranges.last_mut() {
        Some(last) if last.end == range.start => last.end = range.end,
        _ if range.is_empty() => {}
        _ => ranges.push(range),
    }
}
