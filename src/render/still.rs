//! The still layer: land, sky, shadows and their mirror image. They change only when the camera,
//! the sun or the river does, so at rest they are refined for a few frames and then kept.

use super::Gpu;
use super::bindings::Inputs;
use super::blocks::{Slot, view_of};
use super::pass::{Recorder, Setup, Start};
use super::resolve::{self, MipChain};
use super::target::{COARSE_DEPTH, COLOUR, DEPTH, Target};
use crate::camera::Camera;
use crate::frame::{Still, mirror_size, shadow_texels};
use crate::random::halton;
use crate::uniforms::{History, ROLE_MIRROR, View};
use bytemuck::Zeroable;
use glam::{Mat4, UVec2, Vec2, Vec3};
use wgpu::StoreOp;

/// Samples in a settled pixel: at full quality, and at plain.
const SAMPLES: [u32; 2] = [12, 4];
/// When the camera stops, the last moving picture stays up until the new mean has this many samples.
const SAMPLES_BEFORE_SHOWING: u32 = 4;
const MOST_REUSES: u32 = 4;
/// What lies under the water in this layer. Edges blend with it, so it is about as dark as water.
pub const RIVERBED: wgpu::Color = wgpu::Color { r: 0.22, g: 0.25, b: 0.24, a: 0.0 };

pub struct StillLayer {
    is_plain: bool,
    /// One is shown while the other is drawn.
    pub layers: [Target; 2],
    pub shown: usize,
    pub depth: Target,
    pub mirror: Target,
    pub shadows: Target,
    sample: Target,
    mirror_sample: Target,
    mirror_depth: Target,
    mirror_levels: MipChain,
    lit_inputs: wgpu::BindGroup,
    /// The sample, with each layer as its history.
    sample_inputs: [wgpu::BindGroup; 2],
    mirror_sample_inputs: wgpu::BindGroup,
    /// What the last frame asked for, and what the shown layer and the mirror image were drawn for.
    latest: Option<Still>,
    layered: Option<Still>,
    mirrored: Option<Still>,
    /// Samples in the mean since the last change, and the layer that holds it.
    samples: u32,
    mean: usize,
    moving_frames: u32,
    layer_age: u32,
    pub triangles: u32,
}

impl StillLayer {
    pub fn new(gpu: &Gpu, size: UVec2, is_plain: bool) -> Self {
        let target = |size: UVec2, format| Target::new(&gpu.device, size, format);
        let mirror_size = mirror_size(size, is_plain);
        let (layers, sample, depth) =
            ([target(size, COLOUR), target(size, COLOUR)], target(size, COLOUR), target(size, DEPTH));
        let (mirror, mirror_sample) =
            (Target::with_mips(&gpu.device, mirror_size, COLOUR, 5), target(mirror_size, COLOUR));
        let shadows = target(UVec2::new(2, 1) * shadow_texels(size), COARSE_DEPTH);
        let with_history = |layer: &Target| {
            gpu.inputs(Inputs { colours: &[&sample.view, &layer.view], depth: Some(&depth.view), shadow: None })
        };
        Self {
            lit_inputs: gpu.inputs(Inputs { shadow: Some(&shadows.view), ..Default::default() }),
            sample_inputs: layers.each_ref().map(with_history),
            mirror_sample_inputs: gpu.inputs(Inputs { colours: &[&mirror_sample.view], ..Default::default() }),
            mirror_levels: MipChain::new(gpu, &mirror, &resolve::STREAK),
            mirror_depth: target(mirror_size, DEPTH),
            is_plain,
            layers,
            shown: 0,
            depth,
            mirror,
            shadows,
            sample,
            mirror_sample,
            latest: None,
            layered: None,
            layer_age: 0,
            mirrored: None,
            samples: 0,
            mean: 0,
            moving_frames: 0,
            triangles: 0,
        }
    }

    /// Starts afresh, after its depth buffer was lent to another pass.
    pub fn forget(&mut self) {
        (self.latest, self.layered, self.samples, self.mean) = (None, None, 0, self.shown);
    }

