//! What the water does while settings change.

use crate::support::{apply, elevation, scene};
use approx::assert_abs_diff_eq;
use glam::DVec2;
use kawanami::instruments::gauge;
use kawanami::scene::Scene;

const FRAME_S: f64 = 1.0 / 60.0;

fn running(query: &str) -> Scene {
    let mut scene = scene(&format!("eye=40,3,4&time=500&{query}"));
    scene.advance(FRAME_S);
    scene
}

/// Over the water round the eye.
fn rms(scene: &Scene) -> f64 {
    let surface = scene.surface();
    let point =
        |index: i32| DVec2::new(40.0 + 0.83 * f64::from(index % 50 - 25), 3.0 + 0.79 * f64::from(index / 50 - 20));
    ((0..2000).map(|index| surface.elevation_m(point(index)).powi(2)).sum::<f64>() / 2000.0).sqrt()
}

#[test]
fn waves_neither_flatten_nor_swell_while_a_slider_moves() {
    for (name, from, per_frame) in [
        ("wind-direction", 240.0, 0.02),
        ("wind-direction", 240.0, 3.0),
        ("period", 1.4, 0.01),
        ("current", 0.0, 0.05),
        ("depth", 3.0, -0.05),
    ] {
        let mut scene = running(&format!("preset=single-wave&{name}={from}"));
        let steady = rms(&scene);
        for frame in 1..=40 {
            apply(&mut scene, &format!("{name}={}", from + per_frame * f64::from(frame)));
            scene.advance(FRAME_S);
            let ratio = rms(&scene) / steady;
            assert!((0.85..1.15).contains(&ratio), "{name}, frame {frame}: {ratio}");
        }
    }
}

#[test]
fn distant_water_does_not_race_while_the_wind_turns() {
    let mut scene = running("preset=single-wave&paused=on");
    let mut before = elevation(&scene, 390.0, 0.0);
    // Sweeping the wave vector would move the crests there by a wavelength every frame.
    for frame in 1..=60 {
        apply(&mut scene, &format!("wind-direction={}", 240 + frame));
        scene.advance(FRAME_S);
        let now = elevation(&scene, 390.0, 0.0);
        assert!((now - before).abs() < 0.25 * 0.06);
        before = now;
    }
}

#[test]
fn a_new_wave_starts_in_phase_under_the_eye() {
    let mut scene = running("preset=single-wave&paused=on&wave-height=0.001");
    let before = elevation(&scene, 40.0, 3.0);
    apply(&mut scene, "wind-direction=100&period=2&current=1");
    scene.advance(0.21);
    assert_eq!(scene.surface().waves.len(), 1);
    assert_abs_diff_eq!(elevation(&scene, 40.0, 3.0), before, epsilon = 1e-6);
}

#[test]
fn after_a_change_the_water_slides_with_no_jump_to_that_of_a_link() {
    for (paused, within_s) in [("on", 0.7), ("off", 1.5)] {
        let mut changed = running(&format!("preset=single-wave&paused={paused}"));
        apply(&mut changed, "period=2&wind-direction=250");
        for _ in 0..(within_s / FRAME_S) as u32 {
            let before = elevation(&changed, 40.0, 3.0);
            changed.advance(FRAME_S);
            assert!((elevation(&changed, 40.0, 3.0) - before).abs() < 0.17 * 0.06);
        }
        let linked = scene(&format!("preset=single-wave&period=2&wind-direction=250&time={}", changed.time_s()));
        assert!(!changed.is_fading());
        assert_eq!(changed.surface().waves, linked.surface().waves);
    }
}

#[test]
fn the_water_does_not_depend_on_how_the_clock_got_to_its_time() {
    for query in ["wind-veer=45", "wind-veer=90&waves-from-wind=on&wind-speed=9&current=2", "wind-veer=20&model=paper"]
    {
        let linked = scene(&format!("{query}&time=67"));
        for (start_s, count) in [(0.0, 1), (0.0, 70), (-3.0, 4200), (130.0, 9)] {
            let (mut stepped, step_s) =
                (scene(&format!("{query}&time={start_s}")), (67.0 - start_s) / f64::from(count));
            for _ in 0..count {
                if step_s > 0.0 { stepped.advance(step_s) } else { stepped.step(step_s) }
            }
            assert_abs_diff_eq!(elevation(&stepped, -10.0, 5.0), elevation(&linked, -10.0, 5.0), epsilon = 1e-9);
            assert!(stepped.drift().air_m.abs_diff_eq(linked.drift().air_m, 1e-6));
        }
    }
}

