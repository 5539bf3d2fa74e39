//! The triangles of the views that show the mesh, and the normal-vector test that picks among them.

use crate::camera::{Camera, Frustum};
use crate::channel::Channel;
use crate::constants::MATERIAL_LID;
use crate::land::Landscape;
use crate::lod::{CELLS, Patches, Selection, Zone, Zones, grid_indices};
use crate::mesh::{Mesh, face_normal};
use crate::revision::Revised;
use crate::settings::View;
use crate::things::Thing;
use crate::waves::Surface;
use bytemuck::{Pod, Zeroable};
use glam::{DVec2, Vec3};

/// Land faces smaller than this many pixels leave no hole that shows.
const LEAST_LAND_PIXELS: f32 = 0.25;
/// The edges of a land face are inked in full from this size, and less below it, or they would blacken the picture.
const CLEAR_LAND_PIXELS: f32 = 56.0;
/// They also fade with distance, to half by here, so that near things stand out.
const HAZE_M: f32 = 600.0;
/// The land is taken at the level of detail of a picture this many times smaller.
const LAND_COARSENING: u32 = 6;

const WATER_INK: [Vec3; 3] = [Vec3::new(0.72, 0.43, 0.0), Vec3::new(0.0, 0.45, 0.7), Vec3::new(0.66, 0.3, 0.52)];
const LAND_INK: Vec3 = Vec3::new(0.3, 0.33, 0.3);
const THING_INK: Vec3 = Vec3::new(0.1, 0.1, 0.12);

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Corner {
    pub point: Vec3,
    /// The face's sRGB colour, and how strongly its edges are inked.
    pub colour: [u8; 4],
}

#[derive(Default)]
pub struct Faces {
    /// Three for each face that is drawn.
    pub corners: Vec<Corner>,
    pub in_sight: u32,
    pub turned_away: u32,
}

pub struct FaceView {
    /// They stay the same while the camera rests.
    pub land: Revised<Faces>,
    /// The water, and the things in it.
    pub moving: Faces,
}

pub struct Picker {
    camera: Camera,
    view: View,
    /// Of the picture.
    rows: u32,
    frustum: Frustum,
    eye: Vec3,
    faces: Faces,
}

impl Picker {
    pub fn new(camera: Camera, view: View, rows: u32) -> Self {
        let (frustum, eye) = (Frustum::new(camera.clip_from_world()), camera.eye.as_vec3());
        Self { camera, view, rows, frustum, eye, faces: Faces::default() }
    }

    pub fn land(mut self, land: &Landscape, channel: &Channel) -> Faces {
        let selection = Selection::new(land, channel, &self.camera, self.rows / LAND_COARSENING + 1);
        for range in selection.indices.iter().rev() {
            for face in land.mesh.indices[range.start as usize..range.end as usize].chunks_exact(3) {
                let at =
                    |corner: usize| land.mesh.vertices[face[corner] as usize].place.widened(channel.widening_m as f32);
                let points = [at(0), at(1), at(2)];
                // The sheet under the land is there for the mirror alone.
                if points.iter().any(|point| point.z != 0.0) {
                    self.add(points, LAND_INK, true);
                }
            }
        }
        self.faces
    }

    pub fn moving(mut self, things: &[Thing], patches: &Patches, surface: &Surface, zones: &Zones) -> Faces {
        for thing in things {
            let Mesh { vertices, indices } = &thing.shape.form().mesh;
            for face in
                indices.chunks_exact(3).filter(|face| u32::from(vertices[face[0] as usize].paint[3]) != MATERIAL_LID)
            {
                let at = |corner: usize| {
                    thing.world_from_thing.transform_point3(vertices[face[corner] as usize].place.point)
                };
                self.add([at(0), at(1), at(2)], THING_INK, false);
            }
        }
        for zone in Zone::ALL {
            self.add_water(zone, patches, surface, zones);
        }
        self.faces
    }

