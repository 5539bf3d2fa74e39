//! The plain shadows that walls cast on waves which are not simulated. `shaders/disturbance/shelter.wesl` is its twin.

use crate::math::smooth;
use glam::DVec2;

/// How much of a wave one wall stops on its way to `point`. The wave comes from the direction `back`, and
/// started `range_m` away. The shadow's edge is as wide as the first Fresnel zone.
pub fn shade(wall: [DVec2; 2], point: DVec2, back: DVec2, range_m: f64, wavelength_m: f64) -> f64 {
    let [one, other] = wall.map(|end| DVec2::new(back.dot(end - point), back.perp_dot(end - point)));
    let share = (one.y / (one.y - other.y + 1e-9)).clamp(0.0, 1.0);
    let distance_m = one.x + share * (other.x - one.x);
    if distance_m <= 0.0 || distance_m >= range_m {
        return 0.0;
    }
    let edge_m = 2.0 * (wavelength_m * distance_m * (1.0 - distance_m / range_m)).sqrt() + 1e-6;
    (smooth(0.5 + one.y / edge_m) - smooth(0.5 + other.y / edge_m)).abs()
}

/// How much of it all the walls let by.
pub fn exposure(walls: &[[DVec2; 2]], point: DVec2, back: DVec2, range_m: f64, wavelength_m: f64) -> f64 {
    (1.0 - walls.iter().map(|wall| shade(*wall, point, back, range_m, wavelength_m)).sum::<f64>()).max(0.0)
}

/// The same, for a wave from the point `source`.
pub fn exposure_to(walls: &[[DVec2; 2]], point: DVec2, source: DVec2, wavelength_m: f64) -> f64 {
    exposure(walls, point, (source - point).normalize_or(DVec2::X), source.distance(point), wavelength_m)
}

/// A point's image in a wall's line.
pub fn mirrored(point: DVec2, [from, to]: [DVec2; 2]) -> DVec2 {
    from + (point - from).reflect((to - from).perp().normalize())
}
