//! The basin against theory and measurement.

use crate::support::*;
use glam::DVec2;
use kawanami::scene::Scene;
use kawanami::settings::Setting;
use kawanami::waves::basin::Run;
use std::f64::consts::TAU;

const TANK: &str = "preset=single-wave&wind-direction=270&wave-height=0.01";

/// Crest to trough at each place, over one period.
fn heights(scene: &mut Scene, places: &[DVec2]) -> Vec<f64> {
    let period_s = scene.settings().number(Setting::Period);
    let range = |trace: &Vec<f64>| {
        trace.iter().fold(f64::MIN, |a, b| a.max(*b)) - trace.iter().fold(f64::MAX, |a, b| a.min(*b))
    };
    traces(scene, places, period_s / 40.0, 40).iter().map(range).collect()
}

fn phasor(scene: &Scene, place: DVec2) -> DVec2 {
    scene.surface().disturbance.basin_reading(place).phasor_m
}

/// A case of the table at another period and depth, with all its lengths in proportion, turned and moved.
fn miss_of(case: &str, period_s: f64, depth_m: f64, turn_deg: f64, shift: DVec2) -> f64 {
    let rows = Vec::from_iter(table("basin").into_iter().filter(|row| row.text("case") == case));
    let scale = wavelength_and_group_speed(period_s, depth_m).0 / wavelength_and_group_speed(1.4, 3.0).0;
    let moved = |x: f64, y: f64| scale * (DVec2::from_angle(turn_deg.to_radians()).rotate(DVec2::new(x, y)) + shift);
    let given = scene(rows[0].text("query"));
    let list = |setting: Setting| {
        let item = |item: &Vec<f64>| {
            let part = |part: &[f64]| match *part {
                // The table's walls have no end at the bank.
                [x, y] => {
                    moved(x, if y.abs() == 30.0 { 5.0 * y } else { y }).to_array().map(|n| n.to_string()).join(",")
                }
                _ => (scale * part[0]).to_string(),
            };
            Vec::from_iter(item.chunks(2).map(part)).join(",")
        };
        Vec::from_iter(given.settings().items(setting).iter().map(item)).join(";")
    };
    let (walls, posts, dippers) = (list(Setting::Walls), list(Setting::Posts), list(Setting::Dippers));
    let height = |setting| 0.25 * given.settings().number(setting);
    let mut scene = settled(&format!(
        "{TANK}&period={period_s}&depth={depth_m}&river-width={}&wind-direction={}&wave-height={}&dipper-height=0.005&walls={walls}&posts={posts}&dippers={dippers}",
        60.0 * scale,
        270.0 - turn_deg,
        height(Setting::WaveHeight),
    ));
    assert_eq!(scene.notices(), []);
    let places = Vec::from_iter(rows.iter().map(|row| moved(row.number("x_m"), row.number("y_m"))));
    rms(heights(&mut scene, &places)
        .iter()
        .zip(&rows)
        .map(|(height_m, row)| height_m / 0.005 - row.number("height_ratio")))
}

#[test]
fn a_post_an_edge_gaps_and_dippers_agree_with_the_exact_solutions() {
    for case in ["post", "edge", "gap", "two gaps", "dippers"] {
        let misses = [
            (1.4, 3.0, 0.0, DVec2::ZERO),
            (1.0, 10.0, 0.0, DVec2::new(1.1, 0.37)),
            (2.5, 0.6, 0.0, DVec2::new(-2.04, 1.5)),
            (1.4, 3.0, 17.0, DVec2::new(0.3, 0.1)),
            (1.8, 1.0, -45.0, DVec2::ZERO),
            (0.8, 0.3, 180.0, DVec2::new(0.06, 0.0)),
        ]
        .map(|(period_s, depth_m, turn_deg, shift)| miss_of(case, period_s, depth_m, turn_deg, shift));
        println!("{case}: {misses:.3?}");
        assert!(misses.iter().all(|miss| *miss < 0.05), "{case}");
    }
}

