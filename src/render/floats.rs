//! Lays the leaves over the water, then the buoy and the boat from the props' atlas.

use super::pass::Pass;
use super::pipelines::{Output, Recipe, programs};
use super::variant;
use crate::frame::Frame;
use crate::uniforms::{INLAY_COLUMNS, LEAVES};

const fn on_water(vertex: &'static str, fragment: &'static str) -> Recipe {
    Recipe {
        vertex,
        fragment: Some(fragment),
        switches: variant::PAPER | variant::MISTY,
        is_strip: true,
        blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        ..Recipe::new(programs::FLOATS, Output::Canvas)
    }
}

static INLAY: Recipe = on_water("inlay_vertex", "inlay");
static LEAF: Recipe = on_water("leaf_vertex", "leaf");

pub static USUAL: &[&Recipe] = &[&INLAY, &LEAF];

pub fn draw(pass: &mut Pass, frame: &Frame) {
    if !frame.camera.is_cut() {
        pass.with(&LEAF).draw(0..4, 0..LEAVES);
    }
    let distance =
        |prop: usize| frame.water.world_from_prop[prop].w_axis.truncate().as_dvec3().dot(frame.camera.forward());
    let farther = u32::from(distance(1) > distance(0));
    for prop in [farther, 1 - farther] {
        pass.with(&INLAY).draw(0..2 * (INLAY_COLUMNS + 1), prop..prop + 1);
    }
}
