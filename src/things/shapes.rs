//! The things' shapes. Each is built round its own origin, with the waterline at z = 0 and its front towards +x.

use crate::constants::{MATERIAL_BOARDS, MATERIAL_LID, MATERIAL_PLANKS, MATERIAL_STAFF};
use crate::mesh::{Mesh, Paint, Place};
use glam::{Vec2, Vec3};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Buoy,
    Boat,
    DepthPole,
}

/// A shape's mesh, and what is measured of it.
pub struct Form {
    pub mesh: Mesh,
    pub low: Vec3,
    pub high: Vec3,
}

impl Shape {
    pub const ALL: [Self; 3] = [Self::Buoy, Self::Boat, Self::DepthPole];

    pub fn form(self) -> &'static Form {
        static FORMS: LazyLock<[Form; Shape::ALL.len()]> = LazyLock::new(|| Shape::ALL.map(Shape::build));
        &FORMS[self as usize]
    }

    fn build(self) -> Form {
        let mut mesh = Mesh::default();
        match self {
            Self::Buoy => buoy(&mut mesh),
            Self::Boat => boat(&mut mesh),
            Self::DepthPole => depth_pole(&mut mesh),
        }
        let points = || mesh.vertices.iter().map(|vertex| vertex.place.point);
        Form { low: points().fold(Vec3::MAX, Vec3::min), high: points().fold(Vec3::MIN, Vec3::max), mesh }
    }
}

fn at(x_m: f32, y_m: f32, z_m: f32) -> Place {
    Place::fixed(Vec3::new(x_m, y_m, z_m))
}

fn buoy(mesh: &mut Mesh) {
    let mut turn = |profile: &[(f32, f32)], colour: u32| {
        let rings: Vec<_> = profile.iter().map(|(z_m, radius_m)| (at(0.0, 0.0, *z_m), *radius_m)).collect();
        mesh.tube(&rings, 14, Paint::plain(colour));
    };
    turn(&[(-0.62, 0.0), (-0.55, 0.1), (-0.3, 0.3), (-0.1, 0.38), (0.1, 0.39), (0.2, 0.34), (0.27, 0.2)], 0xa2432b);
    turn(&[(0.27, 0.2), (0.48, 0.155)], 0xa2432b);
    turn(&[(0.48, 0.155), (0.68, 0.115)], 0xc8c4ba);
    turn(&[(0.68, 0.115), (0.9, 0.07), (0.92, 0.0)], 0xa2432b);
    turn(&[(0.9, 0.04), (1.02, 0.05), (1.06, 0.0)], 0x4a4a48);
}

fn boat(mesh: &mut Mesh) {
    const HALF_SIZE_M: Vec2 = Vec2::new(2.1, 0.68);
    const STATIONS: u32 = 13;
    // Across the hull from keel to gunwale: shares of the beam and of the height.
    const RIB: [(f32, f32); 5] = [(0.0, 0.0), (0.5, 0.07), (0.8, 0.3), (0.94, 0.65), (1.0, 1.0)];
    let hull = |station: u32, (out, up): (f32, f32), side: f32| {
        let along = 2.0 * station as f32 / (STATIONS - 1) as f32 - 1.0;
        let beam = if along > 0.0 { 1.0 - along.powf(2.4) } else { 1.0 - 0.3 * along * along };
        let (keel_m, sheer_m) = (-0.22 + 0.1 * along.powi(4), 0.34 + 0.09 * along + 0.13 * along * along);
        let x_m = along * HALF_SIZE_M.x * (0.9 + 0.1 * up);
        at(x_m, side * out * beam * HALF_SIZE_M.y, keel_m + up * (sheer_m - keel_m))
    };
    let (outside, inside) = (Paint::new(0xb2b0a6, MATERIAL_PLANKS), Paint::new(0x6c5e4e, MATERIAL_BOARDS));
    for side in [-1.0, 1.0] {
        for (paint, facing) in [(outside, 1.0), (inside.shaded(0.75), -1.0)] {
            let first = mesh.vertices.len() as u32;
            for station in 0..STATIONS {
                for rib in RIB {
                    let place = hull(station, rib, side);
                    let normal =
                        Vec3::new(0.12 * place.point.x.max(0.0).powi(3), side * rib.0, rib.1 - 1.1).normalize();
                    mesh.vertex(place, facing * normal, paint, Vec2::new(place.point.x, 0.7 * rib.1));
                }
            }
            mesh.grid(first, STATIONS, RIB.len() as u32, 1);
            for pair in RIB.windows(2) {
                let transom =
                    [hull(0, pair[0], 0.0), hull(0, pair[0], side), hull(0, pair[1], side), hull(0, pair[1], 0.0)];
                mesh.flat(&transom, -facing * Vec3::X, paint);
            }
        }
        let gunwale: Vec<_> = (0..STATIONS).map(|station| (hull(station, (1.0, 1.0), side), 0.04)).collect();
        mesh.tube(&gunwale, 5, Paint::plain(0x3d5568));
        let oar = [(at(-1.5, 0.3 * side, 0.32), 0.045), (at(1.0, 0.14 * side, 0.33), 0.022)];
        mesh.tube(&oar, 5, Paint { colour: 0x94826a, ..inside });
    }
    for station in [1, 5, 9] {
        let [port, starboard] = [1.0, -1.0].map(|side| hull(station, (0.86, 0.78), side));
        mesh.bar(port, starboard, Vec3::X * 0.14, Vec3::Z * 0.018, inside);
    }
    // It comes last, so that the inside is drawn before the lid's depth can hide it.
    for station in 1..STATIONS {
        let corners = [(station - 1, 1.0), (station - 1, -1.0), (station, -1.0), (station, 1.0)];
        mesh.flat(
            &corners.map(|(station, side)| hull(station, (1.0, 1.0), side)),
            Vec3::Z,
            Paint::new(0, MATERIAL_LID),
        );
    }
}

/// A staff marked in red and white. It leans: refraction only shortens an upright pole, but it bends a leaning one.
fn depth_pole(mesh: &mut Mesh) {
    const AXIS: Vec3 = Vec3::new(0.1, 0.3, 1.0);
    /// Deeper than this, it is lost in the water.
    const FOOT_M: f32 = -3.0;
    // Refraction bends it, so it needs joints.
    let rings = [FOOT_M, 0.5 * FOOT_M, -0.6, 0.0, 0.6, 1.5].map(|z_m| (Place::fixed(AXIS * z_m), 0.045));
    mesh.tube(&rings, 8, Paint::new(0xc4c1b6, MATERIAL_STAFF));
    let top = rings[rings.len() - 1];
    mesh.tube(&[top, (top.0 + AXIS * 0.03, 0.0)], 8, Paint::plain(0xc4c1b6));
    for vertex in &mut mesh.vertices {
        vertex.pattern[0] += FOOT_M * AXIS.length();
    }
}
