//! The instruments against linear wave theory, with g = 9.81 m/s².

use crate::support::{assert_within, scene, seeded};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use glam::DVec2;
use kawanami::instruments::section::{self, Column, Cut};
use kawanami::instruments::{gauge, survey, tallest_crest_m};
use kawanami::scene::Scene;
use proptest::prelude::*;
use std::f64::consts::TAU;

const DEEP: &str = "preset=single-wave&depth=10&period=2&wave-height=0.1";
const WAVELENGTH_M: f64 = 9.81 * 4.0 / TAU;

fn reading(scene: &Scene, post: DVec2) -> gauge::Reading {
    let mut heights = [0.0; 500];
    gauge::trace(scene, post, scene.time_s(), 0.02, &mut heights);
    gauge::read(&heights, 0.02)
}

fn columns(scene: &Scene, count: usize) -> Vec<Column> {
    let mut columns = Vec::new();
    section::columns(scene, &Cut::new(scene), count, |column| columns.push(column));
    columns
}

fn orbit_size(scene: &Scene, point: DVec2) -> DVec2 {
    let (mut low, mut high) = (DVec2::MAX, DVec2::MIN);
    section::orbit(scene.surface(), point, Cut::new(scene).along, |along, up| {
        (low, high) = (low.min(DVec2::new(along, up)), high.max(DVec2::new(along, up)));
    });
    high - low
}

#[test]
fn a_post_counts_crests_faster_with_the_current_than_against_it() {
    for (direction, current) in [(270, 1.0), (90, -1.0)] {
        let read = reading(&scene(&format!("{DEEP}&current=1&wind-direction={direction}&time=1e7")), DVec2::ZERO);
        assert_relative_eq!(read.period_s, WAVELENGTH_M / (WAVELENGTH_M / 2.0 + current), max_relative = 1e-3);
        assert_relative_eq!(read.range_m, 0.1, max_relative = 2e-3);
    }
}

#[test]
fn flat_water_has_no_period() {
    let read = reading(&scene("wave-height=0"), DVec2::ZERO);
    assert!(read.range_m == 0.0 && read.period_s.is_nan());
}

#[test]
fn the_envelope_doubles_at_a_wall_and_closes_a_quarter_wavelength_out() {
    let scene = scene(&format!("{DEEP}&wind-direction=180&reflection=1&camera=side&target=0,24,0&span=16&time=0.3"));
    let columns = columns(&scene, 1601);
    let range_at = |from_bank_m: f64| {
        let column = columns.iter().find(|column| column.from_bank_m < from_bank_m + 0.005).unwrap();
        column.highest_m - column.lowest_m
    };
    assert_relative_eq!(range_at(0.0), 0.2, max_relative = 0.01);
    assert!(range_at(WAVELENGTH_M / 4.0) < 0.006);
    assert_relative_eq!(range_at(WAVELENGTH_M / 2.0), 0.2, max_relative = 0.01);
    // The wall is at column 1400, and the virtual wave behind it mirrors the wave in front.
    for offset in [0, 50, 200] {
        assert_abs_diff_eq!(columns[1400 + offset].virtual_m, columns[1400 - offset].incoming_m, epsilon = 1e-6);
    }
}

#[test]
fn a_stokes_wave_stands_higher_than_a_cosine_at_both_crest_and_trough() {
    let columns = columns(&scene(&format!("{DEEP}&wave-height=0.5&camera=side&span={WAVELENGTH_M}")), 3);
    let second_harmonic_m = 0.5 * TAU / WAVELENGTH_M * 0.25 * 0.25;
    for (column, cosine_m) in [(columns[0], -0.25), (columns[1], 0.25)] {
        assert_abs_diff_eq!(column.cosine_m, cosine_m, epsilon = 1e-6);
        assert_relative_eq!(column.incoming_m - cosine_m, second_harmonic_m, max_relative = 0.05);
    }
}

#[test]
fn in_perspective_the_cut_goes_to_the_bank_that_reflects() {
    for (direction, bank_y_m) in [(220, 30.0), (10, -30.0)] {
        let cut = Cut::new(&scene(&format!("{DEEP}&reflection=1&wind-direction={direction}")));
        assert_abs_diff_eq!(cut.point(0.75).y, bank_y_m, epsilon = 1e-6);
    }
}

