//! How fine the water's mesh is, for each kind of view.

use crate::camera::Camera;
use crate::lod::Grading;
use crate::scene::Scene;
use crate::settings::{Lod, Setting, View};
use glam::DVec2;

pub fn grading(scene: &Scene, camera: &Camera, wavelength_m: f64, height_m: f64) -> Grading {
    let (settings, outlook, channel) = (scene.settings(), scene.outlook(), scene.channel());
    let eye = outlook.zone_eye;
    let river_width_m = channel.home.width_m;
    let pixel_m = |distance_m: f64| f64::from(camera.pixel_size_m(distance_m as f32, scene.size.y));
    let shows_mesh = settings.choice::<View>(Setting::View).shows_mesh();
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
