//! The textures that are generated once for each device.

use super::bindings::Bindings;
use super::gpu::Gpu;
use super::pass::{Recorder, Setup, Start};
use super::recipe::{Output, Recipe, programs};
use super::resolve::{MipChain, SHRINK};
use super::target::{COLOUR, Target, WIDE};
use super::variant::Variant;
use crate::constants::{BLADES_PER_TILE, FRESNEL_COLUMNS, FRESNEL_ROWS, NOISE_TEXELS, STONE_TEXELS, TILE_GRASS};
use crate::optics;
use crate::uniforms::Binding;
use glam::UVec2;

const fn recipe(fragment: &'static str) -> Recipe {
    Recipe {
        fragment: Some(fragment),
        ..Recipe::new(&programs::BAKE, Output::Textures(&[COLOUR]), Variant::has_scenery)
    }
}

pub static NOISE: Recipe = recipe("noise");
pub static STONES: Recipe = recipe("stones");
pub static RIPPLES: Recipe = recipe("ripples");
pub static FOLIAGE: Recipe = Recipe { vertex: "blade", ..recipe("paint") };

pub struct Baked {
    textures: Vec<(Binding, Target)>,
}

impl Baked {
    pub fn new(recorder: &mut Recorder) -> Self {
        // With size, mip levels and vertices. The atlas stops shrinking before its tiles run together.
        let drawn = [
            (Binding::NoiseMap, &NOISE, UVec2::splat(NOISE_TEXELS), 8, 3),
            (Binding::StoneMap, &STONES, UVec2::splat(STONE_TEXELS), 7, 3),
            (Binding::RippleMap, &RIPPLES, UVec2::splat(256), 6, 3),
            (Binding::FoliageAtlas, &FOLIAGE, UVec2::new(1024, 512), 6, 6 * BLADES_PER_TILE * (TILE_GRASS + 1)),
        ];
        let mut textures = vec![(Binding::FresnelTable, fresnel_table(recorder.gpu))];
        for (binding, recipe, size, levels, vertices) in drawn {
            let target = Target::with_mips(recorder.gpu, size, COLOUR, levels);
            let chain = MipChain::new(&target, &SHRINK);
            let setup = Setup { start: Start::Cleared(wgpu::Color::TRANSPARENT), ..Setup::new("bake", chain.top()) };
            recorder.begin(setup).with(recipe).draw(0..vertices, 0..1);
            chain.shrink(recorder);
            textures.push((binding, target));
        }
        Self { textures }
    }

    pub fn bind(&self, bindings: &mut Bindings) {
        self.textures.iter().for_each(|(binding, texture)| bindings.bind(*binding, &texture.view));
    }
}

fn fresnel_table(gpu: &Gpu) -> Target {
    let channels = optics::table().flat_map(|facets| [facets.reflectance, facets.tilt, facets.spread, 0.0]);
    let halves: Vec<u16> = channels.map(|value| half::f16::from_f32(value as f32).to_bits()).collect();
    Target::filled(gpu, UVec2::new(FRESNEL_COLUMNS, FRESNEL_ROWS), WIDE, bytemuck::cast_slice(&halves))
}
