//! Prints, as JSON, what the browser tests need to hold the shaders to the model: the probe shader,
//! the Fresnel table and, for each query given, its uniforms and the model's own values at some points.

use glam::DVec2;
use kawanami::frame::Framer;
use kawanami::lod::{CELLS, Patch, Zone};
use kawanami::random::Random;
use kawanami::scene::{Scene, Surroundings};
use kawanami::settings::setting_named;
use kawanami::site::outline;
use kawanami::uniforms::Block;
use kawanami::{constants, optics};
use serde_json::{Value, json};

fn fork() -> kawanami::site::Site {
    let site: Value = serde_json::from_str(include_str!("../tests/sites/fork.json")).expect("the site is JSON");
    let rings: Vec<Vec<[f64; 2]>> = serde_json::from_value(site["rings"].clone()).expect("it has rings");
    let rings = rings.into_iter().map(|ring| ring.into_iter().map(DVec2::from).collect()).collect();
    outline::site(rings, DVec2::Y, &[]).expect("it is a river")
}

/// Each `|` in a query starts a change, which is caught halfway through its fade. `fork&` at its start picks that site.
fn scene_of(query: &str) -> Scene {
    let mut scene = Scene::default();
    if query.starts_with("fork&") {
        scene.move_to(Surroundings::new(fork()));
    }
    for change in query.split('|') {
        for (name, text) in change.split('&').filter_map(|pair| pair.split_once('=')) {
            scene.set(setting_named(name).expect("the query names settings"), text);
        }
        scene.advance(0.1);
    }
    scene
}

fn bytes_of(block: &dyn Block) -> Vec<u8> {
    let kawanami::uniforms::Kind::Block { size, .. } = block.binding().kind() else { unreachable!() };
    let mut bytes = vec![0; size as usize];
    block.write(&mut bytes);
    bytes
}

fn case(query: &str) -> Value {
    let scene = scene_of(query);
    let (frame, surface, channel) = (Framer::default().frame(&scene), scene.surface(), scene.channel());
    let mut random = Random::new(1);
    let nearby = || {
        frame.camera.target.truncate()
            + DVec2::new(random.between(-60.0, 60.0).into(), random.between(-60.0, 60.0).into())
    };
    let wet =
        std::iter::repeat_with(nearby).map(|point| point.as_vec2().as_dvec2()).filter(|point| channel.holds(*point));
    let points = wet.take(200).map(|point| {
        let rise = |step: DVec2| surface.elevation_m(point + step) - surface.elevation_m(point - step);
        let shore = channel.at(point);
        json!({
            "at": point.to_array(),
            "elevation": surface.elevation_m(point),
            "slope": ([DVec2::X, DVec2::Y].map(|axis| rise(1e-5 * axis) / 2e-5)),
            "sway": surface.sway_m(point).to_array(),
            "shore": [shore.distance_m, shore.outward.x, shore.outward.y, shore.width_m],
        })
    });
    let (patches, side) = (&frame.mesh.patches, CELLS + 1);
    let vertices = (0..).zip(patches.of(Zone::Near)).map(|(count, patch)| {
        let (index, unbounded) =
            (31 * count % (side * side), Patch { low: glam::Vec2::MIN, high: glam::Vec2::MAX, ..*patch });
        let point = unbounded.grid_vertex(&patches.grading, index % side, index / side);
        json!({
            "given": [patch.corner.x, patch.corner.y, patch.size_m, index as f32],
            "placed": [point.x, point.y, frame.zones.height_share(point, &surface)],
        })
    });
    let grid = &channel.shoreline.grid;
    json!({
        "bindings": {
            "channel": bytes_of(&frame.still.channel_block),
            "waves": bytes_of(&frame.blocks.waves),
            "disturbance": bytes_of(&frame.blocks.disturbance),
            "zones": bytes_of(&frame.blocks.zones),
            "shore_grid": { "size": grid.size.to_array(), "words": bytemuck::cast_slice::<_, u32>(&grid.nodes) },
        },
        "isPaper": frame.model == kawanami::settings::Model::Paper,
        "height": scene.readouts().drawn_height_m,
        "wavelength": scene.readouts().wavelength_m,
        "points": points.collect::<Value>(),
        "vertices": vertices.collect::<Value>(),
    })
}

fn main() {
    let table: Value =
        optics::table().flat_map(|facets| [facets.reflectance, facets.tilt, facets.spread, 0.0]).collect();
    let probe = json!({
        "source": include_str!(concat!(env!("OUT_DIR"), "/probe.wgsl")),
        "uses": include_str!(concat!(env!("OUT_DIR"), "/probe_bindings")),
        "fresnel": { "size": [constants::FRESNEL_COLUMNS, constants::FRESNEL_ROWS], "texels": table },
        "grid": { "side": constants::MIST_SIDE, "levels": constants::MIST_LEVELS, "cell": constants::MIST_CELL_M },
        "cases": std::env::args().skip(1).map(|query| (query.clone(), case(&query))).collect::<serde_json::Map<_, _>>(),
    });
    println!("{probe}");
}
