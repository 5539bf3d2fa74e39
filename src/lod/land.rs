//! Which parts of the landscape a camera needs, and how finely.

use crate::camera::{Camera, Frustum};
use crate::channel::Channel;
use crate::land::{Chunk, Landscape, SPRITE_TIERS_M};
use std::ops::Range;

/// An eye that is higher, or farther inland, sees past the first rows of houses.
const ROOFTOPS_M: f32 = 10.5;
const FIRST_HOUSES_M: f64 = 30.0;

/// Nearest first.
#[derive(Debug, Default)]
pub struct Selection {
    pub indices: Vec<Range<u32>>,
    pub sprites: Vec<Range<u32>>,
}

impl Selection {
    /// The parts that `camera` sees, as fine as a picture of so many rows can show.
    pub fn new(land: &Landscape, channel: &Channel, camera: &Camera, rows: u32) -> Self {
        let frustum = Frustum::new(camera.clip_from_world());
        let eye = camera.eye.as_vec3();
        let inland_m = -channel.at(camera.eye.truncate()).distance_m;
        let is_overlooking = camera.is_orthographic || eye.z > ROOFTOPS_M || inland_m > FIRST_HOUSES_M;
        let mut seen: Vec<(f32, &Chunk)> = Vec::new();
        for chunk in land.chunks.iter().filter(|chunk| is_overlooking || !chunk.is_screened) {
            let (low, high) = chunk.bounds(channel.widening_m as f32);
            if frustum.touches(low, high) {
                let distance_m = eye.distance(eye.max(low).min(high));
                seen.insert(seen.partition_point(|(nearer_m, _)| *nearer_m < distance_m), (distance_m, chunk));
            }
        }

        let mut selection = Self::default();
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

    pub fn triangles(&self) -> u32 {
        let count = |ranges: &[Range<u32>]| ranges.iter().map(|range| range.end - range.start).sum::<u32>();
        count(&self.indices) / 3 + 2 * count(&self.sprites)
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
