//! The water's patches in the order of drawing, grouped so that they take few calls.

use super::Frame;
use crate::lod::{Patch, Zone};
use std::ops::Range;

pub struct Batch {
    pub is_gridded: bool,
    /// Whether the swell's map covers it.
    pub is_mapped: bool,
    pub patches: Range<u32>,
}

/// Wherever water can hide water, the farther patch comes first.
pub fn of(frame: &Frame) -> (Vec<Patch>, Vec<Batch>) {
    let list = &frame.patches.list;
    let (mut patches, mut batches) = (Vec::with_capacity(list.len()), Vec::<Batch>::new());
    // Round the camera, the level zones lie behind all the waves, so they can go first in any order.
    let is_centred = frame.zones.centre == frame.camera.eye.truncate();
    for turn in 0..3 {
        for (zone, patch) in list.iter().filter(|(zone, _)| (is_centred && *zone != Zone::Near) == (turn < 2)) {
            let is_mapped = frame.swell_map.as_ref().is_some_and(|map| map.covers(patch));
            if turn < 2 && is_mapped != (turn == 1) {
                continue;
            }
            let (is_gridded, index) = (frame.patches.is_gridded(*zone), patches.len() as u32);
            patches.push(*patch);
            match batches.last_mut() {
                Some(last) if (last.is_gridded, last.is_mapped) == (is_gridded, is_mapped) => last.patches.end += 1,
                _ => batches.push(Batch { is_gridded, is_mapped, patches: index..index + 1 }),
            }
        }
    }
    (patches, batches)
}