    pub fn is_settled(&self) -> bool {
        self.samples >= SAMPLES[usize::from(self.is_plain)]
    }

    fn mirror_from_ray(&self, camera: &Camera) -> Mat4 {
        let texture_from_clip =
            Mat4::from_translation(Vec3::new(0.5, 0.5, 0.0)) * Mat4::from_scale(Vec3::new(0.5, -0.5, 1.0));
        let world_from_ray = Mat4::from_translation(camera.eye.with_z(-camera.eye.z).as_vec3());
        self.mirrored.map_or(Mat4::IDENTITY, |drawn| {
            texture_from_clip * drawn.camera.mirrored().clip_from_world() * world_from_ray
        })
    }

    pub fn update(&mut self, recorder: &mut Recorder, still: &Still) {
        if self.is_settled() && self.latest.as_ref() == Some(still) {
            return;
        }
        let before = self.latest.replace(*still);
        let is_lit_anew =
            |before: Still| before.cascades != still.cascades || before.world.half_width_m != still.world.half_width_m;
        if before.is_none_or(is_lit_anew) {
            self.draw_shadows(recorder, still);
        }
        let earlier = *self.layered.get_or_insert(*still);
        match before {
            Some(before) if before != *still => self.follow(recorder, &before, still),
            _ => self.refine(recorder, still),
        }
        let layered = self.layered.unwrap_or(earlier);
        recorder.uniforms.set_world(&still.world);
        recorder.uniforms.set_history(&History {
            layer_from_clip: layered.clip_from(still),
            earlier_from_layer: earlier.clip_from(&layered),
            mirror_from_ray: self.mirror_from_ray(&still.camera),
            is_shifted: (layered.camera != still.camera).into(),
            ..History::zeroed()
        });
    }

    /// One frame of a moving camera or sun. The layer is smoothed over time, unless it is plain. While
    /// the camera creeps, the layer and the mirror image each serve for a few frames, and take turns.
    fn follow(&mut self, recorder: &mut Recorder, before: &Still, still: &Still) {
        self.layer_age += 1;
        let serves = |drawn: Option<Still>, tolerance| drawn.is_some_and(|drawn| drawn.serves_for(still, tolerance));
        let is_land_due = self.layer_age > MOST_REUSES || !serves(self.layered, 1.0);
        let is_mirror_due = !serves(self.mirrored, if is_land_due { 1.6 } else { 1.0 });
        if is_land_due {
            let (next, ahead) = (1 - self.shown, still.ahead(before));
            self.moving_frames += 1;
            if self.is_plain {
                self.triangles = self.draw_land(recorder, &ahead, Vec2::ZERO, &self.layers[next].view);
            } else {
                let offset = jitter(self.moving_frames % 4 + 1);
                self.triangles = self.draw_land(recorder, &ahead, offset, &self.sample.view);
                resolve::reproject(recorder, &self.sample_inputs[self.shown], &self.layers[next].view);
            }
            (self.shown, self.layered, self.layer_age) = (next, Some(ahead), 0);
        }
        if is_mirror_due {
            let ahead = still.ahead(before);
            self.draw_mirror(recorder, &ahead, Vec2::ZERO, self.mirror_levels.top());
            self.mirror_levels.shrink(recorder);
            self.mirrored = Some(ahead);
        }
        (self.mean, self.samples) = (1 - self.shown, 0);
    }

    /// One more sample of a resting view. The mean owes nothing to earlier views, so it is the same on every run.
    fn refine(&mut self, recorder: &mut Recorder, still: &Still) {
        // The last sample is central, since its depth is kept.
        let offset = jitter(SAMPLES[usize::from(self.is_plain)] - 1 - self.samples);
        self.triangles = self.draw_land(recorder, still, offset, &self.sample.view);
        resolve::average(recorder, &self.sample_inputs[1 - self.mean], &self.layers[self.mean].view, self.samples);
        self.draw_mirror(recorder, still, offset, &self.mirror_sample.view);
        resolve::average(recorder, &self.mirror_sample_inputs, self.mirror_levels.top(), self.samples);
        self.mirror_levels.shrink(recorder);
        self.mirrored = Some(*still);
        self.samples += 1;
        if self.samples >= SAMPLES_BEFORE_SHOWING {
            (self.shown, self.layered) = (self.mean, Some(*still));
        }
    }

