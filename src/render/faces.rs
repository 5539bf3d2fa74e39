//! Draws the views that show the triangles themselves.

use super::buffers::Stream;
use super::pass::{Recorder, Setup, Start};
use super::recipe::{Depth, Output, Recipe, programs};
use super::target::DEPTH;
use super::variant::Variant;
use crate::frame::faces::{Corner, FaceView};
use crate::revision::{Revision, Stage};
use wgpu::{CompareFunction, vertex_attr_array};

const BACKGROUND: wgpu::Color = wgpu::Color { r: 0.98, g: 0.975, b: 0.96, a: 1.0 };

const CORNERS: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Corner>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &vertex_attr_array![0 => Float32x3, 1 => Unorm8x4],
};

const fn recipe(depth: Option<Depth>, is_needed: fn(Variant) -> bool) -> Recipe {
    Recipe {
        buffers: &[CORNERS],
        depth,
        blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        ..Recipe::new(&programs::FACES, Output::Canvas, is_needed)
    }
}

/// Lines have no depth test, so that `hidden-line` shows what the normal-vector test does by itself.
pub static LINES: Recipe = recipe(Depth::tested(DEPTH, CompareFunction::Always), |variant| {
    variant.contains(Variant::MESH) && !variant.contains(Variant::FILLED)
});
pub static SOLIDS: Recipe = recipe(Depth::opaque(DEPTH), |variant| variant.contains(Variant::FILLED));

#[derive(Default)]
pub struct FaceBuffers {
    land: Stream,
    land_sent: Stage<Revision, ()>,
    moving: Stream,
}

impl FaceBuffers {
    pub fn draw(&mut self, recorder: &mut Recorder, canvas: Setup, faces: &FaceView) {
        let gpu = recorder.gpu;
        self.land_sent.get(faces.land.revision(), |_| self.land.fill(gpu, bytemuck::cast_slice(&faces.land.corners)));
        self.moving.fill(gpu, bytemuck::cast_slice(&faces.moving.corners));

        let mut pass = recorder.begin(Setup { label: "faces", start: Start::Cleared(BACKGROUND), ..canvas });
        pass.with(if pass.variant.contains(Variant::FILLED) { &SOLIDS } else { &LINES });
        for (faces, stream) in [(&*faces.land, &self.land), (&faces.moving, &self.moving)] {
            stream.bind(&mut pass.raw, 0);
            pass.raw.draw(0..faces.corners.len() as u32, 0..1);
        }
    }
}