    fn add(&mut self, points: [Vec3; 3], ink: Vec3, is_land: bool) {
        let (camera, view, rows, [a, b, c]) = (&self.camera, self.view, self.rows, points);
        let (normal, to_eye) = (face_normal(points), self.eye - a);
        let (doubled_area, distance_m) = (normal.length(), to_eye.length());
        let pixels = 0.5 * doubled_area / camera.pixel_size_m(distance_m, rows).powi(2);
        let least_pixels = if is_land { LEAST_LAND_PIXELS } else { 0.0 };
        if pixels <= least_pixels || !self.frustum.touches(a.min(b).min(c), a.max(b).max(c)) {
            return;
        }
        let normal = normal / doubled_area;
        let facing = normal.dot(if camera.is_orthographic { -camera.forward().as_vec3() } else { to_eye / distance_m });
        self.faces.in_sight += 1;
        self.faces.turned_away += u32::from(facing <= 0.0);
        if facing > 0.0 || view == View::Wireframe {
            let colour = match view {
                View::Shaded => (0.45 + 0.6 * ink) * (0.06 + 0.94 * facing).sqrt(),
                View::Normals => 0.5 + 0.5 * normal,
                _ => ink,
            };
            // Edges that crowd together are drawn lighter.
            let clarity = if is_land {
                (pixels / CLEAR_LAND_PIXELS).min(1.0).sqrt() / (1.0 + (distance_m / HAZE_M).min(2.0))
            } else {
                1.0
            };
            let strength = clarity * (0.12 + 0.09 * (pixels * facing.abs()).sqrt()).min(1.0);
            let colour = [colour.x, colour.y, colour.z, strength].map(|channel| (255.0 * channel) as u8);
            self.faces.corners.extend_from_slice(&[
                Corner { point: a, colour },
                Corner { point: b, colour },
                Corner { point: c, colour },
            ]);
        }
    }

    fn add_water(&mut self, zone: Zone, patches: &Patches, surface: &Surface, zones: &Zones) {
        let mut heights = Heights(vec![(DVec2::NAN, 0.0); 1 << Heights::SLOT_BITS]);
        let [flat, grid] = [1, CELLS].map(|cells| (cells, grid_indices(cells, 0)));
        for patch in patches.of(zone) {
            let &(cells, ref indices) = if patches.is_gridded(zone, patch) { &grid } else { &flat };
            let vertex = |index: u32| {
                let (column, row) = (index % (cells + 1), index / (cells + 1));
                let corner = patch.corner.as_dvec2() + f64::from(patch.size_m) * DVec2::new(column.into(), row.into());
                let point = if cells == 1 {
                    patch.bounds().confine(corner)
                } else {
                    patch.grid_vertex(&patches.grading, column, row)
                };
                let share = if cells == 1 { 0.0 } else { zones.height_share(point, surface) };
                let height_m = if share > 0.0 { share * heights.elevation_m(surface, point) } else { 0.0 };
                (point.extend(height_m).as_vec3(), zones.at(point))
            };
            let vertices: Vec<_> = (0..(cells + 1) * (cells + 1)).map(vertex).collect();
            for face in indices.chunks_exact(3) {
                let at = |corner: usize| vertices[usize::from(face[corner])];
                self.add([at(0).0, at(1).0, at(2).0], WATER_INK[at(0).1 as usize], false);
            }
        }
    }
}

/// The surface at the latest points asked for. Patches share their edges, and their vertices slide onto each other.
struct Heights(Vec<(DVec2, f64)>);

impl Heights {
    const SLOT_BITS: u32 = 11;

    fn elevation_m(&mut self, surface: &Surface, point: DVec2) -> f64 {
        let bits = (point.x as f32).to_bits() ^ (point.y as f32).to_bits().rotate_left(16);
        let slot = &mut self.0[(bits.wrapping_mul(0x9e37_79b9) >> (32 - Self::SLOT_BITS)) as usize];
        if slot.0 != point {
            *slot = (point, surface.elevation_m(point));
        }
        slot.1
    }
}
