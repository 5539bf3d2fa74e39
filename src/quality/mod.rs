//! How much work a frame may do.

pub mod governor;

use crate::settings::Quality;

pub const DETAIL_LEVELS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Detail {
    /// Canvas pixels per device pixel, along each side.
    pub resolution: f64,
    /// Whether to do without the finest ripples and smoothing over time, with a smaller mirror image.
    pub is_low_quality: bool,
}

impl Detail {
    /// `quality=auto` gives up a little resolution first, which shows least, then effects, then more resolution.
    pub fn new(quality: Quality, auto_level: usize) -> Self {
        const AUTO: [(f64, bool); DETAIL_LEVELS] =
            [(1.0, false), (0.82, false), (0.82, true), (0.66, true), (0.5, true), (0.36, true)];
        let (resolution, is_low_quality) = match quality {
            Quality::High => (1.0, false),
            Quality::Low => (1.0, true),
            Quality::Auto => AUTO[auto_level.min(DETAIL_LEVELS - 1)],
        };
        Self { resolution, is_low_quality }
    }
}
