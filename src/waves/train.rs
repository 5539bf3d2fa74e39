//! A train: the fixed set of waves that one [`Pattern`] gives.

use super::conditions::Pattern;
use super::dispersion::Dispersion;
use super::ripples::{BANDS, Motion};
use super::stokes::Harmonics;
use super::surface::Wave;
use crate::math::smooth;
use crate::random::Random;
use crate::settings::Model;
use glam::DVec2;
use std::f64::consts::TAU;

/// With fewer, the sea seen from above starts to look like a weave.
const SEA_WAVES: usize = 28;
const NOISE_WAVES: usize = 13;
const GOLDEN_ANGLE_RAD: f64 = 2.399_963_229_728_653;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Component {
    pub wave: Dispersion,
    pub travel: DVec2,
    /// Its part of the main wave's variance.
    pub share: f64,
    pub frequency_at_bank_rad_per_s: f64,
    /// At the origin, when the clock reads 0.
    pub phase_rad: f64,
}

impl Component {
    fn new(pattern: &Pattern, frequency_ratio: f64, turn_rad: f64, share: f64, phase_rad: f64) -> Self {
        let wave = pattern.wave_at(frequency_ratio);
        let travel = DVec2::from_angle(turn_rad).rotate(pattern.travel());
        let frequency_at_bank_rad_per_s = pattern.frequency_at_bank_rad_per_s(&wave, travel);
        Self { wave, travel, share, frequency_at_bank_rad_per_s, phase_rad }
    }

    /// The component as it stands at one time.
    pub fn at(&self, time_s: f64, harmonics: Harmonics, is_folded: bool) -> Wave {
        Wave {
            wavenumber_rad_per_m: self.wave.wavenumber_rad_per_m,
            travel: self.travel,
            phase_rad: self.phase_at_origin_rad(time_s),
            harmonics,
            depth_factor: self.wave.depth_factor,
            is_folded,
        }
    }

    pub fn wave_vector(&self) -> DVec2 {
        self.wave.wavenumber_rad_per_m * self.travel
    }

    pub fn phase_at_origin_rad(&self, time_s: f64) -> f64 {
        self.phase_rad - self.frequency_at_bank_rad_per_s * time_s
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Train {
    pub pattern: Pattern,
    /// Trains of one model list their components in the same order, so that they pair off in a fade.
    pub components: Vec<Component>,
    pub ripples: [Motion; BANDS],
}

impl Train {
    pub fn new(pattern: Pattern) -> Self {
        let components = match pattern.model {
            Model::Physical => main_wave_and_sea(&pattern),
            Model::Paper => main_wave_and_noise(&pattern),
        };
        Self { pattern, components, ripples: Motion::of_bands(&pattern) }
    }

    /// Puts each wave in phase with its partner in `other` at `point`, for one moment.
    pub fn start_in_phase_with(&mut self, other: &Self, point: DVec2, time_s: f64) {
        // The paper's waves all start from the origin, however the wind turns.
        let point = if self.pattern.model == Model::Paper { DVec2::ZERO } else { point };
        for (own, partner) in self.components.iter_mut().zip(&other.components) {
            let lag_rad = (partner.wave_vector() - own.wave_vector()).dot(point);
            own.phase_rad = partner.phase_at_origin_rad(time_s) + lag_rad + own.frequency_at_bank_rad_per_s * time_s;
        }
    }

    /// The same for good, since each also takes its partner's frequency.
    pub fn keep_step_with(&mut self, other: &Self, point: DVec2) {
        for (own, partner) in self.components.iter_mut().zip(&other.components) {
            own.frequency_at_bank_rad_per_s = partner.frequency_at_bank_rad_per_s;
        }
        self.start_in_phase_with(other, point, 0.0);
    }
}

/// The main wave, as two halves if it beats, then the sea that takes its energy as irregularity grows.
fn main_wave_and_sea(pattern: &Pattern) -> Vec<Component> {
    let sea_share = smooth(pattern.irregularity / 0.3);
    let main_share = 1.0 - sea_share;
    // Half the amplitude each, so that a group's tallest wave has the height asked for.
    let shares = if pattern.beat > 0.0 { [0.25 * main_share; 2] } else { [main_share, 0.0] };
    let beat_ratio = |index: usize| 1.0 + pattern.beat * ((index % 2) as f64 - 0.5);
    let main = (0..2).map(|index| Component::new(pattern, beat_ratio(index), 0.0, shares[index], 0.0));

    let mut random = Random::new(7);
    let sea = gaussian_spiral().into_iter().enumerate().map(|(index, offset)| {
        let ratio = beat_ratio(index) * (1.0 + 0.12 * pattern.irregularity * offset.x);
        let turn_rad = 25f64.to_radians() * pattern.irregularity * offset.y;
        Component::new(pattern, ratio, turn_rad, sea_share / SEA_WAVES as f64, TAU * f64::from(random.unit()))
    });
    main.chain(sea).collect()
}

/// Points that cover a 2D Gaussian evenly from the middle out, with a mean of exactly 0 and a variance of exactly 1 on
/// each axis. They are shaken a little, since any regularity would come back as a repeating tile.
fn gaussian_spiral() -> [DVec2; SEA_WAVES] {
    let count = SEA_WAVES as f64;
    // In 1/200 rad. Found by a search for the sea that is least like itself anywhere within 40 wavelengths. Its
    // autocorrelation there peaks at 0.41, and unshaken at 0.52. They fix the crests of saved links: keep them.
    const SHAKES: [i8; SEA_WAVES] = [
        -3, 29, 40, 120, -54, -34, 33, 47, -31, -16, 79, 4, -2, 37, -24, -25, 62, 5, 10, -48, -4, -67, 34, 8, 42, -22,
        -4, 26,
    ];
    let points: [DVec2; SEA_WAVES] = std::array::from_fn(|index| {
        let radius = (-2.0 * (1.0 - (index as f64 + 0.5) / count).ln()).sqrt();
        radius * DVec2::from_angle(index as f64 * GOLDEN_ANGLE_RAD + f64::from(SHAKES[index]) / 200.0)
    });
    let mean = points.iter().sum::<DVec2>() / count;
    let variance = points.iter().map(|point| (point - mean) * (point - mean)).sum::<DVec2>() / count;
    points.map(|point| (point - mean) / variance.map(f64::sqrt))
}

/// The paper's wave, then its 1/f noise, from L down to L/16 in scattered directions. The noise only
/// shades the water, so it has no share of the height.
fn main_wave_and_noise(pattern: &Pattern) -> Vec<Component> {
    let unturned = pattern.unfolded();
    let mut random = Random::new(11);
    let noise = (0..NOISE_WAVES).map(|index| {
        let ratio = 4f64.powf(index as f64 / (NOISE_WAVES - 1) as f64);
        Component::new(&unturned, ratio, index as f64 * GOLDEN_ANGLE_RAD, 0.0, TAU * f64::from(random.unit()))
    });
    std::iter::once(Component::new(pattern, 1.0, 0.0, 1.0, 0.0)).chain(noise).collect()
}
