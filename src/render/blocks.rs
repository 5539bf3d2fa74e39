//! The uniform blocks of one canvas.

use super::Gpu;
use super::buffers;
use crate::camera::Camera;
use crate::uniforms::{History, Mist, ROLE_PICTURE, View, Water, World};
use bytemuck::Zeroable;
use glam::{UVec2, Vec4};

/// Each uniform block starts at a multiple of this.
const ALIGNMENT: usize = 256;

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

/// They are gathered here, so that one call uploads them. Each keeps its value until it is set again.
pub struct Uniforms {
    gathered: Vec<Vec4>,
    buffer: wgpu::Buffer,
    group: wgpu::BindGroup,
}

impl Uniforms {
    pub fn new(gpu: &Gpu) -> Self {
        let size = block_offset(BLOCK_SIZES.len());
        let buffer = buffers::empty(&gpu.device, size, wgpu::BufferUsages::UNIFORM);
        let blocks = BLOCK_SIZES.iter().enumerate().map(|(block, size)| {
            let (offset, size) = (block_offset(block) as u64, wgpu::BufferSize::new(*size as u64));
            wgpu::BufferBinding { buffer: &buffer, offset, size }
        });
        let group = gpu.bindings.uniforms(&gpu.device, blocks);
        Self { gathered: vec![Vec4::ZERO; size / size_of::<Vec4>()], buffer, group }
    }

    pub fn upload(&self, queue: &wgpu::Queue) {
        queue.write_buffer(&self.buffer, 0, bytemuck::cast_slice(&self.gathered));
    }

    pub fn bind(&self, pass: &mut wgpu::RenderPass, slot: Slot, index: usize) {
        pass.set_bind_group(0, &self.group, &[(ALIGNMENT * (slot as usize + index)) as u32]);
    }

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
        let place = &mut bytemuck::cast_slice_mut(&mut self.gathered)[offset..offset + bytes.len()];
        place.copy_from_slice(bytes);
        place
    }
}

impl Drop for Uniforms {
    fn drop(&mut self) {
        self.buffer.destroy();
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
