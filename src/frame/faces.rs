//! The triangles of the views that show the mesh, and the normal-vector test that picks among them.

use super::Frame;
use crate::camera::Frustum;
use crate::land::{Landscape, Mesh, position};
use crate::lod::{CELLS, Zone};
use crate::settings::View;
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
    pub of_land: u32,
}

/// The normal of a face whose corners run counter-clockwise seen from outside, at twice the face's area.
pub fn face_normal([p0, p1, p2]: [Vec3; 3]) -> Vec3 {
    (p1 - p0).cross(p2 - p0)
}

/// `props` holds the buoy and the boat, at these ranges of its indices.
pub fn faces(frame: &Frame, land: &Landscape, props: &Mesh, floats: &[Range<u32>]) -> Faces {
    let camera = &frame.camera;
    let (frustum, eye, back) =
        (Frustum::new(camera.clip_from_world()), camera.eye.as_vec3(), -camera.forward().as_vec3());
    let mut faces = Faces::default();
    let mut add = |points: [Vec3; 3], ink: Vec3, least_pixels: f32| {
        let [a, b, c] = points;
        let (normal, offset) = (face_normal(points), eye - (a + b + c) / 3.0);
        let pixel_m = camera.pixel_size_m(offset.length(), frame.size.y);
        let pixels = 0.5 * normal.length() / (pixel_m * pixel_m);
        if pixels <= least_pixels || !frustum.touches(a.min(b).min(c), a.max(b).max(c)) {
            return;
        }
        let normal = normal.normalize();
        let facing = normal.dot(if camera.is_orthographic { back } else { offset.normalize() });
        faces.in_sight += 1;
        faces.of_land += u32::from(ink == LAND_INK);
        faces.turned_away += u32::from(facing <= 0.0);
        if facing > 0.0 || frame.view == View::Wireframe {
            let colour = match frame.view {
                View::Shaded => (0.45 + 0.6 * ink) * (0.06 + 0.94 * facing).sqrt(),
                View::Normals => 0.5 + 0.5 * normal,
                _ => ink,
            };
            // Edges that crowd together are drawn lighter.
            let strength = (0.12 + 0.09 * (pixels * facing.abs()).sqrt()).min(1.0);
            let colour = (colour.extend(strength) * 255.0).to_array().map(|channel| channel as u8);
            faces.corners.extend(points.map(|point| Corner { point, colour }));
        }
    };

    let half_width_m = frame.still.world.half_width_m;
    let mut add_mesh = |mesh: &Mesh, range: &Range<u32>, pose: Mat4, ink: Vec3, least_pixels: f32| {
        for face in mesh.indices[range.start as usize..range.end as usize].chunks_exact(3) {
            let vertex = |corner: usize| mesh.vertices[face[corner] as usize];
            // The sheet under the land is there for the mirror alone.
            if vertex(0).place[2] != 0.0 || vertex(0).normal[2] > -127 {
                let points =
                    [0, 1, 2].map(|corner| pose.transform_point3(position(vertex(corner).place.into(), half_width_m)));
                add(points, ink, least_pixels);
            }
        }
    };
    for range in land.select(camera, frame.size.y / LAND_COARSENING + 1, half_width_m).indices.iter().rev() {
        add_mesh(&land.mesh, range, Mat4::IDENTITY, LAND_INK, LEAST_LAND_PIXELS);
    }
    for (range, pose) in floats.iter().zip(frame.water.world_from_prop).filter(|_| frame.has_floats) {
        add_mesh(props, range, pose, FLOAT_INK, 0.0);
    }
    water_faces(frame, &mut |points, zone| add(points, WATER_INK[zone as usize], 0.0));
    faces
}

fn water_faces(frame: &Frame, add: &mut dyn FnMut([Vec3; 3], Zone)) {
    let Frame { patches, surface, zones, .. } = frame;
    for zone in Zone::ALL {
        let cells = if patches.is_gridded(zone) { CELLS } else { 1 };
        for patch in &patches.by_zone[zone as usize] {
            let vertex = |index: u32| {
                let (column, row) = (index % (cells + 1), index / (cells + 1));
                let corner = patch.corner.as_dvec2() + f64::from(patch.size_m) * DVec2::new(column.into(), row.into());
                let point = if cells == 1 { patch.confine(corner) } else { patches.grading.vertex(patch, column, row) };
                let share = zones.height_share(point, surface.model);
                point.extend(if share > 0.0 { share * surface.elevation_m(point) } else { 0.0 }).as_vec3()
            };
            let points: Vec<Vec3> = (0..(cells + 1) * (cells + 1)).map(vertex).collect();
            for face in crate::lod::grid_indices(cells, 0).chunks_exact(3) {
                let face = [0, 1, 2].map(|corner| points[usize::from(face[corner])]);
                add(face, zones.at(face[0].truncate().as_dvec2()));
            }
        }
    }
}
