//! Where the river is seen from, and the zones that follow.

use crate::camera::Camera;
use crate::lod::{Zone, Zones};
use crate::settings::{Lod, Setting, Settings};
use glam::DVec3;

#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    /// As the settings give it, whatever the waves do.
    pub camera: Camera,
    /// The eye that the zones and the mesh are laid out for.
    pub zone_eye: DVec3,
    /// By the paper's rule.
    pub zones: Zones,
    /// As `lod` has them drawn.
    pub drawn_zones: Zones,
}

impl Outlook {
    pub fn new(settings: &Settings, camera: Camera, wavelength_m: f64) -> Self {
        let frozen_eye = settings.point(Setting::FrozenEye);
        let zone_eye =
            frozen_eye.unwrap_or(if camera.is_orthographic { camera.target.with_z(0.0) } else { camera.eye });
        let zones = Zones::new(zone_eye.truncate(), zone_eye.z, wavelength_m);
        // Without perspective, nothing is far off.
        let zones = if camera.is_orthographic && frozen_eye.is_none() { zones.all(Zone::Near) } else { zones };
        let drawn_zones = match settings.choice(Setting::Lod) {
            Lod::Auto => zones,
            Lod::Near => zones.all(Zone::Near),
            Lod::Middle => zones.all(Zone::Middle),
            Lod::Far => zones.all(Zone::Far),
        };
        Self { camera, zone_eye, zones, drawn_zones }
    }
}
