//! The size of each texture that a frame is drawn through.

use glam::UVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sizes {
    pub canvas: UVec2,
    pub is_low_quality: bool,
}

impl Sizes {
    /// The side of each shadow cascade.
    pub fn cascade(self) -> u32 {
        (self.canvas.max_element() * 3 / 4).clamp(384, 896)
    }

    pub fn mirror(self) -> UVec2 {
        (self.canvas * 2 / if self.is_low_quality { 8 } else { 5 }).max(UVec2::ONE)
    }

    /// The most that the wave map may use.
    pub fn wave_map(self) -> UVec2 {
        self.canvas.min(UVec2::new(512, 352))
    }

    /// That of rings and wake. Perspective squeezes them up and down, so it needs more rows than columns.
    pub fn passing_map(self) -> UVec2 {
        (self.canvas * 6 / 5).min(UVec2::new(512, 576))
    }

    /// The most that each of the things' two images may use. Waves blur them, so they can be coarse.
    pub fn thing_image(self) -> UVec2 {
        (self.canvas / 3).max(UVec2::ONE)
    }

    /// The side of the things' footprints.
    pub fn footprints(self) -> u32 {
        (self.canvas.max_element() / 4).clamp(256, 512)
    }
}
