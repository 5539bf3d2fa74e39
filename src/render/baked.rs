//! The textures that are generated once for each device.

use super::Gpu;
use super::pass::{Recorder, Setup, Start};
use super::pipelines::{Output, Recipe, programs};
use super::resolve::{MipChain, SHRINK};
use super::target::{COLOUR, Target, WIDE};
use crate::optics;
use crate::uniforms::{
    BLADES_PER_TILE, FRESNEL_COLUMNS, FRESNEL_ROWS, NOISE_TEXELS, SPRITES_PER_ROW, STONE_TEXELS, TILE_GRASS,
};
use glam::UVec2;

const fn recipe(fragment: &'static str) -> Recipe {
    Recipe { fragment: Some(fragment), groups: 0, ..Recipe::new(programs::BAKE, Output::Textures(&[COLOUR])) }
}

static NOISE: Recipe = recipe("noise");
static STONES: Recipe = recipe("stones");
static RIPPLES: Recipe = recipe("ripples");
static FOLIAGE: Recipe = Recipe { vertex: "blade", ..recipe("paint") };

pub static USUAL: &[&Recipe] = &[&NOISE, &STONES, &RIPPLES, &FOLIAGE];

/// The textures that the CPU fills.
pub struct Tables([Target; 2]);

impl Tables {
    pub fn new(gpu: &Gpu) -> Self {
        Self([fresnel_table(gpu), sprite_table(gpu)])
    }
}

pub struct Baked {
    pub group: wgpu::BindGroup,
    _textures: Vec<Target>,
}

impl Baked {
    pub fn new(recorder: &mut Recorder) -> Self {
        let gpu = recorder.gpu;
        // Recipe, size, mip levels and vertices. The atlas stops shrinking before its tiles run together.
        let drawn = [
            (&NOISE, UVec2::splat(NOISE_TEXELS), 8, 3),
            (&STONES, UVec2::splat(STONE_TEXELS), 7, 3),
            (&RIPPLES, UVec2::splat(256), 6, 3),
            (&FOLIAGE, UVec2::new(1024, 512), 6, 6 * BLADES_PER_TILE * (TILE_GRASS + 1)),
        ];
        let mut textures = Vec::new();
        for (recipe, size, levels, vertices) in drawn {
            let target = Target::with_mips(&gpu.device, size, COLOUR, levels);
            let chain = MipChain::new(gpu, &target, &SHRINK);
            let setup = Setup {
                start: Start::Cleared(wgpu::Color::TRANSPARENT),
                inputs: None,
                ..Setup::new("bake", chain.top(), &gpu.no_inputs)
            };
            recorder.begin(setup).with(recipe).draw(0..vertices, 0..1);
            chain.shrink(recorder);
            textures.push(target);
        }
        let group = gpu.bindings.baked(&gpu.device, textures.iter().chain(&gpu.tables().0));
        Self { group, _textures: textures }
    }
}

fn fresnel_table(gpu: &Gpu) -> Target {
    let table = Target::new(&gpu.device, UVec2::new(FRESNEL_COLUMNS, FRESNEL_ROWS), WIDE);
    let channels = optics::table().flat_map(|facets| [facets.reflectance, facets.tilt, facets.spread, 0.0]);
    let halves: Vec<u16> = channels.map(|value| half::f16::from_f32(value as f32).to_bits()).collect();
    table.upload(&gpu.queue, bytemuck::cast_slice(&halves));
    table
}

fn sprite_table(gpu: &Gpu) -> Target {
    let mut sprites = gpu.land.landscape.sprites.clone();
    let rows = (sprites.len() as u32).div_ceil(SPRITES_PER_ROW);
    sprites.resize((rows * SPRITES_PER_ROW) as usize, bytemuck::Zeroable::zeroed());
    let table = Target::new(&gpu.device, UVec2::new(2 * SPRITES_PER_ROW, rows), wgpu::TextureFormat::Rgba32Uint);
    table.upload(&gpu.queue, bytemuck::cast_slice(&sprites));
    table
}
