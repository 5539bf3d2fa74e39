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

#[derive(PartialEq)]
enum Turn {
    LevelOffMap,
    LevelOnMap,
    FarToNear,
}

/// Wherever water can hide water, the farther patch comes first.
pub fn of(frame: &Frame) -> (Vec<Patch>, Vec<Batch>) {
    let list = &frame.patches.list;
    let (mut patches, mut batches) = (Vec::with_capacity(list.len()), Vec::<Batch>::new());
    // Round the camera, the level zones lie behind all the waves, so they can go first in any order.
    let is_centred = frame.zones.centre == frame.camera.eye.truncate();
    let turn_of = |zone: Zone, is_mapped: bool| match (is_centred && zone != Zone::Near, is_mapped) {
        (true, false) => Turn::LevelOffMap,
        (true, true) => Turn::LevelOnMap,
        (false, _) => Turn::FarToNear,
    };
    let is_on_map = |patch: &Patch| frame.swell_map.as_ref().is_some_and(|map| map.covers(patch));
    let mapped: Vec<bool> = list.iter().map(|(_, patch)| is_on_map(patch)).collect();
    for turn in [Turn::LevelOffMap, Turn::LevelOnMap, Turn::FarToNear] {
        for ((zone, patch), &is_mapped) in list.iter().zip(&mapped) {
            if turn_of(*zone, is_mapped) != turn {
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
