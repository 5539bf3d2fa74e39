//! Vertex and index buffers.

use crate::land::{Mesh, Vertex};
use wgpu::{BufferUsages, VertexBufferLayout, VertexStepMode, vertex_attr_array};

pub const VERTICES: VertexBufferLayout = VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: VertexStepMode::Vertex,
    attributes: &vertex_attr_array![0 => Float32x4, 1 => Snorm8x4, 2 => Unorm8x4, 3 => Float32x2],
};

pub fn empty(device: &wgpu::Device, size: usize, usage: BufferUsages) -> wgpu::Buffer {
    let usage = usage | BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size: size as u64, usage, mapped_at_creation: false })
}

pub fn filled(device: &wgpu::Device, queue: &wgpu::Queue, bytes: &[u8], usage: BufferUsages) -> wgpu::Buffer {
    let buffer = empty(device, bytes.len(), usage);
    queue.write_buffer(&buffer, 0, bytes);
    buffer
}

pub struct MeshBuffers {
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
}

impl MeshBuffers {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, mesh: &Mesh) -> Self {
        Self {
            vertices: filled(device, queue, bytemuck::cast_slice(&mesh.vertices), BufferUsages::VERTEX),
            indices: filled(device, queue, bytemuck::cast_slice(&mesh.indices), BufferUsages::INDEX),
        }
    }

    pub fn bind(&self, pass: &mut wgpu::RenderPass) {
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
    }
}

/// A vertex buffer that is filled again and again, and grows when it must.
#[derive(Default)]
pub struct Stream(Option<wgpu::Buffer>);

impl Stream {
    pub fn fill(&mut self, gpu: &super::Gpu, bytes: &[u8]) {
        if self.0.as_ref().is_none_or(|buffer| buffer.size() < bytes.len() as u64) {
            *self = Self(Some(empty(&gpu.device, bytes.len().next_power_of_two().max(1 << 15), BufferUsages::VERTEX)));
        }
        if let Some(buffer) = &self.0 {
            gpu.queue.write_buffer(buffer, 0, bytes);
        }
    }

    pub fn bind(&self, pass: &mut wgpu::RenderPass) {
        if let Some(buffer) = &self.0 {
            pass.set_vertex_buffer(0, buffer.slice(..));
        }
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        if let Some(buffer) = &self.0 {
            buffer.destroy();
        }
    }
}
