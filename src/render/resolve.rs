//! Passes from one whole texture to another: averaging, reprojecting, and making mip levels.

use super::pass::{Recorder, Setup, Start};
use super::recipe::{Output, Recipe, programs};
use super::target::{COLOUR, Target};
use super::variant::Variant;
use crate::revision::Revised;
use crate::uniforms::Binding;
use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState, TextureView};

const fn recipe(fragment: &'static str, blend: Option<BlendState>) -> Recipe {
    let plain = Recipe::new(&programs::RESOLVE, Output::Textures(&[COLOUR]), Variant::has_scenery);
    Recipe { fragment: Some(fragment), blend, ..plain }
}

const BY_CONSTANT: BlendComponent = BlendComponent {
    src_factor: BlendFactor::Constant,
    dst_factor: BlendFactor::OneMinusConstant,
    operation: BlendOperation::Add,
};
pub static AVERAGE: Recipe = recipe("copy", Some(BlendState { color: BY_CONSTANT, alpha: BY_CONSTANT }));
pub static REPROJECT: Recipe = recipe("reproject", None);
pub static SHRINK: Recipe = recipe("copy", None);
pub static STREAK: Recipe = recipe("streak", None);

/// Takes a sample into a mean of `earlier` samples.
pub fn average(recorder: &mut Recorder, sample: &Target, mean: &TextureView, earlier: u32) {
    recorder.bindings.bind(Binding::Source, &sample.view);
    let start = if earlier == 0 { Start::Anything } else { Start::Kept };
    let mut pass = recorder.begin(Setup { start, ..Setup::new("average", mean) });
    let weight = 1.0 / f64::from(earlier + 1);
    pass.raw.set_blend_constant(wgpu::Color { r: weight, g: weight, b: weight, a: weight });
    pass.with(&AVERAGE).draw(0..3, 0..1);
}

/// Blends a new sample with the layer of the frame before. The sample's depth must be bound.
pub fn reproject(recorder: &mut Recorder, sample: &Target, earlier: &Target, layer: &TextureView) {
    recorder.bindings.bind(Binding::Source, &sample.view);
    recorder.bindings.bind(Binding::Earlier, &earlier.view);
    recorder.begin(Setup::new("reproject", layer)).with(&REPROJECT).draw(0..3, 0..1);
}

/// A texture's mip levels, and how each is made from the one above.
pub struct MipChain {
    levels: Vec<Revised<TextureView>>,
    recipe: &'static Recipe,
}

impl MipChain {
    pub fn new(target: &Target, recipe: &'static Recipe) -> Self {
        Self { levels: target.levels(), recipe }
    }

    pub fn top(&self) -> &TextureView {
        &self.levels[0]
    }

    pub fn shrink(&self, recorder: &mut Recorder) {
        for pair in self.levels.windows(2) {
            recorder.bindings.bind(Binding::Source, &pair[0]);
            recorder.begin(Setup::new("mips", &pair[1])).with(self.recipe).draw(0..3, 0..1);
        }
    }
}
