//! Draws frames on one canvas. [`Painter::draw`] lists the passes in order.

use super::baked::Baked;
use super::blocks::{Slot, Uniforms, view_of};
use super::layers::Layers;
use super::mist::MistLayer;
use super::pass::{Recorder, Setup, Start};
use super::still::RIVERBED;
use super::timer::{Timer, Timing};
use super::variant::{self, Variant};
use super::{Gpu, faces, floats, water};
use crate::frame::Frame;
use crate::frame::batches::Swell;
use crate::uniforms::ROLE_CUT;
use std::rc::Rc;
use wgpu::CurrentSurfaceTexture;

pub struct Painter {
    gpu: Rc<Gpu>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    layers: Option<Layers>,
    /// Not among them, so that its simulation runs on through a change of size.
    mist: Option<MistLayer>,
    uniforms: Uniforms,
    /// That of the last frame, if there has been one.
    variant: Option<Variant>,
    /// The number of the submission that its last frame went in, or is to.
    submission: Option<u32>,
    /// For the next frame, and from the last that was timed.
    timer: Option<Timer>,
    timing: Option<Timing>,
}

/// Triangles in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// By zone.
    pub water: [u32; 3],
    pub land_drawn: u32,
    /// The whole landscape at full detail.
    pub land: u32,
    /// In the views that show the mesh: the faces in sight, and those of them that face away.
    pub faces: u32,
    pub faces_turned_away: u32,
}

/// What came of a frame.
#[derive(Clone, Copy, Default)]
pub struct Outcome {
    pub tally: Tally,
    /// Whether another frame of the same scene would look the same.
    pub is_settled: bool,
}

