//! What holds over the whole range of every setting.

use crate::support::{apply, scene, seeded};
use glam::DVec2;
use kawanami::camera::orbit;
use kawanami::frame::{Blocks, Frame, Framer};
use kawanami::land::ground_height_m;
use kawanami::scene::Scene;
use kawanami::settings::{Kind, Setting, TABLE, print_item};
use kawanami::uniforms::Block;
use kawanami::waves::stokes::profile_m;
use proptest::prelude::*;
use std::f64::consts::PI;

fn within(min: f64, max: f64) -> impl Strategy<Value = f64> {
    prop_oneof![1 => Just(min), 1 => Just(max), 4 => min..max]
}

/// A query that gives any value, or none, to each setting.
pub fn any_query() -> impl Strategy<Value = String> {
    let pair = |spec: &'static kawanami::settings::Spec| {
        let text = match spec.kind {
            Kind::Number { min, max, .. } => within(min, max).prop_map(|number| number.to_string()).boxed(),
            Kind::Flag => any::<bool>().prop_map(|on| on.to_string()).boxed(),
            Kind::Choice(words) => prop::sample::select(words).prop_map(str::to_owned).boxed(),
            Kind::List(words) => prop::sample::subsequence(words, 1..3).prop_map(|words| words.join(",")).boxed(),
            Kind::Point(ranges) => {
                let axes: Vec<_> =
                    ranges.iter().map(|[min, max]| within(*min, *max).prop_map(|axis| axis.to_string())).collect();
                axes.prop_map(|axes| axes.join(",")).boxed()
            }
            Kind::Items(ref form) => {
                let fields =
                    form.fields.iter().map(|field| within(field.range[0].max(-40.0), field.range[1].min(40.0)));
                let items = prop::collection::vec(Vec::from_iter(fields), 1..4);
                items.prop_map(|items| Vec::from_iter(items.iter().map(|item| print_item(item))).join(";")).boxed()
            }
        };
        let chance = if matches!(spec.kind, Kind::Point(_) | Kind::Items(_)) || spec.id == Setting::Polygons {
            0.2
        } else {
            0.7
        };
        prop::option::weighted(chance, text.prop_map(|text| format!("{}={text}", spec.name)))
    };
    TABLE
        .iter()
        .map(pair)
        .collect::<Vec<_>>()
        .prop_map(|pairs| pairs.into_iter().flatten().collect::<Vec<_>>().join("&"))
}

