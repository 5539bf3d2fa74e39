//! Records a frame's passes, each with the shared bind groups set.

use super::Gpu;
use super::blocks::{Slot, Uniforms};
use super::pipelines::Recipe;
use super::timer::{Timer, Timing};
use super::variant::Variant;
use wgpu::{Color, LoadOp, StoreOp, TextureView};

/// What a pass needs its colour targets to hold at its start.
#[derive(Clone, Copy)]
pub enum Start {
    /// It draws every pixel that will be read.
    Anything,
    Cleared(Color),
    Kept,
}

#[derive(Clone, Copy)]
pub struct Setup<'a> {
    /// Names the pass in profiles.
    pub label: &'a str,
    pub colour: Option<&'a TextureView>,
    pub second: Option<&'a TextureView>,
    pub start: Start,
    /// Always cleared.
    pub depth: Option<(&'a TextureView, StoreOp)>,
    pub inputs: Option<&'a wgpu::BindGroup>,
    pub view: Slot,
}

impl<'a> Setup<'a> {
    pub fn new(label: &'a str, colour: &'a TextureView, inputs: &'a wgpu::BindGroup) -> Self {
        Self {
            label,
            colour: Some(colour),
            second: None,
            start: Start::Anything,
            depth: None,
            inputs: Some(inputs),
            view: Slot::Picture,
        }
    }
}

pub struct Pass<'a> {
    pub gpu: &'a Gpu,
    pub raw: wgpu::RenderPass<'a>,
    pub variant: Variant,
    uniforms: &'a Uniforms,
    recipe: Option<&'static Recipe>,
}

pub struct Recorder<'a> {
    pub gpu: &'a Gpu,
    pub uniforms: &'a mut Uniforms,
    /// Each recipe follows those of its switches that it names.
    variant: Variant,
    encoder: wgpu::CommandEncoder,
    timer: Option<Timer>,
}

impl<'a> Recorder<'a> {
    pub fn new(gpu: &'a Gpu, uniforms: &'a mut Uniforms, variant: Variant, timer: Option<Timer>) -> Self {
        Self { gpu, uniforms, variant, timer, encoder: gpu.device.create_command_encoder(&Default::default()) }
    }

    pub fn finish(mut self) -> (wgpu::CommandBuffer, Option<Timing>) {
        self.uniforms.upload(&self.gpu.queue);
        let timing = self.timer.and_then(|timer| timer.finish(&self.gpu.device, &mut self.encoder));
        (self.encoder.finish(), timing)
    }

    pub fn begin(&mut self, setup: Setup) -> Pass<'_> {
        let Self { gpu, uniforms, variant, encoder, timer } = self;
        let load = match setup.start {
            Start::Cleared(colour) => LoadOp::Clear(colour),
            Start::Anything if !gpu.loads_for_free.get() => LoadOp::Clear(Color::TRANSPARENT),
            Start::Anything | Start::Kept => LoadOp::Load,
        };
        let ops = wgpu::Operations { load, store: StoreOp::Store };
        let attach = |view| wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let colours = [setup.colour.map(attach), setup.second.map(attach)];
        let mut raw = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(setup.label),
            color_attachments: &colours[..colours.iter().flatten().count()],
            depth_stencil_attachment: setup.depth.map(|(view, store)| wgpu::RenderPassDepthStencilAttachment {
                view,
                depth_ops: Some(wgpu::Operations { load: LoadOp::Clear(1.0), store }),
                stencil_ops: None,
            }),
            timestamp_writes: timer.as_mut().and_then(Timer::next_pass),
            ..Default::default()
        });
        if let Some(inputs) = setup.inputs {
            uniforms.bind(&mut raw, setup.view, 0);
            raw.set_bind_group(1, inputs, &[]);
            // The textures are still being baked the first few times.
            if let Some(baked) = gpu.baked.get() {
                raw.set_bind_group(2, &baked.group, &[]);
            }
        }
        Pass { gpu, raw, variant: *variant, uniforms, recipe: None }
    }
}

impl<'a> Pass<'a> {
    pub fn with(&mut self, recipe: &'static Recipe) -> &mut wgpu::RenderPass<'a> {
        if self.recipe.replace(recipe).is_none_or(|last| !std::ptr::eq(last, recipe)) {
            self.raw.set_pipeline(&self.gpu.pipelines.get(self.gpu, recipe, self.variant));
        }
        &mut self.raw
    }

    pub fn look_through(&mut self, slot: Slot, index: usize) {
        self.uniforms.bind(&mut self.raw, slot, index);
    }

    pub fn set_viewport(&mut self, corner: glam::UVec2, size: glam::UVec2) {
        self.raw.set_viewport(corner.x as f32, corner.y as f32, size.x as f32, size.y as f32, 0.0, 1.0);
    }
}
