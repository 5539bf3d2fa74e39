//! What a frame holds, and what it keeps of the frame before.

use crate::support::{apply, elevation, frame, frame_of, scene};
use glam::{Affine3A, DVec2, Vec3};
use kawanami::frame::{Frame, Framer, Still, ThingsInView, WaveSource};
use kawanami::random::Random;
use kawanami::things::{Shape, Thing, edges_of};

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

#[test]
fn each_stage_is_worked_out_again_only_when_what_it_reads_has_changed() {
    let (mut scene, framer) = (scene("view=shaded"), Framer::default());
    let revisions = |frame: Frame| {
        let land_faces = frame.faces.unwrap().land;
        [frame.surface.channel.revision(), frame.still.revision(), land_faces.revision(), frame.mesh.revision()]
    };
    // Whether a change renews the channel, the still layer, the land's faces and the water's mesh.
    let cases = [
        ("time=5", [false, false, false, false]),
        ("current=1", [false, false, false, false]),
        ("period=2", [false, false, false, true]),
        ("hour=7", [false, true, true, false]),
        ("fov=30", [false, true, true, true]),
        ("view=normals", [false, false, true, false]),
        ("river-width=61", [true, true, true, true]),
    ];
    for (change, renewed) in cases {
        let before = revisions(framer.frame(&scene));
        apply(&mut scene, change);
        let after = revisions(framer.frame(&scene));
        assert_eq!([0, 1, 2, 3].map(|stage| before[stage] != after[stage]), renewed, "{change}");
    }
}

#[test]
fn a_resting_camera_keeps_its_patches_while_the_waves_move() {
    let (mut scene, framer) = (scene("camera=bank"), Framer::default());
    let before = framer.frame(&scene);
    scene.advance(0.1);
    let after = framer.frame(&scene);
    assert!(
        before.mesh == after.mesh && before.blocks.waves.list[0].phase_turns != after.blocks.waves.list[0].phase_turns
    );
}

#[test]
fn the_eye_rides_over_crests_that_would_swamp_it_and_is_as_given_otherwise() {
    for view in ["camera=low", "eye=0,28,0.2&target=5,30,0&fov=100&irregularity=0&wind-direction=180&reflection=1"] {
        let (mut scene, mut lifts) = (scene(&format!("{view}&wave-height=1&period=3&time=100")), 0);
        let given = scene.outlook().camera;
        for _ in 0..200 {
            scene.step(0.05);
            let camera = scene.camera();
            for corner in [DVec2::Y, DVec2::ONE] {
                let (eye, direction) = camera.ray(corner);
                let point = eye + direction * f64::from(camera.depth_range_m.x);
                assert!(point.z > elevation(&scene, point.x, point.y), "{view} at {} s", scene.time_s());
            }
            assert!(camera == given || elevation(&scene, given.eye.x, given.eye.y) > given.eye.z - 0.4);
            lifts += u32::from(camera != given);
        }
        assert!((1..150).contains(&lifts), "{view}: {lifts}");
    }
}

#[test]
fn the_images_of_any_number_of_things_fall_within_the_part_of_the_picture_that_is_kept_for_them() {
    let (frame, mut random) = (frame("camera=bank"), Random::new(7));
    for count in [1, 5, 200] {
        let thing = |index: usize| Thing {
            shape: Shape::ALL[index % Shape::ALL.len()],
            world_from_thing: Affine3A::from_translation(Vec3::new(
                random.between(10.0, 60.0),
                random.between(5.0, 20.0),
                0.0,
            )),
            shows_in_cut: true,
        };
        let seen = ThingsInView::new((0..count).map(thing).collect(), &frame.camera, frame.sizes, true);
        assert_eq!(seen.list.len(), count);
        let (images, block) = (seen.images.unwrap(), seen.block);
        assert!(count > 1 || block.picture.z * block.picture.w < 0.01);
        for thing in &seen.list {
            for vertex in &thing.shape.form().mesh.vertices {
                let point = thing.world_from_thing.transform_point3(vertex.place.point);
                let spot = images.camera.project(point.with_z(-point.z.abs()).as_dvec3()).unwrap();
                assert!(spot.min_element() > -1e-3 && spot.max_element() < 1.001, "{point}");
                let on_map = (point.truncate() - block.corner_m) / block.side_m;
                assert!(on_map.min_element() > 0.0 && on_map.max_element() < 1.0);
            }
        }
    }
}

