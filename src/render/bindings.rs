//! The three bind groups that every pipeline shares, as `shaders/bindings.wesl` declares them:
//! uniforms and samplers, a pass's inputs, and the baked textures.

use super::target::{COARSE_DEPTH, COLOUR, Target};
use crate::camera::Camera;
use crate::uniforms::{History, Mist, ROLE_PICTURE, View, Water, World};
use bytemuck::Zeroable;
use glam::{UVec2, Vec4};
use wgpu::{BindingResource, BindingType, SamplerBindingType, TextureSampleType, TextureView};

/// Each uniform block starts at a multiple of this.
const ALIGNMENT: usize = 256;
const COLOUR_INPUTS: usize = 7;

/// The views of one frame.
#[derive(Clone, Copy)]
pub enum Slot {
    Picture,
    Land,
    Mirror,
    /// Two cascades.
    Shadow,
}

const SLOTS: usize = Slot::Shadow as usize + 2;
const BLOCK_SIZES: [usize; 5] =
    [size_of::<View>(), size_of::<World>(), size_of::<Water>(), size_of::<History>(), size_of::<Mist>()];

/// One frame's uniform blocks, gathered so that one call uploads them.
pub struct Uniforms(Vec<Vec4>);

impl Default for Uniforms {
    fn default() -> Self {
        Self(vec![Vec4::ZERO; block_offset(BLOCK_SIZES.len()) / size_of::<Vec4>()])
    }
}

impl Uniforms {
    pub fn set_view(&mut self, slot: Slot, index: usize, view: &View) {
        self.write(ALIGNMENT * (slot as usize + index), bytemuck::bytes_of(view));
    }

    pub fn set_world(&mut self, world: &World) {
        self.write(block_offset(1), bytemuck::bytes_of(world));
    }

    /// Gives the block back, for what only the passes know.
    pub fn set_water(&mut self, water: &Water) -> &mut Water {
        bytemuck::from_bytes_mut(self.write(block_offset(2), bytemuck::bytes_of(water)))
    }

    pub fn set_history(&mut self, history: &History) {
        self.write(block_offset(3), bytemuck::bytes_of(history));
    }

    pub fn set_mist(&mut self, mist: &Mist) {
        self.write(block_offset(4), bytemuck::bytes_of(mist));
    }

    fn write(&mut self, offset: usize, bytes: &[u8]) -> &mut [u8] {
        let place = &mut bytemuck::cast_slice_mut(&mut self.0)[offset..offset + bytes.len()];
        place.copy_from_slice(bytes);
        place
    }
}

fn block_offset(block: usize) -> usize {
    let room =
        |(index, size): (usize, &usize)| if index == 0 { SLOTS * ALIGNMENT } else { size.next_multiple_of(ALIGNMENT) };
    BLOCK_SIZES[..block].iter().enumerate().map(room).sum()
}

/// The view of `camera` onto a target of this size.
pub fn view_of(camera: &Camera, size: UVec2) -> View {
    View {
        clip_from_world: camera.clip_from_world(),
        eye: camera.eye.as_vec3(),
        flatness: u8::from(camera.is_orthographic).into(),
        forward: camera.forward().as_vec3(),
        pixel: camera.pixel_size_m(1.0, size.y),
        right: camera.right().as_vec3(),
        role: ROLE_PICTURE,
        up: camera.up().as_vec3(),
        window: camera.window,
        depth_range_m: camera.depth_range_m,
        texel: size.as_vec2().recip(),
        ..View::zeroed()
    }
}

/// What a pass reads of earlier passes.
#[derive(Clone, Copy, Default)]
pub struct Inputs<'a> {
    pub colours: &'a [&'a TextureView],
    pub depth: Option<&'a TextureView>,
    pub shadow: Option<&'a TextureView>,
}

pub struct Bindings {
    pub layouts: [wgpu::BindGroupLayout; 3],
    buffer: wgpu::Buffer,
    shared: wgpu::BindGroup,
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

        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: block_offset(BLOCK_SIZES.len()) as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let samplers = samplers().map(|descriptor| device.create_sampler(&descriptor));
        let blocks = BLOCK_SIZES.iter().enumerate().map(|(block, size)| {
            let (offset, size) = (block_offset(block) as u64, wgpu::BufferSize::new(*size as u64));
            BindingResource::Buffer(wgpu::BufferBinding { buffer: &buffer, offset, size })
        });
        let shared = group(device, &layouts[0], &mut blocks.chain(samplers.iter().map(BindingResource::Sampler)));
        let blank = |format| Target::new(device, UVec2::ONE, format);
        Self { layouts, buffer, shared, blank: blank(COLOUR), blank_shadow: blank(COARSE_DEPTH) }
    }

    pub fn upload(&self, queue: &wgpu::Queue, uniforms: &Uniforms) {
        queue.write_buffer(&self.buffer, 0, bytemuck::cast_slice(&uniforms.0));
    }

    pub fn bind_view(&self, pass: &mut wgpu::RenderPass, slot: Slot, index: usize) {
        pass.set_bind_group(0, &self.shared, &[(ALIGNMENT * (slot as usize + index)) as u32]);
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
