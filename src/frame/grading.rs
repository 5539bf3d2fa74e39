//! How fine the water's mesh is, for each kind of view.

use crate::camera::Camera;
use crate::lod::{CELLS, Grading};
use crate::scene::Scene;
use crate::settings::{Lod, Setting, View};
use glam::DVec2;

pub fn grading(scene: &Scene, camera: &Camera, wavelength_m: f64, height_m: f64) -> Grading {
    let (settings, outlook, channel) = (scene.settings(), scene.outlook(), scene.channel());
    let (eye, end_m) = (outlook.zone_eye, 0.5 * channel.shoreline.length_m());
    let river_width_m = channel.home.width_m;
    let pixel_m = |distance_m: f64| f64::from(camera.pixel_size_m(distance_m as f32, scene.size.y));
    let polygons = settings.number(Setting::Polygons);
    let shows_mesh = settings.choice::<View>(Setting::View).shows_mesh();
    if polygons > 0.0 {
        // The views of the mesh work on each face in turn.
        let polygons = polygons.clamp(100.0, if shows_mesh { 20_000.0 } else { f64::MAX });
        // A camera sees half the river's length, with W / side + 1.9 patches across: solve for their side.
        let patches = polygons / f64::from(2 * CELLS * CELLS);
        let half_row_m = 0.95 * end_m / patches;
        let side_m = half_row_m + (half_row_m * half_row_m + end_m * river_width_m / patches).sqrt();
        return Grading::even(eye, side_m / f64::from(CELLS));
    }
    // The nearest water is at the foot of the picture.
    let sin_dip = (-camera.ray(DVec2::new(0.5, 1.0)).1.normalize().z).max(0.2);
    if shows_mesh {
        // There, foreshortened edges are still a dozen pixels apart.
        let legible_m = 12.0 * pixel_m(eye.z / sin_dip) / sin_dip;
        return Grading::readable(eye, legible_m.max(wavelength_m / 16.0));
    }
    if camera.is_orthographic && !settings.is_explicit(Setting::FrozenEye) {
        return Grading::uniform(eye, (wavelength_m / 8.0).max(32.0 * pixel_m(0.0)));
    }
    let height_px = height_m / pixel_m(eye.z / sin_dip);
    let graded = Grading::for_wave(eye, wavelength_m, outlook.zones.near_end_m, height_px);
    if settings.choice::<Lod>(Setting::Lod) == Lod::Near {
        graded.extended(wavelength_m, river_width_m)
    } else {
        graded
    }
}
