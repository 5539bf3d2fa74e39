//! Draws the map of the swell.

use super::pass::{Recorder, Setup};
use super::pipelines::{Output, Recipe, programs};
use super::target::{COLOUR, Target, WIDE};
use super::{Gpu, variant};
use crate::frame::{Frame, swell_map};
use glam::UVec2;

static SWELL: Recipe =
    Recipe { switches: variant::PAPER, ..Recipe::new(programs::SWELL, Output::Textures(&[WIDE, COLOUR])) };

pub static USUAL: &[&Recipe] = &[&SWELL];

pub struct Swell {
    pub waves: Target,
    pub details: Target,
}

impl Swell {
    pub fn new(gpu: &Gpu, canvas: UVec2) -> Self {
        let target = |format| Target::new(&gpu.device, swell_map::capacity(canvas), format);
        Self { waves: target(WIDE), details: target(COLOUR) }
    }

    /// `inputs` holds the mirror image and the shadows.
    pub fn draw(&self, recorder: &mut Recorder, frame: &Frame, inputs: &wgpu::BindGroup) {
        let Some(map) = frame.swell_map else { return };
        let setup = Setup { second: Some(&self.details.view), ..Setup::new("swell", &self.waves.view, inputs) };
        let mut pass = recorder.begin(setup);
        pass.set_viewport(UVec2::ZERO, map.size);
        pass.with(&SWELL).draw(0..3, 0..1);
    }
}
