//! The irregular sea, wave groups, and the water's own motion.

use crate::support::{elevation, scene};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use glam::DVec2;
use kawanami::constants::RIPPLES_PER_TILE;
use kawanami::random::Random;
use kawanami::scene::Scene;
use kawanami::waves::Wave;
use std::f64::consts::TAU;

fn variance(scene: &Scene) -> f64 {
    let (surface, mut random) = (scene.surface(), Random::new(1));
    let mut point = || DVec2::new(random.between(-4e4, 4e4).into(), random.between(-4e4, 4e4).into());
    (0..20_000).map(|_| surface.parts(point()).incident_m.powi(2)).sum::<f64>() / 20_000.0
}

#[test]
fn an_irregular_sea_has_the_energy_of_the_single_wave() {
    for case in ["wave-height=0.06", "wave-height=1", "wave-height=1&period=3&depth=0.8"] {
        let single = variance(&scene(&format!("preset=single-wave&{case}")));
        for irregularity in [0.1, 0.2, 0.5, 1.0] {
            let sea = variance(&scene(&format!("preset=single-wave&{case}&irregularity={irregularity}")));
            assert_relative_eq!(sea, single, max_relative = 0.05);
        }
    }
}

#[test]
fn the_sea_spreads_about_the_main_wave_as_irregularity_says() {
    for irregularity in [0.3, 0.6, 1.0] {
        let waves = scene(&format!("preset=single-wave&depth=10&irregularity={irregularity}")).surface().waves;
        let energy: f64 = waves.iter().map(|wave| wave.harmonics[0].powi(2)).sum();
        let moments = |of: fn(&Wave) -> f64| {
            let moment =
                |power| waves.iter().map(|wave| wave.harmonics[0].powi(2) * of(wave).powi(power)).sum::<f64>() / energy;
            (moment(1), (moment(2) - moment(1).powi(2)).sqrt())
        };
        let (frequency, frequency_spread) = moments(|wave| (9.81 * wave.wavenumber_rad_per_m).sqrt());
        let (direction, direction_spread) = moments(|wave| wave.travel.to_angle().to_degrees());
        assert_relative_eq!(frequency, TAU / 1.4, max_relative = 0.02);
        assert_abs_diff_eq!(direction, 30.0, epsilon = 2.0);
        assert_relative_eq!(frequency_spread, 0.12 * irregularity * TAU / 1.4, max_relative = 0.05);
        assert_relative_eq!(direction_spread, 25.0 * irregularity, max_relative = 0.05);
    }
}

#[test]
fn the_sea_becomes_the_single_wave_as_irregularity_vanishes() {
    let at = |irregularity: f64| elevation(&scene(&format!("irregularity={irregularity}&time=3")), 4.0, 27.0);
    assert_abs_diff_eq!(at(1e-5), at(0.0), epsilon = 1e-3 * 0.06);
}

#[test]
fn beats_travel_at_the_group_speed() {
    let query = "preset=single-wave&wind-direction=270&depth=10&period=2&wave-height=0.02&beat=0.1";
    // In deep water that is half of gT/2π. The group's peak starts at the origin, and its node 5 s later.
    let group_speed = 0.5 * 9.81 * 2.0 / TAU;
    let envelope = |x: f64, time: f64| {
        let at = |offset: f64| elevation(&scene(&format!("{query}&time={}", time + offset)), x, 0.0);
        at(-0.25).hypot(at(0.25))
    };
    assert_relative_eq!(envelope(30.0 * group_speed, 30.0), 0.01, max_relative = 0.03);
    assert!(envelope(30.0 * group_speed, 40.0) < 0.0015);
}

#[test]
fn deep_water_goes_round_in_a_circle_while_the_waves_pass() {
    for step in 0..8 {
        let time = 0.25 * f64::from(step);
        let scene =
            scene(&format!("preset=single-wave&wind-direction=270&depth=10&period=2&wave-height=0.01&time={time}"));
        let particle = scene.surface().particle(DVec2::ZERO);
        let angle = TAU * time / 2.0;
        assert_abs_diff_eq!(particle.x, 0.005 * angle.sin(), epsilon = 5e-5);
        assert_abs_diff_eq!(particle.z, 0.005 * angle.cos(), epsilon = 5e-5);
    }
}

