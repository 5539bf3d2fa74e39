//! Draws the wave map. See `frame/wave_map.rs`.

use super::gpu::Gpu;
use super::pass::{Recorder, Setup};
use super::recipe::{Output, Recipe, programs};
use super::target::{COLOUR, Target, WIDE};
use super::variant::Variant;
use crate::frame::{Frame, Sizes};
use crate::uniforms::Binding;
use glam::UVec2;

pub static WAVE_MAP: Recipe =
    Recipe::new(&programs::WAVE_MAP, Output::Textures(&[WIDE, COLOUR]), Variant::has_shaded_water);

pub struct WaveMapLayer {
    slopes: Target,
    details: Target,
}

impl WaveMapLayer {
    pub fn new(gpu: &Gpu, sizes: Sizes) -> Self {
        Self { slopes: Target::new(gpu, sizes.wave_map(), WIDE), details: Target::new(gpu, sizes.wave_map(), COLOUR) }
    }

    pub fn update(&self, recorder: &mut Recorder, frame: &Frame) {
        let Some(map) = frame.mesh.wave_map else { return };
        recorder.bindings.bind(Binding::WaveMap, &self.slopes.view);
        recorder.bindings.bind(Binding::WaveMapDetails, &self.details.view);
        let mut pass =
            recorder.begin(Setup { second: Some(&self.details.view), ..Setup::new("wave map", &self.slopes.view) });
        pass.set_viewport(UVec2::ZERO, map.size);
        pass.with(&WAVE_MAP).draw(0..3, 0..1);
    }
}
