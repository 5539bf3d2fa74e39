//! Vertices, and a builder that makes shapes of them.

use crate::uniforms::MATERIAL_PAINT;
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};
use std::f32::consts::TAU;

/// Normals are worked out for a river of this half width; they hardly depend on it.
const NOMINAL_HALF_WIDTH_M: f32 = 30.0;

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Vertex {
    /// A position and its spread, as [`super::layout::place`] gives them.
    pub place: [f32; 4],
    /// The last byte is how much of the sky is open to the point.
    pub normal: [i8; 4],
    /// sRGB, then the material.
    pub paint: [u8; 4],
    /// What these mean depends on the material.
    pub pattern: [f32; 2],
}

/// A clump of leaves or stalks, drawn as a square that turns to face the eye. It fills two texels.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Sprite {
    pub place: [f32; 4],
    /// The normal of the crown here, and how much of the sky is open to it.
    pub normal: [i8; 4],
    /// sRGB, then the tile of the foliage atlas.
    pub paint: [u8; 4],
    pub half_size_mm: u16,
    pub roll_mrad: i16,
    /// It shrinks to nothing as a pixel grows to this size.
    pub vanishes_at_m: f32,
}

/// A colour as 0xRRGGBB, a material, and the share of the sky that lights it.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    pub colour: u32,
    pub material: u32,
    pub openness: f32,
}

impl Paint {
    pub const fn new(colour: u32, material: u32) -> Self {
        Self { colour, material, openness: 1.0 }
    }

    pub const fn plain(colour: u32) -> Self {
        Self::new(colour, MATERIAL_PAINT)
    }

    pub const fn shaded(self, openness: f32) -> Self {
        Self { openness, ..self }
    }

    /// Scales red, green and blue.
    pub fn tinted(self, by: Vec3) -> Self {
        let channel =
            |shift: u32, factor: f32| ((((self.colour >> shift) & 255) as f32 * factor) as u32).min(255) << shift;
        Self { colour: channel(16, by.x) | channel(8, by.y) | channel(0, by.z), ..self }
    }

    pub fn bytes(self) -> [u8; 4] {
        (self.colour << 8 | self.material).to_be_bytes()
    }

    pub fn normal_bytes(self, normal: Vec3) -> [i8; 4] {
        // Straight to i8, wasm would clamp what is already in range.
        let byte = |share: f32| (127.0 * share) as i32 as i8;
        [byte(normal.x), byte(normal.y), byte(normal.z), byte(self.openness)]
    }
}

/// Where a place is when the river has this half width.
pub fn position(place: Vec4, half_width_m: f32) -> Vec3 {
    Vec3::new(place.x, place.y + place.w * half_width_m, place.z)
}

fn nominal(place: Vec4) -> Vec3 {
    position(place, NOMINAL_HALF_WIDTH_M)
}

/// Triangles, counter-clockwise seen from outside.
#[derive(Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

impl Mesh {
    pub fn vertex(&mut self, place: Vec4, normal: Vec3, paint: Paint, pattern: Vec2) -> u32 {
        let normal = paint.normal_bytes(normal);
        self.vertices.push(Vertex { place: place.into(), normal, paint: paint.bytes(), pattern: pattern.into() });
        self.vertices.len() as u32 - 1
    }

    /// Joins four vertices, wound so that the face agrees with the first one's normal.
    pub fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        let at = |index: u32| nominal(self.vertices[index as usize].place.into());
        let [x, y, z, _] = self.vertices[a as usize].normal;
        let agrees = (at(c) - at(a)).cross(at(d) - at(b)).dot(Vec3::new(x.into(), y.into(), z.into())) >= 0.0;
        self.indices.extend_from_slice(&if agrees { [a, b, c, a, c, d] } else { [a, c, b, a, d, c] });
    }

    /// Joins `columns` runs of `rows` vertices each, which start at `first`, using every `stride`-th run.
    pub fn grid(&mut self, first: u32, columns: u32, rows: u32, stride: u32) {
        for column in (0..columns - 1).step_by(stride as usize) {
            let (here, next) = (first + column * rows, first + (column + stride).min(columns - 1) * rows);
            for row in 0..rows - 1 {
                self.quad([here + row, next + row, next + row + 1, here + row + 1]);
            }
        }
    }

    /// A flat face of three or four corners, on the side that `outward` points to. The pattern runs
    /// from `pattern[0]` at the first corner to `pattern[1]` at the third.
    pub fn face(&mut self, corners: &[Vec4], outward: Vec3, paint: Paint, [from, to]: [Vec2; 2]) {
        let at = |index: usize| nominal(corners[index]);
        let normal = (at(2) - at(0)).cross(at(corners.len() - 1) - at(1)).normalize_or_zero();
        let agrees = normal.dot(outward) >= 0.0;
        let apex = if corners.len() == 3 { Vec2::new(0.5 * (from.x + to.x), to.y) } else { to };
        let first = self.vertices.len() as u32;
        for (corner, pattern) in corners.iter().zip([from, from.with_x(to.x), apex, to.with_x(from.x)]) {
            self.vertex(*corner, if agrees { normal } else { -normal }, paint, pattern);
        }
        let order: [u32; 6] = if agrees { [0, 1, 2, 0, 2, 3] } else { [0, 2, 1, 0, 3, 2] };
        for corner in &order[..3 * (corners.len() - 2)] {
            self.indices.push(first + corner);
        }
    }

    pub fn flat(&mut self, corners: &[Vec4], outward: Vec3, paint: Paint) {
        self.face(corners, outward, paint, [Vec2::ZERO; 2]);
    }

    /// A closed bar from `from` to `to`, reaching `across` and `up` to either side of that line.
    pub fn bar(&mut self, from: Vec4, to: Vec4, across: Vec3, up: Vec3, paint: Paint) {
        let ring = [across + up, across - up, -across - up, up - across];
        for side in 0..4 {
            let (a, b) = (ring[side], ring[(side + 1) % 4]);
            let (a4, b4) = (a.extend(0.0), b.extend(0.0));
            self.flat(&[from + a4, from + b4, to + b4, to + a4], a + b, paint);
        }
        for (end, other) in [(from, to), (to, from)] {
            self.flat(&ring.map(|offset| end + offset.extend(0.0)), nominal(end) - nominal(other), paint);
        }
    }

    /// A smooth, open tube through rings of a centre and a radius. Its pattern is the distance along it.
    pub fn tube(&mut self, rings: &[(Vec4, f32)], sides: u32, paint: Paint) {
        let start = nominal(rings[0].0);
        let axis = (nominal(rings[rings.len() - 1].0) - start).normalize();
        let (across, up) = axis.any_orthonormal_pair();
        let first = self.vertices.len() as u32;
        for (index, (centre, radius_m)) in rings.iter().enumerate() {
            let (before, after) = (rings[index.saturating_sub(1)], rings[(index + 1).min(rings.len() - 1)]);
            let rise_m = (nominal(after.0) - nominal(before.0)).dot(axis);
            let pattern = Vec2::new((nominal(*centre) - start).dot(axis), 0.0);
            for side in 0..=sides {
                let turn = Vec2::from_angle(TAU * side as f32 / sides as f32);
                let outward = turn.x * across + turn.y * up;
                let normal = (outward * rise_m + axis * (before.1 - after.1)).normalize_or(outward);
                self.vertex(centre + (outward * radius_m).extend(0.0), normal, paint, pattern);
            }
        }
        self.grid(first, rings.len() as u32, sides + 1, 1);
    }
}
