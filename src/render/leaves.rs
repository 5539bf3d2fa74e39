//! Draws the leaves on the water. The shader places them.

use super::pass::Pass;
use super::recipe::{Depth, Output, Recipe, programs};
use super::target::DEPTH;
use super::variant::Variant;
use crate::uniforms::Leaves;

const COUNT: u32 = 260;

pub static LEAF: Recipe = Recipe {
    is_strip: true,
    depth: Depth::tested(DEPTH, wgpu::CompareFunction::Less),
    blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
    ..Recipe::new(&programs::LEAVES, Output::Canvas, Variant::has_shaded_water)
};

pub fn draw(pass: &mut Pass, leaves: &Leaves) {
    pass.bindings.set(leaves);
    pass.with(&LEAF).draw(0..4, 0..COUNT);
}
