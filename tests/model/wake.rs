//! The boat's wake.

use crate::support::*;
use glam::DVec2;
use std::f64::consts::TAU;

/// The height at so many metres astern of the boat and to its right, and the wavelength 2πU²/g.
fn wake(speed: f64, more: &str) -> (impl Fn(f64, f64) -> f64 + use<>, f64) {
    let scene = scene(&format!("preset=single-wave&wave-height=0&depth=10&river-width=300&boat-speed={speed}&{more}"));
    let (surface, boat) = (scene.surface(), scene.boat(scene.time_s()).reach.centre);
    (move |astern_m, right_m| surface.elevation_m(boat - DVec2::new(astern_m, right_m)), TAU * speed * speed / 9.81)
}

/// From the bow, which is 2 m ahead: the angle of the highest waves, and that outside which they are under a third of
/// those.
fn angles_deg(height_m: impl Fn(f64, f64) -> f64, range_m: f64) -> (f64, f64) {
    let size_m = |angle_deg: f64| {
        let way = DVec2::from_angle(angle_deg.to_radians()) * range_m;
        rms((0..200).map(|step| way * (0.8 + 0.002 * f64::from(step))).map(|at| height_m(at.x - 2.0, at.y)))
    };
    let sizes_m = Vec::from_iter((0..320).map(|step| size_m(0.25 * f64::from(step))));
    let highest = (0..320).max_by(|a, b| sizes_m[*a].total_cmp(&sizes_m[*b])).unwrap();
    (0.25 * highest as f64, 0.25 * sizes_m.iter().rposition(|size_m| *size_m > sizes_m[highest] / 3.0).unwrap() as f64)
}

#[test]
fn crests_astern_are_two_pi_u_squared_over_g_apart() {
    for (speed, more) in [(0.8, ""), (2.0, "current=0.7&time=9"), (3.5, "")] {
        let (height_m, wavelength_m) = wake(speed, more);
        let zeros =
            zeros(&Vec::from_iter((100..400).map(|step| height_m(0.025 * wavelength_m * f64::from(step), 0.0))));
        assert_within(0.05 * (zeros[zeros.len() - 1] - zeros[0]) / (zeros.len() - 1) as f64, 1.0, 0.02);
    }
}

#[test]
fn in_deep_water_the_wedge_keeps_kelvins_angle() {
    for speed in [1.0, 2.5] {
        let (height_m, wavelength_m) = wake(speed, "");
        let (highest_deg, edge_deg) = angles_deg(height_m, 13.0 * wavelength_m);
        assert!((17.0..19.5).contains(&highest_deg) && (19.47..23.0).contains(&edge_deg), "{highest_deg} {edge_deg}");
    }
}

#[test]
fn past_the_speed_of_long_waves_the_wedge_is_a_mach_cone() {
    for (speed, depth_m) in [(3.0, 0.4), (4.0, 0.4)] {
        let (_, edge_deg) = angles_deg(wake(speed, &format!("depth={depth_m}")).0, 40.0);
        let expected_deg = (f64::sqrt(9.81 * depth_m) / speed).asin().to_degrees();
        assert!((edge_deg - expected_deg).abs() < 2.0, "{edge_deg} for {expected_deg}");
    }
}

#[test]
fn the_wake_reaches_the_bank_and_doubles_there() {
    let at_bank = |reflection: f64| {
        let (height_m, _) = wake(2.5, &format!("reflection={reflection}"));
        rms((0..100).map(|step| height_m(36.0 + 0.1 * f64::from(step), -13.0)))
    };
    assert!(at_bank(0.0) > 0.01);
    assert_within(at_bank(1.0), 2.0 * at_bank(0.0), 1e-3);
}
