//! Vertices, and a builder that makes shapes of them.

use crate::constants::MATERIAL_PAINT;
use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;
use std::ops::Add;

/// A point of the land. One mesh serves every `river-width`: as the shores move inland by a metre, it moves by
/// `spread`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Place {
    pub point: Vec3,
    spread: [i16; 2],
}

impl Place {
    const UNIT: f32 = i16::MAX as f32;

    /// `spread` is at most a unit long.
    pub fn new(point: Vec3, spread: Vec2) -> Self {
        Self { point, spread: [spread.x, spread.y].map(|share| (Self::UNIT * share) as i16) }
    }

    pub fn fixed(point: Vec3) -> Self {
        Self::new(point, Vec2::ZERO)
    }

    pub fn spread(self) -> Vec2 {
        Vec2::new(self.spread[0].into(), self.spread[1].into()) / Self::UNIT
    }

    /// Where it is in a river that has been widened so. The twin of `widened` in the shaders.
    pub fn widened(self, widening_m: f32) -> Vec3 {
        self.point + (widening_m * self.spread()).extend(0.0)
    }
}

impl Add<Vec3> for Place {
    type Output = Self;

    fn add(self, offset: Vec3) -> Self {
        Self { point: self.point + offset, ..self }
    }
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Vertex {
    pub place: Place,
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
    pub place: Place,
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

/// The normal of a face whose corners run counter-clockwise seen from outside, at twice the face's area.
pub fn face_normal([p0, p1, p2]: [Vec3; 3]) -> Vec3 {
    (p1 - p0).cross(p2 - p0)
}

/// Triangles, counter-clockwise seen from outside.
#[derive(Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

impl Mesh {
    pub fn vertex(&mut self, place: Place, normal: Vec3, paint: Paint, pattern: Vec2) -> u32 {
        let normal = paint.normal_bytes(normal);
        self.vertices.push(Vertex { place, normal, paint: paint.bytes(), pattern: pattern.into() });
        self.vertices.len() as u32 - 1
    }

    /// Joins four vertices, wound so that the face agrees with the first one's normal.
    pub fn quad(&mut self, [a, b, c, d]: [u32; 4]) {
        let at = |index: u32| self.vertices[index as usize].place.point;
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
    pub fn face(&mut self, corners: &[Place], outward: Vec3, paint: Paint, [from, to]: [Vec2; 2]) {
        let at = |index: usize| corners[index].point;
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

    pub fn flat(&mut self, corners: &[Place], outward: Vec3, paint: Paint) {
        self.face(corners, outward, paint, [Vec2::ZERO; 2]);
    }

    /// A closed bar from `from` to `to`, reaching `across` and `up` to either side of that line.
    pub fn bar(&mut self, from: Place, to: Place, across: Vec3, up: Vec3, paint: Paint) {
        let ring = [across + up, across - up, -across - up, up - across];
        for side in 0..4 {
            let (a, b) = (ring[side], ring[(side + 1) % 4]);
            self.flat(&[from + a, from + b, to + b, to + a], a + b, paint);
        }
        for (end, other) in [(from, to), (to, from)] {
            self.flat(&ring.map(|offset| end + offset), end.point - other.point, paint);
        }
    }

    /// A smooth, open tube through rings of a centre and a radius. Its pattern is the distance along it.
    pub fn tube(&mut self, rings: &[(Place, f32)], sides: u32, paint: Paint) {
        let start = rings[0].0.point;
        let axis = (rings[rings.len() - 1].0.point - start).normalize();
        let (across, up) = axis.any_orthonormal_pair();
        let first = self.vertices.len() as u32;
        for (index, (centre, radius_m)) in rings.iter().enumerate() {
            let (before, after) = (rings[index.saturating_sub(1)], rings[(index + 1).min(rings.len() - 1)]);
            let rise_m = (after.0.point - before.0.point).dot(axis);
            let pattern = Vec2::new((centre.point - start).dot(axis), 0.0);
            for side in 0..=sides {
                let turn = Vec2::from_angle(TAU * side as f32 / sides as f32);
                let outward = turn.x * across + turn.y * up;
                let normal = (outward * rise_m + axis * (before.1 - after.1)).normalize_or(outward);
                self.vertex(*centre + outward * radius_m, normal, paint, pattern);
            }
        }
        self.grid(first, rings.len() as u32, sides + 1, 1);
    }
}
