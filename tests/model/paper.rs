//! Each part of the paper's method, switched off by itself. Expected values are its own equations.

use crate::support::{apply, elevation, frame, scene};
use approx::assert_abs_diff_eq;
use std::f64::consts::{PI, TAU};

const WAVE: &str = "model=paper&wave-height=0.3&period=1.4&wind-speed=3&wind-direction=180&time=0.4";
const LENGTH_M: f64 = 9.81 * 1.4 * 1.4 / TAU;

/// Eq. (8), for a wind across the river.
fn cosine_m(x: f64, across_m: f64, time_s: f64) -> f64 {
    0.15 * (TAU / LENGTH_M * (x - LENGTH_M / 1.4 * time_s + across_m)).cos()
}

#[test]
fn without_the_stokes_terms_the_wind_or_the_motion_the_wave_is_equation_8_without_them() {
    for (x, y) in [(0.3, 0.0), (1.7, -2.0), (-4.0, 5.5), (2.0, 29.0)] {
        let with_off = |parts: &str| elevation(&scene(&format!("{WAVE}&paper-off=stokes,virtual-wave,{parts}")), x, y);
        assert_abs_diff_eq!(with_off("noise"), cosine_m(x, y.abs(), 0.4), epsilon = 1e-9);
        assert_abs_diff_eq!(with_off("wind"), cosine_m(x, 0.0, 0.4), epsilon = 1e-9);
        assert_abs_diff_eq!(with_off("motion"), cosine_m(x, y.abs(), 0.0), epsilon = 1e-9);
    }
    let by_bank = elevation(&scene(&format!("{WAVE}&paper-off=stokes&reflection=1")), 2.0, 29.0);
    assert_abs_diff_eq!(by_bank, cosine_m(2.0, 29.0, 0.4) + cosine_m(2.0, 31.0, 0.4), epsilon = 1e-9);
    assert_eq!(scene(&format!("{WAVE}&paper-off=motion")).readouts().period_at_bank_s, f64::INFINITY);
    // Eq. (4)'s second term lifts the crest.
    let crest_m = elevation(&scene(&format!("{WAVE}&time=0")), 0.0, 0.0);
    assert_abs_diff_eq!(crest_m, 0.15 + PI * 0.15 * 0.15 / LENGTH_M, epsilon = 3e-3);
}

#[test]
fn without_height_the_mesh_and_the_floats_lie_level_and_the_waves_still_shade() {
    for (parts, is_level) in [("height", true), ("", false)] {
        let frame = frame(&format!("{WAVE}&view=shaded&floats=off&camera=low&paper-off={parts}"));
        let water = frame.faces.unwrap().moving.corners;
        assert_eq!(water.iter().filter(|corner| corner.point.y < 20.0).all(|corner| corner.point.z == 0.0), is_level);
        assert!(frame.blocks.waves.list[0].amplitude_m > 0.14);
        let things = crate::support::frame(&format!("{WAVE}&paper-off={parts}")).things.list;
        assert_eq!(things.iter().all(|thing| thing.world_from_thing.translation.z == 0.0), is_level);
    }
}

#[test]
fn the_noise_has_an_rms_slope_of_a_tenth_of_the_irregularity_until_it_is_switched_off() {
    let rms = |parts: &str| {
        let waves = frame(&format!("{WAVE}&irregularity=0.8&paper-off={parts}")).blocks.waves;
        waves.quartets[..waves.quartet_count as usize]
            .iter()
            .map(|four| four.slope_variance.element_sum())
            .sum::<f32>()
            .sqrt()
    };
    assert_abs_diff_eq!(rms(""), 0.08, epsilon = 1e-6);
    assert_eq!(rms("noise"), 0.0);
}

#[test]
fn without_the_blend_a_turning_wind_makes_the_water_jump() {
    let greatest_jump_m = |parts: &str| {
        let mut scene = scene(&format!("{WAVE}&wind-veer=40&paper-off={parts}"));
        let jumps_m = (0..400).map(|_| {
            let before_m = elevation(&scene, 9.0, 6.0);
            scene.step(0.01);
            (elevation(&scene, 9.0, 6.0) - before_m).abs()
        });
        jumps_m.fold(0.0, f64::max)
    };
    // In 0.01 s a wave of this height and period moves by less than 1 cm.
    assert!(greatest_jump_m("") < 0.012 && greatest_jump_m("blend") > 0.05);

    let mut dragged = scene(&format!("{WAVE}&paper-off=blend"));
    dragged.advance(0.0);
    apply(&mut dragged, "wind-direction=150");
    assert!(!dragged.is_fading());
}

#[test]
fn the_physical_model_takes_no_notice_of_the_papers_switches() {
    let all = "paper-off=stokes,motion,height,virtual-wave,wind,noise,blend";
    assert!(frame(&format!("time=3&wind-veer=20&{all}")).blocks.waves == frame("time=3&wind-veer=20").blocks.waves);
}
