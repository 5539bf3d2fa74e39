//! Times a frame's passes on the GPU's own clock. Two stamps round the whole frame would also count the
//! GPU's wait for its commands.

use std::sync::{Arc, OnceLock};
use wgpu::{BufferUsages, QUERY_SIZE};

const MOST_PASSES: u32 = 128;
const NS_PER_MS: f64 = 1e6;

/// Hands out a pair of stamps to each pass of one frame.
pub struct Timer {
    stamps: wgpu::QuerySet,
    passes: u32,
}

/// The stamps on their way back.
pub struct Timing {
    stamps: wgpu::QuerySet,
    buffers: [wgpu::Buffer; 2],
    is_mapped: Arc<OnceLock<bool>>,
}

impl Timer {
    /// `None` on a device that has no such clock.
    pub fn new(device: &wgpu::Device) -> Option<Self> {
        let descriptor =
            wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: 2 * MOST_PASSES };
        let has_clock = device.features().contains(wgpu::Features::TIMESTAMP_QUERY);
        has_clock.then(|| Self { stamps: device.create_query_set(&descriptor), passes: 0 })
    }

    pub fn next_pass(&mut self) -> Option<wgpu::RenderPassTimestampWrites<'_>> {
        self.passes += 1;
        (self.passes <= MOST_PASSES).then(|| wgpu::RenderPassTimestampWrites {
            query_set: &self.stamps,
            beginning_of_pass_write_index: Some(2 * self.passes - 2),
            end_of_pass_write_index: Some(2 * self.passes - 1),
        })
    }

    /// Call it after the last pass. `None` if there were too many, as when the mist warms up.
    pub fn finish(self, device: &wgpu::Device, encoder: &mut wgpu::CommandEncoder) -> Option<Timing> {
        if self.passes > MOST_PASSES {
            return None;
        }
        let size = u64::from(2 * self.passes * QUERY_SIZE);
        let buffer = |usage| {
            device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
        };
        let resolved = buffer(BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC);
        let readable = buffer(BufferUsages::MAP_READ | BufferUsages::COPY_DST);
        encoder.resolve_query_set(&self.stamps, 0..2 * self.passes, &resolved, 0);
        encoder.copy_buffer_to_buffer(&resolved, 0, &readable, 0, size);
        let is_mapped = Arc::new(OnceLock::new());
        let report = is_mapped.clone();
        encoder.map_buffer_on_submit(&readable, wgpu::MapMode::Read, .., move |result| {
            report.get_or_init(|| result.is_ok());
        });
        Some(Timing { stamps: self.stamps, buffers: [resolved, readable], is_mapped })
    }
}

impl Timing {
    /// `None` until the GPU has answered, and NaN if its answer is spoilt.
    pub fn milliseconds(&self) -> Option<f64> {
        let bytes = self.is_mapped.get()?.then(|| self.buffers[1].get_mapped_range(..).ok()).flatten();
        let pass_ns = |pair: &[u8]| {
            let [start, end]: [u64; 2] = bytemuck::pod_read_unaligned(pair);
            end.checked_sub(start)
        };
        let total_ns = bytes.and_then(|bytes| bytes.chunks(2 * QUERY_SIZE as usize).map(pass_ns).sum::<Option<u64>>());
        Some(total_ns.map_or(f64::NAN, |total_ns| total_ns as f64 / NS_PER_MS))
    }
}

/// A browser would otherwise keep them until its next garbage collection.
impl Drop for Timing {
    fn drop(&mut self) {
        self.stamps.destroy();
        self.buffers.iter().for_each(wgpu::Buffer::destroy);
    }
}
