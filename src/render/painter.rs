//! Draws frames on one canvas. [`Painter::draw`] lists the passes in order.

use super::baked::Baked;
use super::bindings::{Inputs, Slot, Uniforms, view_of};
use super::buffers::Stream;
use super::mist::MistLayer;
use super::pass::{Pass, Setup};
use super::props::{self, Atlas};
use super::still::{RIVERBED, StillLayer};
use super::swell::Swell;
use super::{Gpu, faces, variant, water};
use crate::frame::Frame;
use crate::uniforms::{ROLE_CUT, Water};
use glam::UVec2;
use std::rc::Rc;
use wgpu::CurrentSurfaceTexture;

/// Everything that is made anew when the canvas's size or the quality changes.
struct Targets {
    size: UVec2,
    is_plain: bool,
    still: StillLayer,
    atlas: Atlas,
    swell: Swell,
    /// The mirror image and the shadows.
    lit_inputs: wgpu::BindGroup,
    faces: faces::FaceViews,
}

impl Targets {
    fn new(gpu: &Gpu, size: UVec2, is_plain: bool) -> Self {
        let (still, atlas, swell) =
            (StillLayer::new(gpu, size, is_plain), Atlas::new(gpu, UVec2::ONE), Swell::new(gpu, size));
        let shadow = Some(&still.shadows.view);
        let lit_inputs = gpu.inputs(Inputs { colours: &[&still.mirror.view; 2], depth: None, shadow });
        Self { size, is_plain, still, atlas, swell, lit_inputs, faces: Default::default() }
    }

    /// What the canvas's pass reads.
    fn canvas_inputs(&self, gpu: &Gpu, mist: Option<&MistLayer>) -> wgpu::BindGroup {
        let Self { still, atlas, swell, .. } = self;
        let always = [&still.layers[still.shown], &still.mirror, &atlas.colour, &swell.waves, &swell.details];
        let colours: Vec<_> =
            always.into_iter().chain(mist.iter().flat_map(|mist| &mist.shown)).map(|target| &target.view).collect();
        gpu.inputs(Inputs { colours: &colours, depth: Some(&still.depth.view), shadow: Some(&still.shadows.view) })
    }
}

pub struct Painter {
    gpu: Rc<Gpu>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    targets: Option<Targets>,
    /// Not among the targets, so that its simulation runs on through a change of size.
    mist: Option<MistLayer>,
    uniforms: Uniforms,
    stream: Stream,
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
        gpu.canvas_format.set(Some(config.format));
        Some(Self {
            gpu,
            surface,
            config,
            targets: None,
            mist: None,
            uniforms: Uniforms::default(),
            stream: Stream::default(),
        })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.gpu
    }

    pub fn draw(&mut self, frame: &Frame) -> Outcome {
        let Self { gpu, surface, config, mist, uniforms, stream, .. } = self;
        gpu.baked.get_or_init(|| Baked::new(gpu));
        self.targets.take_if(|targets| (targets.size, targets.is_plain) != (frame.size, frame.is_plain));
        let targets = self.targets.get_or_insert_with(|| {
            (config.width, config.height) = frame.size.into();
            surface.configure(&gpu.device, config);
            Targets::new(gpu, frame.size, frame.is_plain)
        });
        let (CurrentSurfaceTexture::Success(canvas) | CurrentSurfaceTexture::Suboptimal(canvas)) =
            surface.get_current_texture()
        else {
            return Outcome::default();
        };
        let canvas_view = canvas.texture.create_view(&Default::default());
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let mut tally = Tally { water: frame.patches.triangles(), land: gpu.land.triangles, ..Tally::default() };

        mist.take_if(|_| frame.mist.is_none());
        let mut view = view_of(&frame.camera, frame.size);
        if frame.view.shows_mesh() {
            let setup = Setup {
                clear: Some(faces::PAPER),
                depth: Some((&targets.still.depth.view, wgpu::StoreOp::Discard)),
                ..Setup::new("faces", &canvas_view, &gpu.no_inputs)
            };
            targets.faces.draw(&mut Pass::begin(gpu, &mut encoder, setup), frame, stream, &mut tally);
            targets.still.forget();
        } else {
            if frame.camera.is_cut() {
                view.role = ROLE_CUT;
                view.depth_range_m.x = frame.camera.eye.distance(frame.camera.target) as f32;
            }
            targets.still.update(gpu, &mut encoder, uniforms, &frame.still);
            let insets = targets.atlas.draw(gpu, &mut encoder, uniforms, frame, &targets.lit_inputs);
            targets.swell.draw(gpu, &mut encoder, frame, &targets.lit_inputs);
            if let Some(now) = &frame.mist {
                let layer = mist.get_or_insert_with(|| MistLayer::new(gpu));
                layer.update(gpu, &mut encoder, uniforms, frame, now, &targets.still.shadows);
            }
            uniforms.set_world(&frame.still.world);
            uniforms.set_water(&Water {
                insets,
                mirror_from_direction: targets.still.mirror_from_direction(),
                ..frame.water
            });

            let inputs = &targets.canvas_inputs(gpu, mist.as_ref());
            let mut pass = Pass::begin(
                gpu,
                &mut encoder,
                Setup {
                    clear: Some(RIVERBED),
                    variant: variant::of(frame),
                    ..Setup::new("water", &canvas_view, inputs)
                },
            );
            water::draw(&mut pass, frame, stream);
            if frame.has_floats {
                props::draw_floats(&mut pass, frame);
            }
            tally.land_drawn = targets.still.triangles;
        }

        uniforms.set_view(Slot::Picture, 0, &view);
        gpu.bindings.upload(&gpu.queue, uniforms);
        gpu.queue.submit([encoder.finish()]);
        gpu.queue.present(canvas);
        // On WebGL2, wgpu frees the last of a destroyed texture only when polled. A lost device says so elsewhere.
        #[cfg(feature = "webgl")]
        let _ = gpu.device.poll(wgpu::PollType::Poll);
        let is_refined = targets.still.is_settled() && mist.as_ref().is_none_or(MistLayer::is_settled);
        Outcome { tally, is_settled: !frame.is_fading && (frame.view.shows_mesh() || is_refined) }
    }
}
