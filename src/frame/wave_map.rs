//! The wave map. Near the eye one wave spans hundreds of pixels, so the waves are summed on
//! a small map that the pixels share. It covers a trapezium of water in front of the eye, with
//! texels that grow with distance.

use super::sizes::Sizes;
use crate::camera::Camera;
use crate::lod::Patch;
use glam::{DMat4, DVec2, DVec4, Mat4, UVec2};

/// The far edge is at most this many times as wide as the near one.
const GREATEST_TAPER: f64 = 3.0;
/// Texels to the wavelength, at the near and the far edge.
const TEXELS_PER_WAVE: [f64; 2] = [14.0, 5.5];
/// Shadows and the longest ripples need texels of this wave's size, however long the main wave is.
const LONGEST_M: f64 = 4.0;

#[derive(Clone, Copy, Debug)]
pub struct WaveMap {
    /// To the map's own coordinates, 0 to 1.
    pub map_from_world: Mat4,
    pub world_from_map: Mat4,
    pub size: UVec2,
    origin: DVec2,
    ahead: DVec2,
    far_m: f64,
}

impl WaveMap {
    /// As far out towards `reach_m` as its texture allows; `None` if that is no way at all.
    /// `crest_m` is how far the water may stand from its level.
    pub fn fit(camera: &Camera, sizes: Sizes, wavelength_m: f64, reach_m: f64, crest_m: f64) -> Option<Self> {
        let (origin, right) = (camera.eye.truncate(), camera.right().truncate());
        let ahead = right.perp();
        let distance_at = |row: f64, height_m: f64| {
            let (start, direction) = camera.ray(DVec2::new(0.5, row));
            let point = start - direction * (start.z - height_m).max(0.0) / direction.z;
            (direction.z < 0.0).then(|| (point.truncate() - origin).dot(ahead))
        };
        let near_m = distance_at(1.0, crest_m)?.min(distance_at(1.0, -crest_m)?);
        let top_m = distance_at(0.0, -crest_m).unwrap_or(f64::MAX);
        let mut far_m = top_m.min(reach_m);

        // The width of a pixel, and of the picture, on the water at a distance.
        let pixel_m = |distance_m: f64| {
            let depth_m = ((origin + ahead * distance_m).extend(-crest_m) - camera.eye).dot(camera.forward());
            f64::from(camera.pixel_size_m(depth_m.max(0.01) as f32, sizes.canvas.y))
        };
        let width_m = |distance_m: f64| 1.02 * pixel_m(distance_m) * f64::from(sizes.canvas.x);
        let wave_m = wavelength_m.min(LONGEST_M) * if sizes.is_low_quality { 1.4 } else { 1.0 };
        let least_length_m = (0.5 * (far_m - near_m)).clamp(0.01, 2.0 * wave_m);
        while far_m - near_m > least_length_m {
            let taper = (width_m(far_m) / width_m(near_m)).clamp(1.0, GREATEST_TAPER);
            let (length_m, near_width_m) = (far_m - near_m, width_m(far_m).max(width_m(near_m)) / taper);
            let needed = [0.0, 0.25, 1.0].into_iter().fold(DVec2::ONE, |most, share| {
                let (distance_m, growth) = (near_m + share * length_m, 1.0 + (taper - 1.0) * share);
                let slant = if camera.is_orthographic { 1.0 } else { distance_m.hypot(camera.eye.z) / camera.eye.z };
                let by_wave_m =
                    wave_m / (TEXELS_PER_WAVE[0] + share.sqrt() * (TEXELS_PER_WAVE[1] - TEXELS_PER_WAVE[0]));
                let texel_m = (pixel_m(distance_m) * DVec2::new(1.5, slant)).max(DVec2::splat(by_wave_m));
                most.max(DVec2::new(near_width_m * growth, length_m * growth * growth / taper) / texel_m)
            });
            let size = needed.ceil().as_uvec2();
            if size.cmple(sizes.wave_map()).all() {
                let plane =
                    |normal: DVec2, offset_m: f64| DVec4::new(normal.x, normal.y, 0.0, -normal.dot(origin) - offset_m);
                let along = plane(ahead, near_m) / length_m;
                let growth = DVec4::W + (taper - 1.0) * along;
                let across = plane(right, 0.0) / near_width_m + 0.5 * growth;
                let map_from_world = DMat4::from_cols(across, taper * along, DVec4::Z, growth).transpose();
                // If it reaches the picture's top, what a patch has beyond that is out of sight.
                let far_m = if far_m == top_m { f64::MAX } else { far_m };
                let [map_from_world, world_from_map] =
                    [map_from_world, map_from_world.inverse()].map(|matrix| matrix.as_mat4());
                return Some(Self { map_from_world, world_from_map, size, origin, ahead, far_m });
            }
            far_m = near_m + 0.85 * length_m;
        }
        None
    }

    /// Whether all that the camera sees of a patch is on the map.
    pub fn covers(&self, patch: &Patch) -> bool {
        let farthest = patch.corner.as_dvec2() + 1.01 * f64::from(patch.size_m) * (0.5 + 0.5 * self.ahead.signum());
        (patch.bounds().confine(farthest) - self.origin).dot(self.ahead) <= self.far_m
    }
}
