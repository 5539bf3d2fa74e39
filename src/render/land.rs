//! Draws the landscape and the sky: for the picture, for the mirror, and as casters of shadows.

use super::buffers::{self, MeshBuffers, VERTICES};
use super::pass::Pass;
use super::pipelines::{Output, Program, Recipe, programs};
use super::target::{COARSE_DEPTH, COLOUR, DEPTH};
use crate::land::{Landscape, Selection};
use wgpu::CompareFunction;

const fn seen(program: Program) -> Recipe {
    Recipe { depth: Some((DEPTH, true, CompareFunction::Less)), ..Recipe::new(program, Output::Textures(&[COLOUR])) }
}

const fn casting(program: Program, fragment: Option<&'static str>) -> Recipe {
    let depth = Some((COARSE_DEPTH, true, CompareFunction::Less));
    Recipe { vertex: "caster", fragment, depth, ..Recipe::new(program, Output::Textures(&[])) }
}

static SOLID: Recipe = Recipe { buffer: Some(VERTICES), cull: Some(wgpu::Face::Back), ..seen(programs::SOLID) };
static FOLIAGE: Recipe = seen(programs::FOLIAGE);
static SKY: Recipe =
    Recipe { is_strip: true, depth: Some((DEPTH, false, CompareFunction::LessEqual)), ..seen(programs::SKY) };
static SOLID_CASTER: Recipe = Recipe { buffer: Some(VERTICES), ..casting(programs::SOLID, None) };
static FOLIAGE_CASTER: Recipe = casting(programs::FOLIAGE, Some("cut_out"));

pub static USUAL: &[&Recipe] = &[&SOLID, &FOLIAGE, &SKY, &SOLID_CASTER, &FOLIAGE_CASTER];

pub struct Land {
    pub landscape: Landscape,
    pub triangles: u32,
    solids: MeshBuffers,
    sprite_corners: wgpu::Buffer,
}

impl Land {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let landscape = Landscape::generate();
        let square = |first: u32| [first, first + 1, first + 2, first + 2, first + 1, first + 3];
        let corners: Vec<_> = (0..landscape.sprites.len() as u32).map(|sprite| square(4 * sprite)).collect();
        Self {
            solids: MeshBuffers::new(device, queue, &landscape.mesh),
            sprite_corners: buffers::filled(device, queue, bytemuck::cast_slice(&corners), wgpu::BufferUsages::INDEX),
            triangles: landscape.triangles(),
            landscape,
        }
    }

    pub fn draw(&self, pass: &mut Pass, selection: &Selection) {
        self.draw_with(pass, selection, &SOLID, &FOLIAGE);
        pass.with(&SKY).draw(0..4, 0..1);
    }

    pub fn cast_shadows(&self, pass: &mut Pass, selection: &Selection) {
        self.draw_with(pass, selection, &SOLID_CASTER, &FOLIAGE_CASTER);
    }

    fn draw_with(&self, pass: &mut Pass, selection: &Selection, solid: &'static Recipe, foliage: &'static Recipe) {
        self.solids.bind(pass.with(solid));
        for indices in &selection.indices {
            pass.raw.draw_indexed(indices.clone(), 0, 0..1);
        }
        pass.with(foliage).set_index_buffer(self.sprite_corners.slice(..), wgpu::IndexFormat::Uint32);
        for sprites in &selection.sprites {
            pass.raw.draw_indexed(6 * sprites.start..6 * sprites.end, 0, 0..1);
        }
    }
}
