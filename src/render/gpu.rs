//! The device, and all that the pictures drawn with it share.

use super::baked::{Baked, Tables};
use super::bindings::{Bindings, Inputs};
use super::land::Land;
use super::pipelines::Pipelines;
use super::props::Props;
use super::variant::{MESH, MISTY, Variant};
use super::{baked, faces, floats, land, mist, props, resolve, swell, water};
use crate::frame::batches::Swell;
use std::cell::{Cell, LazyCell, OnceCell, RefCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub struct Gpu {
    pub(super) adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub(super) queue: wgpu::Queue,
    /// Known once there is a canvas; all canvases agree.
    pub(super) canvas_format: Cell<Option<wgpu::TextureFormat>>,
    pub(super) loads_for_free: Cell<bool>,
    pub(super) bindings: Bindings,
    pub(super) no_inputs: wgpu::BindGroup,
    pub(super) pipelines: Pipelines,
    pub(super) baked: OnceCell<Baked>,
    tables: OnceCell<Tables>,
    pub(super) land: LazyCell<Land, Box<dyn FnOnce() -> Land>>,
    pub(super) props: Props,
    pub(super) patch_indices: wgpu::Buffer,
    /// Frames that are recorded and not yet submitted, and how many submissions came before them.
    pub(super) waiting: RefCell<Vec<wgpu::CommandBuffer>>,
    pub(super) submissions: Cell<u32>,
    is_lost: Arc<AtomicBool>,
}

impl Gpu {
    /// Both back ends are held to WebGL2's limits, so that what runs on one runs on the other.
    /// `www/engine/head-start.ts` asks for the same.
    pub fn descriptor(adapter: &wgpu::Adapter) -> wgpu::DeviceDescriptor<'static> {
        wgpu::DeviceDescriptor {
            // The `stats` instrument times frames with these where it can.
            required_features: adapter.features() & wgpu::Features::TIMESTAMP_QUERY,
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            ..Default::default()
        }
    }

    /// `report` gets each error that the device raises.
    pub fn new(adapter: wgpu::Adapter, device: wgpu::Device, queue: wgpu::Queue, report: fn(&str)) -> Self {
        let is_lost = Arc::new(AtomicBool::new(false));
        let (on_loss, on_error) = (is_lost.clone(), is_lost.clone());
        device.set_device_lost_callback(move |_, _| on_loss.store(true, Ordering::Relaxed));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            if !on_error.swap(true, Ordering::Relaxed) {
                report(&error.to_string());
            }
        }));

        let bindings = Bindings::new(&device);
        let (land_device, land_queue) = (device.clone(), queue.clone());
        Self {
            no_inputs: bindings.inputs(&device, Inputs::default()),
            land: LazyCell::new(Box::new(move || Land::new(&land_device, &land_queue))),
            props: Props::new(&device, &queue),
            patch_indices: water::patch_indices(&device, &queue),
            canvas_format: Cell::new(None),
            loads_for_free: Cell::new(false),
            pipelines: Pipelines::default(),
            baked: OnceCell::new(),
            tables: OnceCell::new(),
            waiting: RefCell::default(),
            submissions: Cell::new(0),
            adapter,
            device,
            queue,
            bindings,
            is_lost,
        }
    }

    /// Asks the device for the usual pipelines of a variant, slowest first. The page catches
    /// these calls, and has the browser compile them side by side.
    pub(super) fn announce_pipelines(&self, variant: Variant, swells: &[Swell]) {
        let [march, flow] = if variant & MISTY > 0 { mist::USUAL } else { [&[][..]; 2] };
        let water = water::recipes(swells, variant);
        let scene = [&water[..], march, swell::USUAL, props::USUAL, floats::USUAL, land::USUAL, flow];
        let faces = [&[faces::recipe_for(variant)][..]];
        let shown = if variant & MESH > 0 { &faces[..] } else { &scene };
        for recipes in shown.iter().chain([&baked::USUAL, &resolve::USUAL]) {
            for recipe in *recipes {
                self.pipelines.announce(self, recipe, variant);
            }
        }
    }

    /// A phone's tiled GPU must fetch a target that a pass does not clear, so passes clear. NVIDIA's draw in
    /// place, and there clearing adds 3% to 9% to a frame. No other maker's has been measured.
    pub fn set_vendor(&self, name: &str) {
        self.loads_for_free.set(name.to_ascii_lowercase().contains("nvidia"));
    }

    /// The first call generates the land.
    pub(super) fn tables(&self) -> &Tables {
        self.tables.get_or_init(|| Tables::new(self))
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

    pub(super) fn inputs(&self, inputs: Inputs) -> wgpu::BindGroup {
        self.bindings.inputs(&self.device, inputs)
    }
}
