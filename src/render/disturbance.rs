//! Sends the basin's field, the map of the bed, and the tables of rings and wake. Draws the map of those two, and
//! the splashes.

use super::gpu::Gpu;
use super::pass::{Pass, Recorder, Setup};
use super::recipe::{Depth, Output, Recipe, programs};
use super::target::{DEPTH, Target, WIDE};
use super::variant::Variant;
use crate::constants::{DROPS_PER_STONE, MAX_STONES, RING_SAMPLES, WAKE_ROWS};
use crate::frame::Frame;
use crate::math::Lattice;
use crate::revision::{Revision, Stage};
use crate::uniforms::Binding;
use crate::waves::rings::Stone;
use crate::waves::wake::WakeTable;
use glam::{UVec2, Vec2Swizzles};
use wgpu::TextureFormat;

/// Floats travel as their bits, since WebGL2 need not be able to draw to or filter such a texture.
const FIELD: TextureFormat = TextureFormat::Rg32Uint;

pub static PASSING_MAP: Recipe = Recipe::new(&programs::PASSING_MAP, Output::Textures(&[WIDE]), |variant| {
    variant.contains(Variant::PASSING) && variant.has_shaded_water()
});
pub static SPLASH: Recipe = Recipe {
    is_strip: true,
    depth: Depth::tested(DEPTH, wgpu::CompareFunction::Less),
    blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
    ..Recipe::new(&programs::SPLASH, Output::Canvas, Variant::has_splashes)
};

/// Each texture is one texel until there is something to put in it.
pub struct DisturbanceLayer {
    field: Target,
    tables: Target,
    bed: Target,
    passing_map: Target,
    sent_field: Stage<Revision, ()>,
    sent_wake: Stage<Revision, ()>,
    sent_bed: Stage<Revision, ()>,
}

impl DisturbanceLayer {
    pub fn new(gpu: &Gpu) -> Self {
        let [field, tables, bed, passing_map] =
            [FIELD, WIDE, TextureFormat::R8Unorm, WIDE].map(|kind| Target::new(gpu, UVec2::ONE, kind));
        Self {
            field,
            tables,
            bed,
            passing_map,
            sent_field: Stage::default(),
            sent_wake: Stage::default(),
            sent_bed: Stage::default(),
        }
    }

    pub fn update(&mut self, recorder: &mut Recorder, frame: &Frame) {
        let (gpu, water) = (recorder.gpu, &frame.surface.disturbance);
        // A column of cells is a row of texels.
        let send = |target: &mut Target, lattice: &Lattice, texels: &[u8]| {
            target.resize(gpu, lattice.size.yx());
            target.write_rows(gpu, 0..lattice.size.x, texels);
        };
        if let Some(field) = &water.field {
            let (lattice, cells) = (&field.plan.plot.lattice, bytemuck::cast_slice(&field.cells));
            self.sent_field.get(field.revision(), |_| send(&mut self.field, lattice, cells));
        }
        if let Some(bed) = &frame.bed {
            self.sent_bed.get(bed.revision(), |_| send(&mut self.bed, &bed.lattice, &bed.texels));
        }

        let mut send_rows = |first: u32, texels: Vec<[u16; 4]>| {
            self.tables.resize(gpu, UVec2::new(RING_SAMPLES, WAKE_ROWS + MAX_STONES));
            self.tables.write_rows(
                gpu,
                first..first + texels.len() as u32 / RING_SAMPLES,
                bytemuck::cast_slice(&texels),
            );
        };
        if let Some(wake) = &water.wake {
            self.sent_wake.get(wake.table.revision(), |_| send_rows(0, wake_texels(&wake.table)));
        }
        if !water.rings.stones.is_empty() {
            send_rows(WAKE_ROWS, ring_texels(&water.rings.stones));
        }

        recorder.bindings.set(&frame.blocks.disturbance);
        recorder.bindings.bind(Binding::BasinField, &self.field.view);
        recorder.bindings.bind(Binding::WaveTables, &self.tables.view);
        recorder.bindings.bind(Binding::BedMap, &self.bed.view);
        if frame.blocks.disturbance.is_mapped > 0 {
            self.passing_map.resize(gpu, frame.sizes.passing_map());
            recorder.begin(Setup::new("rings and wake", &self.passing_map.view)).with(&PASSING_MAP).draw(0..3, 0..1);
        }
        recorder.bindings.bind(Binding::PassingMap, &self.passing_map.view);
    }
}

pub fn draw_splashes(pass: &mut Pass, frame: &Frame) {
    let stones = frame.blocks.disturbance.stone_count;
    if stones > 0 && pass.variant.has_splashes() {
        pass.with(&SPLASH).draw(0..4, 0..stones * DROPS_PER_STONE);
    }
}

/// A height, and how much it changes from one texel to the next in x and in y.
fn texel(numbers: [f32; 3]) -> [u16; 4] {
    let half = |number| half::f16::from_f32(number).to_bits();
    [half(numbers[0]), half(numbers[1]), half(numbers[2]), 0]
}

fn ring_texels(stones: &[Stone]) -> Vec<[u16; 4]> {
    const COUNT: usize = RING_SAMPLES as usize;
    let mut texels = vec![[0; 4]; stones.len() * COUNT];
    for (row, stone) in texels.chunks_mut(COUNT).zip(stones) {
        let heights_m: [f32; COUNT] = std::array::from_fn(|sample| stone.sample_m(sample));
        for sample in 0..COUNT - 1 {
            row[sample] =
                texel([heights_m[sample], 0.5 * (heights_m[sample + 1] - heights_m[sample.abs_diff(1)]), 0.0]);
        }
    }
    texels
}

/// Its edges stay empty, since the shaders read them for all that lies beyond.
fn wake_texels(table: &WakeTable) -> Vec<[u16; 4]> {
    let (columns, rows) = (RING_SAMPLES as isize, WAKE_ROWS as isize);
    let mut texels = vec![[0; 4]; (columns * rows) as usize];
    for x in 1..columns - 1 {
        for y in 0..rows - 1 {
            let rates = [table.at(x + 1, y) - table.at(x - 1, y), table.at(x, y + 1) - table.at(x, y - 1)];
            texels[(y * columns + x) as usize] = texel([table.at(x, y), 0.5 * rates[0], 0.5 * rates[1]]);
        }
    }
    texels
}