#[test]
fn a_slanting_shoal_obeys_snells_law() {
    for (period_s, depth_m, shoal_m, slant_deg) in
        [(1.4, 3.0, 0.2, 35.0_f64), (2.0, 1.0, 0.3, 20.0), (1.0, 0.8, 0.1, -45.0)]
    {
        let (deep_m, shallow_m) =
            (wavelength_and_group_speed(period_s, depth_m).0, wavelength_and_group_speed(period_s, shoal_m).0);
        let (half_m, normal) = (8.0 * deep_m, DVec2::from_angle(slant_deg.to_radians()));
        let (lean_m, end_m) = (half_m * slant_deg.to_radians().tan(), 16.0 * deep_m);
        let scene = settled(&format!(
            "{TANK}&period={period_s}&depth={depth_m}&river-width={}&shoals={shoal_m},{lean_m},{},{end_m},{},{end_m},{half_m},{},{half_m}",
            2.0 * half_m,
            -half_m,
            -half_m,
            -lean_m
        ));
        // The mean turn of the phase, over a patch just behind the edge.
        let mut turns = [DVec2::ZERO; 2];
        let stride_m = 0.2 * shallow_m;
        for node in 0..400 {
            let place =
                normal.rotate(deep_m * DVec2::new(1.0 + 0.15 * f64::from(node % 20), 0.2 * f64::from(node / 20 - 10)));
            for (turn, way) in turns.iter_mut().zip([normal, normal.perp()]) {
                *turn += phasor(&scene, place + stride_m * way).rotate(phasor(&scene, place) * DVec2::new(1.0, -1.0));
            }
        }
        let wave_vector = DVec2::from(turns.map(DVec2::to_angle)) / stride_m;
        assert_within(TAU / wave_vector.length(), shallow_m, 0.02);
        let refracted_deg = (slant_deg.to_radians().sin() * shallow_m / deep_m).asin().to_degrees();
        assert!((wave_vector.to_angle().to_degrees() + refracted_deg).abs() < 1.0, "{wave_vector} for {refracted_deg}");
    }
}

/// Runs a scene's basin over another bed, and gives the amplitude at any place.
fn over_bed(query: &str, depth_m: impl Fn(DVec2) -> f64) -> impl Fn(f64, f64) -> f64 {
    let plan = scene(query).basin.plan().unwrap().clone();
    let lattice = plan.plot.lattice;
    let depths_m = (0..lattice.count()).map(|index| depth_m(lattice.point_of(lattice.centre_of(index))) as f32);
    let mut run = Run::over(&plan, 0.0, depths_m.collect());
    while run.lag(0.0) > 0.0 {
        run.advance();
    }
    move |x, y| run.phasor_m(DVec2::new(x, y)).length()
}

#[test]
fn a_wave_on_a_gentle_slope_keeps_its_flux_of_energy() {
    for (period_s, deep_m, shallow_m) in [(2.0, 3.0, 0.15), (1.2, 1.0, 0.06)] {
        let half_m = 6.0 * wavelength_and_group_speed(period_s, deep_m).0;
        let depth_m = |x: f64| deep_m * f64::powf(shallow_m / deep_m, (0.5 + 0.5 * x / half_m).clamp(0.0, 1.0));
        let query = format!(
            "{TANK}&period={period_s}&depth={deep_m}&reflection=1&river-width=12&shoals={shallow_m},-1,-9,1,-9,1,9,-1,9"
        );
        let amplitude_m = over_bed(&query, |point| depth_m(point.x));
        for x in [-0.5, 0.0, 0.5, 1.0].map(|share| share * half_m) {
            let ratio =
                wavelength_and_group_speed(period_s, deep_m).1 / wavelength_and_group_speed(period_s, depth_m(x)).1;
            assert_within(amplitude_m(x, 0.0), 0.005 * ratio.sqrt(), 0.05);
        }
    }
}

#[test]
fn an_elliptic_shoal_focuses_waves_as_berkhoff_measured() {
    let query = format!("{TANK}&period=1&depth=0.45&reflection=1&river-width=20&shoals=0.07,-9,-11,9,-11,9,11,-9,11");
    let amplitude_m = over_bed(&query, |point| {
        let DVec2 { x, y } = DVec2::from_angle(20_f64.to_radians()).rotate(point);
        let is_on_shoal = (x / 3.0).powi(2) + (y / 4.0).powi(2) <= 1.0;
        let shoal_m = if is_on_shoal { 0.5 * (1.0 - (x / 3.75).powi(2) - (y / 5.0).powi(2)).sqrt() - 0.3 } else { 0.0 };
        (0.45 - (5.82 + x).max(0.0) / 50.0 - shoal_m).max(0.07)
    });
    let lines = |name: &str| {
        let text = std::fs::read_to_string(format!("tests/reference/berkhoff/section{name}.dat")).unwrap();
        let numbers = |line: &str| Vec::from_iter(line.split_whitespace().map(|number| number.parse::<f64>().unwrap()));
        Vec::from_iter(text.lines().map(numbers).filter(|line| !line.is_empty()))
    };
    let across = (0..5).flat_map(|n| {
        lines(&(n + 1).to_string()).into_iter().map(move |line| (f64::from(2 * n + 1), line[0], line[1]))
    });
    let along = lines("678").into_iter().flat_map(|line| [1, 2, 3].map(|n| (-line[0], 2.0 * n as f64 - 4.0, line[n])));
    let misses =
        Vec::from_iter(across.chain(along).map(|(x, y, measured_mm)| amplitude_m(x, y) / 0.005 - measured_mm / 23.2));
    assert_eq!(misses.len(), 208);
    println!("Berkhoff: {:.3}", rms(misses.clone()));
    assert!(rms(misses) < 0.3);
}

