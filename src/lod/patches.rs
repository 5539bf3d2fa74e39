//! The water's mesh: a quadtree of square patches. Near patches are grids whose odd vertices slide
//! onto the next coarser grid with distance (Strugar 2009), so nothing cracks or pops. Flat patches
//! are two triangles. `shaders/water/mesh.wesl` places the vertices.

use super::{CELLS, Zone, Zones};
use crate::camera::{Camera, Frustum};
use crate::river::{Course, END_M};
use bytemuck::{Pod, Zeroable};
use glam::{DVec2, DVec3, Vec2, Vec3};
use std::f64::consts::PI;

/// The mesh runs this far into the banks, so that its edge is never seen.
const OVERLAP_M: f64 = 0.4;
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
    /// Whether flat zones are gridded too.
    pub is_even: bool,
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
    pub fn even(eye: DVec3, cell_m: f64) -> Self {
        Self { is_even: true, ..Self::graded(eye, cell_m, f64::from(f32::MAX)) }
    }

    fn graded(eye: DVec3, finest_m: f64, density: f64) -> Self {
        Self { eye, finest_m, density, plateau_m: finest_m, far_density: density, is_even: false }
    }

    pub fn wanted_cell_m(&self, distance_m: f64) -> f64 {
        (distance_m / self.density).min(self.plateau_m).max(distance_m / self.far_density).max(self.finest_m)
    }

    /// Where vertex (`column`, `row`) of a gridded patch lies.
    pub fn vertex(&self, patch: &Patch, column: u32, row: u32) -> DVec2 {
        let cell_m = f64::from(patch.size_m) / f64::from(CELLS);
        let on_grid = patch.corner.as_dvec2() + cell_m * DVec2::new(column.into(), row.into());
        let slide = (2.0 * self.wanted_cell_m(self.eye.distance(on_grid.extend(0.0))) / cell_m - 3.0).clamp(0.0, 1.0);
        patch.confine(on_grid - slide * cell_m * DVec2::new((column % 2).into(), (row % 2).into()))
    }
}

fn power_of_two_below(value: f64) -> f64 {
    f64::from_bits(value.to_bits() & 0x7ff0_0000_0000_0000)
}

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Patch {
    pub corner: Vec2,
    pub size_m: f32,
    /// Vertices are kept between these values of y, which hold the river here.
    pub y_bounds_m: Vec2,
}

impl Patch {
    pub fn confine(&self, point: DVec2) -> DVec2 {
        point.with_y(point.y.clamp(self.y_bounds_m.x.into(), self.y_bounds_m.y.into()))
    }
}

/// The patches in view, farthest from the camera first.
#[derive(Clone, Debug)]
pub struct Patches {
    pub grading: Grading,
    pub list: Vec<(Zone, Patch)>,
}

impl Patches {
    /// `swell_m` bounds the waves' height.
    pub fn select(grading: Grading, zones: &Zones, course: Course, camera: &Camera, swell_m: f64) -> Self {
        let frustum = Frustum::new(camera.clip_from_world());
        let mut patches = Self { grading, list: Vec::with_capacity(256) };
        let mut size_m = f64::from(CELLS) * grading.finest_m;
        while size_m < END_M {
            size_m *= 2.0;
        }
        let mut pending = vec![(DVec2::splat(-size_m), 2.0 * size_m)];
        while let Some((corner, size_m)) = pending.pop() {
            let [south_m, north_m] = course.y_bounds(corner.x, corner.x + size_m);
            let y_bounds_m = DVec2::new(south_m - OVERLAP_M, north_m + OVERLAP_M);
            let low = corner.max(DVec2::new(-END_M, y_bounds_m.x));
            let high = (corner + size_m).min(DVec2::new(END_M, y_bounds_m.y));
            let lifted = |point: DVec2, z_m: f64| Vec3::new(point.x as f32, point.y as f32, z_m as f32);
            if low.x >= high.x || low.y >= high.y || !frustum.touches(lifted(low, -swell_m), lifted(high, swell_m)) {
                continue;
            }

            let gap_m = zones.centre.distance(zones.centre.max(corner).min(corner + size_m));
            let zone = zones.at_distance(gap_m);
            let distance_m = (gap_m * gap_m + grading.eye.z * grading.eye.z).sqrt();
            let is_too_large = if patches.is_gridded(zone) {
                size_m > f64::from(CELLS) * grading.wanted_cell_m(distance_m)
            } else {
                // Flat patches split to follow the bends, and to keep a zone's model inside the zone.
                size_m > 2.0
                    && size_m > distance_m * if zones.at_distance(gap_m + 1.5 * size_m) == zone { 0.3 } else { 0.1 }
            };
            if is_too_large {
                let half_m = 0.5 * size_m;
                let nearest =
                    u32::from(camera.eye.x > corner.x + half_m) + 2 * u32::from(camera.eye.y > corner.y + half_m);
                for quarter in (0..4).map(|order| order ^ nearest) {
                    pending.push((corner + half_m * DVec2::new((quarter % 2).into(), (quarter / 2).into()), half_m));
                }
            } else {
                let patch = Patch { corner: corner.as_vec2(), size_m: size_m as f32, y_bounds_m: y_bounds_m.as_vec2() };
                patches.list.push((zone, patch));
            }
        }
        patches
    }

    pub fn of(&self, zone: Zone) -> impl Iterator<Item = &Patch> {
        self.list.iter().filter(move |(its, _)| *its == zone).map(|(_, patch)| patch)
    }

    pub fn is_gridded(&self, zone: Zone) -> bool {
        zone == Zone::Near || self.grading.is_even
    }

    pub fn triangles(&self) -> [u32; 3] {
        Zone::ALL.map(|zone| self.of(zone).count() as u32 * if self.is_gridded(zone) { 2 * CELLS * CELLS } else { 2 })
    }
}
