//! Packs what disturbs the water for the shaders.

use super::bed::Bed;
use crate::camera::Camera;
use crate::constants::{MAX_RINGS, MAX_WALLS, WAKE_ROWS};
use crate::math::smooth;
use crate::things::Boat;
use crate::uniforms::{self, Ring};
use crate::waves::Disturbance;
use crate::waves::basin::field::{harmonic_per_m, sway_per_slope_m};
use glam::{DVec2, Vec2, Vec4};

/// The boat's trail is white from the first of these speeds, fully so at the second, and lasts this long.
const CHURNING_M_PER_S: [f64; 2] = [0.4, 4.0];
const TRAIL_S: f64 = 2.6;
/// The map of rings and wake reaches past the picture by these shares of it: at its sides, and at its foot.
const MAP_MARGINS: Vec2 = Vec2::new(0.04, 0.15);

/// The part of the picture that the map covers. Most of its rows go to the foreshortened water below the horizon.
fn passing_area(camera: &Camera) -> Vec4 {
    let far_ahead = camera.eye.truncate() + 1e4 * camera.right().truncate().perp();
    let top = camera.project(far_ahead.extend(0.0)).map_or(0.0, |horizon| horizon.y.clamp(0.0, 1.0) as f32);
    Vec4::new(-MAP_MARGINS.x, top, 1.0 + 2.0 * MAP_MARGINS.x, 1.0 + MAP_MARGINS.y - top)
}

pub fn block(
    water: &Disturbance,
    boat: &Boat,
    bed: Option<&Bed>,
    camera: &Camera,
    is_shaded: bool,
) -> uniforms::Disturbance {
    let ends = |[from, to]: [DVec2; 2]| Vec4::from((from.as_vec2(), to.as_vec2()));
    let mut walls = [Vec4::ZERO; MAX_WALLS as usize];
    walls.iter_mut().zip(water.walls()).for_each(|(slot, wall)| *slot = ends(*wall));
    let mut rings = [Ring::default(); MAX_RINGS as usize];
    for (slot, ring) in rings.iter_mut().zip(&water.rings.list) {
        let stone = &water.rings.stones[ring.stone];
        *slot = Ring {
            mirror: ring.mirror.map_or(Vec4::ZERO, ends),
            centre: ring.centre.as_vec2(),
            place: stone.place.as_vec2(),
            origin: ring.origin(stone.place).as_vec2(),
            age_s: stone.age_s as f32,
            front_m: stone.front_m as f32,
            strength: ring.strength as f32,
            row: (WAKE_ROWS as usize + ring.stone) as f32,
            luck: stone.place.fract_gl().as_vec2(),
        };
    }

    let (field, wake) = (water.field.as_deref(), water.wake.as_ref());
    let plot = field.map(|field| &field.plan.plot);
    let [slow, fast] = CHURNING_M_PER_S;
    let churn = boat.presence * smooth((boat.speed_m_per_s - slow) / (fast - slow)).sqrt();
    uniforms::Disturbance {
        walls,
        rings,
        passing_area: passing_area(camera),
        clip_from_world: camera.clip_from_world(),
        is_mapped: (is_shaded && water.has_passing_waves()).into(),
        basin_shown: plot.map_or(Vec4::ZERO, |plot| ends([plot.shown.low, plot.shown.high])),
        basin_corner: plot.map_or(Vec2::ZERO, |plot| plot.lattice.corner.as_vec2()),
        basin_cells_per_m: plot.map_or(Vec2::ZERO, |plot| (plot.lattice.axis / plot.lattice.cell_m).as_vec2()),
        basin_fade: plot.map_or(0.0, |plot| plot.fade as f32),
        basin_turn: field.map_or(Vec2::ZERO, |field| field.turn(water.time_s).as_vec2()),
        most_amplitude_m: field.map_or(0.0, |field| field.plan.most_amplitude_m() as f32),
        harmonic_per_m: field.map_or(0.0, |field| harmonic_per_m(&field.plan) as f32),
        sway_per_slope_m: field.map_or(0.0, |field| sway_per_slope_m(&field.plan) as f32),
        upwave: water.plan.as_ref().map_or(Vec2::ZERO, |plan| -plan.travel.as_vec2()),
        bow: wake.map_or(Vec2::ZERO, |wake| wake.bow.centre.as_vec2()),
        heading: boat.reach.downstream.as_vec2(),
        wake_cell_m: wake.map_or(0.0, |wake| wake.cell_m as f32),
        wake_crest_m: wake.map_or(0.0, |wake| wake.crest_m as f32),
        wake_reflection: wake.map_or(0.0, |wake| wake.reflection as f32),
        churn: churn as f32,
        trail_m: (TRAIL_S * boat.speed_m_per_s) as f32,
        bed_corner: bed.map_or(Vec2::ZERO, |bed| bed.lattice.corner.as_vec2()),
        bed_per_m: bed.map_or(Vec2::ZERO, |bed| (bed.lattice.size.as_dvec2() * bed.lattice.cell_m).recip().as_vec2()),
        has_shoals: bed.is_some().into(),
        wall_count: water.walls().len() as u32,
        ring_count: water.rings.list.len() as u32,
        stone_count: water.rings.stones.len() as u32,
    }
}
