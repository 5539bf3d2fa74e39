//! Where the buoy and the boat are.

use crate::land::props::BOAT_HALF_SIZE_M;
use crate::waves::Surface;
use glam::{DVec2, Mat4, Vec3};

const BUOY_MOORING: DVec2 = DVec2::new(8.0, 1.6);
/// The boat lies this far from the north bank, or less in a narrow river.
const BOAT_OFFSHORE_M: f64 = 13.0;
const BOAT_X_M: f64 = 3.0;

/// The buoy and the boat. `height_share` is how much of the waves' height is drawn at a point.
pub fn poses(surface: &Surface, height_share: &dyn Fn(DVec2) -> f64) -> [Mat4; 2] {
    let half_width_m = 0.5 * surface.course.width_m;
    let boat = DVec2::new(BOAT_X_M, half_width_m - BOAT_OFFSHORE_M.min(1.5 * half_width_m));
    let ride = |mooring: DVec2, heading: DVec2, half_size_m: DVec2| {
        // A hull spans short waves, so it rests on four points and follows their mean.
        let [bow, stern, port, starboard] = [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y].map(|arm| {
            let point = surface.particle(mooring + heading.rotate(arm * half_size_m));
            point.with_z(point.z * height_share(point.truncate())).as_vec3()
        });
        let forward = (bow - stern).normalize_or(Vec3::X);
        let up = forward.cross(port - starboard).normalize_or(Vec3::Z);
        let centre = 0.25 * (bow + stern + port + starboard);
        Mat4::from_cols(forward.extend(0.0), up.cross(forward).extend(0.0), up.extend(0.0), centre.extend(1.0))
    };
    // The boat's bow points upstream, to its anchor.
    let boat_pose = ride(boat, DVec2::new(-0.88, -0.475), 0.6 * BOAT_HALF_SIZE_M.as_dvec2());
    [ride(BUOY_MOORING, DVec2::X, DVec2::splat(0.06)), boat_pose]
}
