//! Chunks: the pieces of the landscape that are culled, and given a level of detail, as one.

use crate::mesh::{Mesh, Place, Sprite};
use glam::{Vec2, Vec3};
use std::ops::Range;

/// Sprites vanish at one of these pixel sizes. Kept in this order, those still in sight are a prefix.
pub const SPRITE_TIERS_M: [f32; 6] = [f32::MAX, 1.6, 0.6, 0.26, 0.12, 0.05];

/// Triangles that are drawn while the size of a pixel at the chunk's nearest point is in a range.
pub struct Part {
    pub indices: Range<u32>,
    pub pixel_size_m: Range<f32>,
}

pub struct Chunk {
    /// Whether it holds only low things far inland. From by the river, the first rows of houses and trees hide them.
    pub is_screened: bool,
    /// Bounds on its places' points, and on their spreads.
    points: [Vec3; 2],
    spreads: [Vec2; 2],
    pub parts: Vec<Part>,
    pub first_sprite: u32,
    /// Where each tier's sprites end.
    pub sprite_ends: [u32; SPRITE_TIERS_M.len()],
}

impl Chunk {
    pub fn bounds(&self, widening_m: f32) -> (Vec3, Vec3) {
        let [one, other] = self.spreads.map(|spread| (widening_m * spread).extend(0.0));
        (self.points[0] + one.min(other), self.points[1] + one.max(other))
    }
}

/// A chunk under construction. Shapes go into `mesh`; [`Self::show_at`] says when they are drawn.
#[derive(Default)]
pub struct Draft {
    pub is_screened: bool,
    pub mesh: Mesh,
    parts: Vec<(Range<f32>, Vec<u32>)>,
    sprites: [Vec<Sprite>; SPRITE_TIERS_M.len()],
}

impl Draft {
    /// Draws the shapes made since the last call while a pixel's size is in this range.
    pub fn show_at(&mut self, pixel_size_m: Range<f32>) {
        match self.parts.iter_mut().find(|(sizes, _)| *sizes == pixel_size_m) {
            Some((_, indices)) => indices.append(&mut self.mesh.indices),
            None => self.parts.push((pixel_size_m, std::mem::take(&mut self.mesh.indices))),
        }
    }

    pub fn show_always(&mut self) {
        self.show_at(0.0..f32::MAX);
    }

    /// Adds a sprite that is wanted until a pixel is at least `wanted_until_m` across.
    pub fn sprite(&mut self, sprite: Sprite, wanted_until_m: f32) {
        let tier = SPRITE_TIERS_M.iter().rposition(|tier_m| *tier_m >= wanted_until_m).unwrap_or(0);
        self.sprites[tier].push(Sprite { vanishes_at_m: SPRITE_TIERS_M[tier], ..sprite });
    }

    /// Moves everything into the shared lists.
    pub fn finish(mut self, mesh: &mut Mesh, sprites: &mut Vec<Sprite>) -> Chunk {
        let (mut points, mut spreads) = ([Vec3::MAX, Vec3::MIN], [Vec2::ONE, Vec2::NEG_ONE]);
        let mut hold = |place: Place, reach_m: f32| {
            points = [points[0].min(place.point - reach_m), points[1].max(place.point + reach_m)];
            spreads = [spreads[0].min(place.spread()), spreads[1].max(place.spread())];
        };
        self.mesh.vertices.iter().for_each(|vertex| hold(vertex.place, 0.0));
        self.sprites.iter().flatten().for_each(|sprite| hold(sprite.place, 0.002 * f32::from(sprite.half_size_mm)));

        // WebGL2 has no base vertex, so the offset goes into the indices.
        let base = mesh.vertices.len() as u32;
        mesh.vertices.append(&mut self.mesh.vertices);
        let mut parts = Vec::new();
        for (pixel_size_m, indices) in self.parts {
            let first = mesh.indices.len() as u32;
            mesh.indices.extend(indices.iter().map(|index| base + index));
            parts.push(Part { indices: first..mesh.indices.len() as u32, pixel_size_m });
        }
        let first_sprite = sprites.len() as u32;
        let sprite_ends = self.sprites.map(|mut tier| {
            sprites.append(&mut tier);
            sprites.len() as u32
        });
        Chunk { is_screened: self.is_screened, points, spreads, parts, first_sprite, sprite_ends }
    }
}
