//! Draws frames on one canvas.

use super::bindings::Bindings;
use super::gpu::Gpu;
use super::land::Land;
use super::layers::Layers;
use super::mist::MistLayer;
use super::pass::Recorder;
use super::renderer::Renderer;
use super::timer::{Timer, Timing};
use super::variant::Variant;
use crate::constants::ROLE_CUT;
use crate::frame::{Frame, view_of};
use crate::uniforms::View;
use std::rc::Rc;
use wgpu::CurrentSurfaceTexture;

pub struct Painter {
    renderer: Rc<Renderer>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// That of the last frame, which may still be waiting.
    land: Option<Rc<Land>>,
    layers: Option<Layers>,
    /// Not among them, so that its simulation runs on through a change of size.
    mist: Option<MistLayer>,
    bindings: Bindings,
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

impl Tally {
    fn new(frame: &Frame, land: &Land, layers: &Layers) -> Self {
        let faces = frame.faces.as_ref();
        Self {
            water: frame.mesh.patches.triangles,
            land_drawn: faces.map_or(layers.still.triangles, |faces| faces.land.in_sight),
            land: land.triangles,
            faces: faces.map_or(0, |faces| faces.land.in_sight + faces.moving.in_sight),
            faces_turned_away: faces.map_or(0, |faces| faces.land.turned_away + faces.moving.turned_away),
        }
    }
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
    pub fn new(renderer: Rc<Renderer>, surface: wgpu::Surface<'static>) -> Option<Self> {
        let gpu = &renderer.gpu;
        let mut config = surface.get_default_config(&gpu.adapter, 1, 1)?;
        // WebGL2 offers sRGB first and WebGPU does not. The tone curve encodes for both.
        config.format = config.format.remove_srgb_suffix();
        // Every pixel is opaque. Told that the canvas is, Chromium makes sure with a pass of its own in each frame.
        if cfg!(feature = "webgpu") {
            config.alpha_mode = wgpu::CompositeAlphaMode::PreMultiplied;
        }
        gpu.pipelines.canvas_format.set(Some(config.format));
        Some(Self {
            bindings: Bindings::new(gpu),
            renderer,
            surface,
            config,
            land: None,
            layers: None,
            mist: None,
            variant: None,
            submission: None,
            timer: None,
            timing: None,
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.renderer.gpu
    }

    /// Returns false on a device that cannot time a frame.
    pub fn time_next_frame(&mut self) -> bool {
        self.timer = Timer::new(&self.gpu().device);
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
        self.gpu().pipelines.announce(Variant::of(frame));
    }

    /// Announces those of the frames that a tap, a slider or the editor can turn the last one into.
    pub fn announce_later(&self, has_mist_control: bool, has_editor: bool) {
        let Some(last) = self.variant else { return };
        let always = Variant::ON_MAP | Variant::OFF_MAP | Variant::FAR | Variant::PASSING;
        let changes = [(Variant::empty(), true), (Variant::BASIN, has_editor), (Variant::MISTY, has_mist_control)];
        for (change, _) in changes.into_iter().filter(|(_, is_likely)| *is_likely) {
            for case in [Variant::COMMON_CASE, Variant::empty()] {
                self.gpu().pipelines.announce((last ^ change ^ case) | always);
            }
        }
    }

    /// Gets ready to draw `frame`. That needs no pipeline, so for a first frame it can be done while they compile.
    pub fn prepare(&mut self, frame: &Frame) {
        self.submit_last_frame();
        let Self { renderer, surface, config, land, layers, .. } = self;
        *land = Some(renderer.land(&frame.surroundings));
        renderer.shapes();
        layers.take_if(|layers| layers.sizes != frame.sizes);
        layers.get_or_insert_with(|| {
            (config.width, config.height) = frame.sizes.canvas.into();
            surface.configure(&renderer.gpu.device, config);
            Layers::new(&renderer.gpu, frame.sizes)
        });
    }

    /// If it `may_wait`, the caller is to call [`Gpu::submit`] before it returns to the browser.
    pub fn draw(&mut self, frame: &Frame, may_wait: bool) -> Outcome {
        self.prepare(frame);
        let variant = Variant::of(frame);
        let is_running = self.variant.replace(variant).is_some();
        let Self { renderer, surface, land: Some(land), layers: Some(layers), mist, bindings, .. } = self else {
            return Outcome::default();
        };
        let gpu = &renderer.gpu;
        let (CurrentSurfaceTexture::Success(canvas) | CurrentSurfaceTexture::Suboptimal(canvas)) =
            surface.get_current_texture()
        else {
            // A browser has no passing reason to withhold a canvas: it has refused this device's.
            gpu.destroy();
            return Outcome::default();
        };
        mist.take_if(|_| frame.mist.is_none());
        let mist_layer = frame.mist.map(|_| mist.get_or_insert_with(|| MistLayer::new(gpu, is_running)));
        bindings.add_view(&picture_view(frame));
        let mut recorder = Recorder::new(gpu, bindings, variant, self.timer.take());
        layers.draw(&mut recorder, renderer, land, mist_layer, frame, &canvas.texture.create_view(&Default::default()));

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
        Outcome {
            tally: Tally::new(frame, land, layers),
            is_settled: !frame.is_fading && (frame.view.shows_mesh() || is_refined),
        }
    }

    /// A waiting frame needs its buffers and textures as they are.
    fn submit_last_frame(&self) {
        if self.submission == Some(self.gpu().submissions.get()) {
            self.gpu().submit();
        }
    }
}

fn picture_view(Frame { camera, sizes, .. }: &Frame) -> View {
    let view = view_of(camera, sizes.canvas);
    if !camera.is_cut() {
        return view;
    }
    // The cut's shader finds the cut at the near end of the range.
    View { role: ROLE_CUT, depth_range_m: view.depth_range_m.with_x(camera.eye.distance(camera.target) as f32), ..view }
}

impl Drop for Painter {
    fn drop(&mut self) {
        self.submit_last_frame();
    }
}
