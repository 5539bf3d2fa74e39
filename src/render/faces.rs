//! Draws the views that show the triangles themselves.

use super::buffers::Stream;
use super::pass::Pass;
use super::pipelines::{Output, Recipe, program};
use super::target::DEPTH;
use crate::frame::faces::{Corner, Faces};
use crate::settings::View;
use wgpu::{CompareFunction, vertex_attr_array};

pub const PAPER: wgpu::Color = wgpu::Color { r: 0.98, g: 0.975, b: 0.96, a: 1.0 };

const CORNERS: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Corner>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &vertex_attr_array![0 => Float32x3, 1 => Unorm8x4],
};

const fn recipe(depth_test: CompareFunction) -> Recipe {
    Recipe {
        switches: &["is_filled"],
        buffer: Some(CORNERS),
        depth: Some((DEPTH, true, depth_test)),
        blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        ..Recipe::new(program!("faces"), Output::Canvas)
    }
}

/// Lines have no depth test, so that `hidden-line` shows what the normal-vector test does by itself.
static LINES: Recipe = recipe(CompareFunction::Always);
static FILLED: Recipe = recipe(CompareFunction::Less);

pub fn draw(pass: &mut Pass, view: View, faces: &Faces, vertices: &mut Stream) {
    let is_filled = matches!(view, View::Shaded | View::Normals);
    vertices.bind(pass.gpu, &mut pass.raw, bytemuck::cast_slice(&faces.corners));
    pass.with_variant(if is_filled { &FILLED } else { &LINES }, &[is_filled.into()])
        .draw(0..faces.corners.len() as u32, 0..1);
}
