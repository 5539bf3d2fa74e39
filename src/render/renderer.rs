//! All that the pictures drawn with one device share.

use super::baked::Baked;
use super::gpu::Gpu;
use super::land::Land;
use super::registry::RECIPES;
use super::target::{COLOUR, Target};
use super::things::Shapes;
use crate::revision::Revised;
use crate::scene::Surroundings;
use glam::UVec2;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

pub struct Renderer {
    pub gpu: Gpu,
    /// One clear texel.
    pub(super) blank: Target,
    pub(super) baked: OnceCell<Baked>,
    shapes: OnceCell<Shapes>,
    lands: RefCell<Vec<Rc<Land>>>,
}

impl Renderer {
    /// `report` gets each error that the device raises.
    pub fn new(adapter: wgpu::Adapter, device: wgpu::Device, queue: wgpu::Queue, report: fn(&str)) -> Self {
        let gpu = Gpu::new(adapter, device, queue, RECIPES, report);
        let blank = Target::new(&gpu, UVec2::ONE, COLOUR);
        Self { gpu, blank, baked: OnceCell::new(), shapes: OnceCell::new(), lands: RefCell::default() }
    }

    pub(super) fn shapes(&self) -> &Shapes {
        self.shapes.get_or_init(|| Shapes::new(&self.gpu))
    }

    /// A site stays on the GPU for as long as a river has it.
    pub(super) fn land(&self, surroundings: &Revised<Surroundings>) -> Rc<Land> {
        let mut lands = self.lands.borrow_mut();
        lands.retain(|land| land.surroundings.is_shared() || Rc::strong_count(land) > 1);
        if let Some(land) = lands.iter().find(|land| land.surroundings == *surroundings) {
            return land.clone();
        }
        let land = Rc::new(Land::new(&self.gpu, surroundings));
        lands.push(land.clone());
        land
    }
}
