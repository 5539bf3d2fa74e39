//! The surface at one instant: a short list of sinusoids, which the shaders and `sample()` both sum.

use super::reflection::{angle_fade, distance_fade, is_out_of_reach};
use super::stokes::{Harmonics, profile_m};
use crate::math::cosine;
use crate::river::{Bank, Course};
use crate::settings::Model;
use glam::{DVec2, DVec3};
use std::f64::consts::TAU;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wave {
    pub wavenumber_rad_per_m: f64,
    pub travel: DVec2,
    /// At the origin.
    pub phase_rad: f64,
    pub harmonics: Harmonics,
    /// tanh(kd): how much taller than wide the water's orbits are at the surface.
    pub depth_factor: f64,
    /// Whether the paper's wind term applies, and with it the paper's reflection.
    pub is_folded: bool,
}

impl Wave {
    pub fn wavelength_m(&self) -> f64 {
        TAU / self.wavenumber_rad_per_m
    }

    #[inline(always)]
    fn phase_at_rad(&self, point: DVec2) -> f64 {
        let along_m = self.travel.dot(point);
        // Mukai, Kato and Kosugi (2008), eqs. (7) and (8).
        let distance_m = if self.is_folded { point.x + along_m.abs() } else { along_m };
        self.wavenumber_rad_per_m * distance_m + self.phase_rad
    }

    /// How far the wave has moved the water along its travel: a quarter of a cycle behind its height.
    fn sway_m(&self, point: DVec2) -> f64 {
        self.harmonics[0] / self.depth_factor * cosine(self.phase_at_rad(point) + 0.25 * TAU)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Surface {
    pub model: Model,
    pub waves: Vec<Wave>,
    pub reflection: f64,
    pub course: Course,
}

/// The height of the water at a point, in its two parts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Parts {
    pub incident_m: f64,
    /// The bank's image of the incident wave: the paper's virtual wave.
    pub reflected_m: f64,
}

impl Surface {
    pub fn elevation_m(&self, point: DVec2) -> f64 {
        let parts = self.parts(point);
        parts.incident_m + parts.reflected_m
    }

    /// Also defined behind the bank, where the virtual wave comes from.
    pub fn parts(&self, point: DVec2) -> Parts {
        let mut sum = Parts::default();
        for wave in &self.waves {
            sum.incident_m += profile_m(wave.harmonics, wave.phase_at_rad(point), 1.0);
        }
        let bank = self.course.nearer_bank(point);
        let image = bank.mirror(point);
        self.for_each_image(&bank, |wave, strength| {
            // The paper scales the whole profile alike.
            let (outer, inner) = if self.model == Model::Paper { (strength, 1.0) } else { (1.0, strength) };
            sum.reflected_m += outer * profile_m(wave.harmonics, wave.phase_at_rad(image), inner);
        });
        sum
    }

    /// Where the water that rests at `point` is now, on its orbit (linear theory).
    pub fn particle(&self, point: DVec2) -> DVec3 {
        let mut place = point;
        for wave in &self.waves {
            place += wave.sway_m(point) * wave.travel;
        }
        let bank = self.course.nearer_bank(point);
        self.for_each_image(&bank, |wave, strength| {
            place += strength * wave.sway_m(bank.mirror(point)) * wave.travel.reflect(bank.outward);
        });
        place.extend(self.elevation_m(place))
    }

    /// A height that no crest or trough passes.
    pub fn bound_m(&self) -> f64 {
        (1.0 + self.reflection) * self.waves.iter().flat_map(|wave| wave.harmonics).sum::<f64>()
    }

    /// r: the amplitude of a wave's image over that of the wave.
    pub fn image_strength(&self, wave: &Wave, bank: &Bank) -> f64 {
        let facing = match self.model {
            Model::Physical => angle_fade(bank, wave.travel),
            Model::Paper => f64::from(u8::from(wave.is_folded)),
        };
        if facing == 0.0 {
            return 0.0;
        }
        self.reflection * facing * distance_fade(bank, wave.wavelength_m(), self.course.width_m)
    }

    /// Visits each wave whose image shows at this distance from the bank, with the image's strength.
    fn for_each_image(&self, bank: &Bank, mut visit: impl FnMut(&Wave, f64)) {
        for wave in &self.waves {
            if !is_out_of_reach(bank, wave.wavelength_m(), self.course.width_m) {
                let strength = self.image_strength(wave, bank);
                if strength > 0.0 {
                    visit(wave, strength);
                }
            }
        }
    }
}
