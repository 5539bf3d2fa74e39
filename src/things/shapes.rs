//! The things' shapes. Each is built round its own origin, with the waterline at z = 0 and its front towards +x.

use crate::constants::{MATERIAL_BOARDS, MATERIAL_LID, MATERIAL_PLANKS, MATERIAL_STAFF, MATERIAL_WEATHERED};
use crate::mesh::{Mesh, Paint, Place};
use glam::{Vec2, Vec3};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Buoy,
    Boat,
    DepthPole,
    /// It is placed as the boat is.
    Motor,
    /// One float of a wall, and a post. Both are 1 high, and a post has a radius of 1.
    Wall,
    Post,
    Dipper,
    Stone,
}

/// A shape's mesh, and what is measured of it.
pub struct Form {
    pub mesh: Mesh,
    pub low: Vec3,
    pub high: Vec3,
}

impl Shape {
    pub const ALL: [Self; 8] =
        [Self::Buoy, Self::Boat, Self::DepthPole, Self::Motor, Self::Wall, Self::Post, Self::Dipper, Self::Stone];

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
            Self::Motor => motor(&mut mesh),
            Self::Wall => wall(&mut mesh),
            Self::Post => post(&mut mesh),
            Self::Dipper => dipper(&mut mesh),
            Self::Stone => stone(&mut mesh),
        }
        let points = || mesh.vertices.iter().map(|vertex| vertex.place.point);
        Form { low: points().fold(Vec3::MAX, Vec3::min), high: points().fold(Vec3::MIN, Vec3::max), mesh }
    }
}

fn at(x_m: f32, y_m: f32, z_m: f32) -> Place {
    Place::fixed(Vec3::new(x_m, y_m, z_m))
}

/// A round part, from heights and radii.
fn lathe(mesh: &mut Mesh, profile: &[(f32, f32)], sides: u32, paint: Paint) {
    let rings: Vec<_> = profile.iter().map(|(z_m, radius_m)| (at(0.0, 0.0, *z_m), *radius_m)).collect();
    mesh.tube(&rings, sides, paint);
}

fn buoy(mesh: &mut Mesh) {
    let mut turn = |profile: &[(f32, f32)], colour: u32| lathe(mesh, profile, 14, Paint::plain(colour));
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

fn motor(mesh: &mut Mesh) {
    let cowl = [(0.42, 0.0), (0.44, 0.13), (0.62, 0.17), (0.76, 0.15), (0.8, 0.0)];
    mesh.tube(&cowl.map(|(z_m, radius_m)| (at(-2.22, 0.0, z_m), radius_m)), 10, Paint::plain(0x2b3138));
    mesh.tube(&[(at(-2.3, 0.0, -0.45), 0.035), (at(-2.22, 0.0, 0.45), 0.06)], 6, Paint::plain(0x4a4f54));
    mesh.tube(&[(at(-2.1, 0.0, 0.56), 0.025), (at(-1.6, 0.12, 0.6), 0.02)], 5, Paint::plain(0x222222));
}

/// A yellow float, 2.4 m long, over a dark skirt that closes the joints between it and its neighbours.
fn wall(mesh: &mut Mesh) {
    // Half widths and heights, from the foot to the top.
    const SIDE: [(f32, f32); 5] = [(0.0, -0.9), (0.17, -0.6), (0.17, 0.72), (0.12, 1.0), (0.0, 1.0)];
    const HALF_LENGTH_M: f32 = 1.16;
    let paint = Paint::new(0xc9962a, MATERIAL_WEATHERED);
    for (side, pair) in [-1.0, 1.0].into_iter().flat_map(|side| SIDE.windows(2).map(move |pair| (side, pair))) {
        let corner = |end: f32, index: usize, out: f32| at(end * HALF_LENGTH_M, out * pair[index].0, pair[index].1);
        let outward = Vec3::new(0.0, side * (pair[1].1 - pair[0].1), pair[0].0 - pair[1].0);
        let face = [corner(-1.0, 0, side), corner(1.0, 0, side), corner(1.0, 1, side), corner(-1.0, 1, side)];
        mesh.face(&face, outward, paint, [Vec2::new(0.0, pair[0].1), Vec2::new(2.4, pair[1].1 + 0.2)]);
        if pair[0].1 < pair[1].1 {
            let end = [corner(side, 0, -1.0), corner(side, 0, 1.0), corner(side, 1, 1.0), corner(side, 1, -1.0)];
            mesh.flat(&end, side * Vec3::X, paint);
        }
    }
    mesh.bar(at(-1.2, 0.0, -0.9), at(1.2, 0.0, -0.9), 0.09 * Vec3::Y, 1.7 * Vec3::Z, Paint::plain(0x2a2c2a));
}

fn post(mesh: &mut Mesh) {
    let paint = Paint::new(0x9a968b, MATERIAL_WEATHERED);
    let first = mesh.vertices.len();
    for profile in
        [&[(-3.0, 1.0), (0.0, 1.0), (0.96, 1.0)][..], &[(0.96, 1.0), (1.0, 0.95)], &[(1.0, 0.95), (1.002, 0.0)]]
    {
        lathe(mesh, profile, 28, paint);
    }
    for vertex in &mut mesh.vertices[first..] {
        let point = vertex.place.point;
        vertex.pattern = [2.0 * point.x + 0.3 * point.z, 2.0 * point.y];
    }
}

/// A ball with a short mast, which rides the waves that it makes.
fn dipper(mesh: &mut Mesh) {
    let ball = [(-0.26, 0.0), (-0.21, 0.17), (-0.08, 0.28), (0.06, 0.3), (0.19, 0.25), (0.29, 0.14), (0.32, 0.03)];
    lathe(mesh, &ball, 14, Paint::plain(0xd9581c));
    lathe(mesh, &[(0.32, 0.025), (0.7, 0.02)], 6, Paint::plain(0x4a4a48));
    lathe(mesh, &[(0.68, 0.0), (0.71, 0.06), (0.78, 0.06), (0.81, 0.0)], 8, Paint::plain(0xd8d4c8));
}

fn stone(mesh: &mut Mesh) {
    let rings = [(-0.11, 0.0, 0.0), (-0.08, 0.01, 0.055), (0.0, 0.0, 0.08), (0.07, -0.015, 0.06), (0.11, 0.0, 0.0)];
    mesh.tube(&rings.map(|(y_m, z_m, radius_m)| (at(0.0, y_m, z_m), radius_m)), 7, Paint::plain(0x6d6860));
}
