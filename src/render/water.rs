//! Draws the still layer on the canvas, and the water over it from far to near. That order needs no depth buffer.

use super::buffers::{self, Stream};
use super::pass::Pass;
use super::pipelines::{Output, Recipe, programs};
use super::variant::{CUT, ELEVATION, MISTY, PAPER, SIMPLE, Variant, ZONES};
use crate::frame::Frame;
use crate::frame::batches::{Batches, Swell};
use crate::lod::{CELLS, Patch, SWEEPS, grid_indices, sweep_for, swept_indices};
use crate::uniforms::PICTURE_BANDS;
use std::ops::Range;
use std::rc::Rc;
use wgpu::vertex_attr_array;

const PATCHES: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Patch>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &vertex_attr_array![0 => Float32x3, 1 => Float32x2],
};

const fn surface(fragment: &'static str) -> Recipe {
    Recipe {
        fragment: Some(fragment),
        switches: PAPER | MISTY | SIMPLE | ZONES,
        buffer: Some(PATCHES),
        cull: Some(wgpu::Face::Back),
        ..Recipe::new(programs::WATER, Output::Canvas)
    }
}

static ON_MAP: Recipe = surface("on_map");
static OFF_MAP: Recipe = surface("off_map");
/// `OFF_MAP` draws the same, but takes twice as long to compile, and most first frames have no other need of it.
static FAR: Recipe = Recipe { vertex: "level_vertex", ..surface("far") };
static HEIGHTS: Recipe = Recipe { switches: PAPER, ..surface("elevation") };
static BACKDROP: Recipe = Recipe { switches: MISTY, is_strip: true, ..Recipe::new(programs::BACKDROP, Output::Canvas) };
static CUT_OPEN: Recipe = Recipe { switches: PAPER | ELEVATION, ..Recipe::new(programs::CUT, Output::Canvas) };

fn recipe_for(swell: Swell, variant: Variant) -> &'static Recipe {
    match swell {
        _ if variant & ELEVATION > 0 => &HEIGHTS,
        Swell::OnMap => &ON_MAP,
        Swell::Far if variant & (SIMPLE | PAPER) == SIMPLE => &FAR,
        _ => &OFF_MAP,
    }
}

/// Those that draw these kinds of patch.
pub fn recipes(swells: &[Swell], variant: Variant) -> Vec<&'static Recipe> {
    if variant & CUT > 0 {
        return vec![&CUT_OPEN];
    }
    swells.iter().map(|swell| recipe_for(*swell, variant)).chain([&BACKDROP]).collect()
}

const GRID_INDICES: u32 = 6 * CELLS * CELLS;
const FLAT_INDICES: Range<u32> = SWEEPS * GRID_INDICES..SWEEPS * GRID_INDICES + 6;

/// The triangles of a gridded patch in each order, then those of a flat one.
pub fn patch_indices(device: &wgpu::Device, queue: &wgpu::Queue) -> wgpu::Buffer {
    let mut indices = swept_indices();
    indices.extend_from_slice(&grid_indices(1, (CELLS + 1) * (CELLS + 1)));
    buffers::filled(device, queue, bytemuck::cast_slice(&indices), wgpu::BufferUsages::INDEX)
}

/// The patches on the GPU, and which they are.
#[derive(Default)]
pub struct Instances {
    stream: Stream,
    sent: Option<Rc<Batches>>,
}

pub fn draw(pass: &mut Pass, frame: &Frame, instances: &mut Instances) {
    if frame.camera.is_cut() {
        return pass.with(&CUT_OPEN).draw(0..3, 0..1);
    }
    pass.with(&BACKDROP).draw(0..4, 0..2 * PICTURE_BANDS);

    if instances.sent.replace(frame.batches.clone()).is_none_or(|sent| !Rc::ptr_eq(&sent, &frame.batches)) {
        instances.stream.fill(pass.gpu, bytemuck::cast_slice::<Patch, u8>(&frame.batches.patches));
    }
    instances.stream.bind(&mut pass.raw);
    pass.raw.set_index_buffer(pass.gpu.patch_indices.slice(..), wgpu::IndexFormat::Uint16);
    let first_index = sweep_for(frame.camera.forward().truncate()) * GRID_INDICES;
    for batch in &frame.batches.list {
        let indices = if batch.is_gridded { first_index..first_index + GRID_INDICES } else { FLAT_INDICES };
        pass.with(recipe_for(batch.swell, pass.variant)).draw_indexed(indices, 0, batch.patches.clone());
    }
}
