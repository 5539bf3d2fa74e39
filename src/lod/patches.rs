//! The water's mesh: a quadtree of square patches. Near patches are grids whose odd vertices slide
//! onto the next coarser grid with distance (Strugar 2009), so nothing cracks or pops. Flat patches
//! are two triangles. `shaders/water/mesh.wesl` places the vertices.

use super::grading::Grading;
use super::grid::CELLS;
use super::zones::{Zone, Zones};
use crate::camera::{Camera, Frustum};
use crate::channel::Channel;
use crate::math::Rect;
use bytemuck::{Pod, Zeroable};
use glam::{DVec2, Vec2, Vec3};

/// The mesh runs this far into the banks, so that its edge is never seen.
const OVERLAP_M: f64 = 0.4;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Patch {
    pub corner: Vec2,
    pub size_m: f32,
    /// Vertices are kept within these bounds, which hold its water.
    pub low: Vec2,
    pub high: Vec2,
}

impl Patch {
    fn square(&self) -> Rect {
        Rect { low: self.corner.as_dvec2(), high: (self.corner + self.size_m).as_dvec2() }
    }

    pub fn bounds(&self) -> Rect {
        Rect { low: self.low.as_dvec2(), high: self.high.as_dvec2() }
    }

    /// Where vertex (`column`, `row`) of a gridded patch lies. The twin of `grid_vertex` in the shaders.
    pub fn grid_vertex(&self, grading: &Grading, column: u32, row: u32) -> DVec2 {
        let cell_m = f64::from(self.size_m) / f64::from(CELLS);
        let on_grid = self.corner.as_dvec2() + cell_m * DVec2::new(column.into(), row.into());
        let wanted_m = grading.wanted_cell_m(grading.eye.distance(on_grid.extend(0.0)));
        let slide = (2.0 * wanted_m / cell_m - 3.0).clamp(0.0, 1.0);
        self.bounds().confine(on_grid - slide * cell_m * DVec2::new((column % 2).into(), (row % 2).into()))
    }
}

/// The patches in view, nearest to the camera first.
#[derive(Clone, Debug)]
pub struct Patches {
    pub grading: Grading,
    pub list: Vec<(Zone, Patch)>,
    /// By zone.
    pub triangles: [u32; 3],
}

impl Patches {
    pub fn none(grading: Grading) -> Self {
        Self { grading, list: Vec::new(), triangles: [0; 3] }
    }

    /// No crest or trough passes `crest_m`.
    pub fn select(grading: Grading, zones: &Zones, channel: &Channel, camera: &Camera, crest_m: f64) -> Self {
        let frustum = Frustum::new(camera.clip_from_world());
        let lifted = |point: DVec2, z_m: f64| Vec3::new(point.x as f32, point.y as f32, z_m as f32);
        let is_seen =
            |rect: Rect| !rect.is_empty() && frustum.touches(lifted(rect.low, -crest_m), lifted(rect.high, crest_m));

        let mut patches = Self::none(grading);
        let all = channel.bounds();
        let mut size_m = f64::from(CELLS) * grading.finest_m;
        while size_m < all.low.abs().max(all.high.abs()).max_element() {
            size_m *= 2.0;
        }
        // Each square comes with bounds on its parent's water, and whether that was all water.
        let mut pending = vec![(DVec2::splat(-size_m), 2.0 * size_m, all, false)];
        while let Some((corner, size_m, outer, is_open)) = pending.pop() {
            let square = Rect { low: corner, high: corner + size_m }.grown(OVERLAP_M);
            if !is_seen(square.overlap(outer)) {
                continue;
            }
            let (water, is_open) = if is_open { (square, true) } else { channel.water_within(square) };
            if water != square && !is_seen(water) {
                continue;
            }

            let gap_m = zones.centre.distance(zones.centre.max(corner).min(corner + size_m));
            let zone = zones.at_distance(gap_m);
            let distance_m = (gap_m * gap_m + grading.eye.z * grading.eye.z).sqrt();
            let is_too_large = if patches.grids(zone, gap_m) {
                size_m > f64::from(CELLS) * grading.wanted_cell_m(distance_m)
            } else {
                // Flat patches split to follow the bends, and to keep a zone's model inside the zone.
                size_m > 2.0
                    && size_m > distance_m * if zones.at_distance(gap_m + 1.5 * size_m) == zone { 0.3 } else { 0.1 }
            };
            if is_too_large {
                let half_m = 0.5 * size_m;
                let farthest =
                    u32::from(camera.eye.x < corner.x + half_m) + 2 * u32::from(camera.eye.y < corner.y + half_m);
                for quarter in (0..4).map(|order| order ^ farthest) {
                    let corner = corner + half_m * DVec2::new((quarter % 2).into(), (quarter / 2).into());
                    pending.push((corner, half_m, water, is_open));
                }
            } else {
                let Rect { low, high } = water.grown(OVERLAP_M);
                let patch =
                    Patch { corner: corner.as_vec2(), size_m: size_m as f32, low: low.as_vec2(), high: high.as_vec2() };
                patches.add(zone, patch, zones);
            }
        }
        patches
    }

    pub fn of(&self, zone: Zone) -> impl Iterator<Item = &Patch> {
        self.list.iter().filter(move |(its, _)| *its == zone).map(|(_, patch)| patch)
    }

    pub fn is_gridded(&self, zone: Zone, patch: &Patch) -> bool {
        let centre = self.grading.eye.truncate();
        self.grids(zone, patch.square().confine(centre).distance(centre))
    }

    /// Whether a square that comes this near is a grid.
    fn grids(&self, zone: Zone, gap_m: f64) -> bool {
        self.grading.even_reach_m.map_or(zone == Zone::Near, |reach_m| gap_m < reach_m)
    }

    fn add(&mut self, zone: Zone, patch: Patch, zones: &Zones) {
        self.list.push((zone, patch));
        match (self.is_gridded(zone, &patch), self.grading.even_reach_m) {
            (false, _) => self.triangles[zone as usize] += 2,
            (true, None) => self.triangles[zone as usize] += 2 * CELLS * CELLS,
            (true, Some(_)) => self.count_cells(zone, &patch, zones),
        }
    }

    /// A coarse even mesh has patches that span zones and banks, so its cells count one by one, if they hold water.
    fn count_cells(&mut self, nearest: Zone, patch: &Patch, zones: &Zones) {
        let (square, cell_m) = (patch.square(), f64::from(patch.size_m) / f64::from(CELLS));
        let water = patch.bounds().overlap(square);
        let [first, end] =
            [((water.low - square.low) / cell_m + 1e-3).floor(), ((water.high - square.low) / cell_m - 1e-3).ceil()];
        let size = (end - first).as_uvec2();
        if square.corners().iter().all(|corner| zones.at(*corner) == nearest) {
            return self.triangles[nearest as usize] += 2 * size.element_product();
        }
        for cell in 0..size.element_product() {
            let middle =
                square.low + cell_m * (first + DVec2::new((cell % size.x).into(), (cell / size.x).into()) + 0.5);
            self.triangles[zones.at(middle) as usize] += 2;
        }
    }
}
