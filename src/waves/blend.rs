//! One train of waves, or two with a share each. Sweeping a wave vector would make distant crests
//! race, so waves change by a fade from one fixed train to another.

use super::conditions::Conditions;
use super::disturbance::Disturbance;
use super::forcing::Forcing;
use super::models::{profile_of, theory_of};
use super::surface::Surface;
use super::train::Train;
use super::{stokes, veer};
use crate::channel::Channel;
use crate::revision::Revised;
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
    pub fn new(forcing: &Forcing, time_s: f64) -> Self {
        if !forcing.veers() {
            return Self { train: Train::new(forcing, time_s), partner: None };
        }
        Self::veering(forcing, veer::train_since_zero(forcing, veer::step_at(time_s)), time_s)
    }

    /// The train of the present step, fading to that of the next, in phase at the origin.
    fn veering(forcing: &Forcing, train: Train, time_s: f64) -> Self {
        let step = veer::step_at(time_s);
        let mut next = veer::train_of(forcing, step + 1.0);
        next.keep_step_with(&train, DVec2::ZERO);
        let radius_m = VEER_RADIUS_WAVES * train.pattern.main_wave.wavelength_m();
        Self { train, partner: Some(Partner { train: next, share: veer::share_at(forcing, time_s), radius_m }) }
    }

    /// Turns what `new` gave for one time into what it gives for another.
    pub fn move_clock(&mut self, forcing: &Forcing, from_s: f64, to_s: f64) {
        let Some(partner) = &mut self.partner else { return };
        let step = veer::step_at(to_s);
        match step - veer::step_at(from_s) {
            0.0 => partner.share = veer::share_at(forcing, to_s),
            1.0 => *self = Self::veering(forcing, veer::train_after(forcing, &self.train, step), to_s),
            _ => *self = Self::new(forcing, to_s),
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

    /// The open sea alone.
    pub fn surface(&self, conditions: &Conditions, channel: &Revised<Channel>, time_s: f64) -> Surface {
        let theory = theory_of(self.train.pattern.model);
        let mut waves = Vec::with_capacity(2 * self.train.components.len());
        let trains: Vec<_> = self
            .trains()
            .map(|(train, share)| (train, share, profile_of(&train.pattern, conditions.height_m)))
            .collect();
        // Partners stand side by side, so that the head of the list is the same waves throughout a fade.
        for index in 0..self.train.components.len() {
            for (train, share, profile) in &trains {
                let component = &train.components[index];
                let weight = self.likeness(index).map_or(1.0, |likeness| theory.fade_weight(*share, likeness));
                let own = if train.pattern.features.has_harmonics {
                    stokes::with_share(&component.wave, profile, component.share)
                } else {
                    profile.map(|a| component.share.sqrt() * a)
                };
                let harmonics = own.map(|a| weight * a);
                if harmonics[0] > 0.0 {
                    waves.push(component.at(time_s, harmonics));
                }
            }
        }
        let has_height = conditions.pattern.features.has_height;
        let (reflection, channel) = (conditions.reflection, channel.clone());
        Surface { theory, has_height, waves, reflection, channel, disturbance: Disturbance::default() }
    }

    /// How alike a wave and its partner are in view, if it has one.
    fn likeness(&self, index: usize) -> Option<f64> {
        let Partner { train, radius_m, .. } = self.partner.as_ref()?;
        let change = self.train.components[index].wave_vector() - train.components[index].wave_vector();
        Some((-change.length_squared() * radius_m * radius_m / 8.0).exp())
    }
}
