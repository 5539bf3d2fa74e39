//! Draws the still layer on the canvas, and the water over it from far to near. That order needs no depth buffer.

use super::buffers::{self, Stream};
use super::pass::Pass;
use super::pipelines::{Output, Recipe, programs};
use super::variant::{CUT, ELEVATION, MAPPED, MISTY, PAPER, SIMPLE, Variant, ZONES};
use crate::frame::Frame;
use crate::frame::batches::{self, Batch};
use crate::lod::{CELLS, Patch, SWEEPS, grid_indices, sweep_for, swept_indices};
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
static CUT_OPEN: Recipe = Recipe { switches: PAPER | ELEVATION, ..Recipe::new(programs::CUT, Output::Canvas) };

pub fn recipes(variant: Variant) -> &'static [&'static Recipe] {
    static FOR_CUT: [&Recipe; 1] = [&CUT_OPEN];
    static FOR_ELEVATION: [&Recipe; 2] = [&BACKDROP, &HEIGHTS];
    static FOR_SHADED: [&Recipe; 3] = [&OFF_MAP, &ON_MAP, &BACKDROP];
    match (variant & CUT > 0, variant & ELEVATION > 0) {
        (true, _) => &FOR_CUT,
        (_, true) => &FOR_ELEVATION,
        _ => &FOR_SHADED,
    }
}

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
        return pass.with(&CUT_OPEN).draw(0..3, 0..1);
    }
    pass.with(&BACKDROP).draw(0..4, 0..2 * PICTURE_BANDS);

    let (patches, batches) = batches::of(frame);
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
