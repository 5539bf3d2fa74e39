//! Draws the views that show the triangles themselves.

use super::Tally;
use super::buffers::Stream;
use super::pass::Pass;
use super::pipelines::{Output, Recipe, programs};
use super::target::DEPTH;
use super::variant::{self, Variant};
use crate::camera::Camera;
use crate::frame::Frame;
use crate::frame::faces::{Corner, Faces, land_faces, moving_faces};
use crate::settings::View;
use wgpu::{CompareFunction, vertex_attr_array};

pub const BACKGROUND: wgpu::Color = wgpu::Color { r: 0.98, g: 0.975, b: 0.96, a: 1.0 };

const CORNERS: wgpu::VertexBufferLayout = wgpu::VertexBufferLayout {
    array_stride: size_of::<Corner>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &vertex_attr_array![0 => Float32x3, 1 => Unorm8x4],
};

const fn recipe(depth_test: CompareFunction) -> Recipe {
    Recipe {
        switches: variant::FILLED,
        buffer: Some(CORNERS),
        depth: Some((DEPTH, true, depth_test)),
        blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        ..Recipe::new(programs::FACES, Output::Canvas)
    }
}

/// Lines have no depth test, so that `hidden-line` shows what the normal-vector test does by itself.
static LINES: Recipe = recipe(CompareFunction::Always);
static SOLIDS: Recipe = recipe(CompareFunction::Less);

pub fn recipe_for(variant: Variant) -> &'static Recipe {
    if variant & variant::FILLED > 0 { &SOLIDS } else { &LINES }
}

/// Keeps the land's faces on the GPU from frame to frame.
#[derive(Default)]
pub struct FaceViews {
    land: Faces,
    land_vertices: Stream,
    moving_vertices: Stream,
    /// The camera, the view, the picture's rows and the river's half width.
    picked_for: Option<(Camera, View, u32, f32)>,
}

impl FaceViews {
    pub fn draw(&mut self, pass: &mut Pass, frame: &Frame, tally: &mut Tally) {
        let (gpu, wanted) = (pass.gpu, Some((frame.camera, frame.view, frame.size.y, frame.still.world.half_width_m)));
        if self.picked_for != wanted {
            (self.land, self.picked_for) = (land_faces(frame, &gpu.land.landscape), wanted);
            self.land_vertices.fill(gpu, bytemuck::cast_slice(&self.land.corners));
        }
        let (land, moving) = (&self.land, moving_faces(frame, &gpu.props.mesh, &gpu.props.ranges[..2]));
        tally.faces = land.in_sight + moving.in_sight;
        tally.faces_turned_away = land.turned_away + moving.turned_away;
        tally.land_drawn = land.in_sight;

        pass.with(recipe_for(pass.variant));
        self.moving_vertices.fill(gpu, bytemuck::cast_slice(&moving.corners));
        for (faces, stream) in [(land, &self.land_vertices), (&moving, &self.moving_vertices)] {
            stream.bind(&mut pass.raw);
            pass.raw.draw(0..faces.corners.len() as u32, 0..1);
        }
    }
}
