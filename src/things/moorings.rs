//! Where the things are, and how the waves move those that float.

use super::boat::Boat;
use super::shapes::Shape;
use crate::lod::Zones;
use crate::waves::Surface;
use glam::{Affine3A, DVec2, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thing {
    pub shape: Shape,
    pub world_from_thing: Affine3A,
    pub shows_in_cut: bool,
}

impl Thing {
    /// Bounds on it as it lies.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let form = self.shape.form();
        let middle = self.world_from_thing.transform_point3(form.low.midpoint(form.high));
        let reach = self.world_from_thing.matrix3.abs().mul_vec3(0.5 * (form.high - form.low));
        (middle - reach, middle + reach)
    }
}

/// The things of the home reach. The boat shows under way even with no floats.
pub fn moored(surface: &Surface, zones: &Zones, boat: &Boat, has_floats: bool) -> Vec<Thing> {
    let (by_pole, by_buoy) = (surface.channel.reach_at(-3.0), surface.channel.reach_at(8.0));
    let mut things = vec![upright(Shape::DepthPole, by_pole.off_left_bank(3.4), by_pole.downstream, Vec3::ONE)];
    if has_floats {
        let mooring = by_buoy.point(1.6 * DVec2::Y);
        things.push(riding(Shape::Buoy, surface, zones, mooring, by_buoy.downstream, DVec2::splat(0.06)));
    }
    let is_under_way = boat.speed_m_per_s > 0.0;
    if has_floats || is_under_way {
        // At its mooring, its bow points upstream to its anchor.
        let heading = boat.reach.downstream.rotate(if is_under_way { DVec2::X } else { DVec2::new(-0.88, -0.475) });
        let hull = riding(Shape::Boat, surface, zones, boat.reach.centre, heading, DVec2::new(1.26, 0.41));
        things.push(hull);
        things.extend(is_under_way.then_some(Thing { shape: Shape::Motor, ..hull }));
    }
    things
}

/// A thing that the waves do not move, stretched along its own axes by `scale`.
pub fn upright(shape: Shape, foot: DVec2, heading: DVec2, scale: Vec3) -> Thing {
    let placed = pose(heading.as_vec2().extend(0.0), Vec3::Z, foot.as_vec2().extend(0.0));
    Thing { shape, world_from_thing: placed * Affine3A::from_scale(scale), shows_in_cut: shape != Shape::DepthPole }
}

/// A hull spans short waves, so it rests on four points, `half_base_m` from its middle, and follows their mean.
pub fn riding(
    shape: Shape,
    surface: &Surface,
    zones: &Zones,
    mooring: DVec2,
    heading: DVec2,
    half_base_m: DVec2,
) -> Thing {
    let [bow, stern, port, starboard] = [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y].map(|arm| {
        let point = surface.particle(mooring + heading.rotate(arm * half_base_m));
        point.with_z(point.z * zones.height_share(point.truncate(), surface)).as_vec3()
    });
    let forward = (bow - stern).normalize_or(Vec3::X);
    let up = forward.cross(port - starboard).normalize_or(Vec3::Z);
    Thing { shape, world_from_thing: pose(forward, up, 0.25 * (bow + stern + port + starboard)), shows_in_cut: true }
}

fn pose(forward: Vec3, up: Vec3, origin: Vec3) -> Affine3A {
    Affine3A::from_cols(forward.into(), up.cross(forward).into(), up.into(), origin.into())
}