#[test]
fn gauges_ahead_of_a_moving_dipper_and_behind_it_count_what_doppler_says() {
    for (period_s, depth_m) in [(3.0, 0.25), (4.0, 0.4)] {
        let wavelength_m = wavelength_and_group_speed(period_s, depth_m).0;
        let query = format!("{TANK}&wave-height=0&dipper-height=0.005&period={period_s}&depth={depth_m}&dippers=0,0");
        let mut scene = settled(&format!("{query}&dipper-speed={}", wavelength_m / period_s / 3.0));
        assert_eq!(scene.notices(), []);
        let found = traces(&mut scene, &[4.0, -2.0].map(|waves| DVec2::X * waves * wavelength_m), period_s / 40.0, 240);
        for (trace, expected) in found.iter().zip([1.0 - 1.0 / 3.0, 1.0 + 1.0 / 3.0]) {
            let zeros = Vec::from_iter(zeros(trace).into_iter().step_by(2));
            assert_within((zeros[zeros.len() - 1] - zeros[0]) / (zeros.len() - 1) as f64 / 40.0, expected, 0.03);
        }
    }
}

#[test]
fn a_river_between_banks_that_reflect_fully_resonates_at_whole_half_waves() {
    for (width_m, depth_m, halves) in [(10.0, 3.0, 3.0), (13.0, 0.8, 4.0)] {
        let k: f64 = 0.5 * TAU * halves / width_m;
        let resonant_s = TAU / (9.81 * k * (k * depth_m).tanh()).sqrt();
        let [below, at, above] = [0.98, 1.0, 1.02].map(|ratio| {
            let query =
                format!("{TANK}&wave-height=0.001&wind-direction=180&reflection=1&posts=0,0,0.05&depth={depth_m}");
            let scene = settled(&format!("{query}&river-width={width_m}&period={}", ratio * resonant_s));
            phasor(&scene, DVec2::new(2.0, 0.5 * width_m)).length()
        });
        assert!(at > 2.0 * below.max(above), "{below} {at} {above}");
    }
}

#[test]
fn a_bank_sends_back_the_share_that_reflection_gives() {
    for reflection in [0.0, 0.3, 0.6] {
        let scene = settled(&format!("{TANK}&wind-direction=180&reflection={reflection}&posts=0,0,0.05"));
        let amplitudes =
            Vec::from_iter((0..60).map(|step| phasor(&scene, DVec2::new(0.0, 29.5 - 0.03 * f64::from(step))).length()));
        let (most, least) =
            (amplitudes.iter().fold(0.0_f64, |a, b| a.max(*b)), amplitudes.iter().fold(1.0_f64, |a, b| a.min(*b)));
        let found = (most - least) / (most + least);
        assert!((found - reflection).abs() < 0.04, "{found} for {reflection}");
    }
}

#[test]
fn the_open_sea_passes_through_an_empty_basin_with_no_seam() {
    for (query, tolerance) in [
        // Waves that are 0.3 of a radian out of step lose 1% of their height where they are blended.
        ("irregularity=0&reflection=0", 0.3),
        ("irregularity=0&reflection=0&wind-direction=100&current=0.2&depth=0.7", 0.3),
        // Waves of other periods drift out of step with the open sea's. Unrelated water would miss by 1.4.
        ("reflection=0", 0.5),
    ] {
        let (open, basin) = (scene(query).surface(), settled(&format!("{query}&posts=0,0,0.05")).surface());
        let places = Vec::from_iter(
            (0..4000).map(|node| DVec2::new(0.13 * f64::from(node / 4) - 65.0, 13.0 * f64::from(node % 4) - 20.0)),
        );
        let size_m = rms(places.iter().map(|place| open.elevation_m(*place)));
        let miss = rms(places.iter().map(|place| basin.elevation_m(*place) - open.elevation_m(*place))) / size_m;
        println!("{query}: {miss:.3}");
        assert!(miss < tolerance);
        for stretch in places.chunks(400) {
            let [own, given] =
                [&basin, &open].map(|surface| rms(stretch.iter().map(|place| surface.elevation_m(*place))));
            assert_within(own, given, 0.15);
        }
    }
}

