//! The water's patches, grouped so that they take few calls.

use super::wave_map::WaveMap;
use crate::lod::{Patch, Patches, Zone};
use std::ops::Range;

/// Where a patch's pixels get their waves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WaveSource {
    OnMap,
    /// They sum the waves of whichever zone they are in.
    OffMap,
    /// They sum the few waves of the far zone.
    Far,
}

#[derive(Debug, PartialEq)]
pub struct Batch {
    pub is_gridded: bool,
    pub source: WaveSource,
    pub patches: Range<u32>,
}

/// Roughly from near to far, so that the depth test saves shading what crests hide.
#[derive(Debug, PartialEq)]
pub struct Batches {
    pub patches: Vec<Patch>,
    pub list: Vec<Batch>,
}

impl Batches {
    pub fn new(selected: &Patches, map: Option<&WaveMap>) -> Self {
        let kind_of = |(zone, patch): &(Zone, Patch)| {
            let source = match zone {
                _ if map.is_some_and(|map| map.covers(patch)) => WaveSource::OnMap,
                Zone::Far => WaveSource::Far,
                _ => WaveSource::OffMap,
            };
            (source, selected.is_gridded(*zone, patch))
        };
        let kinds: Vec<_> = selected.list.iter().map(kind_of).collect();
        let (mut patches, mut list) = (Vec::with_capacity(kinds.len()), Vec::new());
        for source in [WaveSource::OnMap, WaveSource::OffMap, WaveSource::Far] {
            for is_gridded in [true, false] {
                let first = patches.len() as u32;
                let alike = selected.list.iter().zip(&kinds).filter(|(_, kind)| **kind == (source, is_gridded));
                patches.extend(alike.map(|((_, patch), _)| *patch));
                if patches.len() as u32 > first {
                    list.push(Batch { is_gridded, source, patches: first..patches.len() as u32 });
                }
            }
        }
        Self { patches, list }
    }
}
