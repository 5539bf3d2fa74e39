//! The surface at one instant: the open sea, as a short list of sinusoids, and what disturbs it. The shaders and
//! `sample()` both sum these.

use super::component::Wave;
use super::disturbance::Disturbance;
use super::reflection::{distance_fade, is_out_of_reach};
use super::theory::Theory;
use crate::channel::{Channel, Shore};
use crate::math::cosine;
use crate::revision::Revised;
use glam::{DVec2, DVec3};
use std::f64::consts::TAU;

#[derive(Clone)]
pub struct Surface {
    pub theory: &'static dyn Theory,
    pub waves: Vec<Wave>,
    /// Whether any of it is drawn with height.
    pub has_height: bool,
    pub reflection: f64,
    pub channel: Revised<Channel>,
    pub disturbance: Disturbance,
}

/// The height of the water at a point, in its two parts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Parts {
    pub incident_m: f64,
    /// The bank's image of the incident wave: the paper's virtual wave.
    pub reflected_m: f64,
}

impl Surface {
    /// The twin of `elevation_m` in the shaders.
    pub fn elevation_m(&self, point: DVec2) -> f64 {
        if self.disturbance.is_none() {
            return self.open_sea_m(point);
        }
        self.elevation_with_m(point, self.disturbance.basin_reading(point).phasor_m)
    }

    /// The same, given the basin's water there.
    pub fn elevation_with_m(&self, point: DVec2, basin_m: DVec2) -> f64 {
        self.periodic_m(point, basin_m) + self.disturbance.passing_m(point, &self.channel)
    }

    /// That without rings and wake.
    pub fn periodic_m(&self, point: DVec2, basin_m: DVec2) -> f64 {
        let share = self.disturbance.sea_share(point);
        self.disturbance.basin_m(point, basin_m) + if share > 0.0 { share * self.open_sea_m(point) } else { 0.0 }
    }

    fn open_sea_m(&self, point: DVec2) -> f64 {
        let parts = self.parts(point);
        parts.incident_m + parts.reflected_m
    }

    /// Of the open sea. Also defined behind the bank, where the virtual wave comes from.
    pub fn parts(&self, point: DVec2) -> Parts {
        let shore = self.channel.at(point);
        let (image, mut reflected_m) = (shore.mirror(point), 0.0);
        self.for_each_image(&shore, |wave, strength| {
            reflected_m += self.theory.image_m(wave.harmonics, self.phase_rad(wave, image), strength);
        });
        Parts { incident_m: self.theory.height_m(&self.waves, point, self.channel.home.downstream), reflected_m }
    }

    /// How far the water that rests at `point` has swung along its orbit (linear theory). The twin of `sway_m`
    /// in the shaders.
    pub fn sway_m(&self, point: DVec2) -> DVec2 {
        // It is a quarter of a cycle behind the height.
        let along =
            |wave: &Wave, at: DVec2| wave.swing_m() * cosine(self.phase_rad(wave, at) + 0.25 * TAU) * wave.travel;
        let shore = self.channel.at(point);
        let mut sum_m: DVec2 = self.waves.iter().map(|wave| along(wave, point)).sum();
        self.for_each_image(&shore, |wave, strength| {
            sum_m += strength * along(wave, shore.mirror(point)).reflect(shore.outward);
        });
        self.disturbance.sea_share(point) * sum_m + self.disturbance.sway_m(point)
    }

    /// Where the water that rests at `point` is now.
    pub fn particle(&self, point: DVec2) -> DVec3 {
        let place = point + self.sway_m(point);
        place.extend(self.elevation_m(place))
    }

    /// A height that no crest or trough passes.
    pub fn bound_m(&self) -> f64 {
        let sea_m = (1.0 + self.reflection) * self.waves.iter().flat_map(|wave| wave.harmonics).sum::<f64>();
        sea_m + self.disturbance.bound_m()
    }

    /// r: the amplitude of a wave's image over that of the wave.
    pub fn image_strength(&self, wave: &Wave, shore: &Shore) -> f64 {
        let facing = self.theory.facing(wave, shore);
        if facing == 0.0 { 0.0 } else { self.reflection * facing * distance_fade(shore, wave.wavelength_m()) }
    }

    fn phase_rad(&self, wave: &Wave, point: DVec2) -> f64 {
        self.theory.phase_rad(wave, point, self.channel.home.downstream)
    }

    /// Visits each wave whose image shows at this distance from the shore, with the image's strength.
    fn for_each_image(&self, shore: &Shore, mut visit: impl FnMut(&Wave, f64)) {
        for wave in &self.waves {
            if !is_out_of_reach(shore, wave.wavelength_m()) {
                let strength = self.image_strength(wave, shore);
                if strength > 0.0 {
                    visit(wave, strength);
                }
            }
        }
    }
}