#[test]
fn nothing_passes_a_closed_wall_inside_the_basin_or_beyond_it() {
    for (walls, behind) in [
        ("0,-30,0,30", 5.0),
        ("-9,-40,0,1;0,1,-14,44", 9.0),
        ("0,-30,0,30", 90.0),
        ("-4,-3,5,-4;5,-4,1,6;1,6,-4,-3", 1.0),
    ] {
        let mut scene = settled(&format!("{TANK}&reflection=0.9&irregularity=0.3&walls={walls}"));
        assert!(heights(&mut scene, &[DVec2::new(behind, 0.0)])[0] < 1e-4, "{walls}");
    }
}

#[test]
fn half_a_turn_of_lag_calms_the_line_between_two_dippers() {
    let query = format!("{TANK}&wave-height=0&dippers=0,-4;0,4&dipper-height=0.02");
    let [together, opposed] =
        [0, 180].map(|lag| heights(&mut settled(&format!("{query}&dipper-lag={lag}")), &[DVec2::new(9.0, 0.0)])[0]);
    assert!(together > 0.02 && opposed < 0.0005, "{together} {opposed}");
}

#[test]
fn a_burst_travels_at_the_group_speed_and_leaves_calm_behind() {
    let mut scene = settled(&format!("{TANK}&wave-height=0&dipper-height=0.02&bursts=0,0,1&burst-waves=5"));
    let trace = &traces(&mut scene, &[DVec2::new(20.0, 0.0)], 0.1, 450)[0];
    let energy = |range: std::ops::Range<usize>| trace[range].iter().map(|height| height * height).sum::<f64>();
    let middle_s = (0..450).map(|index| 0.1 * index as f64 * trace[index].powi(2)).sum::<f64>() / energy(0..450);
    assert_within(middle_s - 1.0 - 3.0 * 1.4, 20.0 / wavelength_and_group_speed(1.4, 3.0).1, 0.05);
    assert!(energy(380..450) < 0.02 * energy(0..450));
}

#[test]
fn the_steady_pattern_does_not_depend_on_what_came_before() {
    let mut edited = settled("walls=0,-9,0,9&period=1.1");
    edited.advance(0.5);
    apply(&mut edited, "walls=2,-9,3,5&period=1.4&time=12");
    edited.settle();
    edited.finish_solving();
    assert_eq!(elevation(&edited, 6.0, 1.0), elevation(&settled("walls=2,-9,3,5&time=12"), 6.0, 1.0));
}

#[test]
fn a_dragged_wall_acts_at_once_on_the_water_that_is_shown() {
    let mut scene = settled(&format!("{TANK}&walls=0,-30,0,30"));
    let before_m = elevation(&scene, -9.0, 0.0);
    scene.advance(0.0);
    apply(&mut scene, "walls=0,-30,0,-5");
    while scene.take_up_edit() {}
    assert_eq!(elevation(&scene, -9.0, 0.0), before_m);
    (0..100).for_each(|_| scene.advance(0.1));
    assert!(scene.is_solving() && phasor(&scene, DVec2::new(3.0, 9.0)).length() > 0.003);
}

#[test]
fn a_gauge_in_a_basin_has_what_it_recorded_and_no_more() {
    let (mut scene, post) = (settled("dippers=0,0&posts=3,3,1&stones=1,4,0.5"), DVec2::new(2.0, 5.0));
    scene.basin.watch(&[post]);
    let sampled = &traces(&mut scene, &[post], 0.25, 12)[0];
    let mut recorded = [0.0; 14];
    kawanami::instruments::gauge::trace(&scene, post, -0.5, 0.25, &mut recorded);
    assert!(recorded[..2].iter().all(|height_m| height_m.is_nan()));
    assert!(rms(recorded[2..].iter().zip(sampled).map(|(a, b)| a - b)) < 1e-6);
}
