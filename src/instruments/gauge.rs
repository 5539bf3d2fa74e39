//! A wave gauge: height against time at a fixed post.

use crate::scene::Scene;
use crate::waves::{Conditions, Surface};
use glam::DVec2;

/// Below this range a trace is flat, and has no period.
const CALM_M: f64 = 1e-4;
/// As a share of the range.
const LEAST_FALL: f64 = 0.02;

/// Heights at `post` from `start_s`, every `step_s`, as the present settings give them. In a basin they are
/// those that it has recorded there, and otherwise NaN.
pub fn trace(scene: &Scene, post: DVec2, start_s: f64, step_s: f64, heights_m: &mut [f64]) {
    if scene.forcing().veers() {
        return trace_veering(scene, post, start_s, step_s, heights_m);
    }
    let at = |time_s: f64| scene.settled_waves().surface(&scene.conditions(), &scene.channel(), time_s);
    // Only the phases depend on the time, and they advance evenly.
    let (first, second_later) = (at(start_s), at(start_s + 1.0));
    let mut surface = first.clone();
    for (index, height_m) in heights_m.iter_mut().enumerate() {
        for ((wave, from), to) in surface.waves.iter_mut().zip(&first.waves).zip(&second_later.waves) {
            wave.phase_rad = from.phase_rad + (to.phase_rad - from.phase_rad) * step_s * index as f64;
        }
        *height_m = disturbed_m(scene, &mut surface, post, start_s + step_s * index as f64);
    }
}

/// The height at a post, given the open sea at that time.
fn disturbed_m(scene: &Scene, sea: &mut Surface, post: DVec2, time_s: f64) -> f64 {
    sea.disturbance = scene.disturbance(time_s);
    let basin_m = if sea.disturbance.plan.is_some() { scene.basin.recorded_m(post, time_s) } else { Some(DVec2::ZERO) };
    basin_m.map_or(f64::NAN, |basin_m| sea.elevation_with_m(post, basin_m))
}

/// The waves themselves change with the clock.
fn trace_veering(scene: &Scene, post: DVec2, start_s: f64, step_s: f64, heights_m: &mut [f64]) {
    let (forcing, mut waves, mut before_s) = (scene.forcing(), scene.settled_waves().clone(), scene.time_s());
    for (index, height_m) in heights_m.iter_mut().enumerate() {
        let time_s = start_s + step_s * index as f64;
        waves.move_clock(&forcing, before_s, time_s);
        let conditions = Conditions { height_m: forcing.height_m(time_s), ..*scene.conditions() };
        *height_m = disturbed_m(scene, &mut waves.surface(&conditions, &scene.channel(), time_s), post, time_s);
        before_s = time_s;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    /// From the lowest trough to the highest crest.
    pub range_m: f64,
    /// The mean time between rises through the middle of the range; NaN with fewer than two.
    pub period_s: f64,
}

/// Reads a trace as one would a paper chart, knowing nothing of the settings.
pub fn read(heights_m: &[f64], step_s: f64) -> Reading {
    let (mut low_m, mut high_m) = (f64::MAX, f64::MIN);
    for &height_m in heights_m {
        (low_m, high_m) = (low_m.min(height_m), high_m.max(height_m));
    }
    let (range_m, level_m) = (high_m - low_m, 0.5 * (high_m + low_m));

    let (mut rises, mut first, mut last) = (0.0, 0.0, 0.0);
    // A rise counts only after a real fall, or a small kink at the middle would count twice.
    let mut has_fallen = false;
    for (index, pair) in heights_m.windows(2).enumerate() {
        has_fallen |= pair[0] < level_m - LEAST_FALL * range_m;
        if has_fallen && pair[1] >= level_m {
            has_fallen = false;
            last = index as f64 + (level_m - pair[0]) / (pair[1] - pair[0]);
            if rises == 0.0 {
                first = last;
            }
            rises += 1.0;
        }
    }
    let has_period = rises >= 2.0 && range_m > CALM_M;
    Reading { range_m, period_s: if has_period { step_s * (last - first) / (rises - 1.0) } else { f64::NAN } }
}
