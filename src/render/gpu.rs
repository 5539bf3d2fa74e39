//! The device. It knows nothing of what is drawn.

use super::pipelines::Pipelines;
use super::recipe::Recipe;
use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub struct Gpu {
    pub(super) adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub(super) queue: wgpu::Queue,
    pub(super) loads_for_free: Cell<bool>,
    /// In the order of [`crate::uniforms::Sampler`].
    pub(super) samplers: [wgpu::Sampler; 4],
    pub(super) pipelines: Pipelines,
    /// Frames that are recorded and not yet submitted, and how many submissions came before them.
    pub(super) waiting: RefCell<Vec<wgpu::CommandBuffer>>,
    pub(super) submissions: Cell<u32>,
    is_lost: Arc<AtomicBool>,
}

impl Gpu {
    /// Both back ends are held to WebGL2's limits, so that what runs on one runs on the other.
    pub fn descriptor(adapter: &wgpu::Adapter) -> wgpu::DeviceDescriptor<'static> {
        wgpu::DeviceDescriptor {
            // The `stats` instrument times frames with these where it can.
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            ..Default::default()
        }
    }

    /// `report` gets each error that the device raises.
    pub(super) fn new(
        adapter: wgpu::Adapter,
        device: wgpu::Device,
        queue: wgpu::Queue,
        recipes: &'static [&'static Recipe],
        report: fn(&str),
    ) -> Self {
        let is_lost = Arc::new(AtomicBool::new(false));
        let (on_loss, on_error) = (is_lost.clone(), is_lost.clone());
        device.set_device_lost_callback(move |_, _| on_loss.store(true, Ordering::Relaxed));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            if !on_error.swap(true, Ordering::Relaxed) {
                report(&error.to_string());
            }
        }));

        Self {
            loads_for_free: Cell::new(false),
            samplers: samplers().map(|descriptor| device.create_sampler(&descriptor)),
            pipelines: Pipelines::new(&device, recipes),
            waiting: RefCell::default(),
            submissions: Cell::new(0),
            adapter,
            device,
            queue,
            is_lost,
        }
    }

    /// A phone's tiled GPU must fetch a target that a pass does not clear, so passes clear. NVIDIA's draw in
    /// place, and there clearing adds 3% to 9% to a frame. No other maker's has been measured.
    pub fn set_vendor(&self, name: &str) {
        self.loads_for_free.set(name.to_ascii_lowercase().contains("nvidia"));
    }

    /// Submits the frames that wait. That costs the browser about as much for many as for one.
    pub fn submit(&self) {
        let frames = self.waiting.take();
        if !frames.is_empty() {
            self.queue.submit(frames);
            self.submissions.set(self.submissions.get().wrapping_add(1));
        }
    }

    /// Whether the device is gone, or has raised an error and cannot be trusted.
    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }

    /// The longest side that a canvas may have.
    pub fn size_limit(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub fn destroy(&self) {
        self.is_lost.store(true, Ordering::Relaxed);
        self.device.destroy();
    }
}

/// Tiling, clamped, nearest and comparing. None is anisotropic: that takes Mesa's software renderer half a minute a
/// frame.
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