#[test]
fn under_a_veering_wind_crests_pass_the_origin_at_the_doppler_frequency_however_late() {
    // Deep water: T = 2 s gives k = 1.006 rad/m. At a swing's far end the wind is from 270° + 60°.
    let period_s = std::f64::consts::TAU / (std::f64::consts::PI + 1.006 * 0.5);
    for swings in [0.0, 7.0, -1000.0] {
        let scene = scene("preset=single-wave&depth=10&period=2&current=1&wind-direction=270&wind-veer=60");
        let mut heights_m = [0.0; 400];
        gauge::trace(&scene, DVec2::ZERO, 60.0 * swings + 13.75, 0.01, &mut heights_m);
        assert_abs_diff_eq!(gauge::read(&heights_m, 0.01).period_s, period_s, epsilon = 0.02);
    }
}

#[test]
fn leaves_and_gusts_stay_in_place_when_a_speed_changes() {
    let mut scene = running("wind-veer=30");
    let before = scene.drift();
    apply(&mut scene, "current=2&wind-speed=9");
    assert_abs_diff_eq!(scene.drift().water_m.x, before.water_m.x, epsilon = 1e-9);
    assert!(scene.drift().air_m.abs_diff_eq(before.air_m, 1e-9));
    scene.step(3.0);
    assert_abs_diff_eq!(scene.drift().water_m.x, before.water_m.x + 6.0, epsilon = 1e-9);
}

#[test]
fn the_paper_blends_the_old_and_the_new_wind_linearly() {
    let at = |query: &str| elevation(&running(&format!("model=paper&paused=on&{query}")), 7.0, 5.0);
    let mut scene = running("model=paper&paused=on");
    apply(&mut scene, "wind-direction=130");
    scene.advance(0.05);
    let expected = 0.75 * at("wind-direction=240") + 0.25 * at("wind-direction=130");
    assert_abs_diff_eq!(elevation(&scene, 7.0, 5.0), expected, epsilon = 1e-9);
}

#[test]
fn setting_the_clock_forgets_the_way_that_the_settings_came() {
    let mut changed = running("wind-veer=30");
    apply(&mut changed, "period=2&current=1");
    changed.advance(0.1);
    apply(&mut changed, "time=12");
    let loaded = scene("wind-veer=30&period=2&current=1&time=12");
    assert_eq!((changed.surface().waves, changed.drift()), (loaded.surface().waves, loaded.drift()));
}

#[test]
fn a_veering_wind_swings_to_both_sides_with_no_jump() {
    let mut scene = running("preset=single-wave&wind-veer=40");
    let (mut least, mut most, mut before) = (f64::MAX, f64::MIN, elevation(&scene, 60.0, 0.0));
    for _ in 0..62 * 60 {
        scene.advance(FRAME_S);
        let direction = scene.surface().waves[0].travel.to_angle().to_degrees();
        (least, most) = (least.min(direction), most.max(direction));
        let now = elevation(&scene, 60.0, 0.0);
        assert!((now - before).abs() < 0.15 * 0.06);
        before = now;
    }
    assert_abs_diff_eq!(least, 30.0 - 40.0, epsilon = 0.5);
    assert_abs_diff_eq!(most, 30.0 + 40.0, epsilon = 0.5);
}

#[test]
fn waves_from_a_veering_wind_grow_without_steps() {
    let height = |frame: i32| {
        scene(&format!("waves-from-wind=on&wind-speed=8&wind-veer=40&time={}", f64::from(frame) * FRAME_S))
            .readouts()
            .drawn_height_m
    };
    assert!((0..900).all(|frame| (height(frame + 1) / height(frame) - 1.0).abs() < 0.01));
}

#[test]
fn a_veering_wind_carries_the_air_as_its_directions_add_up() {
    let air_m =
        |time_s: f64| scene(&format!("wind-direction=270&wind-speed=2&wind-veer=90&time={time_s}")).drift().air_m;
    // Over half a swing, cos(A sin t) averages to Bessel's J0(A), and sin(A sin t) to Struve's H0(A). Here A is π/2.
    let (along, across) = (0.4720, 0.7507);
    assert!(air_m(30.0).abs_diff_eq(60.0 * DVec2::new(along, -across), 0.3), "{}", air_m(30.0));
    assert!(air_m(210.0).abs_diff_eq(60.0 * DVec2::new(7.0 * along, -across), 0.3), "{}", air_m(210.0));
}

#[test]
fn at_each_step_of_a_veering_wind_the_waves_run_with_it() {
    // A quarter of a swing in, the wind is from 240° + 40°.
    let waves = scene("preset=single-wave&wind-veer=40&time=15").surface().waves;
    assert_eq!(waves.len(), 1);
    assert_abs_diff_eq!(waves[0].travel.to_angle().to_degrees(), -10.0, epsilon = 1e-9);
}

#[test]
fn the_two_trains_of_a_fade_have_different_ripples() {
    let mut scene = scene("paused=on");
    scene.advance(FRAME_S);
    apply(&mut scene, "wind-direction=241");
    scene.advance(0.1);
    let starts: Vec<_> = scene.waves().trains().map(|(train, _)| train.ripples.bands(0.0)[0].offset_tiles).collect();
    assert!(starts[0].distance(starts[1]) > 0.05);
}
