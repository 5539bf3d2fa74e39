//! The physics against the tables in `tests/reference`.

use crate::support::{Row, apply, elevation, scene, table};
use approx::{assert_abs_diff_eq, assert_relative_eq};
use glam::DVec2;
use kawanami::constants::BLUE_NOISE_SIDE;
use kawanami::frame::daylight::sun_direction;
use kawanami::scene::Scene;
use kawanami::waves::dispersion::Dispersion;
use kawanami::waves::stokes;
use kawanami::{math, optics, random};
use std::f64::consts::{PI, TAU};

#[test]
fn length_and_speeds_follow_from_period_and_depth() {
    for row in table("dispersion") {
        let readouts = row.scene("").readouts();
        row.expect("wavelength", readouts.wavelength_m);
        row.expect("phase_speed", readouts.phase_speed_m_per_s);
        row.expect("group_speed", readouts.group_speed_m_per_s);
    }
}

#[test]
fn the_solver_agrees_with_the_coastal_engineering_manual() {
    for row in table("published") {
        let wave = Dispersion::in_depth(TAU / row.number("period"), row.number("depth"));
        let value = match row.text("quantity") {
            "wavelength" => wave.wavelength_m(),
            "phase_speed" => wave.phase_speed_m_per_s(),
            _ => row.number("depth") / wave.wavelength_m(),
        };
        row.expect("computed", value);
        assert_relative_eq!(value, row.number("printed"), max_relative = 0.002);
    }
}

#[test]
fn a_current_shifts_the_period_at_the_bank() {
    for row in table("doppler") {
        let scene = row.scene("");
        let pattern = scene.conditions().pattern;
        row.expect("omega", pattern.frequency_at_bank_rad_per_s(&pattern.main_wave, pattern.travel()));
        row.expect("period_at_bank", scene.readouts().period_at_bank_s);
    }
}

#[test]
fn a_current_as_fast_as_the_crests_holds_them_still() {
    let speed = scene("period=1").readouts().phase_speed_m_per_s;
    assert_eq!(
        scene(&format!("period=1&wind-direction=90&current={speed}")).readouts().period_at_bank_s,
        f64::INFINITY
    );
}

#[test]
fn the_lower_limit_caps_the_height_and_names_itself() {
    for row in table("height_limits") {
        let scene = row.scene("");
        let wave = scene.conditions().pattern.main_wave;
        row.expect("breaking_limit", stokes::breaking_limit_m(&wave));
        row.expect("shallow_limit", stokes::shallow_limit_m(&wave, row.number("depth")));
        row.expect("drawn_height", scene.readouts().drawn_height_m);
        let codes: Vec<_> = scene.notices().iter().map(|notice| notice.problem.code_and_cause().0).collect();
        assert_eq!(codes.join(","), row.text("notice"));
    }
}

#[test]
fn both_models_have_their_stokes_profiles() {
    for (name, model) in [("stokes_depth", "model=physical"), ("stokes_paper", "model=paper")] {
        for row in table(name) {
            let scene = row.scene(model);
            row.expect("wavelength", scene.readouts().wavelength_m);
            row.expect("drawn_height", scene.readouts().drawn_height_m);
            let harmonics = scene.surface().waves[0].harmonics;
            for (column, amplitude) in ["a1", "a2", "a3"].into_iter().zip(harmonics) {
                row.expect(column, amplitude);
            }
            row.expect("crest", elevation(&scene, 0.0, 0.0));
            row.expect("trough", stokes::profile_m(harmonics, PI, 1.0));
        }
    }
}

fn expect_elevation(row: &Row, scene: &Scene) {
    let actual = elevation(scene, row.number("x"), row.number("y"));
    assert_abs_diff_eq!(actual, row.number("eta"), epsilon = 1e-6 * scene.readouts().drawn_height_m);
}

#[test]
fn the_surface_is_right_at_each_place_and_time() {
    for row in table("surface") {
        let mut scene = scene(row.text("query"));
        apply(&mut scene, &format!("time={}", row.text("t")));
        expect_elevation(&row, &scene);
    }
}

#[test]
fn the_bank_adds_an_image_of_the_wave() {
    for row in table("bank_reflection") {
        let scene = row.scene("");
        let surface = scene.surface();
        let bank = surface.channel.at(DVec2::new(row.number("x"), row.number("y")));
        row.expect("strength", surface.image_strength(&surface.waves[0], &bank));
        expect_elevation(&row, &scene);
    }
}

