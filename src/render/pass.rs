//! Records a frame's passes.

use super::bindings::{Bindings, ViewSlot};
use super::gpu::Gpu;
use super::recipe::Recipe;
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
    pub view: ViewSlot,
}

impl<'a> Setup<'a> {
    pub fn new(label: &'a str, colour: &'a TextureView) -> Self {
        Self { label, colour: Some(colour), second: None, start: Start::Anything, depth: None, view: ViewSlot::PICTURE }
    }
}

pub struct Pass<'a> {
    pub gpu: &'a Gpu,
    pub raw: wgpu::RenderPass<'a>,
    pub variant: Variant,
    pub bindings: &'a mut Bindings,
    view: ViewSlot,
    recipe: Option<&'static Recipe>,
}

pub struct Recorder<'a> {
    pub gpu: &'a Gpu,
    pub bindings: &'a mut Bindings,
    variant: Variant,
    encoder: wgpu::CommandEncoder,
    timer: Option<Timer>,
}

impl<'a> Recorder<'a> {
    pub fn new(gpu: &'a Gpu, bindings: &'a mut Bindings, variant: Variant, timer: Option<Timer>) -> Self {
        Self { gpu, bindings, variant, timer, encoder: gpu.device.create_command_encoder(&Default::default()) }
    }

    pub fn finish(mut self) -> (wgpu::CommandBuffer, Option<Timing>) {
        self.bindings.finish_frame(self.gpu);
        let timing = self.timer.and_then(|timer| timer.finish(&self.gpu.device, &mut self.encoder));
        (self.encoder.finish(), timing)
    }

    pub fn begin(&mut self, setup: Setup) -> Pass<'_> {
        let Self { gpu, bindings, variant, encoder, timer } = self;
        let load = match setup.start {
            Start::Cleared(colour) => LoadOp::Clear(colour),
            Start::Anything if !gpu.loads_for_free.get() => LoadOp::Clear(Color::TRANSPARENT),
            Start::Anything | Start::Kept => LoadOp::Load,
        };
        let ops = wgpu::Operations { load, store: StoreOp::Store };
        let attach = |view| wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let colours = [setup.colour.map(attach), setup.second.map(attach)];
        let raw = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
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
        Pass { gpu, raw, variant: *variant, bindings, view: setup.view, recipe: None }
    }
}

impl<'a> Pass<'a> {
    /// Sets a recipe's pipeline, and what its shaders read.
    pub fn with(&mut self, recipe: &'static Recipe) -> &mut wgpu::RenderPass<'a> {
        if self.recipe.replace(recipe).is_none_or(|last| !std::ptr::eq(last, recipe)) {
            let family = self.gpu.pipelines.family(recipe);
            self.gpu.pipelines.set(&mut self.raw, family, self.variant);
            self.bindings.set_group(self.gpu, &mut self.raw, family, self.view);
        }
        &mut self.raw
    }

    /// It holds from the next call of [`Self::with`].
    pub fn look_through(&mut self, view: &crate::uniforms::View) {
        (self.view, self.recipe) = (self.bindings.add_view(view), None);
    }

    pub fn set_viewport(&mut self, corner: glam::UVec2, size: glam::UVec2) {
        self.raw.set_viewport(corner.x as f32, corner.y as f32, size.x as f32, size.y as f32, 0.0, 1.0);
    }
}
