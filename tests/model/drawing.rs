//! What lets the water be drawn with no depth buffer, and with little drawn under it.

use crate::support::{frame, scene};
use glam::{DVec2, DVec3, Vec2};
use kawanami::frame::Frame;
use kawanami::frame::batches::{Batches, Swell};
use kawanami::land::layout::{BETWEEN_BRIDGES_M, OVERHANG_M};
use kawanami::land::{Landscape, position};
use kawanami::lod::{CELLS, sweep_for, swept_indices};
use kawanami::random::Random;
use std::f64::consts::TAU;
use std::rc::Rc;

/// Cameras all over the home reach and its banks, looking every way, over waves of every height.
fn random_frames(count: usize) -> impl Iterator<Item = (String, Frame)> {
    let mut random = Random::new(3);
    (0..count).map(move |index| {
        let mut between = |low, high| random.between(low, high);
        let (x, y, z) = (between(-450.0, 450.0), between(-50.0, 50.0), between(0.6, 5.0).powi(2));
        let target = format!("{},{},0", x + between(-30.0, 30.0), y + between(-30.0, 30.0));
        let (fov, height, camera) =
            (between(10.0, 100.0), between(0.0, 0.4), if index % 9 == 0 { "top" } else { "bank" });
        let query = format!("camera={camera}&eye={x},{y},{z}&target={target}&fov={fov}&wave-height={height}");
        let frame = frame(&query);
        (query, frame)
    })
}

fn is_open(frame: &Frame, picture: DVec2) -> bool {
    let band = frame.water.open_water[(picture.y * frame.water.open_water.len() as f64) as usize];
    (band.x..band.y).contains(&(picture.x as f32))
}

fn random_spot(random: &mut Random) -> DVec2 {
    DVec2::new(random.unit().into(), random.unit().into())
}

#[test]
fn a_ray_through_open_water_is_over_the_river_from_the_highest_crest_to_the_lowest_trough() {
    let (mut random, mut open) = (Random::new(4), 0);
    for (query, frame) in random_frames(200) {
        for picture in (0..200).map(|_| random_spot(&mut random)).filter(|picture| is_open(&frame, *picture)) {
            let (origin, direction) = frame.camera.ray(picture);
            for height_m in [frame.surface.bound_m(), -frame.surface.bound_m()] {
                let along = (height_m - origin.z) / direction.z;
                assert!(along > 0.0 && frame.surface.course.holds((origin + along * direction).truncate()), "{query}");
            }
            open += 1;
        }
    }
    assert!(open > 5000);
}

#[test]
fn most_of_the_water_seen_from_the_bank_is_open() {
    let (frame, mut random) = (frame("camera=bank"), Random::new(5));
    let is_water =
        |spot: &DVec2| frame.camera.point_on_water(*spot).is_some_and(|point| frame.surface.course.holds(point));
    let water: Vec<_> = (0..2000).map(|_| random_spot(&mut random)).filter(is_water).collect();
    assert!(water.iter().filter(|spot| is_open(&frame, **spot)).count() > water.len() * 85 / 100);
}

#[test]
fn between_the_bridges_nothing_stands_over_the_middle_of_the_river() {
    let land = Landscape::generate();
    let vertices = land.mesh.vertices.iter().map(|vertex| (vertex.place, 0.0));
    // A card may turn a corner towards the river.
    let sprites =
        land.sprites.iter().map(|sprite| (sprite.place, 0.001 * 2f32.sqrt() * f32::from(sprite.half_size_mm)));
    for (place, reach_m) in vertices.chain(sprites) {
        for half_width_m in [5.0, 150.0] {
            let point = position(place.into(), half_width_m);
            let is_between = (BETWEEN_BRIDGES_M[0]..BETWEEN_BRIDGES_M[1]).contains(&point.x);
            assert!(!is_between || point.y.abs() - reach_m > half_width_m - OVERHANG_M, "{point}");
        }
    }
}

#[test]
fn no_water_is_taken_to_be_clear_from_behind_a_bank_or_a_bridge() {
    let is_any_clear = |query| frame(query).water.clear_reach_m.z > 0.0;
    assert!(["camera=bank", "camera=bridge", "camera=low", "camera=tour", "camera=top"].into_iter().all(is_any_clear));
    assert!(!["camera=aerial", "eye=0,28,3", "eye=120,0,3", "eye=-295,0,3"].into_iter().any(is_any_clear));
}

