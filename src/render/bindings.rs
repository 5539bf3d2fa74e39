//! The three bind groups that every pipeline shares, as `shaders/bindings.wesl` declares them:
//! uniforms and samplers, a pass's inputs, and the baked textures.

use super::target::{COARSE_DEPTH, COLOUR, Target};
use glam::UVec2;
use wgpu::{BindingResource, BindingType, SamplerBindingType, TextureSampleType, TextureView};

const COLOUR_INPUTS: usize = 7;

/// What a pass reads of earlier passes.
#[derive(Clone, Copy, Default)]
pub struct Inputs<'a> {
    pub colours: &'a [&'a TextureView],
    pub depth: Option<&'a TextureView>,
    pub shadow: Option<&'a TextureView>,
}

pub struct Bindings {
    pub layouts: [wgpu::BindGroupLayout; 3],
    samplers: [wgpu::Sampler; 4],
    /// Stand in for the inputs that a pass does without.
    blank: Target,
    blank_shadow: Target,
}

impl Bindings {
    pub fn new(device: &wgpu::Device) -> Self {
        let uniform = |has_dynamic_offset| BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset,
            min_binding_size: None,
        };
        let texture = |sample_type| BindingType::Texture {
            sample_type,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let colour = texture(TextureSampleType::Float { filterable: true });
        let [filtering, nearest, comparing] =
            [SamplerBindingType::Filtering, SamplerBindingType::NonFiltering, SamplerBindingType::Comparison]
                .map(BindingType::Sampler);
        let fixed = uniform(false);
        let (depth, shadow) =
            (texture(TextureSampleType::Float { filterable: false }), texture(TextureSampleType::Depth));
        let layouts = [
            layout(device, &[uniform(true), fixed, fixed, fixed, fixed, filtering, filtering, nearest, comparing]),
            layout(device, &[colour, colour, colour, colour, colour, colour, colour, depth, shadow]),
            layout(device, &[colour, colour, colour, colour, colour, texture(TextureSampleType::Uint)]),
        ];

        let samplers = samplers().map(|descriptor| device.create_sampler(&descriptor));
        let blank = |format| Target::new(device, UVec2::ONE, format);
        Self { layouts, samplers, blank: blank(COLOUR), blank_shadow: blank(COARSE_DEPTH) }
    }

    pub fn uniforms<'a>(
        &'a self,
        device: &wgpu::Device,
        blocks: impl Iterator<Item = wgpu::BufferBinding<'a>>,
    ) -> wgpu::BindGroup {
        let samplers = self.samplers.iter().map(BindingResource::Sampler);
        group(device, &self.layouts[0], &mut blocks.map(BindingResource::Buffer).chain(samplers))
    }

    pub fn inputs(&self, device: &wgpu::Device, inputs: Inputs) -> wgpu::BindGroup {
        let colours = (0..COLOUR_INPUTS).map(|index| inputs.colours.get(index).copied().unwrap_or(&self.blank.view));
        let depths = [inputs.depth.unwrap_or(&self.blank.view), inputs.shadow.unwrap_or(&self.blank_shadow.view)];
        group(device, &self.layouts[1], &mut colours.chain(depths).map(BindingResource::TextureView))
    }

    pub fn baked<'a>(&self, device: &wgpu::Device, textures: impl Iterator<Item = &'a Target>) -> wgpu::BindGroup {
        group(device, &self.layouts[2], &mut textures.map(|texture| BindingResource::TextureView(&texture.view)))
    }
}

/// Tiling, clamped, nearest and comparing. None is anisotropic: that takes Mesa's software renderer half a minute a frame.
fn samplers() -> [wgpu::SamplerDescriptor<'static>; 4] {
    let linear = wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        mipmap_filter: wgpu::MipmapFilterMode::Linear,
        ..Default::default()
    };
    let repeat = wgpu::AddressMode::Repeat;
    [
        wgpu::SamplerDescriptor { address_mode_u: repeat, address_mode_v: repeat, ..linear.clone() },
        linear.clone(),
        wgpu::SamplerDescriptor::default(),
        wgpu::SamplerDescriptor { compare: Some(wgpu::CompareFunction::LessEqual), ..linear },
    ]
}

fn layout(device: &wgpu::Device, types: &[BindingType]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entry =
        |(binding, ty): (u32, &BindingType)| wgpu::BindGroupLayoutEntry { binding, visibility, ty: *ty, count: None };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

fn group<'a>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: &mut dyn Iterator<Item = BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entries: Vec<_> =
        (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}
