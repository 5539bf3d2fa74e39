//! Draws the still layer on the canvas, and the water over it from far to near. That order needs no depth buffer.

use super::buffers::{self, Stream};
use super::pass::Pass;
use super::pipelines::{Output, Recipe, programs};
use super::variant::{ELEVATION, MAPPED, MISTY, PAPER, SIMPLE, Variant, ZONES};
use crate::frame::Frame;
use crate::lod::{CELLS, Patch, SWEEPS, Zone, grid_indices, sweep_for, swept_indices};
use crate::settings::View;
use crate::uniforms::PICTURE_BANDS;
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
const FLAT_INDICES: std::ops::Range<u32> = SWEEPS * GRID_INDICES..SWEEPS * GRID_INDICES + 6;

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

    let [near, middle, far] = &frame.patches.by_zone;
    instances.bind(pass.gpu, &mut pass.raw, bytemuck::cast_slice::<Patch, u8>(&[&far[..], middle, near].concat()));
    pass.raw.set_index_buffer(pass.gpu.patch_indices.slice(..), wgpu::IndexFormat::Uint16);
    let is_mapped = |patch: &Patch| frame.swell_map.is_some_and(|map| map.covers(patch));
    let first_index = sweep_for(frame.camera.forward().truncate()) * GRID_INDICES;
    let mut first = 0;
    for (zone, patches) in [(Zone::Far, far), (Zone::Middle, middle), (Zone::Near, near)] {
        let indices =
            if frame.patches.is_gridded(zone) { first_index..first_index + GRID_INDICES } else { FLAT_INDICES };
        for run in patches.chunk_by(|one, next| is_mapped(one) == is_mapped(next)) {
            let recipe = match frame.view {
                View::Elevation => &HEIGHTS,
                _ if is_mapped(&run[0]) => &ON_MAP,
                _ => &OFF_MAP,
            };
            let end = first + run.len() as u32;
            pass.with(recipe).draw_indexed(indices.clone(), 0, first..end);
            first = end;
        }
    }
}
