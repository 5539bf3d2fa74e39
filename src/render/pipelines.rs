//! Pipelines, described by recipes and built when first needed.

use super::variant::{self, Variant};
use std::cell::RefCell;
use wgpu::{BlendState, CompareFunction, TextureFormat, VertexBufferLayout};

/// The shaders of `shaders/programs/`, linked. Each is a list of declarations, which they share.
pub mod programs {
    use super::Program;
    include!(concat!(env!("OUT_DIR"), "/programs.rs"));
}

#[derive(Clone, Copy, PartialEq)]
pub struct Program {
    lines: &'static [u16],
    /// Pairs of an entry point and an `override` constant that it uses.
    overrides: &'static [(&'static str, &'static str)],
}

fn source_of(program: Program) -> String {
    let declarations: Vec<&str> = programs::DECLARATIONS.split('\n').collect();
    program.lines.iter().map(|line| declarations[usize::from(*line)]).collect()
}

#[derive(Clone, Copy)]
pub enum Output {
    Canvas,
    Textures(&'static [TextureFormat]),
}

/// How to build a pipeline. Each pass keeps its recipes as statics.
pub struct Recipe {
    pub program: Program,
    pub vertex: &'static str,
    pub fragment: Option<&'static str>,
    /// The frame's switches that it follows.
    pub switches: Variant,
    pub buffer: Option<VertexBufferLayout<'static>>,
    pub is_strip: bool,
    pub cull: Option<wgpu::Face>,
    /// The depth buffer's format, whether it is written, and its test.
    pub depth: Option<(TextureFormat, bool, CompareFunction)>,
    pub output: Output,
    pub blend: Option<BlendState>,
    /// How many of the shared bind groups it uses.
    pub groups: usize,
}

impl Recipe {
    /// Opaque triangles with no vertex buffer and no depth test.
    pub const fn new(program: Program, output: Output) -> Self {
        Self {
            program,
            vertex: "vertex",
            fragment: Some("fragment"),
            switches: 0,
            buffer: None,
            is_strip: false,
            cull: None,
            depth: None,
            output,
            blend: None,
            groups: 3,
        }
    }
}

/// A pipeline that has been asked for, and built if a pass has needed it.
struct Known {
    recipe: &'static Recipe,
    variant: Variant,
    pipeline: Option<wgpu::RenderPipeline>,
}

#[derive(Default)]
pub struct Pipelines {
    modules: RefCell<Vec<(Program, wgpu::ShaderModule)>>,
    known: RefCell<Vec<Known>>,
}

impl Pipelines {
    pub fn get(&self, gpu: &super::Gpu, recipe: &'static Recipe, variant: Variant) -> wgpu::RenderPipeline {
        let (index, _) = self.find_or_note(recipe, variant);
        self.known.borrow_mut()[index]
            .pipeline
            .get_or_insert_with(|| self.describe(gpu, recipe, variant, index))
            .clone()
    }

    /// Asks the device for a pipeline, unless that has been done. On WebGPU the answer is a stand-in, not worth keeping.
    pub fn announce(&self, gpu: &super::Gpu, recipe: &'static Recipe, variant: Variant) {
        if cfg!(feature = "webgl") {
            self.get(gpu, recipe, variant);
        } else if let (index, true) = self.find_or_note(recipe, variant) {
            self.describe(gpu, recipe, variant, index);
        }
    }

    /// Its place among the known, and whether it is new there.
    fn find_or_note(&self, recipe: &'static Recipe, variant: Variant) -> (usize, bool) {
        let (mut known, variant) = (self.known.borrow_mut(), variant & recipe.switches);
        if let Some(index) = known.iter().position(|one| std::ptr::eq(one.recipe, recipe) && one.variant == variant) {
            return (index, false);
        }
        known.push(Known { recipe, variant, pipeline: None });
        (known.len() - 1, true)
    }

    /// The page tells pipelines apart by their `number`.
    fn describe(&self, gpu: &super::Gpu, recipe: &Recipe, variant: Variant, number: usize) -> wgpu::RenderPipeline {
        let mut modules = self.modules.borrow_mut();
        let index = modules.iter().position(|(program, _)| *program == recipe.program).unwrap_or_else(|| {
            let source = wgpu::ShaderSource::Wgsl(source_of(recipe.program).into());
            modules.push((
                recipe.program,
                gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }),
            ));
            modules.len() - 1
        });
        build(gpu, recipe, variant, &number.to_string(), &modules[index].1)
    }
}

fn build(
    gpu: &super::Gpu,
    recipe: &Recipe,
    variant: Variant,
    label: &str,
    module: &wgpu::ShaderModule,
) -> wgpu::RenderPipeline {
    let switched_on = variant & recipe.switches;
    // Safari refuses a stage that is given a constant which it does not use.
    let constants_of = |entry_point: &str| -> Vec<(&str, f64)> {
        let names = (0..).zip(variant::NAMES).filter(|(bit, _)| switched_on >> bit & 1 == 1).map(|(_, name)| name);
        names.filter(|name| recipe.program.overrides.contains(&(entry_point, name))).map(|name| (name, 1.0)).collect()
    };
    let [vertex_constants, fragment_constants] = [recipe.vertex, recipe.fragment.unwrap_or("")].map(constants_of);
    let options = |constants| wgpu::PipelineCompilationOptions { constants, ..Default::default() };
    let formats = match recipe.output {
        Output::Canvas => &[gpu.canvas_format.get().expect("a painter has set the format")],
        Output::Textures(formats) => formats,
    };
    let target = |format: &TextureFormat| {
        Some(wgpu::ColorTargetState { format: *format, blend: recipe.blend, write_mask: wgpu::ColorWrites::ALL })
    };
    let targets: Vec<_> = formats.iter().map(target).collect();
    let layouts = gpu.bindings.layouts.each_ref().map(Some);
    let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        bind_group_layouts: &layouts[..recipe.groups],
        ..Default::default()
    });
    let buffers = [recipe.buffer.clone()];
    gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some(label),
        layout: Some(&layout),
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(recipe.vertex),
            compilation_options: options(&vertex_constants),
            buffers: &buffers[..usize::from(recipe.buffer.is_some())],
        },
        fragment: recipe.fragment.map(|entry_point| wgpu::FragmentState {
            module,
            entry_point: Some(entry_point),
            compilation_options: options(&fragment_constants),
            targets: &targets,
        }),
        primitive: wgpu::PrimitiveState {
            topology: if recipe.is_strip {
                wgpu::PrimitiveTopology::TriangleStrip
            } else {
                wgpu::PrimitiveTopology::TriangleList
            },
            cull_mode: recipe.cull,
            ..Default::default()
        },
        depth_stencil: recipe.depth.map(|(format, is_written, compare)| wgpu::DepthStencilState {
            format,
            depth_write_enabled: Some(is_written),
            depth_compare: Some(compare),
            stencil: Default::default(),
            bias: Default::default(),
        }),
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}
