//! One train of waves, or two with a share each. Sweeping a wave vector would make distant crests
//! race, so waves change by a fade from one fixed train to another.

use super::conditions::{Conditions, Pattern};
use super::surface::Surface;
use super::train::Train;
use super::{stokes, veer};
use crate::settings::{Model, Settings};
use glam::DVec2;

/// A veering wind's fades keep the energy of the water within this many wavelengths of the origin.
const VEER_RADIUS_WAVES: f64 = 9.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Blend {
    pub train: Train,
    pub partner: Option<Partner>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Partner {
    pub train: Train,
    pub share: f64,
    /// Of the water, round the point where the two are in phase, whose energy is kept.
    pub radius_m: f64,
}

impl Blend {
    /// The waves that the settings and the clock give, whatever came before.
    pub fn new(settings: &Settings, time_s: f64) -> Self {
        if !veer::is_on(settings) {
            return Self { train: Train::new(Pattern::new(settings, time_s)), partner: None };
        }
        Self::veering(settings, veer::train_since_zero(settings, veer::step_at(time_s)), time_s)
    }

    /// The train of the present step, fading to that of the next, in phase at the origin.
    fn veering(settings: &Settings, train: Train, time_s: f64) -> Self {
        let step = veer::step_at(time_s);
        let mut next = veer::train_of(settings, step + 1.0);
        next.keep_step_with(&train, DVec2::ZERO);
        let radius_m = VEER_RADIUS_WAVES * train.pattern.main_wave().wavelength_m();
        Self { train, partner: Some(Partner { train: next, share: time_s / veer::STEP_S - step, radius_m }) }
    }

    /// Turns what `new` gave for one time into what it gives for another.
    pub fn move_clock(&mut self, settings: &Settings, from_s: f64, to_s: f64) {
        let Some(partner) = &mut self.partner else { return };
        let step = veer::step_at(to_s);
        match step - veer::step_at(from_s) {
            0.0 => partner.share = to_s / veer::STEP_S - step,
            1.0 => *self = Self::veering(settings, veer::train_after(settings, &self.train, step), to_s),
            _ => *self = Self::new(settings, to_s),
        }
    }

    /// The trains in play, each with its share.
    pub fn trains(&self) -> impl Iterator<Item = (&Train, f64)> {
        let partner = self.partner.as_ref().map(|partner| (&partner.train, partner.share));
        let rest = 1.0 - partner.map_or(0.0, |(_, share)| share);
        std::iter::once((&self.train, rest)).chain(partner)
    }

    /// The train with the greater share.
    pub fn dominant(&self) -> &Train {
        self.partner.as_ref().filter(|partner| partner.share > 0.5).map_or(&self.train, |partner| &partner.train)
    }

    /// Adds to each wave's phase, in both trains.
    pub fn turn_phases(&mut self, by_rad: impl Fn(usize) -> f64) {
        for train in std::iter::once(&mut self.train).chain(self.partner.as_mut().map(|partner| &mut partner.train)) {
            for (index, component) in train.components.iter_mut().enumerate() {
                component.phase_rad += by_rad(index);
            }
        }
    }

    pub fn surface(&self, conditions: &Conditions, time_s: f64) -> Surface {
        let mut waves = Vec::with_capacity(2 * self.train.components.len());
        let trains: Vec<_> =
            self.trains().map(|(train, share)| (train, share, train.pattern.profile(conditions.height_m))).collect();
        // Partners stand side by side, so that the head of the list is the same waves throughout a fade.
        for index in 0..self.train.components.len() {
            for (train, share, profile) in &trains {
                let component = &train.components[index];
                let weight = self.weight(index, *share);
                let harmonics = stokes::with_share(&component.wave, profile, component.share).map(|a| weight * a);
                if harmonics[0] > 0.0 {
                    waves.push(component.at(time_s, harmonics, train.pattern.is_folded));
                }
            }
        }
        Surface { model: self.train.pattern.model, waves, reflection: conditions.reflection, course: conditions.course }
    }

    /// The paper blends linearly, which loses half the energy midway. The physical model keeps the
    /// energy in view, allowing for how alike the two waves are there.
    fn weight(&self, index: usize, share: f64) -> f64 {
        match &self.partner {
            Some(Partner { train, radius_m, .. }) if self.train.pattern.model == Model::Physical => {
                let change = self.train.components[index].wave_vector() - train.components[index].wave_vector();
                let likeness = (-change.length_squared() * radius_m * radius_m / 8.0).exp();
                (share / (1.0 + 2.0 * likeness * (share * (1.0 - share)).sqrt())).sqrt()
            }
            _ => share,
        }
    }
}
