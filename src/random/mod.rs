//! Seeded numbers and evenly spread ones.

mod seeded;

use crate::constants::BLUE_NOISE_SIDE;
pub use seeded::Random;

/// The digits of `index` in `base`, mirrored about the radix point (Halton 1960).
pub fn halton(mut index: u32, base: u32) -> f64 {
    let (mut sum, mut place) = (0.0, 1.0);
    while index > 0 {
        place /= f64::from(base);
        sum += place * f64::from(index % base);
        index /= base;
    }
    sum
}

/// A square of bytes that tiles, in which each range of values is spread evenly. The build makes it.
pub static BLUE_NOISE: &[u8; BLUE_NOISE_SIDE.pow(2) as usize] = include_bytes!(concat!(env!("OUT_DIR"), "/blue_noise"));
