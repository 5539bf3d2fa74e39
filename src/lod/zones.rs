//! The three zones of Mukai, Kato and Kosugi (2008), section 3.

use crate::waves::Surface;
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Near,
    Middle,
    Far,
}

impl Zone {
    pub const ALL: [Self; 3] = [Self::Near, Self::Middle, Self::Far];

    pub fn name(self) -> &'static str {
        ["near", "middle", "far"][self as usize]
    }
}

/// Farther than any water: the end of a zone that has none.
const EVERYWHERE_M: f64 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zones {
    /// The point under the eye.
    pub centre: DVec2,
    pub near_end_m: f64,
    pub middle_end_m: f64,
}

impl Zones {
    pub fn new(centre: DVec2, eye_height_m: f64, wavelength_m: f64) -> Self {
        let end = |angle_deg: f64| distance_at_angle_m(angle_deg.to_radians(), eye_height_m, wavelength_m);
        Self { centre, near_end_m: end(1.0), middle_end_m: end(0.05) }
    }

    /// Zones that put all the water in `zone`.
    pub fn all(self, zone: Zone) -> Self {
        let end = |is_reached: bool| if is_reached { EVERYWHERE_M } else { 0.0 };
        Self { near_end_m: end(zone == Zone::Near), middle_end_m: end(zone != Zone::Far), ..self }
    }

    pub fn at_distance(&self, distance_m: f64) -> Zone {
        if distance_m < self.near_end_m {
            Zone::Near
        } else if distance_m < self.middle_end_m {
            Zone::Middle
        } else {
            Zone::Far
        }
    }

    /// How much of the waves' height is drawn at a point. The twin of `height_share` in the shaders.
    pub fn height_share(&self, point: DVec2, surface: &Surface) -> f64 {
        f64::from(surface.has_height) * surface.theory.height_share(point.distance(self.centre), self.near_end_m)
    }

    pub fn at(&self, point: DVec2) -> Zone {
        self.at_distance(point.distance(self.centre))
    }
}

/// Eq. (2): how far out one wavelength still spans `angle_rad`. 0 if the eye is so high that none does.
fn distance_at_angle_m(angle_rad: f64, eye_height_m: f64, wavelength_m: f64) -> f64 {
    let (h, l) = (eye_height_m, wavelength_m);
    let radicand = 0.25 * l * l - h * h + h * l / angle_rad.tan();
    if radicand < 0.0 { 0.0 } else { 0.5 * l + radicand.sqrt() }
}
