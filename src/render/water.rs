//! Draws the water, zone by zone, and then the still layer round it.

use super::buffers::{self, Stream};
use super::pass::Pass;
use super::pipelines::{Order, Output, Program, Recipe, programs};
use super::target::COARSE_DEPTH;
use crate::frame::Frame;
use crate::lod::{CELLS, Patch, Zone, grid_indices};
use crate::settings::View;
use wgpu::{CompareFunction, vertex_attr_array};

const PATCHES: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Patch>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &vertex_attr_array![0 => Float32x3, 1 => Float32x2],
};

const fn surface(fragment: &'static str) -> Recipe {
    Recipe {
        fragment: Some(fragment),
        switches: &["is_paper", "is_mapped", "is_misty"],
        buffer: Some(PATCHES),
        cull: Some(wgpu::Face::Back),
        depth: Some((COARSE_DEPTH, true, CompareFunction::Less)),
        ..Recipe::new(programs::WATER, Output::Canvas)
    }
}

const fn behind(program: Program, switches: &'static [&'static str]) -> Recipe {
    Recipe {
        switches,
        depth: Some((COARSE_DEPTH, false, CompareFunction::LessEqual)),
        ..Recipe::new(program, Output::Canvas)
    }
}

static WATER: Recipe = surface("fragment");
static ELEVATION: Recipe = surface("elevation");
static BACKDROP: Recipe = behind(programs::BACKDROP, &["is_misty"]);
static CUT: Recipe = behind(programs::CUT, &["is_paper", "shows_elevation"]);

pub static USUAL: &[Order] = &[(&WATER, &[0, 0, 0]), (&WATER, &[0, 1, 0]), (&BACKDROP, &[0])];

const GRID_INDICES: u32 = 6 * CELLS * CELLS;

/// The triangles of a gridded patch, then those of a flat one.
pub fn patch_indices(device: &wgpu::Device, queue: &wgpu::Queue) -> wgpu::Buffer {
    let indices = [grid_indices(CELLS, 0), grid_indices(1, (CELLS + 1) * (CELLS + 1))].concat();
    buffers::filled(device, queue, bytemuck::cast_slice(&indices), wgpu::BufferUsages::INDEX)
}

pub fn draw(pass: &mut Pass, frame: &Frame, instances: &mut Stream) {
    let (is_paper, shows_elevation) = (frame.is_paper().into(), frame.view == View::Elevation);
    if frame.camera.is_cut() {
        return pass.with_variant(&CUT, &[is_paper, shows_elevation.into()]).draw(0..3, 0..1);
    }
    // Patches on the swell's map come first in each zone.
    let is_mapped = |patch: &Patch| frame.swell_map.is_some_and(|map| map.covers(patch));
    let (mut patches, mut batches) = (Vec::new(), Vec::new());
    for zone in Zone::ALL {
        for mapped in [true, false] {
            let first = patches.len() as u32;
            patches.extend(frame.patches.by_zone[zone as usize].iter().filter(|patch| is_mapped(patch) == mapped));
            batches.push((zone, mapped, first..patches.len() as u32));
        }
    }
    instances.bind(pass.gpu, &mut pass.raw, bytemuck::cast_slice::<Patch, u8>(&patches));
    pass.raw.set_index_buffer(pass.gpu.patch_indices.slice(..), wgpu::IndexFormat::Uint16);
    let is_misty = frame.mist.is_some().into();
    for (zone, mapped, batch) in batches.into_iter().filter(|(.., batch)| !batch.is_empty()) {
        let indices = if frame.patches.is_gridded(zone) { 0..GRID_INDICES } else { GRID_INDICES..GRID_INDICES + 6 };
        let variant = [is_paper, mapped.into(), is_misty];
        pass.with_variant(if shows_elevation { &ELEVATION } else { &WATER }, &variant).draw_indexed(indices, 0, batch);
    }
    pass.with_variant(&BACKDROP, &[is_misty]).draw(0..3, 0..1);
}
