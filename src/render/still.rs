//! The still layer: land, sky and their mirror image. They change only when the camera, the sun or the
//! river does, so at rest they are refined for a few frames and then kept.

use super::gpu::Gpu;
use super::land::Land;
use super::pass::{Recorder, Setup, Start};
use super::resolve::{self, MipChain};
use super::target::{COLOUR, DEPTH, Target};
use crate::camera::Camera;
use crate::constants::ROLE_MIRROR;
use crate::frame::{Sizes, Still, view_of};
use crate::random::halton;
use crate::revision::Revised;
use crate::uniforms::{Binding, History, View};
use glam::{Mat4, UVec2, Vec2, Vec3};
use wgpu::{StoreOp, TextureView};

/// Samples in a settled pixel: at full quality, and at low.
const SAMPLES: [u32; 2] = [12, 4];
/// When the camera stops, the last moving picture stays up until the new mean has this many samples.
const SAMPLES_BEFORE_SHOWING: u32 = 4;
const MOST_REUSES: u32 = 4;
/// What lies under the water in this layer. Edges blend with it, so it is about as dark as water.
pub const RIVERBED: wgpu::Color = wgpu::Color { r: 0.22, g: 0.25, b: 0.24, a: 0.0 };

pub struct StillLayer {
    sizes: Sizes,
    /// One is shown while the other is drawn.
    layers: [Target; 2],
    shown: usize,
    depth: Target,
    mirror: Target,
    sample: Target,
    mirror_sample: Target,
    mirror_depth: Target,
    mirror_levels: MipChain,
    /// What the last frame asked for, and what the shown layer and the mirror image were drawn for.
    latest: Option<Revised<Still>>,
    layered: Option<Revised<Still>>,
    mirrored: Option<Revised<Still>>,
    /// Samples in the mean since the last change, and the layer that holds it.
    samples: u32,
    mean: usize,
    moving_frames: u32,
    layer_age: u32,
    pub triangles: u32,
}

impl StillLayer {
    pub fn new(gpu: &Gpu, sizes: Sizes) -> Self {
        let mirror = Target::with_mips(gpu, sizes.mirror(), COLOUR, 5);
        Self {
            sizes,
            layers: [(); 2].map(|()| Target::new(gpu, sizes.canvas, COLOUR)),
            shown: 0,
            depth: Target::new(gpu, sizes.canvas, DEPTH),
            sample: Target::new(gpu, sizes.canvas, COLOUR),
            mirror_sample: Target::new(gpu, sizes.mirror(), COLOUR),
            mirror_depth: Target::new(gpu, sizes.mirror(), DEPTH),
            mirror_levels: MipChain::new(&mirror, &resolve::STREAK),
            mirror,
            latest: None,
            layered: None,
            mirrored: None,
            samples: 0,
            mean: 0,
            moving_frames: 0,
            layer_age: 0,
            triangles: 0,
        }
    }

    pub fn is_settled(&self) -> bool {
        self.samples >= SAMPLES[usize::from(self.sizes.is_low_quality)]
    }

    pub fn update(&mut self, recorder: &mut Recorder, land: &Land, still: &Revised<Still>) {
        recorder.bindings.bind(Binding::LandDepth, &self.depth.view);
        if !self.is_settled() || self.latest.as_ref() != Some(still) {
            self.redraw(recorder, land, still);
        }
        recorder.bindings.bind(Binding::StillLayer, &self.layers[self.shown].view);
        recorder.bindings.bind(Binding::MirrorImage, &self.mirror.view);
    }

    fn mirror_from_ray(&self, camera: &Camera) -> Mat4 {
        let texture_from_clip =
            Mat4::from_translation(Vec3::new(0.5, 0.5, 0.0)) * Mat4::from_scale(Vec3::new(0.5, -0.5, 1.0));
        let world_from_ray = Mat4::from_translation(camera.eye.with_z(-camera.eye.z).as_vec3());
        self.mirrored.as_ref().map_or(Mat4::IDENTITY, |drawn| {
            texture_from_clip * drawn.camera.mirrored().clip_from_world() * world_from_ray
        })
    }

    fn redraw(&mut self, recorder: &mut Recorder, land: &Land, still: &Revised<Still>) {
        let earlier = self.layered.get_or_insert_with(|| still.clone()).clone();
        match self.latest.replace(still.clone()) {
            Some(before) if before != *still => self.follow(recorder, land, &before, still),
            _ => self.refine(recorder, land, still),
        }
        let layered = self.layered.as_ref().unwrap_or(&earlier);
        recorder.bindings.set(&History {
            layer_from_clip: layered.clip_from(still),
            earlier_from_layer: earlier.clip_from(layered),
            mirror_from_ray: self.mirror_from_ray(&still.camera),
            is_shifted: (layered.camera != still.camera).into(),
        });
    }

