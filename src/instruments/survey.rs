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
    let (camera, zones, channel) = (scene.camera(), scene.outlook().drawn_zones, scene.channel());
    let mut shares = [0.0; 3];
    for ray in (0..RAYS).map(f64::from) {
        let picture = DVec2::new(fraction(ray * GOLDEN_RATIO), (ray + 0.5) / f64::from(RAYS));
        let is_over_the_cut = camera.is_cut() && camera.ray(picture).0.z > 0.0;
        if let Some(point) = camera.point_on_water(picture).filter(|point| !is_over_the_cut && channel.holds(*point)) {
            shares[zones.at(point) as usize] += 1.0 / f64::from(RAYS);
        }
    }
    shares
}

/// An eye and a target from which the zones are seen whole, from above the right bank.
pub fn overlook(scene: &Scene) -> [DVec3; 2] {
    let (zones, home) = (scene.outlook().zones, scene.channel().home);
    let reach_m = zones.middle_end_m.clamp(40.0, 700.0);
    let ahead_m = 0.4 * reach_m.copysign(scene.camera().forward().truncate().dot(home.downstream));
    let target = DVec2::X * (home.local_m(zones.centre).x + ahead_m);
    [home.point(target - 0.55 * reach_m * DVec2::Y).extend(0.95 * reach_m), home.point(target).extend(0.0)]
}
