//! The passes of a frame, in order, and what they draw on before the canvas.

use super::baked::Baked;
use super::disturbance::{DisturbanceLayer, draw_splashes};
use super::faces::FaceBuffers;
use super::gpu::Gpu;
use super::land::Land;
use super::leaves;
use super::mist::MistLayer;
use super::pass::{Recorder, Setup, Start};
use super::renderer::Renderer;
use super::shadows::Shadows;
use super::still::{RIVERBED, StillLayer};
use super::target::{DEPTH, Target};
use super::things::{Part, ThingLayer};
use super::water::{self, WaterBuffers};
use super::wave_map::WaveMapLayer;
use crate::frame::{Frame, Sizes};

/// All of it is made anew when the sizes change.
pub struct Layers {
    pub sizes: Sizes,
    pub still: StillLayer,
    shadows: Shadows,
    disturbance: DisturbanceLayer,
    things: ThingLayer,
    wave_map: WaveMapLayer,
    water: WaterBuffers,
    faces: FaceBuffers,
    /// The canvas's. It holds the water and the things; the still layer has the land's.
    depth: Target,
}

impl Layers {
    pub fn new(gpu: &Gpu, sizes: Sizes) -> Self {
        Self {
            sizes,
            still: StillLayer::new(gpu, sizes),
            shadows: Shadows::new(gpu, sizes),
            disturbance: DisturbanceLayer::new(gpu),
            things: ThingLayer::new(gpu, sizes),
            wave_map: WaveMapLayer::new(gpu, sizes),
            water: WaterBuffers::new(gpu),
            faces: FaceBuffers::default(),
            depth: Target::new(gpu, sizes.canvas, DEPTH),
        }
    }

    pub fn draw(
        &mut self,
        recorder: &mut Recorder,
        renderer: &Renderer,
        land: &Land,
        mut mist: Option<&mut MistLayer>,
        frame: &Frame,
        canvas: &wgpu::TextureView,
    ) {
        let canvas = Setup { depth: Some((&self.depth.view, wgpu::StoreOp::Discard)), ..Setup::new("water", canvas) };
        if let Some(faces) = &frame.faces {
            return self.faces.draw(recorder, canvas, faces);
        }
        renderer.baked.get_or_init(|| Baked::new(recorder)).bind(recorder.bindings);
        land.bind(recorder.bindings);
        recorder.bindings.set(&frame.still.world);
        recorder.bindings.set(&frame.still.channel_block);
        water::bind(recorder.bindings, &frame.blocks);
        self.disturbance.update(recorder, frame);

        self.shadows.update(recorder, land, &frame.still);
        self.still.update(recorder, land, &frame.still);
        self.things.update(recorder, renderer.shapes(), &frame.things, &renderer.blank);
        self.wave_map.update(recorder, frame);
        if let (Some(layer), Some(now)) = (&mut mist, &frame.mist) {
            layer.update(recorder, frame, now);
        }
        MistLayer::bind(mist.as_deref(), &renderer.blank, recorder.bindings);

        let mut pass = recorder.begin(Setup { start: Start::Cleared(wgpu::Color { a: 1.0, ..RIVERBED }), ..canvas });
        if frame.camera.is_cut() {
            water::draw_cut(&mut pass);
            self.things.draw(&mut pass, renderer.shapes(), Part::Faces);
        } else {
            // Things come first, so that their lids keep the water out.
            self.things.draw(&mut pass, renderer.shapes(), Part::Faces);
            self.water.draw(&mut pass, frame);
        }
        if let Some(block) = &frame.leaves {
            leaves::draw(&mut pass, block);
        }
        self.things.draw(&mut pass, renderer.shapes(), Part::Fringe);
        draw_splashes(&mut pass, frame);
    }
}
