//! Trees, reeds and grass. A crown is a heap of lobes, each a large sprite ringed by smaller ones.

use super::chunk::Draft;
use crate::constants::{
    TILE_BROAD, TILE_FINE, TILE_GRASS, TILE_MASS, TILE_NEEDLES, TILE_PLUMES, TILE_REEDS, TILE_STRANDS,
};
use crate::mesh::{Paint, Place, Sprite};
use crate::random::Random;
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    Cherry,
    Zelkova,
    Camphor,
    Willow,
    Pine,
    Redwood,
    Garden,
    Shrub,
}

/// How a species grows. Lengths other than the height are fractions of it.
struct Habit {
    height_m: f32,
    crown_base: f32,
    radius: f32,
    /// Positive narrows the crown towards the top; negative spreads it like a vase.
    taper: f32,
    lobes: u32,
    lobe_radius: f32,
    leaves: Paint,
}

impl Species {
    fn habit(self) -> Habit {
        let habit = |height_m, crown_base, radius, taper, lobes, lobe_radius, colour, tile| Habit {
            height_m,
            crown_base,
            radius,
            taper,
            lobes,
            lobe_radius,
            leaves: Paint::new(colour, tile),
        };
        match self {
            Self::Cherry => habit(8.0, 0.24, 0.6, 0.15, 13, 0.2, 0x4a5f31, TILE_BROAD),
            Self::Zelkova => habit(15.0, 0.26, 0.4, -0.25, 15, 0.14, 0x516634, TILE_FINE),
            Self::Camphor => habit(13.0, 0.16, 0.44, 0.2, 17, 0.15, 0x3f552d, TILE_BROAD),
            Self::Willow => habit(8.5, 0.3, 0.42, 0.1, 11, 0.19, 0x647646, TILE_STRANDS),
            Self::Pine => habit(10.0, 0.42, 0.36, 0.5, 9, 0.14, 0x384b30, TILE_NEEDLES),
            Self::Redwood => habit(19.0, 0.12, 0.2, 1.0, 20, 0.085, 0x435b35, TILE_FINE),
            Self::Garden => habit(5.8, 0.15, 0.62, 0.2, 9, 0.26, 0x465c31, TILE_BROAD),
            Self::Shrub => habit(2.1, 0.0, 0.62, 0.3, 4, 0.42, 0x465c31, TILE_FINE),
        }
    }
}

