//! The water's patches in the order of drawing, grouped so that they take few calls.

use super::swell_map::SwellMap;
use crate::camera::Camera;
use crate::lod::{Patch, Patches, Zone, Zones};
use std::ops::Range;

/// Where a patch's pixels get their swell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Swell {
    /// They sum the few waves of the far zone.
    Far,
    /// They sum the waves of whichever zone they are in.
    OffMap,
    OnMap,
}

#[derive(Debug, PartialEq)]
pub struct Batch {
    pub is_gridded: bool,
    pub swell: Swell,
    pub patches: Range<u32>,
}

/// Wherever water can hide water, the farther patch comes first.
#[derive(Debug, PartialEq)]
pub struct Batches {
    pub patches: Vec<Patch>,
    pub list: Vec<Batch>,
}

impl Batches {
    pub fn new(selected: &Patches, zones: &Zones, camera: &Camera, map: Option<&SwellMap>) -> Self {
        let swell_of = |(zone, patch): &(Zone, Patch)| match zone {
            _ if map.is_some_and(|map| map.covers(patch)) => Swell::OnMap,
            Zone::Far => Swell::Far,
            _ => Swell::OffMap,
        };
        let swells: Vec<Swell> = selected.list.iter().map(swell_of).collect();
        // Round the camera, the level zones lie behind all the waves, so they go first, kind by kind.
        let is_centred = zones.centre == camera.eye.truncate();
        let (mut patches, mut list) = (Vec::with_capacity(swells.len()), Vec::<Batch>::new());
        for level_kind in [Some(Swell::Far), Some(Swell::OffMap), Some(Swell::OnMap), None] {
            for ((zone, patch), &swell) in selected.list.iter().zip(&swells) {
                if (is_centred && *zone != Zone::Near).then_some(swell) != level_kind {
                    continue;
                }
                let (is_gridded, index) = (selected.is_gridded(*zone), patches.len() as u32);
                patches.push(*patch);
                match list.last_mut() {
                    Some(last) if (last.is_gridded, last.swell) == (is_gridded, swell) => last.patches.end += 1,
                    _ => list.push(Batch { is_gridded, swell, patches: index..index + 1 }),
                }
            }
        }
        Self { patches, list }
    }
}
