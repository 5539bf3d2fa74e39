//! Where the river is seen from, and the zones that follow.

use crate::camera::{self, Camera};
use crate::lod::{Zone, Zones};
use crate::settings::{Setting, Settings};
use glam::{DVec3, UVec2};

#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    /// Of the picture that it was worked out for.
    pub size: UVec2,
    pub camera: Camera,
    pub zone_eye: DVec3,
    pub zones: Zones,
}

impl Outlook {
    pub fn new(settings: &Settings, time_s: f64, size: UVec2, wavelength_m: f64) -> Self {
        let pixels = size.max(UVec2::ONE).as_dvec2();
        let camera = camera::from_settings(settings, time_s, pixels.x / pixels.y);
        let frozen_eye = settings.point(Setting::FrozenEye);
        let zone_eye =
            frozen_eye.unwrap_or(if camera.is_orthographic { camera.target.with_z(0.0) } else { camera.eye });
        let zones = Zones::new(zone_eye.truncate(), zone_eye.z, wavelength_m);
        // Without perspective, nothing is far off.
        let zones = if camera.is_orthographic && frozen_eye.is_none() { zones.all(Zone::Near) } else { zones };
        Self { size, camera, zone_eye, zones }
    }
}
