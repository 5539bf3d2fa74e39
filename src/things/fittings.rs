//! The things that a layout puts in the water.

use super::moorings::{Thing, riding, upright};
use super::shapes::Shape;
use crate::layout::{Layout, Wall};
use crate::lod::Zones;
use crate::waves::Surface;
use crate::waves::dispersion::GRAVITY_M_PER_S2;
use glam::{Affine3A, DVec2, Vec3};

/// A wall is a row of floats, each about this long, or longer if there would be too many.
const FLOAT_M: f64 = 2.4;
const MOST_FLOATS: f64 = 400.0;
/// Walls and posts stand this far above the tallest crests.
const FREEBOARD_M: f64 = 0.22;
/// A stone shows from this long before it hits the water until it has sunk out of sight.
const FALL_S: f64 = 0.7;
const SINK_S: f64 = 1.5;
const HIT_M_PER_S: f64 = 7.0;
const SINK_M_PER_S: f64 = 0.9;

/// `crest_m` is how high the waves are likely to reach. `cut_depth_m` is the river's, if it is seen cut open.
pub fn fitted(layout: &Layout, surface: &Surface, zones: &Zones, crest_m: f64, cut_depth_m: Option<f64>) -> Vec<Thing> {
    let (fittings, time_s) = (&layout.fittings, surface.disturbance.time_s);
    let top_m = (crest_m + FREEBOARD_M) as f32;
    let length_m = |wall: &Wall| wall.ends[0].distance(wall.ends[1]);
    let float_m = FLOAT_M.max(fittings.walls.iter().map(length_m).sum::<f64>() / MOST_FLOATS);
    let mut things = Vec::new();
    for wall in &fittings.walls {
        let count = (length_m(wall) / float_m).ceil();
        things.extend((0..count as u32).map(|index| {
            let middle = wall.ends[0].lerp(wall.ends[1], (f64::from(index) + 0.5) / count);
            upright(
                Shape::Wall,
                middle,
                wall.direction(),
                Vec3::new((length_m(wall) / count / FLOAT_M) as f32, 1.0, top_m),
            )
        }));
    }
    things.extend(fittings.posts.iter().map(|post| {
        // Elsewhere its foot is lost in the water, and its shadow needs its origin at the waterline.
        let (form, head_m) = (Shape::Post.form(), top_m + 0.5);
        let scale = cut_depth_m.map_or(head_m, |depth_m| (head_m + depth_m as f32) / (form.high.z - form.low.z));
        let mut thing = upright(Shape::Post, post.centre, DVec2::X, Vec3::splat(post.radius_m as f32).with_z(scale));
        thing.world_from_thing.translation.z = head_m - scale;
        thing
    }));
    if let Some(plan) = &surface.disturbance.plan {
        let mut places = Vec::<DVec2>::new();
        for (place, _) in plan.dippers.at(time_s) {
            if surface.channel.holds(place) && places.iter().all(|other| other.distance(place) > 0.1) {
                places.push(place);
            }
        }
        things.extend(
            places.iter().map(|place| riding(Shape::Dipper, surface, zones, *place, DVec2::X, DVec2::splat(0.4))),
        );
    }
    for stone in layout.stones.iter().filter(|stone| (-FALL_S..SINK_S).contains(&(time_s - stone.time_s))) {
        let age_s = time_s - stone.time_s;
        let height_m = -age_s * if age_s < 0.0 { HIT_M_PER_S + 0.5 * GRAVITY_M_PER_S2 * age_s } else { SINK_M_PER_S };
        let tumble = Affine3A::from_rotation_x(3.0 * age_s as f32);
        let world_from_thing = Affine3A::from_translation(stone.place.extend(height_m).as_vec3()) * tumble;
        things.push(Thing { shape: Shape::Stone, world_from_thing, shows_in_cut: true });
    }
    things
}