    fn draw_land(&self, recorder: &mut Recorder, still: &Still, offset: Vec2, to: &wgpu::TextureView) -> u32 {
        let (gpu, size) = (recorder.gpu, self.sample.size);
        recorder.uniforms.set_view(Slot::Land, 0, &self.sample_view(&still.camera, size, offset));
        let selection = gpu.land.landscape.select(&still.camera, size.y, still.world.half_width_m);
        let depth = Some((&self.depth.view, StoreOp::Store));
        let setup = Setup {
            start: Start::Cleared(RIVERBED),
            depth,
            view: Slot::Land,
            ..Setup::new("land", to, &self.lit_inputs)
        };
        gpu.land.draw(&mut recorder.begin(setup), &selection);
        selection.triangles()
    }

    fn draw_mirror(&self, recorder: &mut Recorder, still: &Still, offset: Vec2, to: &wgpu::TextureView) {
        if !still.has_mirror {
            return;
        }
        let (gpu, camera, size) = (recorder.gpu, still.camera.mirrored(), self.mirror.size);
        let view = View { role: ROLE_MIRROR, sky_foot: -1.0, ..self.sample_view(&camera, size, offset) };
        recorder.uniforms.set_view(Slot::Mirror, 0, &view);
        let selection = gpu.land.landscape.select(&camera, size.y, still.world.half_width_m);
        let depth = Some((&self.mirror_depth.view, StoreOp::Discard));
        let setup = Setup { depth, view: Slot::Mirror, ..Setup::new("mirror", to, &self.lit_inputs) };
        gpu.land.draw(&mut recorder.begin(setup), &selection);
    }

    fn draw_shadows(&self, recorder: &mut Recorder, still: &Still) {
        let (gpu, size) = (recorder.gpu, UVec2::splat(self.shadows.size.y));
        for (index, cascade) in still.cascades.iter().enumerate() {
            recorder.uniforms.set_view(Slot::Shadow, index, &view_of(cascade, size));
        }
        let depth = Some((&self.shadows.view, StoreOp::Store));
        let mut pass =
            recorder.begin(Setup { colour: None, depth, ..Setup::new("shadows", &self.shadows.view, &gpu.no_inputs) });
        for (index, cascade) in still.cascades.iter().enumerate() {
            pass.look_through(Slot::Shadow, index);
            pass.set_viewport(size * UVec2::new(index as u32, 0), size);
            gpu.land.cast_shadows(&mut pass, &gpu.land.landscape.select(cascade, size.y, still.world.half_width_m));
        }
    }

    /// The view moved by a fraction of a pixel, with its shadows moved by a texel or so.
    fn sample_view(&self, camera: &Camera, size: UVec2, offset: Vec2) -> View {
        let shift = offset / size.as_vec2();
        // Below this angle, every ray meets the land or the water before the haze ends the world.
        let dip_rad = (-camera.eye.z.abs() / 1500.0 - 0.002).max(-1.5);
        let sky_foot = (camera.tangent_at_elevation(dip_rad) - camera.window.z) / (camera.window.w - camera.window.z);
        View {
            sky_foot: if camera.is_orthographic { 1.0 } else { (2.0 * sky_foot - 1.0).clamp(-1.0, 1.0) },
            shadow_jitter: 3.0 * offset.perp() / self.shadows.size.y as f32,
            ..view_of(&camera.cropped(shift, 1.0 + shift), size)
        }
    }
}

/// Offsets within a pixel, from the Halton sequence. The first is the centre.
fn jitter(index: u32) -> Vec2 {
    if index == 0 { Vec2::ZERO } else { Vec2::new(halton(index, 2) as f32, halton(index, 3) as f32) - 0.5 }
}
