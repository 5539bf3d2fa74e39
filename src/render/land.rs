//! A site on the GPU: its shore's grid, and its landscape and sky, for the picture, the mirror and the shadows.

use super::bindings::Bindings;
use super::buffers::{Buffer, MeshBuffers, VERTICES};
use super::gpu::Gpu;
use super::pass::Pass;
use super::recipe::{Depth, Output, Program, Recipe, programs};
use super::target::{COARSE_DEPTH, COLOUR, DEPTH, Target};
use super::variant::Variant;
use crate::camera::Camera;
use crate::channel::Channel;
use crate::constants::SPRITES_PER_ROW;
use crate::lod::Selection;
use crate::revision::Revised;
use crate::scene::Surroundings;
use crate::uniforms::Binding;
use glam::UVec2;
use wgpu::{CompareFunction, TextureFormat};

const fn seen(program: &'static Program) -> Recipe {
    Recipe { depth: Depth::opaque(DEPTH), ..Recipe::new(program, Output::Textures(&[COLOUR]), Variant::has_scenery) }
}

const fn casting(program: &'static Program, fragment: Option<&'static str>) -> Recipe {
    Recipe {
        vertex: "caster",
        fragment,
        depth: Depth::opaque(COARSE_DEPTH),
        output: Output::Textures(&[]),
        ..seen(program)
    }
}

pub static SOLID: Recipe = Recipe { buffers: &[VERTICES], cull: Some(wgpu::Face::Back), ..seen(&programs::SOLID) };
pub static FOLIAGE: Recipe = seen(&programs::FOLIAGE);
pub static SKY: Recipe =
    Recipe { is_strip: true, depth: Depth::tested(DEPTH, CompareFunction::LessEqual), ..seen(&programs::SKY) };
pub static SOLID_CASTER: Recipe = Recipe { buffers: &[VERTICES], ..casting(&programs::SOLID, None) };
pub static FOLIAGE_CASTER: Recipe = casting(&programs::FOLIAGE, Some("cut_out"));

pub struct Land {
    pub surroundings: Revised<Surroundings>,
    /// The whole landscape's, at full detail.
    pub triangles: u32,
    shore_grid: Target,
    solids: MeshBuffers,
    sprite_table: Target,
    sprite_corners: Buffer,
}

impl Land {
    pub fn new(gpu: &Gpu, surroundings: &Revised<Surroundings>) -> Self {
        let (landscape, grid) = (surroundings.landscape(), &surroundings.shoreline.grid);
        let rows = landscape.sprites.len() as u32 / SPRITES_PER_ROW + 1;
        let mut sprites = landscape.sprites.clone();
        sprites.resize((rows * SPRITES_PER_ROW) as usize, bytemuck::Zeroable::zeroed());
        let square = |first: u32| [first, first + 1, first + 2, first + 2, first + 1, first + 3];
        let corners: Vec<_> = (0..sprites.len() as u32).map(|sprite| square(4 * sprite)).collect();
        let table = |size, texels| Target::filled(gpu, size, TextureFormat::Rgba32Uint, texels);
        Self {
            surroundings: surroundings.clone(),
            triangles: landscape.triangles(),
            shore_grid: table(grid.size, bytemuck::cast_slice(&grid.nodes)),
            solids: MeshBuffers::new(gpu, bytemuck::cast_slice(&landscape.mesh.vertices), &landscape.mesh.indices),
            sprite_table: table(UVec2::new(2 * SPRITES_PER_ROW, rows), bytemuck::cast_slice(&sprites)),
            sprite_corners: Buffer::new(gpu, bytemuck::cast_slice(&corners), wgpu::BufferUsages::INDEX),
        }
    }

    pub fn bind(&self, bindings: &mut Bindings) {
        bindings.bind(Binding::ShoreGrid, &self.shore_grid.view);
        bindings.bind(Binding::SpriteTable, &self.sprite_table.view);
    }

    /// As fine as a picture of so many rows can show. Returns the number of triangles.
    pub fn draw(&self, pass: &mut Pass, channel: &Channel, camera: &Camera, rows: u32) -> u32 {
        let selection = Selection::new(self.surroundings.landscape(), channel, camera, rows);
        self.draw_with(pass, &selection, &SOLID, &FOLIAGE);
        pass.with(&SKY).draw(0..4, 0..1);
        selection.triangles()
    }

    pub fn cast_shadows(&self, pass: &mut Pass, channel: &Channel, cascade: &Camera, rows: u32) {
        let selection = Selection::new(self.surroundings.landscape(), channel, cascade, rows);
        self.draw_with(pass, &selection, &SOLID_CASTER, &FOLIAGE_CASTER);
    }

    fn draw_with(&self, pass: &mut Pass, selection: &Selection, solid: &'static Recipe, foliage: &'static Recipe) {
        self.solids.bind(pass.with(solid));
        for indices in &selection.indices {
            pass.raw.draw_indexed(indices.clone(), 0, 0..1);
        }
        pass.with(foliage).set_index_buffer(self.sprite_corners.whole(), wgpu::IndexFormat::Uint32);
        for sprites in &selection.sprites {
            pass.raw.draw_indexed(6 * sprites.start..6 * sprites.end, 0, 0..1);
        }
    }
}
