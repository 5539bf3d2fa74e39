//! Draws the things in the water, as instances of their shapes: on the canvas, as the water mirrors and
//! refracts them, and as footprints, which tell the water where to look for their images and shadows.

use super::buffers::{MeshBuffers, Stream};
use super::gpu::Gpu;
use super::pass::{Pass, Recorder, Setup, Start};
use super::recipe::{Depth, Output, Recipe, programs};
use super::target::{COARSE_DEPTH, COLOUR, DEPTH, Target};
use super::variant::Variant;
use crate::camera::Camera;
use crate::constants::{ROLE_REFLECTED, ROLE_REFRACTED};
use crate::frame::{Images, Sizes, ThingsInView, view_of};
use crate::mesh::Vertex;
use crate::things::{Edge, Shape, Thing, edges_of};
use crate::uniforms::{Binding, View};
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, UVec2, Vec2, Vec3, Vec4Swizzles};
use std::ops::Range;
use wgpu::{
    BlendComponent, BlendFactor, BlendOperation, BlendState, VertexBufferLayout, VertexStepMode, vertex_attr_array,
};

/// A shape's vertex. For a corner of its fringe, the rest is `Fringe` in the shaders.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Corner {
    vertex: Vertex,
    fringe: [[i16; 4]; 3],
}

/// `Pose` in the shaders.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Pose {
    rows: [[f32; 4]; 3],
    radii_m: Vec2,
}

const CORNERS: VertexBufferLayout = VertexBufferLayout {
    array_stride: size_of::<Corner>() as u64,
    step_mode: VertexStepMode::Vertex,
    attributes: &vertex_attr_array![
        0 => Float32x3, 1 => Snorm16x2, 2 => Snorm8x4, 3 => Unorm8x4, 4 => Float32x2,
        5 => Snorm16x4, 6 => Snorm16x4, 7 => Snorm16x4,
    ],
};
const POSES: VertexBufferLayout = VertexBufferLayout {
    array_stride: size_of::<Pose>() as u64,
    step_mode: VertexStepMode::Instance,
    attributes: &vertex_attr_array![8 => Float32x4, 9 => Float32x4, 10 => Float32x4, 11 => Float32x2],
};
const GREATER: BlendComponent =
    BlendComponent { src_factor: BlendFactor::One, dst_factor: BlendFactor::One, operation: BlendOperation::Max };

pub static DIRECT: Recipe = Recipe {
    buffers: &[CORNERS, POSES],
    cull: Some(wgpu::Face::Back),
    depth: Depth::opaque(DEPTH),
    blend: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
    ..Recipe::new(&programs::THINGS, Output::Canvas, |variant| !variant.intersects(Variant::MESH | Variant::ELEVATION))
};
pub static IMAGE: Recipe = Recipe {
    vertex: "image_vertex",
    fragment: Some("image"),
    buffers: &[CORNERS, POSES],
    cull: Some(wgpu::Face::Back),
    depth: Depth::opaque(COARSE_DEPTH),
    ..Recipe::new(&programs::THINGS, Output::Textures(&[COLOUR]), Variant::has_shaded_water)
};
pub static SHADOW: Recipe = footprint("shadow_vertex", "shadow");
pub static SURROUND: Recipe = Recipe { is_strip: true, ..footprint("surround_vertex", "surround") };

const fn footprint(vertex: &'static str, fragment: &'static str) -> Recipe {
    Recipe {
        vertex,
        fragment: Some(fragment),
        buffers: &[CORNERS, POSES],
        blend: Some(BlendState { color: GREATER, alpha: GREATER }),
        ..Recipe::new(&programs::FOOTPRINTS, Output::Textures(&[COLOUR]), Variant::has_shaded_water)
    }
}

#[derive(Clone, Copy)]
pub enum Part {
    Faces,
    /// It blends with what is behind it, so it is drawn last.
    Fringe,
}

/// Every shape's mesh, on one device.
pub struct Shapes {
    buffers: MeshBuffers,
    /// The indices of each [`Part`] of each.
    parts: [[Range<u32>; 2]; Shape::ALL.len()],
}

impl Shapes {
    pub fn new(gpu: &Gpu) -> Self {
        let (mut corners, mut indices) = (Vec::new(), Vec::new());
        let parts = Shape::ALL.map(|shape| {
            let (mesh, first) = (&shape.form().mesh, indices.len() as u32);
            indices.extend(mesh.indices.iter().map(|index| corners.len() as u32 + index));
            corners.extend(mesh.vertices.iter().map(|vertex| Corner { vertex: *vertex, fringe: [[0; 4]; 3] }));
            let fringe = indices.len() as u32;
            for edge in edges_of(mesh) {
                indices.extend([0, 1, 2, 0, 2, 3].map(|corner| corners.len() as u32 + corner));
                corners.extend(fringe_of(&edge));
            }
            [first..fringe, fringe..indices.len() as u32]
        });
        Self { buffers: MeshBuffers::new(gpu, bytemuck::cast_slice(&corners), &indices), parts }
    }
}

