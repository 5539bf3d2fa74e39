//! The waves on show. At rest they are a function of the settings and the clock. A change of setting
//! fades to the new waves in phase under the eye, so that a drag looks smooth; once the changes have
//! stopped, the phases slide to where the clock says they are.

use super::blend::{Blend, Partner};
use super::forcing::Forcing;
use crate::math::smooth;
use glam::DVec2;
use std::f64::consts::TAU;

const FADE_S: f64 = 0.2;
/// A slow drag has gaps, in which the phases should not set off.
const REST_S: f64 = 0.15;
/// Half a turn in this time only slows a running wave. A paused one has no pace to keep.
const SLIDE_S: f64 = 1.0;
const PAUSED_SLIDE_S: f64 = 0.25;

/// Where the reader is looking: a fade keeps its two trains in phase here.
#[derive(Clone, Copy, Debug)]
pub struct Focus {
    pub point: DVec2,
    pub radius_m: f64,
}

#[derive(Clone, Debug)]
struct Change {
    shown: Blend,
    /// Whether the settings have moved on from the train that is shown.
    is_outdated: bool,
    stage: Stage,
}

#[derive(Clone, Debug)]
enum Stage {
    Fade { progress: f64 },
    Slide { leads_rad: Vec<f64>, progress: f64 },
}

#[derive(Clone, Debug)]
pub struct WaveField {
    settled: Blend,
    change: Option<Change>,
}

impl WaveField {
    pub fn new(forcing: &Forcing, time_s: f64) -> Self {
        Self { settled: Blend::new(forcing, time_s), change: None }
    }

    pub fn shown(&self) -> &Blend {
        self.change.as_ref().map_or(&self.settled, |change| &change.shown)
    }

    /// What is shown once the changes have stopped.
    pub fn settled(&self) -> &Blend {
        &self.settled
    }

    /// Whether the waves go on changing while the clock stands still.
    pub fn is_changing(&self) -> bool {
        self.change.is_some()
    }

    pub fn settle(&mut self) {
        self.change = None;
    }

    /// Takes up new settings. The fade to their waves starts with the next frame, or after the one under way.
    pub fn retune(&mut self, forcing: &Forcing, time_s: f64) {
        let before = std::mem::replace(&mut self.settled, Blend::new(forcing, time_s));
        if before.train.pattern.model != self.settled.train.pattern.model || !forcing.features.blends {
            self.settle();
        } else if before != self.settled {
            let idle = Change { shown: before, is_outdated: true, stage: Stage::Fade { progress: 1.0 } };
            self.change.get_or_insert(idle).is_outdated = true;
        }
    }

    pub fn move_clock(&mut self, forcing: &Forcing, from_s: f64, to_s: f64) {
        self.settled.move_clock(forcing, from_s, to_s);
    }

    /// Carries a change on by a frame that took `wall_s`, and starts at `time_s`.
    pub fn advance(&mut self, is_paused: bool, focus: Focus, time_s: f64, wall_s: f64) {
        let Some(change) = &mut self.change else { return };
        if change.is_outdated && !matches!(change.stage, Stage::Fade { progress } if progress < 1.0) {
            *change = Change::fade(&change.shown, &self.settled, focus, time_s);
        }
        let slide_s = if is_paused { PAUSED_SLIDE_S } else { SLIDE_S };
        match &mut change.stage {
            Stage::Fade { progress } => {
                *progress += wall_s / FADE_S;
                change.shown.partner.take_if(|old| {
                    old.share = 1.0 - *progress;
                    old.share <= 0.0
                });
                if *progress >= 1.0 && !change.is_outdated {
                    let leads_rad = leads_rad(&change.shown, &self.settled, time_s);
                    change.stage = Stage::Slide { leads_rad, progress: -REST_S / slide_s };
                }
            }
            Stage::Slide { leads_rad, progress } => {
                *progress += wall_s / slide_s;
                change.shown.clone_from(&self.settled);
                change.shown.turn_phases(|index| leads_rad[index] * (1.0 - smooth(*progress)));
                if *progress >= 1.0 {
                    self.settle();
                }
            }
        }
    }
}

impl Change {
    fn fade(from: &Blend, to: &Blend, focus: Focus, time_s: f64) -> Self {
        let (mut old, mut train) = (from.dominant().clone(), to.dominant().clone());
        train.start_in_phase_with(&old, focus.point, time_s);
        old.keep_step_with(&train, focus.point);
        // A setting that has come back to where it was leaves nothing to fade.
        let partner =
            (old.pattern != train.pattern).then_some(Partner { train: old, share: 1.0, radius_m: focus.radius_m });
        Self { shown: Blend { train, partner }, is_outdated: false, stage: Stage::Fade { progress: 0.0 } }
    }
}

/// How far each wave is ahead of its settled self, the short way round.
fn leads_rad(shown: &Blend, settled: &Blend, time_s: f64) -> Vec<f64> {
    let pairs = shown.train.components.iter().zip(&settled.train.components);
    pairs
        .map(|(shown, settled)| shown.phase_at_origin_rad(time_s) - settled.phase_at_origin_rad(time_s))
        .map(|lead_rad| lead_rad - TAU * (lead_rad / TAU).round())
        .collect()
}
