//! The land's shadows: two cascades, side by side.

use super::gpu::Gpu;
use super::land::Land;
use super::pass::{Recorder, Setup};
use super::target::{COARSE_DEPTH, Target};
use crate::camera::Camera;
use crate::frame::{Sizes, Still, view_of};
use crate::revision::{Revision, Stage};
use crate::uniforms::Binding;
use glam::UVec2;

pub struct Shadows {
    map: Target,
    drawn: Stage<([Camera; 2], Revision), ()>,
}

impl Shadows {
    pub fn new(gpu: &Gpu, sizes: Sizes) -> Self {
        Self { map: Target::new(gpu, UVec2::new(2, 1) * sizes.cascade(), COARSE_DEPTH), drawn: Stage::default() }
    }

    pub fn update(&self, recorder: &mut Recorder, land: &Land, still: &Still) {
        self.drawn.get((still.cascades, still.channel.revision()), |_| self.draw(recorder, land, still));
        recorder.bindings.bind(Binding::ShadowMap, &self.map.view);
    }

    fn draw(&self, recorder: &mut Recorder, land: &Land, still: &Still) {
        let (size, depth) = (UVec2::splat(self.map.size.y), Some((&*self.map.view, wgpu::StoreOp::Store)));
        let mut pass = recorder.begin(Setup { colour: None, depth, ..Setup::new("shadows", &self.map.view) });
        for (column, cascade) in (0..).zip(&still.cascades) {
            pass.look_through(&view_of(cascade, size));
            pass.set_viewport(size * UVec2::new(column, 0), size);
            land.cast_shadows(&mut pass, &still.channel, cascade, size.y);
        }
    }
}
