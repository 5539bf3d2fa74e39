//! Where the buoy and the boat are, and which parts of the picture they touch.

use crate::camera::{Camera, Frustum};
use crate::land::position;
use crate::land::props::{BOAT_HALF_SIZE_M, POLE_AXIS, POLE_PLACE};
use crate::waves::Surface;
use glam::{DVec2, DVec3, Mat4, UVec2, Vec2, Vec3};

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

/// A rectangle of whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub corner: UVec2,
    pub size: UVec2,
}

/// The areas of the buoy, of the boat, and twice that of all the props: as reflected, and as refracted.
pub fn areas(camera: &Camera, size: UVec2, poses: Option<[Mat4; 2]>, half_width_m: f32) -> [Area; 4] {
    let floats = poses.iter().flatten().zip([Vec3::new(0.75, 0.75, 1.15), Vec3::new(2.4, 1.9, 1.1)]);
    let floats: Vec<(Vec3, Vec3)> = floats.map(|(pose, reach_m)| (pose.w_axis.truncate(), reach_m)).collect();
    let pole = (position(POLE_PLACE, half_width_m) - 1.4 * POLE_AXIS, Vec3::new(0.5, 1.1, 2.0));
    let all: Vec<_> = floats.iter().copied().chain([pole]).collect();
    let one = |index: usize| floats.get(index..=index).unwrap_or(&[]);
    [one(0), one(1), &all, &all].map(|boxes| area_of(camera, size, boxes))
}

/// What boxes, each a centre and a reach, cover of the picture.
fn area_of(camera: &Camera, size: UVec2, boxes: &[(Vec3, Vec3)]) -> Area {
    let frustum = Frustum::new(camera.clip_from_world());
    let (mut low, mut high) = (Vec2::ONE, Vec2::ZERO);
    for (centre, reach) in boxes.iter().filter(|(centre, reach)| frustum.touches(centre - reach, centre + reach)) {
        for corner in 0..8 {
            let signs = DVec3::new((corner & 1).into(), (corner >> 1 & 1).into(), (corner >> 2).into()) * 2.0 - 1.0;
            (low, high) = match camera.project(centre.as_dvec3() + signs * reach.as_dvec3()) {
                Some(point) => (low.min(point.as_vec2()), high.max(point.as_vec2())),
                None => (Vec2::ZERO, Vec2::ONE),
            };
        }
    }
    let corner = (low * size.as_vec2() - 1.0).as_uvec2();
    let end = (high * size.as_vec2() + 2.0).as_uvec2().min(size);
    let is_empty = low.cmpgt(high).any() || end.cmple(corner).any();
    if is_empty { Area::default() } else { Area { corner, size: end - corner } }
}
