//! Builds pipelines from recipes when they are first needed, or asks for them ahead.

use super::recipe::{Entry, Output, Program, Recipe};
use super::variant::{SWITCHES, Variant};
use crate::uniforms::{Binding, Kind, Sampler, Texels};
use std::cell::{Cell, OnceCell, RefCell};
use wgpu::{BindingType, ShaderStages, TextureFormat, TextureSampleType};

pub struct Pipelines {
    device: wgpu::Device,
    /// Known once there is a canvas; all canvases agree.
    pub canvas_format: Cell<Option<TextureFormat>>,
    registry: &'static [&'static Recipe],
    /// One for each recipe.
    families: Vec<OnceCell<Family>>,
    modules: RefCell<Vec<(&'static Program, wgpu::ShaderModule)>>,
}

/// All the pipelines of one recipe. They bind what its entry points use, and nothing else.
pub struct Family {
    /// Its place in the registry.
    pub number: usize,
    pub bindings: Vec<Binding>,
    pub layout: wgpu::BindGroupLayout,
    recipe: &'static Recipe,
    /// The flags that its shaders read.
    switches: Variant,
    /// Those that have been asked for, each built if a pass has needed it.
    members: RefCell<Vec<(Variant, Option<wgpu::RenderPipeline>)>>,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device, registry: &'static [&'static Recipe]) -> Self {
        let families = registry.iter().map(|_| OnceCell::new()).collect();
        Self { device: device.clone(), canvas_format: Cell::new(None), registry, families, modules: RefCell::default() }
    }

    pub fn family(&self, recipe: &'static Recipe) -> &Family {
        let number = self.registry.iter().position(|known| std::ptr::eq(*known, recipe));
        let number = number.expect("every recipe is listed in render/registry.rs");
        self.families[number].get_or_init(|| Family::new(&self.device, number, recipe))
    }

    pub fn set(&self, pass: &mut wgpu::RenderPass, family: &Family, variant: Variant) {
        let (index, _) = family.find_or_note(variant);
        pass.set_pipeline(family.members.borrow_mut()[index].1.get_or_insert_with(|| self.build(family, variant)));
    }

    /// Asks the device for each pipeline that a kind of frame needs, unless that has been done. WebGPU only: the page
    /// catches these calls and has the browser compile them side by side, so the answers are stand-ins.
    pub fn announce(&self, variant: Variant) {
        for recipe in self.registry.iter().filter(|recipe| (recipe.is_needed)(variant)) {
            let family = self.family(recipe);
            if let (_, true) = family.find_or_note(variant) {
                self.build(family, variant);
            }
        }
    }

    fn module(&self, program: &'static Program) -> wgpu::ShaderModule {
        let mut modules = self.modules.borrow_mut();
        let index = modules.iter().position(|(known, _)| std::ptr::eq(*known, program)).unwrap_or_else(|| {
            let source = wgpu::ShaderSource::Wgsl(program.source().into());
            modules.push((
                program,
                self.device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source }),
            ));
            modules.len() - 1
        });
        modules[index].1.clone()
    }

    fn build(&self, family: &Family, variant: Variant) -> wgpu::RenderPipeline {
        let (recipe, module) = (family.recipe, &self.module(family.recipe.program));
        // Safari refuses a stage that is given a constant which it does not use.
        let constants_of = |entry: Option<&Entry>| -> Vec<(&str, f64)> {
            switches_of(entry).filter(|(flag, _)| variant.contains(*flag)).map(|(_, name)| (name, 1.0)).collect()
        };
        let [vertex_constants, fragment_constants] = stages(recipe).map(constants_of);
        let options = |constants| wgpu::PipelineCompilationOptions { constants, ..Default::default() };
        let formats = match recipe.output {
            Output::Canvas => &[self.canvas_format.get().expect("a painter has set the format")],
            Output::Textures(formats) => formats,
        };
        let target = |format: &TextureFormat| {
            Some(wgpu::ColorTargetState { format: *format, blend: recipe.blend, write_mask: wgpu::ColorWrites::ALL })
        };
        let targets: Vec<_> = formats.iter().map(target).collect();
        let layout = self.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&family.layout)],
            ..Default::default()
        });
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            // The page tells pipelines apart by it.
            label: Some(&format!("{} {}", family.number, (variant & family.switches).bits())),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(recipe.vertex),
                compilation_options: options(&vertex_constants),
                buffers: &Vec::from_iter(recipe.buffers.iter().cloned().map(Some)),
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
            depth_stencil: recipe.depth.map(|depth| wgpu::DepthStencilState {
                format: depth.format,
                depth_write_enabled: Some(depth.is_written),
                depth_compare: Some(depth.test),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

impl Family {
    fn new(device: &wgpu::Device, number: usize, recipe: &'static Recipe) -> Self {
        let [vertex, fragment] = stages(recipe).map(|entry| entry.map_or(&[][..], |entry| entry.bindings));
        let bindings =
            Vec::from_iter(vertex.iter().chain(fragment.iter().filter(|one| !vertex.contains(one))).copied());
        let entry = |binding: &Binding| {
            let mut visibility = ShaderStages::empty();
            visibility.set(ShaderStages::VERTEX, vertex.contains(binding));
            visibility.set(ShaderStages::FRAGMENT, fragment.contains(binding));
            wgpu::BindGroupLayoutEntry { binding: binding.number(), visibility, ty: type_of(*binding), count: None }
        };
        let entries = &Vec::from_iter(bindings.iter().map(entry));
        let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries });
        let switches = stages(recipe).into_iter().flat_map(switches_of).map(|(flag, _)| flag).collect();
        Self { number, bindings, layout, recipe, switches, members: RefCell::default() }
    }

    /// A variant's place among the members, and whether it is new there.
    fn find_or_note(&self, variant: Variant) -> (usize, bool) {
        let (mut members, variant) = (self.members.borrow_mut(), variant & self.switches);
        if let Some(index) = members.iter().position(|(known, _)| *known == variant) {
            return (index, false);
        }
        members.push((variant, None));
        (members.len() - 1, true)
    }
}

fn stages(recipe: &Recipe) -> [Option<&'static Entry>; 2] {
    [Some(recipe.vertex), recipe.fragment].map(|name| Some(recipe.program.entry(name?)))
}

fn switches_of(entry: Option<&Entry>) -> impl Iterator<Item = (Variant, &'static str)> {
    SWITCHES.into_iter().filter(move |(_, name)| entry.is_some_and(|entry| entry.overrides.contains(name)))
}

fn type_of(binding: Binding) -> BindingType {
    match binding.kind() {
        Kind::Block { .. } => BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            // A frame has several views.
            has_dynamic_offset: binding == Binding::View,
            min_binding_size: None,
        },
        Kind::Texture(texels) => BindingType::Texture {
            sample_type: match texels {
                Texels::Filtered => TextureSampleType::Float { filterable: true },
                Texels::Unfiltered => TextureSampleType::Float { filterable: false },
                Texels::Compared => TextureSampleType::Depth,
                Texels::Whole => TextureSampleType::Uint,
            },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        },
        Kind::Sampler(sampler) => BindingType::Sampler(match sampler {
            Sampler::Tiling | Sampler::Clamped => wgpu::SamplerBindingType::Filtering,
            Sampler::Nearest => wgpu::SamplerBindingType::NonFiltering,
            Sampler::Comparing => wgpu::SamplerBindingType::Comparison,
        }),
    }
}