#[test]
fn orbits_are_circles_in_deep_water_and_flatten_in_shallow() {
    let deep = orbit_size(&scene(DEEP), DVec2::ZERO);
    assert!(deep.abs_diff_eq(DVec2::splat(0.1), 1e-3), "{deep}");
    // A 2 s wave in 0.5 m of water is 4.056 m long.
    let shallow = orbit_size(&scene(&format!("{DEEP}&depth=0.5&wave-height=0.01")), DVec2::ZERO);
    assert_relative_eq!(shallow.y / shallow.x, (TAU / 4.056 * 0.5).tanh(), max_relative = 0.01);
}

#[test]
fn bearings_run_clockwise_from_north() {
    for (direction, bearing) in [(DVec2::Y, 0.0), (DVec2::X, 90.0), (DVec2::NEG_ONE, 225.0), (DVec2::NEG_X, 270.0)] {
        assert_abs_diff_eq!(survey::bearing_deg(direction), bearing, epsilon = 1e-9);
    }
}

#[test]
fn a_zone_covers_its_area_in_a_view_from_above() {
    // 160 m by 90 m in view, of which a strip 60 m wide is water. The near zone is a disc of 27.8 m.
    let [near, middle, far] = survey::zone_shares(&scene("camera=top&span=160&frozen-eye=0,0,4&period=1.4&depth=3"));
    assert_abs_diff_eq!(near, 0.5 * TAU * 27.8 * 27.8 / (160.0 * 90.0), epsilon = 0.003);
    assert_abs_diff_eq!(near + middle, 60.0 / 90.0, epsilon = 0.003);
    assert_eq!(far, 0.0);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_trace_is_what_sample_gives_at_those_times(
        period in 0.5..4.0, direction in 0.0..360.0, current in 0.0..2.0, irregularity in 0.0..1.0, y in -30.0..30.0,
        model in prop::sample::select(vec!["physical", "paper"]),
    ) {
        let mut scene = scene(&format!(
            "period={period:.3}&wind-direction={direction:.1}&current={current:.2}&irregularity={irregularity:.2}&model={model}"
        ));
        let (post, mut heights) = (DVec2::new(3.0, y), [0.0; 20]);
        gauge::trace(&scene, post, 0.0, 0.37, &mut heights);
        for height in heights {
            prop_assert!((height - scene.sample(post).unwrap().0).abs() < 1e-9);
            scene.step(0.37);
        }
    }

    #[test]
    fn over_a_period_a_regular_wave_fills_its_envelope_and_stays_inside_its_graph(
        period in 0.5..4.0, height in 0.0..1.0, direction in 0.0..360.0, reflection in 0.0..1.0, depth in 0.25..10.0,
    ) {
        let mut scene = scene(&format!(
            "irregularity=0&current=0&period={period:.3}&wave-height={height:.3}&wind-direction={direction:.1}&reflection={reflection:.2}&depth={depth:.2}"
        ));
        let (envelope, cut, slack_m) = (columns(&scene, 40), Cut::new(&scene), 0.03 * scene.readouts().drawn_height_m + 1e-9);
        let mut reached = [[f64::MAX, f64::MIN]; 40];
        for _ in 0..100 {
            scene.step(period / 100.0);
            let surface = scene.surface();
            for (index, [low_m, high_m]) in reached.iter_mut().enumerate() {
                let height_m = surface.elevation_m(cut.point(index as f64 / 39.0));
                (*low_m, *high_m) = (low_m.min(height_m), high_m.max(height_m));
            }
        }
        for (column, [low_m, high_m]) in envelope.iter().zip(reached) {
            prop_assert!((column.lowest_m - low_m).abs() <= slack_m && (column.highest_m - high_m).abs() <= slack_m);
            prop_assert!(high_m.max(-low_m) <= tallest_crest_m(&scene) + 1e-9);
        }
    }
}

#[test]
fn a_kink_at_the_middle_of_a_trace_is_no_second_wave() {
    let kink = |sample: u32| if sample % 400 == 2 { -0.025 } else { 0.0 };
    let height = |sample: u32| (std::f64::consts::TAU * (f64::from(sample) - 0.5) / 400.0).sin() + kink(sample);
    assert_within(gauge::read(&Vec::from_iter((100..1500).map(height)), 0.01).period_s, 4.0, 0.01);
}