    /// One frame of a moving camera or sun. The layer is smoothed over time, except at low quality. While
    /// the camera creeps, the layer and the mirror image each serve for a few frames, and take turns.
    fn follow(&mut self, recorder: &mut Recorder, land: &Land, before: &Still, still: &Still) {
        self.layer_age += 1;
        let serves = |drawn: &Option<Revised<Still>>, tolerance| {
            drawn.as_ref().is_some_and(|drawn| drawn.serves_for(still, tolerance))
        };
        let is_land_due = self.layer_age > MOST_REUSES || !serves(&self.layered, 1.0);
        let is_mirror_due = !serves(&self.mirrored, if is_land_due { 1.6 } else { 1.0 });
        if is_land_due {
            let (next, ahead) = (1 - self.shown, Revised::new(still.ahead(before)));
            self.moving_frames += 1;
            if self.sizes.is_low_quality {
                self.triangles = self.draw_land(recorder, land, &ahead, Vec2::ZERO, &self.layers[next].view);
            } else {
                let offset = jitter(self.moving_frames % 4 + 1);
                self.triangles = self.draw_land(recorder, land, &ahead, offset, &self.sample.view);
                resolve::reproject(recorder, &self.sample, &self.layers[self.shown], &self.layers[next].view);
            }
            (self.shown, self.layered, self.layer_age) = (next, Some(ahead), 0);
        }
        if is_mirror_due {
            let ahead = Revised::new(still.ahead(before));
            self.draw_mirror(recorder, land, &ahead, Vec2::ZERO, self.mirror_levels.top());
            self.mirror_levels.shrink(recorder);
            self.mirrored = Some(ahead);
        }
        (self.mean, self.samples) = (1 - self.shown, 0);
    }

    /// One more sample of a resting view. The mean owes nothing to earlier views, so it is the same on every run.
    fn refine(&mut self, recorder: &mut Recorder, land: &Land, still: &Revised<Still>) {
        // The last sample is central, since its depth is kept.
        let offset = jitter(SAMPLES[usize::from(self.sizes.is_low_quality)] - 1 - self.samples);
        self.triangles = self.draw_land(recorder, land, still, offset, &self.sample.view);
        resolve::average(recorder, &self.sample, &self.layers[self.mean].view, self.samples);
        self.draw_mirror(recorder, land, still, offset, &self.mirror_sample.view);
        resolve::average(recorder, &self.mirror_sample, self.mirror_levels.top(), self.samples);
        self.mirror_levels.shrink(recorder);
        self.mirrored = Some(still.clone());
        self.samples += 1;
        if self.samples >= SAMPLES_BEFORE_SHOWING {
            (self.shown, self.layered) = (self.mean, Some(still.clone()));
        }
    }

    /// Returns the number of triangles.
    fn draw_land(&self, recorder: &mut Recorder, land: &Land, still: &Still, offset: Vec2, to: &TextureView) -> u32 {
        let size = self.sizes.canvas;
        let setup = Setup {
            start: Start::Cleared(RIVERBED),
            depth: Some((&self.depth.view, StoreOp::Store)),
            view: recorder.bindings.add_view(&self.sample_view(&still.camera, size, offset)),
            ..Setup::new("land", to)
        };
        land.draw(&mut recorder.begin(setup), &still.channel, &still.camera, size.y)
    }

    fn draw_mirror(&self, recorder: &mut Recorder, land: &Land, still: &Still, offset: Vec2, to: &TextureView) {
        if !still.has_mirror {
            return;
        }
        let (camera, size) = (still.camera.mirrored(), self.sizes.mirror());
        let view = View { role: ROLE_MIRROR, sky_foot: -1.0, ..self.sample_view(&camera, size, offset) };
        let setup = Setup {
            depth: Some((&self.mirror_depth.view, StoreOp::Discard)),
            view: recorder.bindings.add_view(&view),
            ..Setup::new("mirror", to)
        };
        land.draw(&mut recorder.begin(setup), &still.channel, &camera, size.y);
    }

    /// The view moved by a fraction of a pixel, with its shadows moved by a texel or so.
    fn sample_view(&self, camera: &Camera, size: UVec2, offset: Vec2) -> View {
        let shift = offset / size.as_vec2();
        // Below this angle, every ray meets the land or the water before the haze ends the world.
        let dip_rad = (-camera.eye.z.abs() / 1500.0 - 0.002).max(-1.5);
        let sky_foot = (camera.tangent_at_elevation(dip_rad) - camera.window.z) / (camera.window.w - camera.window.z);
        View {
            sky_foot: if camera.is_orthographic { 1.0 } else { (2.0 * sky_foot - 1.0).clamp(-1.0, 1.0) },
            shadow_jitter: 3.0 * offset.perp() / self.sizes.cascade() as f32,
            ..view_of(&camera.cropped(shift, 1.0 + shift), size)
        }
    }
}

/// Offsets within a pixel, from the Halton sequence. The first is the centre.
fn jitter(index: u32) -> Vec2 {
    if index == 0 { Vec2::ZERO } else { Vec2::new(halton(index, 2) as f32, halton(index, 3) as f32) - 0.5 }
}
