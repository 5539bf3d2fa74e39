//! All that follows from a site alone. Rivers with the same site share it.

use crate::channel::Shoreline;
use crate::land::Landscape;
use crate::revision::Revised;
use crate::site::{Site, city};
use std::cell::OnceCell;

pub struct Surroundings {
    pub shoreline: Revised<Shoreline>,
    landscape: OnceCell<Landscape>,
}

impl Surroundings {
    pub fn new(site: Site) -> Revised<Self> {
        Revised::new(Self { shoreline: Revised::new(Shoreline::new(site)), landscape: OnceCell::new() })
    }

    /// Those of a river that is given no other.
    pub fn usual() -> Revised<Self> {
        thread_local!(static CITY: Revised<Surroundings> = Surroundings::new(city::site()));
        CITY.with(Revised::clone)
    }

    /// The first call generates it. That is slow, and only pictures need it.
    pub fn landscape(&self) -> &Landscape {
        self.landscape.get_or_init(|| Landscape::generate(&self.shoreline))
    }
}