/// All that a frame sends to the shaders. A whole number reads as a tiny float.
fn floats_of(frame: &Frame) -> Vec<f32> {
    let Blocks { waves, ripples, zones, water } = &frame.blocks;
    let blocks: [&dyn Block; 7] =
        [waves, ripples, zones, water, &frame.things.block, &frame.still.world, &frame.still.channel_block];
    let floats = |block: &dyn Block| {
        let mut floats = vec![0.0; 1024];
        block.write(bytemuck::cast_slice_mut(&mut floats));
        floats
    };
    blocks.into_iter().flat_map(floats).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_surface_is_finite_and_bounded(query in any_query(), x in -4000.0..4000.0, y in -300.0..300.0) {
        let scene = scene(&query);
        let readouts = scene.readouts();
        prop_assert!(readouts.group_speed_m_per_s > 0.0 && readouts.group_speed_m_per_s <= readouts.phase_speed_m_per_s);
        prop_assert!(readouts.drawn_height_m <= 0.1137 * readouts.wavelength_m);
        if let Some((elevation, _)) = scene.sample(DVec2::new(x, y)) {
            // Wave and image together, in the tallest group that a sea is ever likely to hold.
            prop_assert!(elevation.abs() <= 4.0 * readouts.drawn_height_m);
        }
    }

    #[test]
    fn no_trough_has_a_second_crest(query in any_query()) {
        let conditions = scene(&query).conditions();
        let profile = conditions.profile();
        let heights: Vec<f64> = (0..=200).map(|step| profile_m(profile, PI * f64::from(step) / 200.0, 1.0)).collect();
        prop_assert!(heights.windows(2).all(|pair| pair[1] <= pair[0] + 1e-15));
        prop_assert!((heights[0] - heights[200] - conditions.drawn_height_m()).abs() <= 0.01 * conditions.drawn_height_m());
    }

    #[test]
    fn a_frame_is_finite_and_within_its_budget_even_mid_fade(from in any_query(), to in any_query(), width in 1u32..4000, height in 1u32..2200) {
        let mut scene = scene(&from);
        scene.size = glam::UVec2::new(width, height);
        scene.advance(0.01);
        apply(&mut scene, &to.replace("time=", "speed="));
        scene.advance(0.05);
        let frame = Framer::default().frame(&scene);
        prop_assert!(frame.camera.clip_from_world().is_finite());
        prop_assert!(floats_of(&frame).iter().all(|value| value.is_finite()));
        prop_assert!(frame.blocks.waves.count <= kawanami::constants::MAX_WAVES);
        // The paper's noise is held twice: as it is now, and as it was at the start.
        let copies = if frame.model == kawanami::settings::Model::Paper { 2 } else { 1 };
        prop_assert!(copies * frame.blocks.waves.quartet_count <= kawanami::constants::MAX_QUARTETS);
        let budget = if frame.view.shows_mesh() { 120_000 } else { 5_000_000 };
        prop_assert!(frame.mesh.patches.triangles.iter().sum::<u32>() <= budget, "{:?}", frame.mesh.patches.triangles);
    }

    #[test]
    fn a_scene_that_has_run_looks_as_one_loaded_from_its_entries(from in any_query(), to in any_query()) {
        let mut run = scene(&from);
        let steps: [&dyn Fn(&mut Scene); 4] = [
            &|scene| scene.step(7.0),
            &|scene| apply(scene, &to),
            &|scene| scene.size.x *= 2,
            &|scene| scene.move_camera(|settings, channel, camera| orbit::zoom(settings, channel, camera, 1.5)),
        ];
        for step in steps {
            run.camera();
            step(&mut run);
            let pairs: Vec<_> = run.entries().iter().map(|(name, text)| format!("{name}={text}")).collect();
            let mut loaded = scene(&pairs.join("&"));
            loaded.size = run.size;
            prop_assume!(loaded.time_s() == run.time_s());
            prop_assert_eq!((run.outlook().camera, run.outlook().zones, *run.conditions()), (loaded.outlook().camera, loaded.outlook().zones, *loaded.conditions()));
        }
    }

    #[test]
    fn a_frame_that_follows_its_scene_equals_one_made_afresh(from in any_query(), to in any_query(), order in prop::collection::vec(0..8usize, 12)) {
        let mut scene = scene(&from.replace("polygons=", "span="));
        let framer = Framer::default();
        framer.frame(&scene);
        let steps: [&dyn Fn(&mut Scene); 8] = [
            &|scene| scene.advance(0.08),
            &|scene| scene.step(3.0),
            &|scene| scene.settle(),
            &|scene| apply(scene, &to.replace("polygons=", "span=")),
            &|scene| apply(scene, &format!("period={}", 0.5 + scene.time_s().abs() % 3.0)),
            &|scene| scene.size.y += 100,
            &|scene| scene.auto_level += 2,
            &|scene| scene.move_camera(|settings, channel, camera| orbit::zoom(settings, channel, camera, 1.5)),
        ];
        for step in order {
            steps[step](&mut scene);
            let (frame, fresh) = (framer.frame(&scene), Framer::default().frame(&scene));
            prop_assert!(floats_of(&frame) == floats_of(&fresh) && frame.still.cascades == fresh.still.cascades);
            prop_assert_eq!(&frame.mesh.batches, &fresh.mesh.batches);
            let land_faces = |frame: Frame| frame.faces.map(|faces| faces.land.corners.len());
            prop_assert_eq!(land_faces(frame), land_faces(fresh));
        }
    }

    #[test]
    fn no_drag_takes_the_reader_underground_or_away(
        camera in prop::sample::select(&["bank", "bridge", "low", "aerial", "tour"][..]),
        width in within(10.0, 300.0),
        drags in prop::collection::vec((0..3, -3.0..3.0, -3.0..3.0f64), 1..30),
    ) {
        let mut scene: Scene = scene(&format!("camera={camera}&river-width={width}"));
        for (kind, dx, dy) in drags {
            scene.move_camera(|settings, channel, camera| match kind {
                0 => orbit::orbit(settings, channel, camera, DVec2::new(dx, dy)),
                1 => orbit::pan(settings, channel, camera, DVec2::new(dx, dy)),
                _ => orbit::zoom(settings, channel, camera, dy.exp()),
            });
            let (camera, channel) = (scene.camera(), scene.channel());
            prop_assert!(camera.eye.z >= ground_height_m(&channel, camera.eye.truncate()) + 0.5);
            prop_assert!(channel.at(camera.target.truncate()).distance_m > -31.0);
            prop_assert!(camera.eye.distance(camera.target) < 1300.0);
        }
    }
}
