//! Directions, and how the zones lie in the picture.

use crate::math::fraction;
use crate::scene::Scene;
use glam::{DVec2, DVec3};

const RAYS: u32 = 8000;
/// Successive multiples of the golden ratio fill a strip evenly, however thin it is.
const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;

/// The compass bearing of a direction, in degrees from 0 up to 360.
pub fn bearing_deg(direction: DVec2) -> f64 {
    360.0 * fraction(direction.x.atan2(direction.y) / std::f64::consts::TAU + 1.0)
}

/// The share of the picture that each zone's water covers, counting what a bank or bridge hides.
pub fn zone_shares(scene: &Scene) -> [f64; 3] {
    let (camera, zones, course) = (scene.camera(), scene.drawn_zones(), scene.conditions().course);
    let mut shares = [0.0; 3];
    for ray in (0..RAYS).map(f64::from) {
        let picture = DVec2::new(fraction(ray * GOLDEN_RATIO), (ray + 0.5) / f64::from(RAYS));
        let is_over_the_cut = camera.is_cut() && camera.ray(picture).0.z > 0.0;
        if let Some(point) = camera.point_on_water(picture).filter(|point| !is_over_the_cut && course.holds(*point)) {
            shares[zones.at(point) as usize] += 1.0 / f64::from(RAYS);
        }
    }
    shares
}

/// An eye and a target from which the zones are seen whole, from the south and above.
pub fn overlook(scene: &Scene) -> [DVec3; 2] {
    let zones = scene.zones();
    let reach_m = zones.middle_end_m.clamp(40.0, 700.0);
    let target = DVec3::new(zones.centre.x + 0.4 * reach_m.copysign(scene.camera().forward().x), 0.0, 0.0);
    [target + reach_m * DVec3::new(0.0, -0.55, 0.95), target]
}
