//! What one canvas's shaders read. A module binds its own blocks and textures here, by the names that its shaders
//! give them. Each draw then gets a bind group of just those that its pipeline uses.

use super::buffers;
use super::gpu::Gpu;
use super::pipelines::Family;
use crate::revision::{Revised, Revision};
use crate::uniforms::{BINDINGS, BLOCK_BYTES, Binding, Block, Kind, View};
use wgpu::{BindingResource, TextureView};

/// A dynamic offset is a multiple of this.
const VIEW_BYTES: u32 = 256;
/// The picture, land, mirror, two cascades and two images of things.
const MOST_VIEWS: u32 = 7;
/// A recipe that reads one mip level after another, or textures that change places, needs several.
const GROUPS_KEPT: usize = 8;

/// One of a frame's views.
#[derive(Clone, Copy)]
pub struct ViewSlot(u32);

impl ViewSlot {
    /// The first that is added.
    pub const PICTURE: Self = Self(0);
}

pub struct Bindings {
    /// The blocks and then the views, gathered so that one call uploads them. A block keeps its value until it is set
    /// again.
    bytes: Vec<u8>,
    buffer: wgpu::Buffer,
    views: u32,
    textures: [Option<Revised<TextureView>>; BINDINGS.len()],
    /// By family, the latest groups with the revisions of their textures.
    groups: Vec<Vec<(Vec<Revision>, wgpu::BindGroup)>>,
}

impl Bindings {
    pub fn new(gpu: &Gpu) -> Self {
        let size = (BLOCK_BYTES + MOST_VIEWS * VIEW_BYTES) as usize;
        let buffer = buffers::empty(gpu, size, wgpu::BufferUsages::UNIFORM);
        Self { bytes: vec![0; size], buffer, views: 0, textures: [const { None }; BINDINGS.len()], groups: Vec::new() }
    }

    pub fn set(&mut self, block: &dyn Block) {
        if let Kind::Block { offset, .. } = block.binding().kind() {
            block.write(&mut self.bytes[offset as usize..]);
        }
    }

    pub fn add_view(&mut self, view: &View) -> ViewSlot {
        let slot = ViewSlot(self.views * VIEW_BYTES);
        view.write(&mut self.bytes[(BLOCK_BYTES + slot.0) as usize..]);
        self.views += 1;
        slot
    }

    /// For the rest of the frame, or until another is bound.
    pub fn bind(&mut self, binding: Binding, texture: &Revised<TextureView>) {
        self.textures[binding as usize] = Some(texture.clone());
    }

    pub fn finish_frame(&mut self, gpu: &Gpu) {
        gpu.queue.write_buffer(&self.buffer, 0, &self.bytes);
        self.views = 0;
        self.textures.fill(None);
    }

    pub fn set_group(&mut self, gpu: &Gpu, pass: &mut wgpu::RenderPass, family: &Family, view: ViewSlot) {
        let Self { buffer, textures, groups, .. } = self;
        let texture = |binding: Binding| {
            textures[binding as usize].as_ref().unwrap_or_else(|| panic!("binding {} has no texture", binding.number()))
        };
        let revisions = || {
            let read = family.bindings.iter().filter(|binding| matches!(binding.kind(), Kind::Texture(_)));
            read.map(|binding| texture(*binding).revision())
        };
        let entry = |binding: &Binding| {
            let resource = match binding.kind() {
                Kind::Block { offset, size } => BindingResource::Buffer(wgpu::BufferBinding {
                    buffer,
                    offset: if *binding == Binding::View { BLOCK_BYTES } else { offset }.into(),
                    size: wgpu::BufferSize::new(size.into()),
                }),
                Kind::Texture(_) => BindingResource::TextureView(texture(*binding)),
                Kind::Sampler(sampler) => BindingResource::Sampler(&gpu.samplers[sampler as usize]),
            };
            wgpu::BindGroupEntry { binding: binding.number(), resource }
        };

        groups.resize_with(groups.len().max(family.number + 1), Vec::new);
        let kept = &mut groups[family.number];
        let index = kept.iter().position(|(known, _)| known.iter().copied().eq(revisions())).unwrap_or_else(|| {
            let entries = &Vec::from_iter(family.bindings.iter().map(entry));
            let group = gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &family.layout,
                entries,
            });
            kept.truncate(GROUPS_KEPT - 1);
            kept.insert(0, (revisions().collect(), group));
            0
        });
        pass.set_bind_group(0, &kept[index].1, &[view.0][..usize::from(family.bindings.contains(&Binding::View))]);
    }
}

impl Drop for Bindings {
    fn drop(&mut self) {
        self.buffer.destroy();
    }
}
