//! Draws the still layer on the canvas, and the water over it from far to near. That order needs no depth buffer.

use super::buffers::{self, Stream};
use super::pass::Pass;
use super::pipelines::{Output, Recipe, programs};
use super::variant::{ELEVATION, MAPPED, MISTY, PAPER, SIMPLE, Variant, ZONES};
use crate::frame::Frame;
use crate::lod::{CELLS, Patch, SWEEPS, Zone, grid_indices, sweep_for, swept_indices};
use crate::settings::View;
use crate::uniforms::PICTURE_BANDS;
use std::ops::Range;
use wgpu::vertex_attr_array;

const PATCHES: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Patch>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &vertex_attr_array![0 => Float32x3, 1 => Float32x2],
};

const fn surface(fragment: &'static str, always: Variant) -> Recipe {
    Recipe {
        fragment: Some(fragment),
        switches: PAPER | MISTY | SIMPLE | ZONES,
        always,
        buffer: Some(PATCHES),
        cull: Some(wgpu::Face::Back),
        ..Recipe::new(programs::WATER, Output::Canvas)
    }
}

static ON_MAP: Recipe = surface("fragment", MAPPED);
static OFF_MAP: Recipe = surface("fragment", 0);
static HEIGHTS: Recipe = Recipe { switches: PAPER, ..surface("elevation", 0) };
static BACKDROP: Recipe = Recipe { switches: MISTY, is_strip: true, ..Recipe::new(programs::BACKDROP, Output::Canvas) };
static CUT: Recipe = Recipe { switches: PAPER | ELEVATION, ..Recipe::new(programs::CUT, Output::Canvas) };

pub static USUAL: &[&Recipe] = &[&OFF_MAP, &ON_MAP, &BACKDROP];

const GRID_INDICES: u32 = 6 * CELLS * CELLS;
const FLAT_INDICES: Range<u32> = SWEEPS * GRID_INDICES..SWEEPS * GRID_INDICES + 6;

/// The triangles of a gridded patch in each order, then those of a flat one.
pub fn patch_indices(device: &wgpu::Device, queue: &wgpu::Queue) -> wgpu::Buffer {
    let mut indices = swept_indices();
    indices.extend_from_slice(&grid_indices(1, (CELLS + 1) * (CELLS + 1)));
    buffers::filled(device, queue, bytemuck::cast_slice(&indices), wgpu::BufferUsages::INDEX)
}

pub fn draw(pass: &mut Pass, frame: &Frame, instances: &mut Stream) {
    if frame.camera.is_cut() {
        return pass.with(&CUT).draw(0..3, 0..1);
    }
    pass.with(&BACKDROP).draw(0..4, 0..2 * PICTURE_BANDS);

    let (patches, batches) = batches(frame);
    instances.bind(pass.gpu, &mut pass.raw, bytemuck::cast_slice::<Patch, u8>(&patches));
    pass.raw.set_index_buffer(pass.gpu.patch_indices.slice(..), wgpu::IndexFormat::Uint16);
    let first_index = sweep_for(frame.camera.forward().truncate()) * GRID_INDICES;
    for Batch { is_gridded, is_mapped, patches } in batches {
        let recipe = match frame.view {
            View::Elevation => &HEIGHTS,
            _ if is_mapped => &ON_MAP,
            _ => &OFF_MAP,
        };
        let indices = if is_gridded { first_index..first_index + GRID_INDICES } else { FLAT_INDICES };
        pass.with(recipe).draw_indexed(indices, 0, patches);
    }
}

struct Batch {
    is_gridded: bool,
    is_mapped: bool,
    patches: Range<u32>,
}

/// The patches in the order of drawing. Only near water can hide water, so the rest is sorted by its shader.
fn batches(frame: &Frame) -> (Vec<Patch>, Vec<Batch>) {
    let (mut patches, mut batches) = (Vec::with_capacity(512), Vec::<Batch>::new());
    let (far, middle) = (Zone::Far, Zone::Middle);
    for (zone, only) in
        [(far, Some(false)), (middle, Some(false)), (far, Some(true)), (middle, Some(true)), (Zone::Near, None)]
    {
        let is_gridded = frame.patches.is_gridded(zone);
        for patch in &frame.patches.by_zone[zone as usize] {
            let is_mapped = frame.swell_map.as_ref().is_some_and(|map| map.covers(patch));
            if only.is_some_and(|only| only != is_mapped) {
                continue;
            }
            let index = patches.len() as u32;
            patches.push(*patch);
            match batches.last_mut() {
                Some(last) if (last.is_gridded, last.is_mapped) == (is_gridded, is_mapped) => last.patches.end += 1,
                _ => batches.push(Batch { is_gridded, is_mapped, patches: index..index + 1 }),
            }
        }
    }
    (patches, batches)
}
