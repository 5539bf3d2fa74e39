//! Passes from one whole texture to another: averaging, reprojecting, and making mip levels.

use super::Gpu;
use super::bindings::Inputs;
use super::blocks::Slot;
use super::pass::{Recorder, Setup, Start};
use super::pipelines::{Output, Recipe, programs};
use super::target::{COLOUR, Target};
use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState, TextureView};

const fn recipe(fragment: &'static str, blend: Option<BlendState>) -> Recipe {
    Recipe { fragment: Some(fragment), blend, groups: 2, ..Recipe::new(programs::RESOLVE, Output::Textures(&[COLOUR])) }
}

const BY_CONSTANT: BlendComponent = BlendComponent {
    src_factor: BlendFactor::Constant,
    dst_factor: BlendFactor::OneMinusConstant,
    operation: BlendOperation::Add,
};
static AVERAGE: Recipe = recipe("copy", Some(BlendState { color: BY_CONSTANT, alpha: BY_CONSTANT }));
static REPROJECT: Recipe = recipe("reproject", None);
pub static SHRINK: Recipe = recipe("copy", None);
pub static STREAK: Recipe = recipe("streak", None);

pub static USUAL: &[&Recipe] = &[&AVERAGE, &REPROJECT, &SHRINK, &STREAK];

/// Takes a sample into a mean of `earlier` samples.
pub fn average(recorder: &mut Recorder, sample: &wgpu::BindGroup, mean: &TextureView, earlier: u32) {
    let start = if earlier == 0 { Start::Anything } else { Start::Kept };
    let mut pass = recorder.begin(Setup { start, ..Setup::new("average", mean, sample) });
    let weight = 1.0 / f64::from(earlier + 1);
    pass.raw.set_blend_constant(wgpu::Color { r: weight, g: weight, b: weight, a: weight });
    pass.with(&AVERAGE).draw(0..3, 0..1);
}

/// `inputs` holds the new sample, the layer of the frame before, and the sample's depth.
pub fn reproject(recorder: &mut Recorder, inputs: &wgpu::BindGroup, layer: &TextureView) {
    let setup = Setup { view: Slot::Land, ..Setup::new("reproject", layer, inputs) };
    recorder.begin(setup).with(&REPROJECT).draw(0..3, 0..1);
}

/// A texture's mip levels, each with the inputs that read it.
pub struct MipChain {
    levels: Vec<(TextureView, wgpu::BindGroup)>,
    recipe: &'static Recipe,
}

impl MipChain {
    pub fn new(gpu: &Gpu, target: &Target, recipe: &'static Recipe) -> Self {
        let with_inputs = |level: TextureView| {
            let inputs = gpu.inputs(Inputs { colours: &[&level], ..Default::default() });
            (level, inputs)
        };
        Self { levels: target.levels().into_iter().map(with_inputs).collect(), recipe }
    }

    pub fn top(&self) -> &TextureView {
        &self.levels[0].0
    }

    /// Draws each level from the one above.
    pub fn shrink(&self, recorder: &mut Recorder) {
        for pair in self.levels.windows(2) {
            recorder.begin(Setup::new("mips", &pair[1].0, &pair[0].1)).with(self.recipe).draw(0..3, 0..1);
        }
    }
}
