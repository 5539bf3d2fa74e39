//! What a wave model must answer. `shaders/waves/model.wesl` is the same seam in the shaders.

use super::component::{Component, Wave};
use super::dispersion::Dispersion;
use super::forcing::Forcing;
use super::pattern::Pattern;
use super::stokes::{Harmonics, profile_m};
use crate::channel::Shore;
use crate::settings::Settings;
use glam::DVec2;

pub trait Theory {
    /// Leaves out what the model does not know, or what has been switched off in it.
    fn adapt(&self, given: Forcing, settings: &Settings) -> Forcing;

    /// For the wind as it is at one time.
    fn pattern(&self, forcing: &Forcing, time_s: f64) -> Pattern;

    /// Every pattern lists them in the same order, so that they pair off in a fade.
    fn components(&self, pattern: &Pattern) -> Vec<Component>;

    /// The harmonics of a wave whose crest stands `height_m` above its trough.
    fn profile(&self, wave: &Dispersion, height_m: f64) -> Harmonics;

    /// Where two trains are put in phase for a fade, when the reader looks at `focus`.
    fn fade_anchor(&self, focus: DVec2) -> DVec2;

    /// The amplitude of a wave that has `share` of a fade. `likeness` is its correlation with its partner, in view.
    fn fade_weight(&self, share: f64, likeness: f64) -> f64;

    fn phase_rad(&self, wave: &Wave, point: DVec2, downstream: DVec2) -> f64;

    /// The sum of some waves, with no reflection. It is here so that the loop is compiled for each model.
    fn height_m(&self, waves: &[Wave], point: DVec2, downstream: DVec2) -> f64 {
        let mut sum_m = 0.0;
        for wave in waves {
            sum_m += profile_m(wave.harmonics, self.phase_rad(wave, point, downstream), 1.0);
        }
        sum_m
    }

    /// How fully a shore reflects a wave, by the way that it faces.
    fn facing(&self, wave: &Wave, shore: &Shore) -> f64;

    /// The height of a wave's image, whose amplitude is `strength` times the wave's.
    fn image_m(&self, harmonics: Harmonics, phase_rad: f64, strength: f64) -> f64;

    /// How much of the waves' height is drawn at a distance from the eye.
    fn height_share(&self, distance_m: f64, near_end_m: f64) -> f64;

    /// The plain sinusoids that shade near and middle water, then those that shade far water. `trailing` are the
    /// surface's waves after the few that all zones keep.
    fn shading(&self, pattern: &Pattern, components: &[Component], trailing: &[Wave], time_s: f64) -> [Vec<Wave>; 2];
}
