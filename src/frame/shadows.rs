//! The two cameras that look from the sun.

use crate::camera::Camera;
use glam::{DVec2, DVec3, Vec4};

const SMALLEST_REACH_M: f64 = 72.0;
const TALLEST_M: f64 = 40.0;
/// Hills this far away still shade the river from a low sun.
const SUN_DISTANCE_M: f64 = 6000.0;
/// The depth that a cascade covers, in its own reaches. Less depth keeps more precision.
const DEPTH_IN_REACHES: f64 = 5.0;

/// A near and a far cascade over what `camera` looks at. They move in steps, so that they are
/// seldom drawn again, and by whole texels, so that shadows keep their shape when they are.
pub fn cascades(camera: &Camera, sun: DVec3, texels: u32) -> [Camera; 2] {
    let (size_m, ahead) = if camera.is_orthographic {
        (f64::from(camera.window.y), DVec2::ZERO)
    } else {
        (2.2 * camera.eye.z, camera.forward().truncate())
    };
    let mut near_reach_m = SMALLEST_REACH_M;
    while near_reach_m < size_m {
        near_reach_m *= 2.0;
    }
    [near_reach_m, 7.0 * near_reach_m].map(|reach_m| {
        let stride_m = reach_m / 3.0;
        let centre = (((camera.eye.truncate() + 0.6 * reach_m * ahead) / stride_m).round() * stride_m).extend(0.0);
        let half_size = DVec2::new(reach_m, reach_m * sun.z.abs() + TALLEST_M);
        let depth_m = (DEPTH_IN_REACHES * reach_m).min(SUN_DISTANCE_M);
        let mut cascade = Camera {
            eye: centre + sun * depth_m,
            target: centre,
            is_orthographic: true,
            window: Vec4::ZERO,
            depth_range_m: glam::Vec2::new(0.0, (depth_m + 1.5 * reach_m) as f32),
        };
        let texel_m = 2.0 * half_size / f64::from(texels);
        let across = DVec2::new(centre.dot(cascade.right()), centre.dot(cascade.up()));
        let shift = (across / texel_m).round() * texel_m - across;
        let (low, high) = ((shift - half_size).as_vec2(), (shift + half_size).as_vec2());
        cascade.window = Vec4::new(low.x, high.x, low.y, high.y);
        cascade
    })
}
