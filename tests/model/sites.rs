//! Nothing outside `site/` knows a river's shape. See `tests/sites/README.md` for the site that shows it.

use crate::support::{apply, fork, fork_outline, frame_of, random_point, scene, seeded};
use approx::assert_abs_diff_eq;
use glam::{DVec2, Vec3};
use kawanami::channel::{Channel, Shoreline};
use kawanami::instruments::section::Cut;
use kawanami::land::ground_height_m;
use kawanami::math::Rect;
use kawanami::mesh::face_normal;
use kawanami::random::Random;
use kawanami::revision::Revised;
use kawanami::scene::{Scene, Surroundings};
use kawanami::site::{city, outline};
use proptest::prelude::*;
use std::f64::consts::TAU;

const AROUND_FORK: Rect = Rect { low: DVec2::new(-240.0, -420.0), high: DVec2::new(220.0, 260.0) };

/// Positive on the water, by looking at every edge.
fn true_distance_m(rings: &[Vec<DVec2>], point: DVec2) -> f64 {
    let (mut least_m, mut turn_rad) = (f64::MAX, [0.0; 2]);
    for (ring, turn_rad) in rings.iter().zip(&mut turn_rad) {
        for (from, to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let along = ((point - from).dot(to - from) / from.distance_squared(*to)).clamp(0.0, 1.0);
            least_m = least_m.min(from.lerp(*to, along).distance(point));
            *turn_rad += (from - point).angle_to(to - point);
        }
    }
    if turn_rad[0].abs() > 3.0 && turn_rad[1].abs() < 3.0 { least_m } else { -least_m }
}

/// The outline has square corners only where the rivers end.
fn is_by_an_end(point: DVec2) -> bool {
    point.y < -385.0 || point.x < -190.0
}

#[test]
fn the_channel_gives_the_distance_to_the_outline_on_water_and_on_land() {
    let (channel, rings, mut random) = (fork("").channel(), fork_outline().0, Random::new(1));
    let mut wet = 0;
    for point in (0..20_000).map(|_| random_point(&mut random, AROUND_FORK)).filter(|point| !is_by_an_end(*point)) {
        let (true_m, shore) = (true_distance_m(&rings, point), channel.at(point));
        let allowed_m = if true_m.abs() < 1.0 { 0.3 } else { 1.0 };
        assert!((shore.distance_m - true_m).abs() < allowed_m, "{point}: {shore:?}, not {true_m}");
        if true_m > 0.0 && true_m < 0.3 * shore.width_m {
            assert!(true_distance_m(&rings, point + shore.distance_m * shore.outward).abs() < 0.5, "{point}");
            wet += 1;
        }
    }
    assert!(wet > 1000);
}

#[test]
fn a_bend_an_island_and_a_stream_have_their_own_curvature_and_width() {
    let channel = fork("river-width=200").channel();
    let diagonal = DVec2::from_angle(TAU / 8.0);
    // A point, then the way to the shore, its radius and the water's width.
    let cases = [
        (DVec2::new(60.0, 160.0) + 77.0 * diagonal, diagonal, 80.0, 40.0),
        (DVec2::new(60.0, 160.0) + 43.0 * diagonal, -diagonal, 40.0, 40.0),
        (DVec2::new(168.0, -190.0), DVec2::NEG_X, 25.0, 35.0),
        (DVec2::new(-120.0, -199.0), diagonal.perp(), f64::INFINITY, 24.04),
        (DVec2::new(-17.0, 0.0), DVec2::NEG_X, f64::INFINITY, 40.0),
    ];
    for (point, outward, radius_m, width_m) in cases {
        let shore = channel.at(point);
        assert!(shore.outward.distance(outward) < 0.03, "{point}: {shore:?}");
        assert_abs_diff_eq!(shore.curvature_per_m, radius_m.recip(), epsilon = 1e-3);
        assert_abs_diff_eq!(shore.width_m, width_m, epsilon = 0.5);
    }
}

#[test]
fn a_reach_that_runs_north_has_the_waves_of_one_that_runs_east_turned_with_it() {
    let cases = ["current=1.5&period=3", "waves-from-wind=on&wind-speed=12", "model=paper", "model=paper&wind-speed=0"];
    for (query, wind_deg) in cases.into_iter().flat_map(|query| [200, 330].map(|wind_deg| (query, wind_deg))) {
        let east = scene(&format!("{query}&river-width=40&time=7&wind-direction={wind_deg}"));
        let north = fork(&format!("{query}&time=7&wind-direction={}", wind_deg - 90));
        let (mut random, reach) = (Random::new(2), Rect::around(DVec2::new(-50.0, -20.0), DVec2::new(80.0, 20.0)));
        for point in (0..200).map(|_| random_point(&mut random, reach)) {
            let ((height_m, zone), turned) = (east.sample(point).unwrap(), north.sample(point.perp()).unwrap());
            assert!((height_m - turned.0).abs() < 1e-9 && zone == turned.1, "{query} at {point}");
        }
        assert_abs_diff_eq!(east.readouts().period_at_bank_s, north.readouts().period_at_bank_s, epsilon = 1e-9);
        assert!(east.drift().water_m.perp().distance(north.drift().water_m) < 1e-9);
        assert!(Cut::new(&east).start.perp().distance(Cut::new(&north).start) < 1e-4, "{query}");
    }
}

