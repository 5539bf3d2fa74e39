//! A stone's rings.

use crate::support::*;
use glam::DVec2;
use std::f64::consts::PI;

const POND: &str = "preset=single-wave&wave-height=0&depth=10";

#[test]
fn at_a_post_the_phase_is_that_of_cauchy_and_poisson() {
    for radius_m in [2.5, 6.0] {
        let trace =
            &traces(&mut scene(&format!("{POND}&stones=1,2,0")), &[DVec2::new(1.0, 2.0 + radius_m)], 0.01, 2000)[0];
        let phases = zeros(trace).into_iter().map(|sample| 9.81 * (0.01 * sample).powi(2) / (4.0 * radius_m));
        // Between wavenumbers of 3 and 14 a metre, the water is level each time that phase gains π.
        // The formula is the limit for many waves, so the first two are left out.
        let is_in_range = |phase: &f64| *phase > 4.0 * PI && (3.0..14.0).contains(&(phase / radius_m));
        let phases = Vec::from_iter(phases.filter(is_in_range));
        assert!(phases.len() > 6);
        for phase in &phases {
            assert_within(*phase, PI * ((phase / PI - 0.5).round() + 0.5), 0.03);
        }
        assert_within(phases[phases.len() - 1] - phases[0], PI * (phases.len() - 1) as f64, 0.03);
    }
}

#[test]
fn the_crater_is_there_at_once_and_the_middle_then_falls_calm() {
    assert_within(elevation(&scene(&format!("{POND}&stones=0,0,0")), 0.0, 0.0), -0.32, 0.01);
    assert_eq!(elevation(&scene(&format!("{POND}&stones=0,0,0.01")), 0.0, 0.0), 0.0);
    let later = scene(&format!("{POND}&stones=0,0,-8"));
    let size_m = |from_m: f64| rms((0..50).map(|step| elevation(&later, from_m + 0.03 * f64::from(step), 0.0)));
    assert!(size_m(0.0) < 0.01 * size_m(4.0));
}

#[test]
fn rings_drift_with_the_current_and_cannot_climb_a_fast_shallow_one() {
    let (still, flowing) =
        (scene(&format!("{POND}&stones=0,0,-4")), scene(&format!("{POND}&stones=0,0,-4&current=0.5")));
    assert_within(elevation(&flowing, 4.1, 1.0), elevation(&still, 2.1, 1.0), 1e-6);
    let mut rapid = scene(&format!("{POND}&stones=0,0,0&depth=0.25&current=2"));
    let [upstream, downstream] = &traces(&mut rapid, &[DVec2::new(-1.5, 0.0), DVec2::new(4.0, 0.0)], 0.05, 200)[..]
    else {
        panic!()
    };
    assert!(rms(upstream.clone()) < 0.001 * rms(downstream.clone()));
}

#[test]
fn rings_come_back_from_a_bank_or_a_wall_and_never_pass_one() {
    let open = scene(&format!("{POND}&stones=0,0,-6"));
    let (direct_m, image_m) = (elevation(&open, 1.0, 1.0), elevation(&open, 1.0, 3.0));
    assert_within(
        elevation(&scene(&format!("{POND}&stones=0,28,-6&reflection=0.7")), 1.0, 29.0),
        direct_m + 0.7 * image_m,
        1e-3,
    );
    assert_within(
        elevation(&scene(&format!("{POND}&stones=0,0,-6&walls=-20,2,20,2")), 1.0, 1.0),
        direct_m + image_m,
        1e-3,
    );
    // Not by way of a bank, nor as the current takes their centre under it.
    let mut walled = scene(&format!("{POND}&stones=-1,28,0&walls=0,-30,0,30&reflection=1&current=0.4"));
    assert!(
        traces(&mut walled, &[DVec2::new(1.0, 27.0), DVec2::new(3.0, 29.5)], 0.13, 100)
            .concat()
            .iter()
            .all(|height_m| height_m.abs() < 1e-6)
    );
}

#[test]
fn rings_rock_the_buoy() {
    let height_m = |query: &str| {
        let frame = frame(&format!("{POND}&eye=0,0,4&target=8,0,0&{query}"));
        frame
            .things
            .list
            .iter()
            .find(|thing| thing.shape == kawanami::things::Shape::Buoy)
            .unwrap()
            .world_from_thing
            .translation
            .z
    };
    assert_eq!(height_m(""), 0.0);
    assert!([-2.0, -2.2].iter().any(|time_s| height_m(&format!("stones=6.5,1.6,{time_s}")).abs() > 0.005));
}