#[test]
fn the_papers_virtual_wave_doubles_the_height_at_a_wall_but_only_in_wind() {
    let at_wall = |more: &str| elevation(&scene(&format!("model=paper&wave-height=0.2&time=0.4&{more}")), 1.3, 30.0);
    assert_relative_eq!(at_wall("reflection=1"), 2.0 * at_wall("reflection=0"), max_relative = 1e-9);
    assert_eq!(at_wall("reflection=1&wind-speed=0"), at_wall("reflection=0&wind-speed=0"));
}

#[test]
fn the_zones_end_where_a_wave_spans_their_angles() {
    for row in table("zones") {
        let readouts = row.scene(&format!("model=paper&eye=0,0,{}", row.text("eye_height"))).readouts();
        row.expect("near_end", readouts.near_end_m);
        row.expect("middle_end", readouts.middle_end_m);
    }
}

#[test]
fn waves_grow_with_the_wind_and_its_fetch() {
    for row in table("fetch_growth") {
        let conditions = row.scene("waves-from-wind=on").conditions();
        row.expect("fetch", conditions.wind_sea.fetch_m);
        row.expect("hs", conditions.wind_sea.significant_height_m);
        row.expect("tp", conditions.wind_sea.peak_period_s);
        row.expect("slope_variance", conditions.wind_sea.slope_variance);
        row.expect("wave_height", conditions.height_m);
        row.expect("period", conditions.pattern.period_s);
    }
}

#[test]
fn the_wind_spectrum_holds_the_variance_of_its_significant_height() {
    let sea = scene("wind-speed=8").conditions().wind_sea;
    let variance: f64 = (-500..500).map(|step| 0.01 * sea.variance_density_m2((0.01 * f64::from(step)).exp())).sum();
    assert_relative_eq!(variance, sea.significant_height_m.powi(2) / 16.0, max_relative = 0.01);
}

#[test]
fn water_reflects_by_fresnels_law_smooth_or_rough() {
    for row in table("fresnel") {
        let cos = row.number("incidence").to_radians().cos();
        row.expect("reflectance", optics::reflectance(cos));
        for (column, roughness) in [("mean_003", 0.003), ("mean_020", 0.02), ("mean_080", 0.08)] {
            assert_abs_diff_eq!(optics::facets_seen(cos, roughness).reflectance, row.number(column), epsilon = 0.01);
        }
    }
}

#[test]
fn jitter_follows_the_halton_sequence() {
    for row in table("halton") {
        row.expect("base2", random::halton(row.number("index") as u32, 2));
        row.expect("base3", random::halton(row.number("index") as u32, 3));
    }
}

#[test]
fn the_quick_cosine_agrees_with_the_librarys() {
    for phase_rad in (-20_000..20_000).map(|step| 0.0037 * f64::from(step)) {
        assert_abs_diff_eq!(math::cosine(phase_rad), phase_rad.cos(), epsilon = 1e-13);
    }
}

#[test]
fn blue_noise_holds_every_value_and_no_clumps() {
    let side = BLUE_NOISE_SIDE as usize;
    let noise = random::BLUE_NOISE;
    assert!((0..=255).all(|value| noise.contains(&value)));
    // In white noise, the mean of 4 × 4 values strays from the middle with a deviation of 18.
    for corner in 0..side * side {
        let at = |index: usize| noise[(corner / side + index / 4) % side * side + (corner + index % 4) % side];
        assert_abs_diff_eq!((0..16).map(at).map(f64::from).sum::<f64>() / 16.0, 127.5, epsilon = 30.0);
    }
}

#[test]
fn the_sun_rises_north_of_east_and_stands_south_at_noon() {
    let (dawn, noon) = (sun_direction(6.0), sun_direction(12.0));
    assert_abs_diff_eq!(dawn.z.asin().to_degrees(), 11.5, epsilon = 0.1);
    assert!(dawn.x > 0.9 && dawn.y > 0.2);
    assert_abs_diff_eq!(noon.z.asin().to_degrees(), 90.0 - 35.6 + 20.0, epsilon = 1e-9);
    assert!(noon.x.abs() < 1e-12 && noon.y < 0.0);
}
