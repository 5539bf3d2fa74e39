//! How fine the water's mesh is at each distance from the eye.

use glam::DVec3;
use std::f64::consts::PI;

/// Below this many cells from the eye, neighbours two levels apart could meet.
const LEAST_DENSITY: f64 = 24.0;
const MOST_TRIANGLES: f64 = 2e6;

/// The size of cell that is wanted at each distance from the eye.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grading {
    pub eye: DVec3,
    /// The smallest cell. All others are this times a power of two.
    pub finest_m: f64,
    /// A cell is this many times smaller than its distance, or up to twice that.
    pub density: f64,
    /// Cells stop growing at this size until `far_density` takes over.
    pub plateau_m: f64,
    pub far_density: f64,
    /// For an even mesh, which grids the flat zones too: how far from the eye it goes.
    pub even_reach_m: Option<f64>,
}

impl Grading {
    /// Fine enough for the main wave out to `reach_m`, where its height fades. `height_px` is how
    /// tall that wave can look.
    pub fn for_wave(eye: DVec3, wavelength_m: f64, reach_m: f64, height_px: f64) -> Self {
        let density = (3.6 * reach_m.hypot(eye.z) / wavelength_m).clamp(LEAST_DENSITY, 90.0);
        // A GPU shades blocks of pixels, so it shades many twice where triangles are small. With
        // n cells to a wave, their edges miss it by H (π / 2n)²: this keeps that under a pixel.
        let cells = (0.5 * PI * height_px.sqrt()).clamp(4.5, 12.0);
        Self::graded(eye, power_of_two_below(wavelength_m / cells), density)
    }

    /// The same near the eye, and then fine enough for the main wave as far as two million triangles go.
    pub fn extended(self, wavelength_m: f64, river_width_m: f64) -> Self {
        let plateau_m = power_of_two_below(wavelength_m / 4.0).max(self.finest_m);
        // The coarser levels beyond add half as much again, and the river may run both ways.
        let reach_m = MOST_TRIANGLES / 6.0 * plateau_m * plateau_m / (river_width_m + 16.0 * plateau_m);
        Self { plateau_m, far_density: (0.5 * reach_m / plateau_m).max(self.density), ..self }
    }

    /// Coarse enough to read, with cells of at least `cell_m`.
    pub fn readable(eye: DVec3, cell_m: f64) -> Self {
        Self::graded(eye, 2.0 * power_of_two_below(cell_m), LEAST_DENSITY)
    }

    /// One size of cell all over the near zone, at most `cell_m`.
    pub fn uniform(eye: DVec3, cell_m: f64) -> Self {
        Self::graded(eye, power_of_two_below(cell_m), f64::from(f32::MAX))
    }

    /// One size of cell in every zone.
    pub fn even(eye: DVec3, cell_m: f64, reach_m: f64) -> Self {
        Self { even_reach_m: Some(reach_m), ..Self::graded(eye, cell_m, f64::from(f32::MAX)) }
    }

    fn graded(eye: DVec3, finest_m: f64, density: f64) -> Self {
        Self { eye, finest_m, density, plateau_m: finest_m, far_density: density, even_reach_m: None }
    }

    /// The twin of `wanted_cell_m` in the shaders.
    pub fn wanted_cell_m(&self, distance_m: f64) -> f64 {
        (distance_m / self.density).min(self.plateau_m).max(distance_m / self.far_density).max(self.finest_m)
    }
}

fn power_of_two_below(value: f64) -> f64 {
    f64::from_bits(value.to_bits() & 0x7ff0_0000_0000_0000)
}