#[test]
fn the_edges_on_the_buoys_outline_make_closed_loops_from_any_side() {
    let (edges, mut random) = (edges_of(&Shape::Buoy.form().mesh), Random::new(8));
    for _ in 0..50 {
        let gaze = Vec3::new(random.between(-1.0, 1.0), random.between(-1.0, 1.0), -random.between(0.05, 1.0));
        // Its lamp is open underneath, where the cone hides it.
        let is_on_body = |edge: &&kawanami::things::Edge| edge.normal_beyond != Vec3::ZERO;
        let outline = edges.iter().filter(|edge| edge.normal.dot(gaze) < 0.0 && edge.normal_beyond.dot(gaze) >= 0.0);
        let steps: Vec<Vec3> =
            outline.clone().map(|edge| edge.ends[1].place.point - edge.ends[0].place.point).collect();
        assert!(steps.iter().sum::<Vec3>().length() < 1e-3 && (10..80).contains(&outline.filter(is_on_body).count()));
    }
}

#[test]
fn a_mesh_view_keeps_the_bridge_and_the_hills_whole_in_a_small_picture() {
    let area = |rows: u32, is_wanted: &dyn Fn(Vec3) -> bool| {
        let mut scene = scene("model=paper&view=normals");
        scene.size = glam::UVec2::new(rows * 16 / 9, rows);
        let faces = Framer::default().frame(&scene).faces.unwrap().land;
        let faces = faces.corners.chunks(3).map(|face| [0, 1, 2].map(|corner| face[corner].point));
        faces.filter(|face| is_wanted(face[0])).map(|face| kawanami::mesh::face_normal(face).length()).sum::<f32>()
    };
    let is_bridge = |point: Vec3| (point.x - 108.0).abs() < 6.0 && point.y.abs() < 29.0;
    let is_hill = |point: Vec3| point.z > 60.0;
    assert!(
        area(450, &is_bridge) > 0.97 * area(4000, &is_bridge) && area(450, &is_hill) > 0.999 * area(4000, &is_hill)
    );
    assert!(frame_of(scene("view=normals")).faces.unwrap().land.in_sight > 1000);
}

#[test]
fn the_far_zones_own_shader_gets_no_nearer_water() {
    let mut far_patches = 0;
    for (query, frame) in random_frames(60) {
        for batch in frame.mesh.batches.list.iter().filter(|batch| batch.source == WaveSource::Far) {
            for patch in &frame.mesh.batches.patches[batch.patches.start as usize..batch.patches.end as usize] {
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
fn a_layer_drawn_ahead_of_the_tour_serves_for_twice_as_many_frames() {
    let (mut scene, framer) = (scene("camera=tour"), Framer::default());
    scene.size = glam::UVec2::new(1920, 1080);
    let mut still_at = |time_s: f64| {
        apply(&mut scene, &format!("time={time_s}"));
        framer.frame(&scene).still
    };
    let stills: Vec<_> = (0..8).map(|index| still_at(f64::from(index) / 60.0)).collect();
    let frames_served = |drawn: &Still| stills[1..].iter().take_while(|now| drawn.serves_for(now, 1.0)).count();
    let ahead = stills[1].ahead(&stills[0]);
    assert!(frames_served(&stills[1]) > 0 && frames_served(&ahead) >= 2 * frames_served(&stills[1]));
    // What the layer's shift cannot make up for is what a near thing uncovers of a far one.
    for now in &stills[1..=frames_served(&ahead)] {
        let (start, direction) = now.camera.ray(DVec2::new(0.1, 0.5));
        let [near, far] = [10.0, 1000.0].map(|depth_m| ahead.camera.project(start + depth_m * direction).unwrap());
        assert!(((near - far) * DVec2::new(1920.0, 1080.0)).length() < 12.0);
    }
    // After a jump there is no telling where the camera goes next.
    let elsewhere = still_at(20.0);
    assert!(elsewhere.ahead(&stills[0]).camera == elsewhere.camera);
}

#[test]
fn seen_from_close_above_all_the_water_shares_the_wave_map() {
    for query in ["camera=top&span=2", "camera=top", "eye=0,0,6&target=1,0,0"] {
        let frame = frame(query);
        let map = frame.mesh.wave_map.expect("a map");
        assert!(frame.mesh.patches.list.iter().all(|(_, patch)| map.covers(patch)), "{query}");
    }
}