#[test]
fn waves_that_meet_a_curved_shore_head_on_stand_twice_as_high_at_it() {
    // They run north, into the top of the hairpin and the island's south shore.
    let mut scene = fork("preset=single-wave&wave-height=0.02&reflection=1&wind-direction=180");
    let quarter_m = 0.25 * scene.readouts().wavelength_m;
    let mut range_m = |point: DVec2| {
        let heights_m: Vec<f64> = (0..28)
            .map(|_| {
                scene.step(0.05);
                scene.sample(point).unwrap().0
            })
            .collect();
        heights_m.iter().fold(f64::MIN, |a, b| a.max(*b)) - heights_m.iter().fold(f64::MAX, |a, b| a.min(*b))
    };
    for shore in [DVec2::new(60.0, 239.9), DVec2::new(140.0, -215.1)] {
        assert_abs_diff_eq!(range_m(shore), 0.04, epsilon = 0.003);
        assert!(range_m(shore - quarter_m * DVec2::Y) < 0.012);
    }
    // The inside of the hairpin faces away from them.
    assert_abs_diff_eq!(range_m(DVec2::new(60.0, 200.2)), 0.02, epsilon = 0.001);
}

#[test]
fn every_named_camera_stands_over_the_water_and_sees_it() {
    for camera in ["bank", "bridge", "low", "tour&time=40", "tour&time=110", "aerial"] {
        let frame = frame_of(fork(&format!("camera={camera}")));
        let is_wet = |point| frame.surface.channel.holds(point);
        assert!(camera == "aerial" || is_wet(frame.camera.eye.truncate()), "{camera}");
        assert!(frame.camera.point_on_water(DVec2::new(0.5, 0.6)).is_some_and(is_wet), "{camera}");
        assert_eq!(frame.camera.forward().y > 0.8, camera != "bridge", "{camera}");
        assert!(frame.things.list.iter().all(|thing| is_wet(thing.world_from_thing.translation.truncate().as_dvec2())));
    }
}

/// The height of the highest face of the landscape over each point, with the foliage and what faces down left out.
fn tops_m(scene: &Scene, points: &[DVec2]) -> Vec<f32> {
    let (mesh, widening_m) = (&scene.surroundings().landscape().mesh, scene.channel().widening_m as f32);
    let mut tops_m = vec![f32::MIN; points.len()];
    for face in mesh.indices.chunks(3) {
        let [a, b, c] = [0, 1, 2].map(|corner| mesh.vertices[face[corner] as usize].place.widened(widening_m));
        let (normal, low, high) = (face_normal([a, b, c]), a.min(b).min(c), a.max(b).max(c));
        if normal.z < 0.5 {
            continue;
        }
        let first = points.partition_point(|point| point.x < low.x.into());
        for (point, top_m) in
            points.iter().zip(&mut tops_m).skip(first).take_while(|(point, _)| point.x <= high.x.into())
        {
            let point = point.as_vec2().extend(0.0);
            let is_left = |from: Vec3, to: Vec3| (to - from).cross(point - from).z >= 0.0;
            if is_left(a, b) && is_left(b, c) && is_left(c, a) {
                *top_m = top_m.max(normal.dot(a - point) / normal.z);
            }
        }
    }
    tops_m
}

#[test]
fn the_land_has_no_holes_and_only_bridges_stand_over_the_water() {
    let bends = Rect::around(DVec2::new(400.0, -400.0), DVec2::new(4700.0, 400.0));
    for (scene, area) in
        [(fork(""), AROUND_FORK.grown(60.0)), (scene("river-width=10"), bends), (scene("river-width=300"), bends)]
    {
        let (channel, mut random) = (scene.channel(), Random::new(3));
        let mut points: Vec<_> = (0..20_000).map(|_| random_point(&mut random, area)).collect();
        points.retain(|point| area == bends || ((point.y - 90.0).abs() > 7.0 && !is_by_an_end(*point)));
        points.sort_by(|one, other| one.x.total_cmp(&other.x));
        for (point, top_m) in points.iter().zip(tops_m(&scene, &points)) {
            // From afar, the banks are drawn with fewer, longer chords.
            let inland_m = -channel.at(*point).distance_m;
            assert!(inland_m > -8.0 || top_m < 0.0, "land at {point}, {top_m} m up");
            assert!(inland_m < 1.0 || top_m > 1.2, "a hole at {point}, {inland_m} m inland");
        }
    }
}

