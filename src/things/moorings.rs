//! Where the things are, and how the waves move those that float.

use super::shapes::Shape;
use crate::channel::Reach;
use crate::lod::Zones;
use crate::waves::Surface;
use glam::{Affine3A, DVec2, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thing {
    pub shape: Shape,
    pub world_from_thing: Affine3A,
    pub is_afloat: bool,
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

/// The things of the home reach. Offsets and headings are downstream (x) and to the left (y).
pub fn moored(surface: &Surface, zones: &Zones, has_floats: bool) -> Vec<Thing> {
    let reach_at = |along_m: f64| surface.channel.reach_at(along_m);
    let by_left_bank = |reach: Reach, offshore_m: f64| 0.5 * reach.width_m - offshore_m.min(0.75 * reach.width_m);
    let (pole, boat) = (reach_at(-3.0), reach_at(3.0));
    let mut things = vec![standing(Shape::DepthPole, pole, by_left_bank(pole, 3.4))];
    if has_floats {
        let afloat = |shape, reach: Reach, left_m: f64, heading: DVec2, half_base_m: DVec2| {
            riding(shape, surface, zones, reach.point(left_m * DVec2::Y), reach.downstream.rotate(heading), half_base_m)
        };
        things.push(afloat(Shape::Buoy, reach_at(8.0), 1.6, DVec2::X, DVec2::splat(0.06)));
        // Its bow points upstream, to its anchor.
        let heading = DVec2::new(-0.88, -0.475);
        things.push(afloat(Shape::Boat, boat, by_left_bank(boat, 13.0), heading, DVec2::new(1.26, 0.41)));
    }
    things
}

fn standing(shape: Shape, reach: Reach, left_m: f64) -> Thing {
    let (forward, foot) =
        (reach.downstream.as_vec2().extend(0.0), reach.point(left_m * DVec2::Y).as_vec2().extend(0.0));
    Thing { shape, world_from_thing: pose(forward, Vec3::Z, foot), is_afloat: false }
}

/// A hull spans short waves, so it rests on four points, `half_base_m` from its middle, and follows their mean.
fn riding(shape: Shape, surface: &Surface, zones: &Zones, mooring: DVec2, heading: DVec2, half_base_m: DVec2) -> Thing {
    let [bow, stern, port, starboard] = [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y].map(|arm| {
        let point = surface.particle(mooring + heading.rotate(arm * half_base_m));
        point.with_z(point.z * zones.height_share(point.truncate(), surface)).as_vec3()
    });
    let forward = (bow - stern).normalize_or(Vec3::X);
    let up = forward.cross(port - starboard).normalize_or(Vec3::Z);
    Thing { shape, world_from_thing: pose(forward, up, 0.25 * (bow + stern + port + starboard)), is_afloat: true }
}

fn pose(forward: Vec3, up: Vec3, origin: Vec3) -> Affine3A {
    Affine3A::from_cols(forward.into(), up.cross(forward).into(), up.into(), origin.into())
}
