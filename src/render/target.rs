//! Textures that passes draw into.

use super::gpu::Gpu;
use crate::revision::Revised;
use glam::UVec2;
use std::ops::Range;
use wgpu::{TextureFormat, TextureUsages};

/// Whatever can be is kept in 8 bits: the GPU's time goes on bytes written.
pub const COLOUR: TextureFormat = TextureFormat::Rgba8Unorm;
pub const WIDE: TextureFormat = TextureFormat::Rgba16Float;
pub const DEPTH: TextureFormat = TextureFormat::Depth32Float;
/// Enough for shadows, and for things' images between their own near and far planes.
pub const COARSE_DEPTH: TextureFormat = TextureFormat::Depth16Unorm;

pub struct Target {
    texture: wgpu::Texture,
    /// All its mip levels.
    pub view: Revised<wgpu::TextureView>,
    pub size: UVec2,
}

impl Target {
    pub fn new(gpu: &Gpu, size: UVec2, format: TextureFormat) -> Self {
        Self::with_mips(gpu, size, format, 1)
    }

    /// With up to `levels` mip levels, as far as the size allows.
    pub fn with_mips(gpu: &Gpu, size: UVec2, format: TextureFormat, levels: u32) -> Self {
        let size = size.max(UVec2::ONE);
        let upload = if format.is_depth_stencil_format() { TextureUsages::empty() } else { TextureUsages::COPY_DST };
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: levels.min(size.max_element().ilog2() + 1),
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING | upload,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        Self { view: Revised::new(texture.create_view(&Default::default())), texture, size }
    }

    /// A view of each mip level by itself.
    pub fn levels(&self) -> Vec<Revised<wgpu::TextureView>> {
        let level = |base_mip_level: u32| {
            let only = wgpu::TextureViewDescriptor { base_mip_level, mip_level_count: Some(1), ..Default::default() };
            Revised::new(self.texture.create_view(&only))
        };
        (0..self.texture.mip_level_count()).map(level).collect()
    }

    /// One that the CPU fills.
    pub fn filled(gpu: &Gpu, size: UVec2, format: TextureFormat, texels: &[u8]) -> Self {
        let target = Self::new(gpu, size, format);
        target.write_rows(gpu, 0..size.y, texels);
        target
    }

    pub fn write_rows(&self, gpu: &Gpu, rows: Range<u32>, texels: &[u8]) {
        let height = rows.len() as u32;
        let bytes_per_row = Some(texels.len() as u32 / height);
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row, rows_per_image: None };
        let origin = wgpu::Origin3d { y: rows.start, ..wgpu::Origin3d::ZERO };
        let place = wgpu::TexelCopyTextureInfo { origin, ..self.texture.as_image_copy() };
        gpu.queue.write_texture(place, texels, layout, wgpu::Extent3d { height, ..self.texture.size() });
    }

    /// If its size changes, it is empty afterwards.
    pub fn resize(&mut self, gpu: &Gpu, size: UVec2) {
        if size != self.size {
            *self = Self::new(gpu, size, self.texture.format());
        }
    }
}

/// A browser would otherwise keep the memory until its next garbage collection.
impl Drop for Target {
    fn drop(&mut self) {
        self.texture.destroy();
    }
}