#[test]
fn an_eye_is_lifted_onto_an_island() {
    let scene = fork("eye=140,-190,0.5&target=140,0,0");
    assert_eq!(scene.sample(DVec2::new(140.0, -190.0)), None);
    assert!(ground_height_m(&scene.channel(), DVec2::new(140.0, -175.0)) > 2.0 && scene.camera().eye.z > 2.0);
}

#[test]
fn the_citys_bends_keep_their_width_at_every_width() {
    for width_m in [10.0, 60.0, 300.0] {
        let channel = Channel::new(Revised::new(Shoreline::new(city::site())), width_m);
        // Its sharpest bends are a quarter of their 2,800 m past the straight reach, and swing 150 m.
        for apex in [DVec2::new(1100.0, 150.0), DVec2::new(-1100.0, -150.0), DVec2::new(2500.0, -150.0)] {
            for side in [DVec2::Y, DVec2::NEG_Y] {
                let shore = channel.at(apex + 0.5 * width_m * side);
                assert!(shore.distance_m.abs() < 0.15 && shore.outward.distance(side) < 0.01, "{apex}: {shore:?}");
                assert_abs_diff_eq!(shore.width_m, width_m, epsilon = 0.15);
            }
        }
    }
}

#[test]
fn an_outline_gives_the_same_river_however_it_is_wound_or_closed() {
    let (mut rings, downstream, bridges) = fork_outline();
    for ring in &mut rings {
        ring.reverse();
        ring.rotate_left(7);
        ring.extend([ring[0], ring[0]]);
    }
    let (mut other, plain, mut random) = (Scene::default(), fork("time=2"), Random::new(4));
    other.move_to(Surroundings::new(outline::site(rings, 3.0 * downstream, &bridges).unwrap()));
    apply(&mut other, "time=2");
    let height_m = |scene: &Scene, point| scene.sample(point).map_or(9.0, |(height_m, _)| height_m);
    for point in (0..2000).map(|_| random_point(&mut random, AROUND_FORK)).filter(|point| !is_by_an_end(*point)) {
        assert_abs_diff_eq!(height_m(&other, point), height_m(&plain, point), epsilon = 1e-3);
    }
}

#[test]
fn an_outline_that_is_no_river_is_refused_with_the_reason() {
    let square =
        |x: f64, side: f64| Rect::around(DVec2::new(x, -side), DVec2::new(x + 2.0 * side, side)).corners().to_vec();
    let refusal = |rings, downstream| outline::site(rings, downstream, &[]).unwrap_err();
    assert!(refusal(vec![], DVec2::X).contains("origin"));
    assert!(refusal(vec![square(10.0, 50.0)], DVec2::X).contains("origin"));
    assert!(refusal(vec![square(-50.0, 50.0), square(-5.0, 5.0)], DVec2::X).contains("origin"));
    assert!(refusal(vec![vec![DVec2::X, DVec2::Y]], DVec2::X).contains("encloses nothing"));
    assert!(refusal(vec![square(-50.0, 9000.0)], DVec2::X).contains("too far"));
    assert!(
        refusal(vec![square(f64::NAN, 50.0).into_iter().chain([DVec2::NAN]).collect()], DVec2::X).contains("no number")
    );
    assert!(refusal(vec![square(-50.0, 50.0)], DVec2::ZERO).contains("direction"));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_star_of_water_makes_a_finite_scene(radii_m in prop::collection::vec(8.0..400.0, 3..14), flow_rad in 0.0..TAU) {
        let corner = |(index, radius_m): (usize, &f64)| radius_m * DVec2::from_angle(TAU * index as f64 / radii_m.len() as f64);
        let site = outline::site(vec![radii_m.iter().enumerate().map(corner).collect()], DVec2::from_angle(flow_rad), &[]);
        let mut scene = Scene::default();
        scene.move_to(Surroundings::new(site.unwrap()));
        let land = scene.surroundings().landscape();
        prop_assert!(land.mesh.vertices.iter().all(|vertex| vertex.place.point.is_finite()));
        prop_assert!(scene.sample(DVec2::ZERO).is_some_and(|(height_m, _)| height_m.abs() < 0.3));
        let frame = frame_of(scene);
        prop_assert!(frame.camera.clip_from_world().is_finite() && !frame.mesh.patches.list.is_empty());
    }
}
