//! The buoy, the boat and the pole. They move, so they cannot be in the still layer. Each is drawn
//! into its own inset of an atlas, finer than the picture, which smooths its edges for little cost.

use super::buffers::{MeshBuffers, VERTICES};
use super::pass::{Recorder, Setup, Start};
use super::pipelines::{Output, Recipe, programs};
use super::target::{COARSE_DEPTH, COLOUR, Target};
use super::{Gpu, variant};
use crate::frame::{Area, Frame};
use crate::land::{Mesh, props};
use crate::uniforms::{INSET_REFLECTED, Inset};
use bytemuck::Zeroable;
use glam::{UVec2, Vec4};
use std::ops::Range;
use wgpu::{CompareFunction, Face};

static PROPS: Recipe = Recipe {
    switches: variant::PAPER,
    buffer: Some(VERTICES),
    cull: Some(Face::Back),
    depth: Some((COARSE_DEPTH, true, CompareFunction::Less)),
    ..Recipe::new(programs::PROPS, Output::Textures(&[COLOUR]))
};

pub static USUAL: &[&Recipe] = &[&PROPS];

/// Deeper than this, the pole is lost in the water.
const POLE_FOOT_M: f32 = -3.0;

pub struct Props {
    pub mesh: Mesh,
    /// The indices of the buoy, the boat and the pole.
    pub ranges: [Range<u32>; 3],
    buffers: MeshBuffers,
}

impl Props {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let mut mesh = Mesh::default();
        let builders: [fn(&mut Mesh); 3] = [props::buoy, props::boat, |mesh| props::depth_pole(mesh, POLE_FOOT_M)];
        let ranges = builders.map(|build| {
            let first = mesh.indices.len() as u32;
            build(&mut mesh);
            first..mesh.indices.len() as u32
        });
        // On the GPU each vertex has its prop's number in place of its spread, so that one call draws several.
        let mut numbered = Mesh { vertices: mesh.vertices.clone(), indices: mesh.indices.clone() };
        for (number, range) in ranges.iter().enumerate() {
            for index in &mesh.indices[range.start as usize..range.end as usize] {
                numbered.vertices[*index as usize].place[3] = number as f32;
            }
        }
        Self { buffers: MeshBuffers::new(device, queue, &numbered), mesh, ranges }
    }
}

pub struct Atlas {
    pub colour: Target,
    depth: Target,
}

impl Atlas {
    pub fn new(gpu: &Gpu, size: UVec2) -> Self {
        Self { colour: Target::new(&gpu.device, size, COLOUR), depth: Target::new(&gpu.device, size, COARSE_DEPTH) }
    }

    /// Grows when it must, and shrinks when a third of it would be cleared for nothing.
    fn fit(&mut self, gpu: &Gpu, needed: UVec2) {
        let roomy = ((needed + 24) / 16 * 16).min(UVec2::splat(gpu.size_limit()));
        if needed.cmpgt(self.colour.size).any() || 3 * roomy.element_product() < 2 * self.colour.size.element_product()
        {
            *self = Self::new(gpu, roomy);
        }
    }

    /// Draws each inset into its own part of the atlas, and returns where they are.
    pub fn draw(&mut self, recorder: &mut Recorder, frame: &Frame, lit: &wgpu::BindGroup) -> [Inset; 4] {
        let gpu = recorder.gpu;
        let mut insets = [Inset::zeroed(); 4];
        if frame.insets.parts.iter().all(|part| part.picture.size.x == 0) {
            return insets;
        }
        let all = if frame.has_floats { 0..3 } else { 2..3 };
        let contents = [0..1, 1..2, all.clone(), all];
        self.fit(gpu, frame.insets.size);
        let depth = Some((&self.depth.view, wgpu::StoreOp::Discard));
        let mut pass = recorder.begin(Setup {
            start: Start::Cleared(wgpu::Color::TRANSPARENT),
            depth,
            ..Setup::new("props", &self.colour.view, lit)
        });
        gpu.props.buffers.bind(pass.with(&PROPS));
        let share = |area: Area, of: UVec2| {
            Vec4::from((area.corner.as_vec2() / of.as_vec2(), area.size.as_vec2() / of.as_vec2()))
        };
        for (index, (props, part)) in (0..).zip(contents.into_iter().zip(frame.insets.parts)) {
            if part.picture.size.x == 0 {
                continue;
            }
            let inset = &mut insets[index as usize];
            (inset.picture, inset.atlas) = (share(part.picture, frame.size), share(part.atlas, self.colour.size));
            inset.depth_range_m = part.depth_range_m;
            if index == INSET_REFLECTED {
                // It is drawn left for right.
                (inset.atlas.x, inset.atlas.z) = (inset.atlas.x + inset.atlas.z, -inset.atlas.z);
            }
            pass.set_viewport(part.atlas.corner, part.atlas.size);
            let indices = gpu.props.ranges[props.start].start..gpu.props.ranges[props.end - 1].end;
            pass.raw.draw_indexed(indices, 0, index..index + 1);
        }
        insets
    }
}