#[test]
fn ripples_and_roughness_share_the_slope_variance_of_cox_and_munk() {
    let parts = |wind: f64| {
        let spectrum = scene(&format!("wind-speed={wind}")).conditions().ripples;
        [spectrum.wind.as_slice(), &[spectrum.roughness]].concat()
    };
    for wind in [1.0, 2.0, 8.0, 14.0] {
        // Cox and Munk (1954) fit the two directions apart, and the model uses their fit of the total.
        let (across, along) = (0.003 + 1.92e-3 * wind, 3.16e-3 * wind);
        assert_relative_eq!(parts(wind).iter().sum::<f64>(), across + along, max_relative = 0.02);
        assert!(parts(wind).iter().all(|part| *part >= 0.0), "{:?}", parts(wind));
    }
    assert!(parts(0.0).iter().all(|part| *part == 0.0), "a calm is a mirror");
}

/// What the search for `SHAKES` in `waves/train.rs` was after.
#[test]
fn the_default_sea_is_unlike_itself_from_five_to_forty_wavelengths_away() {
    let waves = scene("").surface().waves;
    let energy: f64 = waves.iter().map(|wave| wave.harmonics[0].powi(2)).sum();
    let likeness = |lag: DVec2| {
        let part = |wave: &Wave| wave.harmonics[0].powi(2) * (wave.wavenumber_rad_per_m * wave.travel.dot(lag)).cos();
        waves.iter().map(part).sum::<f64>() / energy
    };
    let lags = (-400..=400).flat_map(|east| (0..=400).map(move |north| DVec2::new(east.into(), north.into()) / 10.0));
    let most =
        lags.filter(|lag| (5.0..=40.0).contains(&lag.length())).map(|lag| likeness(3.06 * lag)).fold(0.0, f64::max);
    assert!(most < 0.5, "{most}");
}

#[test]
fn the_papers_noise_runs_from_the_wavelength_down_to_a_sixteenth() {
    let noise = scene("model=paper").waves().train.components[1..].to_vec();
    let wavelength = 9.81 * 1.4 * 1.4 / TAU;
    assert_relative_eq!(noise[0].wave.wavelength_m(), wavelength, max_relative = 1e-9);
    assert_relative_eq!(noise[noise.len() - 1].wave.wavelength_m(), wavelength / 16.0, max_relative = 1e-9);
}

#[test]
fn the_papers_groups_move_at_half_the_speed_of_its_crests() {
    let readouts = scene("model=paper&period=2&depth=0.5").readouts();
    // gT/2π, whatever the depth.
    assert_relative_eq!(readouts.phase_speed_m_per_s, 3.1226, max_relative = 1e-4);
    assert_relative_eq!(readouts.group_speed_m_per_s, 1.5613, max_relative = 1e-4);
}

#[test]
fn ripples_run_at_their_own_phase_and_group_speeds_with_the_current() {
    let scene = scene("depth=10&period=2&current=0.5");
    let [before, after] = [3.0, 3.001].map(|time_s| scene.waves().train.ripples.bands(time_s));
    // From 6.245 m / 2.2 down to 0.1 m, in equal ratios.
    for ((before, after), wavelength_m) in before.iter().zip(after).zip([2.839, 0.5328, 0.1]) {
        assert_relative_eq!(before.wavelength_m, wavelength_m, max_relative = 1e-3);
        // Capillary-gravity waves in deep water, with a surface tension over density of 7.3e-5 m³/s².
        let k = TAU / wavelength_m;
        let (gravity, tension) = (9.81 / k, 7.3e-5 * k);
        let phase_speed = (gravity + tension).sqrt();
        let group_speed = 0.5 * phase_speed * (gravity + 3.0 * tension) / (gravity + tension);

        let tile_m = f64::from(RIPPLES_PER_TILE) * wavelength_m;
        let slide = before.travel.rotate(before.offset_tiles - after.offset_tiles) * tile_m / 0.001;
        assert!(slide.abs_diff_eq(group_speed * before.travel + 0.5 * DVec2::X, 0.005), "{slide}");
        assert_relative_eq!(
            (after.phase_rad - before.phase_rad) / 0.001 / k,
            phase_speed - group_speed,
            max_relative = 0.01
        );
    }
}

#[test]
fn a_wave_and_its_image_just_reach_the_surfaces_bound() {
    let query = "preset=single-wave&wind-direction=180&reflection=0.8&wave-height=0.01&period=2";
    let crest_m =
        (0..200).map(|step| elevation(&scene(&format!("{query}&time={}", f64::from(step) / 100.0)), 0.0, 29.999));
    assert_relative_eq!(crest_m.fold(0.0, f64::max), scene(query).surface().bound_m(), max_relative = 0.01);
}