fn fringe_of(edge: &Edge) -> [Corner; 4] {
    let packed = |direction: Vec3, last: f32| {
        direction.extend(last).to_array().map(|share| (f32::from(i16::MAX) * share) as i16)
    };
    let along = (edge.ends[1].place.point - edge.ends[0].place.point).normalize();
    [(0, 0.0), (0, 1.0), (1, 1.0), (1, 0.0)].map(|(end, outside)| Corner {
        vertex: edge.ends[end],
        fringe: [packed(along, outside), packed(edge.normal, 0.0), packed(edge.normal_beyond, 0.0)],
    })
}

fn pose_of(thing: &Thing) -> Pose {
    let [east, north, up, _] = Mat4::from(thing.world_from_thing).transpose().to_cols_array_2d();
    let (form, axes) = (thing.shape.form(), thing.world_from_thing.matrix3);
    let reach_m = form.low.abs().max(form.high).truncate() * Vec2::new(axes.x_axis.length(), axes.y_axis.length());
    Pose { rows: [east, north, up], radii_m: Vec2::new(reach_m.max_element(), reach_m.min_element()) }
}

/// The things of one canvas.
pub struct ThingLayer {
    footprints: Target,
    /// Reflected, and refracted, side by side.
    images: Target,
    image_depth: Target,
    poses: Stream,
    /// Which of the poses are each shape's.
    instances: [Range<u32>; Shape::ALL.len()],
}

impl ThingLayer {
    pub fn new(gpu: &Gpu, sizes: Sizes) -> Self {
        let images = UVec2::new(2, 1) * sizes.thing_image();
        Self {
            footprints: Target::new(gpu, UVec2::splat(sizes.footprints()), COLOUR),
            images: Target::new(gpu, images, COLOUR),
            image_depth: Target::new(gpu, images, COARSE_DEPTH),
            poses: Stream::default(),
            instances: Default::default(),
        }
    }

    /// Draws what they leave on the water. `blank` stands for what there is none of.
    pub fn update(&mut self, recorder: &mut Recorder, shapes: &Shapes, things: &ThingsInView, blank: &Target) {
        let mut poses = Vec::with_capacity(things.list.len());
        self.instances = Shape::ALL.map(|shape| {
            let first = poses.len() as u32;
            poses.extend(things.list.iter().filter(|thing| thing.shape == shape).map(pose_of));
            first..poses.len() as u32
        });
        self.poses.fill(recorder.gpu, bytemuck::cast_slice(&poses));

        recorder.bindings.set(&things.block);
        recorder.bindings.bind(Binding::Footprints, &if things.has_traces { &self.footprints } else { blank }.view);
        recorder.bindings.bind(Binding::ThingImages, &self.images.view);
        let cleared = Start::Cleared(wgpu::Color::TRANSPARENT);
        if things.has_traces {
            let mut pass = recorder.begin(Setup { start: cleared, ..Setup::new("footprints", &self.footprints.view) });
            self.bind_buffers(&mut pass, shapes);
            self.draw_each(&mut pass, shapes, &SHADOW, Part::Faces);
            pass.with(&SURROUND).draw(0..4, 0..poses.len() as u32);
        }
        if let Some(images) = &things.images {
            let depth = Some((&*self.image_depth.view, wgpu::StoreOp::Discard));
            let setup = Setup { start: cleared, depth, ..Setup::new("thing images", &self.images.view) };
            self.draw_images(&mut recorder.begin(setup), shapes, images);
        }
    }

    /// On the canvas.
    pub fn draw(&self, pass: &mut Pass, shapes: &Shapes, part: Part) {
        if self.instances.iter().any(|instances| !instances.is_empty()) {
            self.bind_buffers(pass, shapes);
            self.draw_each(pass, shapes, &DIRECT, part);
        }
    }

    fn draw_images(&self, pass: &mut Pass, shapes: &Shapes, Images { camera, size, .. }: &Images) {
        self.bind_buffers(pass, shapes);
        let left_for_right = Camera { window: camera.window.yxzw(), ..*camera };
        for (column, camera, role) in [(0, &left_for_right, ROLE_REFLECTED), (1, camera, ROLE_REFRACTED)] {
            pass.look_through(&View { role, ..view_of(camera, *size) });
            pass.set_viewport(UVec2::new(column * self.images.size.x / 2, 0), *size);
            self.draw_each(pass, shapes, &IMAGE, Part::Faces);
        }
    }

    fn bind_buffers(&self, pass: &mut Pass, shapes: &Shapes) {
        shapes.buffers.bind(&mut pass.raw);
        self.poses.bind(&mut pass.raw, 1);
    }

    fn draw_each(&self, pass: &mut Pass, shapes: &Shapes, recipe: &'static Recipe, part: Part) {
        for (parts, instances) in
            shapes.parts.iter().zip(&self.instances).filter(|(_, instances)| !instances.is_empty())
        {
            pass.with(recipe).draw_indexed(parts[part as usize].clone(), 0, instances.clone());
        }
    }
}
