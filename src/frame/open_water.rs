//! Where water is sure to cover the picture, so that nothing need be drawn under it, and where no land
//! can cover the water, so that none need be looked for.

use crate::camera::Camera;
use crate::land::layout::{BETWEEN_BRIDGES_M, OVERHANG_M};
use crate::river::STRAIGHT_M;
use crate::uniforms::PICTURE_BANDS;
use glam::{DVec2, Vec3, Vec4};

const BANDS: usize = PICTURE_BANDS as usize;
const NOWHERE: DVec2 = DVec2::new(1.0, 0.0);

/// For each band of the picture from the top, where open water starts (x) and ends (y), from 0 to 1
/// across. Both are 0 where it has none. No crest or trough passes `swell_m`.
pub fn bands(camera: &Camera, half_width_m: f64, swell_m: f64) -> [Vec4; BANDS] {
    let mut bands = [Vec4::ZERO; BANDS];
    // The near plane may cut away crests that come close to the eye.
    if camera.eye.z < 2.0 * swell_m {
        return bands;
    }
    let reach_m = DVec2::new(STRAIGHT_M, half_width_m);
    let [left, right, low] = [DVec2::ZERO, DVec2::X, DVec2::Y].map(|picture| camera.ray(picture));
    // The rays of a row that are over the straight reach all the way from the highest crest to the lowest trough.
    let open_span = |row: f64| {
        let down = (row * (low.0 - left.0), row * (low.1 - left.1));
        if (left.1 + down.1).z > -1e-6 {
            return NOWHERE;
        }
        let mut span = DVec2::Y;
        for height_m in [swell_m, -swell_m] {
            let [from, to] = [left, right].map(|(origin, direction)| {
                let (origin, direction) = (origin + down.0, direction + down.1);
                (origin + direction * (height_m - origin.z) / direction.z).truncate()
            });
            let (one, other) = ((-reach_m - from) / (to - from), (reach_m - from) / (to - from));
            span = overlap(span, DVec2::new(one.min(other).max_element(), one.max(other).min_element()));
        }
        span
    };
    // Open water is convex, so what is open at a band's top and foot is open between them.
    let mut top = open_span(0.0);
    for (index, band) in bands.iter_mut().enumerate() {
        let foot = open_span((index + 1) as f64 / BANDS as f64);
        let span = overlap(top, foot);
        if span.x < span.y {
            *band = span.as_vec2().extend(0.0).extend(0.0);
        }
        top = foot;
    }
    bands
}

/// A stretch of water that no land hides from this camera: its middle in x, its half length and its
/// half width. The last is negative if there is none.
pub fn clear_reach_m(camera: &Camera, half_width_m: f32) -> Vec3 {
    let [west_m, east_m] = BETWEEN_BRIDGES_M;
    let reach = Vec3::new(0.5 * (west_m + east_m), 0.5 * (east_m - west_m), half_width_m - OVERHANG_M);
    // A ray that starts and ends over the stretch stays over it. Without perspective, rays are upright.
    let eye = camera.eye.as_vec3();
    let starts_over_it = (eye.x - reach.x).abs() < reach.y && eye.y.abs() < reach.z;
    if starts_over_it || camera.is_orthographic { reach } else { reach.with_z(f32::MIN) }
}

fn overlap(one: DVec2, other: DVec2) -> DVec2 {
    DVec2::new(one.x.max(other.x), one.y.min(other.y))
}