#[test]
fn along_any_ray_waves_are_drawn_after_the_water_behind_them_and_before_that_in_front() {
    let (mut random, mut steps) = (Random::new(6), 0);
    let frozen = "eye=0,-10,0.6&target=40,-10,0&frozen-eye=40,-10,0.3&fov=15";
    for (query, frame) in random_frames(40).chain([(frozen.into(), frame(frozen))]) {
        let Batches { patches, list: batches } = &*frame.batches;
        assert_eq!(patches.len(), frame.patches.list.len());
        let has_waves =
            |index: usize| batches.iter().any(|batch| batch.is_gridded && batch.patches.contains(&(index as u32)));
        let patch_at = |point: DVec3| {
            patches.iter().position(|patch| {
                let inside = point.truncate().as_vec2() - patch.corner;
                inside.min_element() >= 0.0 && inside.max_element() < patch.size_m
            })
        };
        for _ in 0..10 {
            let (origin, direction) = frame.camera.ray(random_spot(&mut random));
            let mut crossed: Vec<_> =
                (0..200).filter_map(|step| patch_at(origin + 0.3 * f64::from(step) * direction)).collect();
            crossed.dedup();
            for pair in crossed.windows(2).filter(|pair| has_waves(pair[0]) || has_waves(pair[1])) {
                assert!(pair[0] > pair[1], "{query}");
                steps += 1;
            }
        }
    }
    assert!(steps > 500);
}

#[test]
fn a_resting_camera_keeps_its_patches_while_the_waves_move() {
    let mut scene = scene("camera=bank");
    let mut frame = Frame::new(&scene);
    let (batches, phase_turns) = (frame.batches.clone(), frame.water.waves[0].phase_turns);
    scene.advance(0.1);
    frame.follow(&scene);
    assert!(Rc::ptr_eq(&batches, &frame.batches) && frame.water.waves[0].phase_turns != phase_turns);
}

#[test]
fn the_far_zones_own_shader_gets_no_nearer_water() {
    let mut far_patches = 0;
    for (query, frame) in random_frames(60) {
        for batch in frame.batches.list.iter().filter(|batch| batch.swell == Swell::Far) {
            for patch in &frame.batches.patches[batch.patches.start as usize..batch.patches.end as usize] {
                let eye = frame.camera.eye.truncate().as_vec2();
                let gap_m = eye.distance(eye.max(patch.corner).min(patch.corner + patch.size_m));
                assert!(f64::from(gap_m) > 0.999 * frame.zones.middle_end_m, "{query}");
                far_patches += 1;
            }
        }
    }
    assert!(far_patches > 100);
}

#[test]
fn within_a_patch_no_cell_is_drawn_before_its_neighbour_on_the_far_side() {
    let (swept, per_sweep) = (swept_indices(), (6 * CELLS * CELLS) as usize);
    for step in 0..16 {
        let gaze = DVec2::from_angle(TAU * (f64::from(step) + 0.5) / 16.0);
        let corner = |cell: &[u16]| {
            Vec2::new((u32::from(cell[0]) % (CELLS + 1)) as f32, (u32::from(cell[0]) / (CELLS + 1)) as f32)
        };
        let cells: Vec<_> = swept[sweep_for(gaze) as usize * per_sweep..][..per_sweep].chunks(6).map(corner).collect();
        for (index, cell) in cells.iter().enumerate() {
            let beyond = [Vec2::X, Vec2::Y].map(|axis| cell + axis * gaze.as_vec2().signum());
            assert!(!cells[index + 1..].iter().any(|later| later == cell || beyond.contains(later)), "{gaze}");
        }
    }
}

#[test]
fn a_layer_drawn_ahead_of_the_tour_serves_for_twice_as_many_frames() {
    let stills: Vec<_> =
        (0..8).map(|index| frame(&format!("camera=tour&time={}", f64::from(index) / 60.0)).still).collect();
    let frames_served =
        |drawn: kawanami::frame::Still| stills[1..].iter().take_while(|now| drawn.serves_for(now, 1.0)).count();
    let ahead = stills[1].ahead(&stills[0]);
    assert!(frames_served(stills[1]) > 0 && frames_served(ahead) >= 2 * frames_served(stills[1]));
    // What the layer's shift cannot make up for is what a near thing uncovers of a far one.
    for now in &stills[1..=frames_served(ahead)] {
        let (start, direction) = now.camera.ray(DVec2::new(0.1, 0.5));
        let [near, far] = [10.0, 1000.0].map(|depth_m| ahead.camera.project(start + depth_m * direction).unwrap());
        assert!(((near - far) * DVec2::new(1920.0, 1080.0)).length() < 12.0);
    }
    // After a jump there is no telling where the camera goes next.
    let elsewhere = frame("camera=tour&time=20").still;
    assert!(elsewhere.ahead(&stills[0]) == elsewhere);
}

#[test]
fn seen_from_close_above_all_the_water_shares_the_swells_map() {
    for query in ["camera=top&span=2", "camera=top", "eye=0,0,6&target=1,0,0"] {
        let frame = frame(query);
        let map = frame.swell_map.expect("a map");
        assert!(frame.patches.list.iter().all(|(_, patch)| map.covers(patch)), "{query}");
    }
}
