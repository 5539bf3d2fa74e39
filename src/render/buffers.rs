//! Vertex and index buffers.

use super::gpu::Gpu;
use crate::mesh::Vertex;
use wgpu::{BufferUsages, VertexBufferLayout, VertexStepMode, vertex_attr_array};

pub const VERTICES: VertexBufferLayout = VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: VertexStepMode::Vertex,
    attributes: &vertex_attr_array![0 => Float32x3, 1 => Snorm16x2, 2 => Snorm8x4, 3 => Unorm8x4, 4 => Float32x2],
};

pub fn empty(gpu: &Gpu, size: usize, usage: BufferUsages) -> wgpu::Buffer {
    let usage = usage | BufferUsages::COPY_DST;
    gpu.device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: size as u64,
        usage,
        mapped_at_creation: false,
    })
}

/// It is freed when dropped. A browser would otherwise keep the memory until its next garbage collection.
pub struct Buffer(wgpu::Buffer);

impl Buffer {
    pub fn new(gpu: &Gpu, bytes: &[u8], usage: BufferUsages) -> Self {
        let buffer = empty(gpu, bytes.len(), usage);
        gpu.queue.write_buffer(&buffer, 0, bytes);
        Self(buffer)
    }

    pub fn whole(&self) -> wgpu::BufferSlice<'_> {
        self.0.slice(..)
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        self.0.destroy();
    }
}

pub struct MeshBuffers {
    vertices: Buffer,
    indices: Buffer,
}

impl MeshBuffers {
    pub fn new(gpu: &Gpu, vertices: &[u8], indices: &[u32]) -> Self {
        Self {
            vertices: Buffer::new(gpu, vertices, BufferUsages::VERTEX),
            indices: Buffer::new(gpu, bytemuck::cast_slice(indices), BufferUsages::INDEX),
        }
    }

    pub fn bind(&self, pass: &mut wgpu::RenderPass) {
        pass.set_vertex_buffer(0, self.vertices.whole());
        pass.set_index_buffer(self.indices.whole(), wgpu::IndexFormat::Uint32);
    }
}

/// A vertex buffer that is filled again and again, and grows when it must.
#[derive(Default)]
pub struct Stream(Option<Buffer>);

impl Stream {
    pub fn fill(&mut self, gpu: &Gpu, bytes: &[u8]) {
        self.0.take_if(|buffer| buffer.0.size() < bytes.len() as u64);
        let grown = || Buffer(empty(gpu, bytes.len().next_power_of_two().max(1 << 15), BufferUsages::VERTEX));
        gpu.queue.write_buffer(&self.0.get_or_insert_with(grown).0, 0, bytes);
    }

    pub fn bind(&self, pass: &mut wgpu::RenderPass, slot: u32) {
        if let Some(buffer) = &self.0 {
            pass.set_vertex_buffer(slot, buffer.whole());
        }
    }
}
