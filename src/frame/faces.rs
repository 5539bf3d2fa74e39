//! The triangles of the views that show the mesh, and the normal-vector test that picks among them.

use super::Frame;
use crate::camera::Frustum;
use crate::land::{Landscape, Mesh, position};
use crate::lod::{CELLS, Zone, grid_indices};
use crate::settings::View;
use crate::waves::Surface;
use bytemuck::{Pod, Zeroable};
use glam::{DVec2, Mat4, Vec3};
use std::ops::Range;

/// Land faces smaller than this many pixels would only blacken the picture.
const LEAST_LAND_PIXELS: f32 = 56.0;
/// The land is taken at the level of detail of a picture this many times smaller.
const LAND_COARSENING: u32 = 6;

const WATER_INK: [Vec3; 3] = [Vec3::new(0.72, 0.43, 0.0), Vec3::new(0.0, 0.45, 0.7), Vec3::new(0.66, 0.3, 0.52)];
const LAND_INK: Vec3 = Vec3::new(0.3, 0.33, 0.3);
const FLOAT_INK: Vec3 = Vec3::new(0.1, 0.1, 0.12);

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

/// The normal of a face whose corners run counter-clockwise seen from outside, at twice the face's area.
pub fn face_normal([p0, p1, p2]: [Vec3; 3]) -> Vec3 {
    (p1 - p0).cross(p2 - p0)
}

/// The land's faces. They stay the same while the camera rests.
pub fn land_faces(frame: &Frame, land: &Landscape) -> Faces {
    let mut picker = Picker::new(frame);
    let selection = land.select(&frame.camera, frame.size.y / LAND_COARSENING + 1, frame.still.world.half_width_m);
    for range in selection.indices.iter().rev() {
        picker.add_mesh(&land.mesh, range, None);
    }
    picker.faces
}

/// The water, and the buoy and the boat, which are at these ranges of the indices of `props`.
pub fn moving_faces(frame: &Frame, props: &Mesh, floats: &[Range<u32>]) -> Faces {
    let mut picker = Picker::new(frame);
    for (range, pose) in floats.iter().zip(frame.water.world_from_prop).filter(|_| frame.has_floats) {
        picker.add_mesh(props, range, Some(pose));
    }
    for zone in Zone::ALL {
        picker.add_water(zone);
    }
    picker.faces
}

struct Picker<'a> {
    frame: &'a Frame,
    frustum: Frustum,
    eye: Vec3,
    faces: Faces,
}

impl<'a> Picker<'a> {
    fn new(frame: &'a Frame) -> Self {
        let Frame { camera, .. } = frame;
        Self {
            frame,
            frustum: Frustum::new(camera.clip_from_world()),
            eye: camera.eye.as_vec3(),
            faces: Faces::default(),
        }
    }

    fn add(&mut self, points: [Vec3; 3], ink: Vec3, least_pixels: f32) {
        let (Frame { camera, view, size, .. }, [a, b, c]) = (self.frame, points);
        let (normal, to_eye) = (face_normal(points), self.eye - a);
        let (doubled_area, distance_m) = (normal.length(), to_eye.length());
        let pixels = 0.5 * doubled_area / camera.pixel_size_m(distance_m, size.y).powi(2);
        // A long thin face, as on a pole, still reads as a line.
        let is_legible = pixels > least_pixels || (pixels > 0.1 * least_pixels && distance_m < 30.0);
        if !is_legible || !self.frustum.touches(a.min(b).min(c), a.max(b).max(c)) {
            return;
        }
        let normal = normal / doubled_area;
        let facing = normal.dot(if camera.is_orthographic { -camera.forward().as_vec3() } else { to_eye / distance_m });
        self.faces.in_sight += 1;
        self.faces.turned_away += u32::from(facing <= 0.0);
        if facing > 0.0 || *view == View::Wireframe {
            let colour = match view {
                View::Shaded => (0.45 + 0.6 * ink) * (0.06 + 0.94 * facing).sqrt(),
                View::Normals => 0.5 + 0.5 * normal,
                _ => ink,
            };
            // Edges that crowd together are drawn lighter.
            let strength = 0.12 + 0.09 * (pixels * facing.abs()).sqrt();
            let colour = [colour.x, colour.y, colour.z, strength].map(|channel| (255.0 * channel) as u8);
            self.faces.corners.extend_from_slice(&[
                Corner { point: a, colour },
                Corner { point: b, colour },
                Corner { point: c, colour },
            ]);
        }
    }

    /// A float has a pose; the land has none.
    fn add_mesh(&mut self, mesh: &Mesh, range: &Range<u32>, pose: Option<Mat4>) {
        let half_width_m = self.frame.still.world.half_width_m;
        for face in mesh.indices[range.start as usize..range.end as usize].chunks_exact(3) {
            let at = |corner: usize| position(mesh.vertices[face[corner] as usize].place.into(), half_width_m);
            let points = [at(0), at(1), at(2)];
            match pose {
                Some(pose) => self.add(points.map(|point| pose.transform_point3(point)), FLOAT_INK, 0.0),
                // The sheet under the land is there for the mirror alone.
                None if points[0].z == 0.0 && points[1].z == 0.0 && points[2].z == 0.0 => {}
                None => self.add(points, LAND_INK, LEAST_LAND_PIXELS),
            }
        }
    }

    fn add_water(&mut self, zone: Zone) {
        let Frame { patches, surface, zones, .. } = self.frame;
        let cells = if patches.is_gridded(zone) { CELLS } else { 1 };
        let mut heights = Heights(vec![(DVec2::NAN, 0.0); 1 << Heights::SLOT_BITS]);
        let indices = grid_indices(cells, 0);
        for patch in patches.of(zone) {
            let vertex = |index: u32| {
                let (column, row) = (index % (cells + 1), index / (cells + 1));
                let corner = patch.corner.as_dvec2() + f64::from(patch.size_m) * DVec2::new(column.into(), row.into());
                let point = if cells == 1 { patch.confine(corner) } else { patches.grading.vertex(patch, column, row) };
                let share = zones.height_share(point, surface.model);
                let height_m = if share > 0.0 { share * heights.elevation_m(surface, point) } else { 0.0 };
                (point.extend(height_m).as_vec3(), zones.at(point))
            };
            let vertices: Vec<_> = (0..(cells + 1) * (cells + 1)).map(vertex).collect();
            for face in indices.chunks_exact(3) {
                let at = |corner: usize| vertices[usize::from(face[corner])];
                self.add([at(0).0, at(1).0, at(2).0], WATER_INK[at(0).1 as usize], 0.0);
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
