//! Draws the water on the canvas, and the still layer wherever the water is not.

use super::bindings::Bindings;
use super::buffers::{Buffer, Stream};
use super::gpu::Gpu;
use super::pass::Pass;
use super::recipe::{Depth, Output, Recipe, programs};
use super::target::DEPTH;
use super::variant::Variant;
use crate::frame::{Blocks, Frame, WaveSource};
use crate::lod::{CELLS, Patch, grid_indices};
use crate::revision::{Revision, Stage};
use std::ops::Range;
use wgpu::{CompareFunction, vertex_attr_array};

const PATCHES: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Patch>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &vertex_attr_array![0 => Float32x3, 1 => Float32x4],
};
/// The triangles of a gridded patch, then those of a flat one.
const GRID_INDICES: Range<u32> = 0..6 * CELLS * CELLS;
const FLAT_INDICES: Range<u32> = GRID_INDICES.end..GRID_INDICES.end + 6;

const fn surface(fragment: &'static str, is_needed: fn(Variant) -> bool) -> Recipe {
    Recipe {
        fragment: Some(fragment),
        buffers: &[PATCHES],
        cull: Some(wgpu::Face::Back),
        depth: Depth::opaque(DEPTH),
        ..Recipe::new(&programs::WATER, Output::Canvas, is_needed)
    }
}

pub static ON_MAP: Recipe = surface("on_map", |variant| draws_patches_with(&ON_MAP, variant));
pub static OFF_MAP: Recipe = surface("off_map", |variant| draws_patches_with(&OFF_MAP, variant));
/// `OFF_MAP` draws the same, but takes twice as long to compile, and most first frames have no other need of it.
pub static FAR: Recipe =
    Recipe { vertex: "level_vertex", ..surface("far", |variant| draws_patches_with(&FAR, variant)) };
pub static HEIGHTS: Recipe = surface("elevation", |variant| draws_patches_with(&HEIGHTS, variant));
pub static AMPLITUDES: Recipe = surface("amplitude", |variant| draws_patches_with(&AMPLITUDES, variant));
pub static LAMP: Recipe = surface("lamp", |variant| draws_patches_with(&LAMP, variant));
pub static BACKDROP: Recipe = Recipe {
    depth: Depth::tested(DEPTH, CompareFunction::LessEqual),
    ..Recipe::new(&programs::BACKDROP, Output::Canvas, |variant| !variant.intersects(Variant::MESH | Variant::CUT))
};
pub static CUT_OPEN: Recipe = Recipe {
    depth: Depth::tested(DEPTH, CompareFunction::Always),
    ..Recipe::new(&programs::CUT, Output::Canvas, |variant| variant.has_scenery() && variant.contains(Variant::CUT))
};

fn recipe_for(source: WaveSource, variant: Variant) -> &'static Recipe {
    match source {
        _ if variant.contains(Variant::ELEVATION) => &HEIGHTS,
        _ if variant.contains(Variant::AMPLITUDE) => &AMPLITUDES,
        _ if variant.contains(Variant::LAMP) => &LAMP,
        WaveSource::OnMap => &ON_MAP,
        WaveSource::Far if variant.contains(Variant::COMMON_CASE) => &FAR,
        _ => &OFF_MAP,
    }
}

fn draws_patches_with(recipe: &Recipe, variant: Variant) -> bool {
    let sources =
        [(Variant::ON_MAP, WaveSource::OnMap), (Variant::OFF_MAP, WaveSource::OffMap), (Variant::FAR, WaveSource::Far)];
    let is_used = |(flag, source)| variant.contains(flag) && std::ptr::eq(recipe_for(source, variant), recipe);
    !variant.intersects(Variant::MESH | Variant::CUT) && sources.into_iter().any(is_used)
}

pub fn bind(bindings: &mut Bindings, Blocks { waves, ripples, zones, water, .. }: &Blocks) {
    bindings.set(waves);
    bindings.set(ripples);
    bindings.set(zones);
    bindings.set(water);
}

/// The `side` camera's picture: the water cut open, with the still layer behind it.
pub fn draw_cut(pass: &mut Pass) {
    pass.with(&CUT_OPEN).draw(0..3, 0..1);
}

pub struct WaterBuffers {
    indices: Buffer,
    patches: Stream,
    sent: Stage<Revision, ()>,
}

impl WaterBuffers {
    pub fn new(gpu: &Gpu) -> Self {
        let indices = [grid_indices(CELLS, 0), grid_indices(1, (CELLS + 1) * (CELLS + 1))].concat();
        let indices = Buffer::new(gpu, bytemuck::cast_slice(&indices), wgpu::BufferUsages::INDEX);
        Self { indices, patches: Stream::default(), sent: Stage::default() }
    }

    pub fn draw(&mut self, pass: &mut Pass, frame: &Frame) {
        let batches = &frame.mesh.batches;
        self.sent.get(frame.mesh.revision(), |_| self.patches.fill(pass.gpu, bytemuck::cast_slice(&batches.patches)));
        self.patches.bind(&mut pass.raw, 0);
        pass.raw.set_index_buffer(self.indices.whole(), wgpu::IndexFormat::Uint16);
        for batch in &batches.list {
            let indices = if batch.is_gridded { GRID_INDICES } else { FLAT_INDICES };
            pass.with(recipe_for(batch.source, pass.variant)).draw_indexed(indices, 0, batch.patches.clone());
        }
        pass.with(&BACKDROP).draw(0..3, 0..1);
    }
}