/// `fineness` runs from 1, for a tree that cameras come close to, down to 0.
pub fn tree(draft: &mut Draft, random: &mut Random, species: Species, foot: Place, fineness: f32) {
    let habit = species.habit();
    let height_m = habit.height_m * random.between(0.72, 1.2);
    let leaves = varied(habit.leaves, random, 0.14);
    let lean = Vec2::new(random.between(-0.08, 0.08), random.between(-0.08, 0.08));
    let spine = |level: f32| foot + (lean * level).extend(level) * height_m;

    let bark = Paint::plain(0x4d443b).shaded(0.6);
    let fork = if habit.taper > 0.4 { 0.85 } else { habit.crown_base + 0.04 };
    let girth_m = 0.026 * height_m;
    if species != Species::Shrub {
        let rings = [(spine(-0.02), 1.25 * girth_m), (spine(fork), girth_m * (1.0 - fork))];
        draft.mesh.tube(&rings, if fineness > 0.8 { 6 } else { 3 }, bark);
        draft.show_at(0.0..0.8);
    }

    let lobes = (habit.lobes as f32 * (0.2 + 0.8 * fineness)).ceil();
    let swell = (habit.lobes as f32 / lobes).powf(0.38);
    let start_rad = TAU * random.unit();
    for lobe in 0..lobes as u32 {
        let up = (lobe as f32 + random.unit()) / lobes;
        let outline = (1.0 - (1.7 * up - 0.7).powi(2)).max(0.0).sqrt() * (1.0 - habit.taper * (1.6 * up - 0.6));
        let heading = Vec2::from_angle(start_rad + 2.4 * lobe as f32 + random.between(-0.5, 0.5));
        let radius_m =
            habit.lobe_radius * height_m * swell * random.between(0.75, 1.2) * (1.0 - 0.5 * habit.taper * (up - 0.4));
        let out_m = (habit.radius * height_m * outline * random.between(0.6, 1.1) - 0.6 * radius_m).max(0.0);
        let level = habit.crown_base + (1.0 - habit.crown_base - habit.lobe_radius) * up + 0.5 * habit.lobe_radius;
        let centre = spine(level) + (heading * out_m).extend(0.0);
        let outward = (heading * outline).extend(2.0 * up - 0.6).normalize();
        let leaves = varied(leaves, random, 0.05).shaded(0.5 + 0.5 * up);

        if fineness > 0.7 && species != Species::Shrub {
            let from = spine(fork.min(level - 0.06));
            let limb = centre.point - from.point;
            let elbow = from + 0.5 * limb + Vec3::Z * random.between(-0.05, 0.2) * limb.length();
            draft.mesh.tube(&[(from, 0.45 * girth_m), (elbow, 0.3 * girth_m), (centre, 0.1 * girth_m)], 3, bark);
            draft.show_at(0.0..0.25);
        }
        let mass = if matches!(species, Species::Willow | Species::Pine) {
            leaves
        } else {
            Paint { material: TILE_MASS, ..leaves }
        };
        draft.sprite(sprite(random, centre, outward, mass.shaded(0.9 * leaves.openness), 1.08 * radius_m), f32::MAX);
        for _ in 0..(7.0 * fineness * fineness) as u32 {
            let way = Vec3::new(random.between(-1.0, 1.0), random.between(-1.0, 1.0), random.between(-0.8, 0.8));
            let way = (way + 0.45 * outward).normalize();
            let squash = match species {
                Species::Pine => way.with_z(0.25 * way.z),
                Species::Willow => way.with_z(1.2 * way.z - 0.8),
                _ => way,
            };
            let half_size_m = radius_m * if species == Species::Willow { 0.95 } else { random.between(0.38, 0.62) };
            let bough = centre + squash * radius_m * random.between(0.7, 1.25);
            let paint = varied(leaves, random, 0.05).shaded((leaves.openness + 0.25 * way.z).min(1.0));
            draft.sprite(
                sprite(random, bough, (way + outward).normalize_or(way), paint, half_size_m),
                half_size_m / 5.0,
            );
        }
    }
}

pub fn reeds(draft: &mut Draft, random: &mut Random, foot: Place, vigour: f32) {
    let paint = random.pick(&[
        Paint::new(0x5d6f3f, TILE_REEDS),
        Paint::new(0x546a38, TILE_REEDS),
        Paint::new(0x75784e, TILE_PLUMES),
    ]);
    tuft(draft, random, foot, paint, 0.95 * vigour);
}

pub fn grass(draft: &mut Draft, random: &mut Random, foot: Place, vigour: f32) {
    let colour = random.pick(&[0x505f37, 0x59653c, 0x495b34, 0x505f37, 0x666645]);
    tuft(draft, random, foot, Paint::new(colour, TILE_GRASS), 0.42 * vigour);
}

fn tuft(draft: &mut Draft, random: &mut Random, foot: Place, paint: Paint, half_size_m: f32) {
    let half_size_m = half_size_m * random.between(0.7, 1.25);
    let paint = varied(paint, random, 0.08);
    // Tufts thin out with distance at different rates, so that no line shows where they end.
    let wanted_until_m = half_size_m * random.between(0.06, 0.3);
    draft.sprite(sprite(random, foot, Vec3::Z, paint, half_size_m), wanted_until_m);
}

fn sprite(random: &mut Random, place: Place, normal: Vec3, paint: Paint, half_size_m: f32) -> Sprite {
    let has_a_top = paint.material >= TILE_NEEDLES;
    Sprite {
        place,
        normal: paint.normal_bytes(normal),
        paint: paint.bytes(),
        half_size_mm: (1000.0 * half_size_m) as u16,
        roll_mrad: (random.between(-1.0, 1.0) * if has_a_top { 120.0 } else { 3000.0 }) as i16,
        vanishes_at_m: 0.0,
    }
}

/// A little lighter or darker, and a little yellower or bluer.
fn varied(paint: Paint, random: &mut Random, by: f32) -> Paint {
    let (light, warm) = (random.between(-by, by), random.between(-by, by));
    paint.tinted(1.0 + light + warm * Vec3::new(0.45, 0.1, -0.1))
}
