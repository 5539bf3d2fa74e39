//! Draws the views that show the triangles themselves.

use super::Tally;
use super::buffers::Stream;
use super::pass::Pass;
use super::pipelines::{Output, Recipe, programs};
use super::target::DEPTH;
use super::variant::{self, Variant};
use crate::camera::Camera;
use crate::frame::Frame;
use crate::frame::faces::{Corner, Faces, land_faces, with_moving_faces};
use crate::settings::View;
use wgpu::{CompareFunction, vertex_attr_array};

pub const PAPER: wgpu::Color = wgpu::Color { r: 0.98, g: 0.975, b: 0.96, a: 1.0 };

const CORNERS: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Corner>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &vertex_attr_array![0 => Float32x3, 1 => Unorm8x4],
};

const fn recipe(always: Variant, depth_test: CompareFunction) -> Recipe {
    Recipe {
        always,
        buffer: Some(CORNERS),
        depth: Some((DEPTH, true, depth_test)),
        blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        ..Recipe::new(programs::FACES, Output::Canvas)
    }
}

/// Lines have no depth test, so that `hidden-line` shows what the normal-vector test does by itself.
static LINES: Recipe = recipe(0, CompareFunction::Always);
static FILLED: Recipe = recipe(variant::FILLED, CompareFunction::Less);

/// Keeps the land's faces from frame to frame.
#[derive(Default)]
pub struct FaceViews {
    land: Faces,
    picked_for: Option<(Camera, View, f32)>,
}

impl FaceViews {
    pub fn draw(&mut self, pass: &mut Pass, frame: &Frame, vertices: &mut Stream, tally: &mut Tally) {
        let (gpu, wanted) = (pass.gpu, Some((frame.camera, frame.view, frame.still.world.half_width_m)));
        if self.picked_for != wanted {
            *self = Self { land: land_faces(frame, &gpu.land.landscape), picked_for: wanted };
        }
        let faces = with_moving_faces(frame, self.land.clone(), &gpu.props.mesh, &gpu.props.ranges[..2]);
        (tally.faces, tally.faces_turned_away, tally.land_drawn) =
            (faces.in_sight, faces.turned_away, self.land.in_sight);

        let is_filled = matches!(frame.view, View::Shaded | View::Normals);
        vertices.bind(gpu, &mut pass.raw, bytemuck::cast_slice(&faces.corners));
        pass.with(if is_filled { &FILLED } else { &LINES })
            .draw(0..faces.corners.len() as u32, 0..1);
    }
}