impl Painter {
    /// `None` if the device cannot draw on this surface.
    pub fn new(gpu: Rc<Gpu>, surface: wgpu::Surface<'static>) -> Option<Self> {
        let mut config = surface.get_default_config(&gpu.adapter, 1, 1)?;
        // WebGL2 offers sRGB first and WebGPU does not. The tone curve encodes for both.
        config.format = config.format.remove_srgb_suffix();
        // Every pixel is opaque. Told that the canvas is, Chromium makes sure with a pass of its own in each frame.
        if cfg!(feature = "webgpu") {
            config.alpha_mode = wgpu::CompositeAlphaMode::PreMultiplied;
        }
        gpu.canvas_format.set(Some(config.format));
        let uniforms = Uniforms::new(&gpu);
        Some(Self {
            gpu,
            surface,
            config,
            layers: None,
            mist: None,
            uniforms,
            variant: None,
            submission: None,
            timer: None,
            timing: None,
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    /// Returns false on a device that cannot time a frame.
    pub fn time_next_frame(&mut self) -> bool {
        self.timer = Timer::new(&self.gpu.device);
        self.timer.is_some()
    }

    /// What that frame took on the GPU: `None` until that is known, and NaN if it never will be.
    pub fn take_time_ms(&mut self) -> Option<f64> {
        let time_ms = self.timing.as_ref().map_or(Some(f64::NAN), Timing::milliseconds)?;
        self.timing = None;
        Some(time_ms)
    }

    /// Announces the pipelines that `frame` needs.
    pub fn announce_for(&self, frame: &Frame) {
        let swells: Vec<_> = frame.batches.list.iter().map(|batch| batch.swell).collect();
        self.gpu.announce_pipelines(variant::of(frame), &swells);
    }

    /// Announces those of the frames that a slider can turn the last one into.
    pub fn announce_later(&self, has_mist_control: bool) {
        let Some(last) = self.variant else { return };
        let changes = [0, variant::SIMPLE, variant::MISTY, variant::MISTY | variant::SIMPLE];
        for change in &changes[..if has_mist_control { 4 } else { 2 }] {
            self.gpu.announce_pipelines(variant::usable(last ^ change), &[Swell::OffMap, Swell::OnMap, Swell::Far]);
        }
    }

    /// Gets ready to draw `frame`. That needs no pipeline, so for a first frame it can be done while they compile.
    pub fn prepare(&mut self, frame: &Frame) {
        self.submit_last_frame();
        self.gpu.tables();
        self.layers.take_if(|layers| (layers.size, layers.is_plain) != (frame.size, frame.is_plain));
        self.layers.get_or_insert_with(|| {
            (self.config.width, self.config.height) = frame.size.into();
            self.surface.configure(&self.gpu.device, &self.config);
            Layers::new(&self.gpu, frame.size, frame.is_plain)
        });
    }

    /// If it `may_wait`, the caller is to call [`Gpu::submit`] before it returns to the browser.
    pub fn draw(&mut self, frame: &Frame, may_wait: bool) -> Outcome {
        self.prepare(frame);
        let variant = variant::of(frame);
        let is_running = self.variant.replace(variant).is_some();
        let Self { gpu, surface, layers: Some(layers), mist, uniforms, .. } = self else { return Outcome::default() };
        let (CurrentSurfaceTexture::Success(canvas) | CurrentSurfaceTexture::Suboptimal(canvas)) =
            surface.get_current_texture()
        else {
            // A browser has no passing reason to withhold a canvas: it has refused this device's.
            gpu.destroy();
            return Outcome::default();
        };
        let canvas_view = canvas.texture.create_view(&Default::default());
        let mut recorder = Recorder::new(gpu, uniforms, variant, self.timer.take());
        gpu.baked.get_or_init(|| Baked::new(&mut recorder));
        let mut tally = Tally { water: frame.patches.triangles(), land: gpu.land.triangles, ..Tally::default() };

        mist.take_if(|_| frame.mist.is_none());
        let mut view = view_of(&frame.camera, frame.size);
        if frame.view.shows_mesh() {
            let setup = Setup {
                start: Start::Cleared(faces::BACKGROUND),
                depth: Some((&layers.still.depth.view, wgpu::StoreOp::Discard)),
                ..Setup::new("faces", &canvas_view, &gpu.no_inputs)
            };
            layers.faces.draw(&mut recorder.begin(setup), frame, &mut tally);
            layers.still.forget();
        } else {
            if frame.camera.is_cut() {
                view.role = ROLE_CUT;
                view.depth_range_m.x = frame.camera.eye.distance(frame.camera.target) as f32;
            }
            layers.still.update(&mut recorder, &frame.still);
            let insets = layers.atlas.draw(&mut recorder, frame, &layers.lit_inputs);
            layers.swell.draw(&mut recorder, frame, &layers.lit_inputs);
            if let Some(now) = &frame.mist {
                let layer = mist.get_or_insert_with(|| MistLayer::new(gpu, is_running));
                layer.update(&mut recorder, frame, now, &layers.still.shadows);
            }
            recorder.uniforms.set_water(&frame.water).insets = insets;

            let inputs = layers.canvas_inputs(gpu, mist.as_ref());
            let mut pass = recorder.begin(Setup {
                start: Start::Cleared(wgpu::Color { a: 1.0, ..RIVERBED }),
                ..Setup::new("water", &canvas_view, inputs)
            });
            water::draw(&mut pass, frame, &mut layers.patches);
            if frame.has_floats {
                floats::draw(&mut pass, frame);
            }
            tally.land_drawn = layers.still.triangles;
        }

        recorder.uniforms.set_view(Slot::Picture, 0, &view);
        let (commands, timing) = recorder.finish();
        gpu.waiting.borrow_mut().push(commands);
        self.timing = timing.or(self.timing.take());
        self.submission = Some(gpu.submissions.get());
        // On WebGL2 no other canvas shares the device, and presenting copies what has been drawn so far.
        if !may_wait || cfg!(feature = "webgl") {
            gpu.submit();
        }
        gpu.queue.present(canvas);
        // On WebGL2, wgpu frees the last of a destroyed texture only when polled. A lost device says so elsewhere.
        #[cfg(feature = "webgl")]
        let _ = gpu.device.poll(wgpu::PollType::Poll);
        let is_refined = layers.still.is_settled() && mist.as_ref().is_none_or(MistLayer::is_settled);
        Outcome { tally, is_settled: !frame.is_fading && (frame.view.shows_mesh() || is_refined) }
    }

    /// A waiting frame needs its buffers and textures as they are.
    fn submit_last_frame(&self) {
        if self.submission == Some(self.gpu.submissions.get()) {
            self.gpu.submit();
        }
    }
}

impl Drop for Painter {
    fn drop(&mut self) {
        self.submit_last_frame();
    }
}
