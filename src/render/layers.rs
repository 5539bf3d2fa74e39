//! What a painter draws on before the canvas. It is all made anew when the canvas's size or the quality changes.

use super::Gpu;
use super::bindings::Inputs;
use super::faces::FaceViews;
use super::mist::MistLayer;
use super::props::Atlas;
use super::still::StillLayer;
use super::swell::Swell;
use super::water::Instances;
use glam::UVec2;

pub struct Layers {
    pub size: UVec2,
    pub is_plain: bool,
    pub still: StillLayer,
    pub atlas: Atlas,
    pub swell: Swell,
    pub faces: FaceViews,
    pub patches: Instances,
    /// The mirror image and the shadows.
    pub lit_inputs: wgpu::BindGroup,
    /// For each of the still's layers, with what they were made for: the atlas, and whether there was mist.
    canvas_inputs: [Option<((wgpu::TextureView, bool), wgpu::BindGroup)>; 2],
}

impl Layers {
    pub fn new(gpu: &Gpu, size: UVec2, is_plain: bool) -> Self {
        let (still, atlas, swell) =
            (StillLayer::new(gpu, size, is_plain), Atlas::new(gpu, UVec2::ONE), Swell::new(gpu, size));
        let shadow = Some(&still.shadows.view);
        let lit_inputs = gpu.inputs(Inputs { colours: &[&still.mirror.view; 2], depth: None, shadow });
        Self {
            size,
            is_plain,
            still,
            atlas,
            swell,
            lit_inputs,
            faces: FaceViews::default(),
            patches: Instances::default(),
            canvas_inputs: [None, None],
        }
    }

    /// What the canvas's pass reads.
    pub fn canvas_inputs(&mut self, gpu: &Gpu, mist: Option<&MistLayer>) -> &wgpu::BindGroup {
        let Self { still, atlas, swell, canvas_inputs, .. } = self;
        let wanted = (atlas.colour.view.clone(), mist.is_some());
        let canvas_inputs = &mut canvas_inputs[still.shown];
        // The mist's textures change places in every frame.
        canvas_inputs.take_if(|(made_for, _)| *made_for != wanted || mist.is_some());
        let make = || {
            let always = [&still.layers[still.shown], &still.mirror, &atlas.colour, &swell.waves, &swell.details];
            let colours: Vec<_> =
                always.into_iter().chain(mist.iter().flat_map(|mist| &mist.shown)).map(|target| &target.view).collect();
            let (depth, shadow) = (Some(&still.depth.view), Some(&still.shadows.view));
            (wanted, gpu.inputs(Inputs { colours: &colours, depth, shadow }))
        };
        &canvas_inputs.get_or_insert_with(make).1
    }
}
