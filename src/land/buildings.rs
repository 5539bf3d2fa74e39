//! Houses and blocks of flats. Windows, tiles and stains are the shader's work.

use super::chunk::Draft;
use crate::constants::{MATERIAL_FLATS, MATERIAL_HOUSE, MATERIAL_ROOF};
use crate::mesh::{Mesh, Paint, Place};
use crate::random::Random;
use glam::{Vec2, Vec3};

const STOREY_M: f32 = 2.9;
const CORNERS: [Vec2; 4] = [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(1.0, 1.0), Vec2::new(-1.0, 1.0)];

#[derive(Clone, Copy)]
pub struct Plot {
    pub centre: Place,
    /// The unit vector along the street.
    pub along: Vec2,
    /// Whether a camera's own station is near enough to see eaves and balconies.
    pub is_close: bool,
}

impl Plot {
    fn direction(&self, local: Vec2) -> Vec3 {
        self.along.rotate(local).extend(0.0)
    }

    fn at(&self, local: Vec2, height_m: f32) -> Place {
        self.centre + self.direction(local).with_z(height_m)
    }

    fn moved(&self, local: Vec2) -> Self {
        Self { centre: self.at(local, 0.0), ..*self }
    }
}

pub fn house(draft: &mut Draft, random: &mut Random, plot: &Plot) {
    let wall = random.pick(&[0xbdb8ac, 0xb3aa97, 0x9f9a90, 0xc6c3bc, 0x8b7c69, 0xaba08e, 0x685c52, 0x999b9a]);
    let roof = random.pick(&[0x4b4f56, 0x3c3f45, 0x5c6066, 0x54473f, 0x42505f, 0x70727a, 0x65463b, 0x45484c]);
    let paints = [Paint::new(wall, MATERIAL_HOUSE), Paint::new(roof, MATERIAL_ROOF)];
    let mut plot = plot.moved(Vec2::new(random.between(-0.6, 0.6), random.between(-1.6, 1.6)));
    if random.chance(0.45) {
        plot.along = plot.along.perp();
    }
    let half_m = Vec2::new(random.between(3.9, 4.9), random.between(3.1, 3.8));
    let storeys = if random.chance(0.85) { 2.0 } else { 1.0 };
    wing(&mut draft.mesh, random, &plot, half_m, storeys, paints);
    if plot.is_close && storeys > 1.0 {
        let offset_m = Vec2::new(random.between(-1.0, 1.0), random.pick(&[-2.6, 2.6]));
        wing(&mut draft.mesh, random, &plot.moved(offset_m), 0.75 * half_m, 1.0, paints);
    }
    draft.show_at(0.0..6.0);
}

/// Four walls under a hipped or a gabled roof.
fn wing(mesh: &mut Mesh, random: &mut Random, plot: &Plot, half_m: Vec2, storeys: f32, [wall, roof]: [Paint; 2]) {
    walls(mesh, random, plot, half_m, storeys, [wall; 2]);
    let eaves_m = storeys * STOREY_M;
    let reach_m = half_m + 0.6;
    let ridge_m = eaves_m + reach_m.y * random.between(0.36, 0.52);
    let is_hipped = random.chance(0.5);
    let ridge =
        |end: f32| plot.at(Vec2::X * end * if is_hipped { reach_m.x - 0.9 * reach_m.y } else { reach_m.x }, ridge_m);
    let eave = |corner: Vec2| plot.at(corner * reach_m, eaves_m);
    for sign in [-1.0, 1.0] {
        let slope = [eave(Vec2::new(-1.0, sign)), eave(Vec2::new(1.0, sign)), ridge(1.0), ridge(-1.0)];
        mesh.face(&slope, Vec3::Z, roof, [Vec2::ZERO, Vec2::new(2.0 * reach_m.x, reach_m.y)]);
        let end = [eave(Vec2::new(sign, -1.0)), eave(Vec2::new(sign, 1.0)), ridge(sign)];
        let paint = if is_hipped { roof } else { Paint::plain(wall.colour).shaded(0.7) };
        mesh.face(&end, plot.direction(sign * Vec2::X), paint, [Vec2::ZERO, Vec2::new(2.0 * reach_m.y, reach_m.y)]);
    }
    if plot.is_close {
        mesh.flat(&CORNERS.map(eave), Vec3::NEG_Z, Paint::plain(0x5d554c));
    }
}

pub fn flats(draft: &mut Draft, random: &mut Random, plot: &Plot) {
    let colour = random.pick(&[0xbab6ad, 0xaa9f8e, 0x9f9f9c, 0x8d7866, 0xc2c0ba]);
    let half_m = Vec2::new(random.between(13.0, 25.0), random.between(5.5, 7.0));
    let storeys = (3.0 + 9.0 * random.unit().powi(2)).floor();
    let top_m = storeys * STOREY_M;
    let mesh = &mut draft.mesh;
    walls(
        mesh,
        random,
        plot,
        half_m,
        storeys,
        [Paint::new(colour, MATERIAL_FLATS), Paint::new(colour, MATERIAL_HOUSE)],
    );
    let slab = |mesh: &mut Mesh, centre_m: Vec2, half_m: Vec2, [low_m, high_m]: [f32; 2], paint: Paint| {
        let (across, along) = (plot.direction(half_m * Vec2::Y), plot.direction(half_m * Vec2::X));
        mesh.bar(plot.at(centre_m, low_m), plot.at(centre_m, high_m), across, along, paint);
    };
    slab(mesh, Vec2::ZERO, half_m + 0.25, [top_m, top_m + 0.5], Paint::plain(0xa9a7a0));
    let stairs_m = Vec2::new(half_m.x * random.between(-0.7, 0.7), 0.0);
    slab(mesh, stairs_m, Vec2::new(2.6, 2.2), [top_m, top_m + 3.2], Paint::plain(colour));
    draft.show_always();
    for storey in (1..storeys as u32).filter(|_| plot.is_close) {
        let floor_m = storey as f32 * STOREY_M;
        slab(
            &mut draft.mesh,
            Vec2::ZERO,
            half_m + Vec2::new(-0.2, 1.1),
            [floor_m - 0.15, floor_m + 1.0],
            Paint::plain(colour),
        );
    }
    draft.show_at(0.0..0.8);
}

/// The pattern counts window bays along a wall and storeys up it. `paints` are for the long walls, then the ends.
fn walls(mesh: &mut Mesh, random: &mut Random, plot: &Plot, half_m: Vec2, storeys: f32, paints: [Paint; 2]) {
    for side in 0..4 {
        let (from, to) = (CORNERS[side] * half_m, CORNERS[(side + 1) % 4] * half_m);
        let top_m = storeys * STOREY_M;
        let corners = [plot.at(from, 0.0), plot.at(to, 0.0), plot.at(to, top_m), plot.at(from, top_m)];
        // Starting at a random bay gives each wall its own windows.
        let first = Vec2::X * (random.unit() * 200.0).floor();
        let bays = (from.distance(to) / 2.9).round();
        mesh.face(&corners, plot.direction(from + to), paints[side % 2], [first, first + Vec2::new(bays, storeys)]);
    }
}
