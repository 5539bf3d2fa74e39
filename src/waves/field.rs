//! The waves through time. Sweeping a wave vector would make distant crests race, so a change
//! fades from one fixed train to another.

use super::conditions::{Conditions, Pattern, VEER_STEP_S};
use super::stokes;
use super::surface::Surface;
use super::train::Train;
use crate::settings::Model;
use glam::DVec2;

const FADE_S: f64 = 0.2;

/// Where the reader is looking: a fade keeps its two trains in phase here.
#[derive(Clone, Copy, Debug)]
pub struct Focus {
    pub point: DVec2,
    pub radius_m: f64,
}

#[derive(Clone, Debug)]
struct Fade {
    old: Train,
    progress: f64,
    radius_m: f64,
    /// The wind's own veering takes a whole step, on the river's clock.
    is_veer: bool,
}

#[derive(Clone, Debug)]
pub struct WaveField {
    train: Train,
    fade: Option<Fade>,
}

impl WaveField {
    pub fn new(pattern: Pattern) -> Self {
        Self { train: Train::new(pattern), fade: None }
    }

    /// The train that the waves have, or are fading to.
    pub fn train(&self) -> &Train {
        &self.train
    }

    /// Starts a fade to another pattern, unless one is under way: that one is hurried, and the caller asks again.
    pub fn turn_to(&mut self, wanted: Pattern, is_veer: bool, focus: Focus, time_s: f64) {
        if wanted.model != self.train.pattern.model {
            *self = Self::new(wanted);
        } else if let Some(fade) = &mut self.fade {
            fade.is_veer &= is_veer;
        } else {
            let mut old = std::mem::replace(&mut self.train, Train::new(wanted));
            self.train.take_over(&mut old, focus.point, time_s);
            self.fade = Some(Fade { old, progress: 0.0, radius_m: focus.radius_m, is_veer });
        }
    }

    pub fn advance(&mut self, wall_s: f64, river_s: f64) {
        let Some(fade) = &mut self.fade else { return };
        fade.progress += if fade.is_veer { river_s.abs() / VEER_STEP_S } else { wall_s / FADE_S };
        if fade.progress >= 1.0 {
            self.fade = None;
        }
    }

    /// Ends at once any fade that runs on wall time.
    pub fn finish(&mut self) {
        self.advance(FADE_S, 0.0);
    }

    /// Whether the waves go on changing while the clock stands still.
    pub fn is_fading(&self) -> bool {
        self.fade.as_ref().is_some_and(|fade| !fade.is_veer)
    }

    /// Whether it has this pattern, and no other fading out.
    pub fn is_steady_at(&self, pattern: &Pattern) -> bool {
        self.fade.is_none() && self.train.pattern == *pattern
    }

    /// The trains in play, newest first, each with its share of the fade.
    pub fn trains(&self) -> impl Iterator<Item = (&Train, f64)> {
        let progress = self.fade.as_ref().map_or(1.0, |fade| fade.progress);
        std::iter::once((&self.train, progress)).chain(self.fade.iter().map(move |fade| (&fade.old, 1.0 - progress)))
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
        match &self.fade {
            Some(fade) if self.train.pattern.model == Model::Physical => {
                let change = self.train.components[index].wave_vector() - fade.old.components[index].wave_vector();
                let likeness = (-change.length_squared() * fade.radius_m * fade.radius_m / 8.0).exp();
                (share / (1.0 + 2.0 * likeness * (share * (1.0 - share)).sqrt())).sqrt()
            }
            _ => share,
        }
    }
}
