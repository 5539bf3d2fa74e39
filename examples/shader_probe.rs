//! Prints, as JSON, what the browser tests need to hold the shaders to the model: the probe shader,
//! the Fresnel table and, for each query given, its uniforms and the model's own values at some points.

use glam::DVec2;
use kawanami::frame::Frame;
use kawanami::random::Random;
use kawanami::river::Centre;
use kawanami::scene::Scene;
use kawanami::settings::setting_named;
use kawanami::{optics, uniforms};
use serde_json::{Value, json};

/// Each `|` in a query starts a change, which is caught halfway through its fade.
fn scene_of(query: &str) -> Scene {
    let mut scene = Scene::default();
    for change in query.split('|') {
        for (name, text) in change.split('&').filter_map(|pair| pair.split_once('=')) {
            scene.set(setting_named(name).expect("the query names settings"), text);
        }
        scene.advance(0.1);
    }
    scene
}

fn case(query: &str) -> Value {
    let scene = scene_of(query);
    let (frame, surface) = (Frame::new(&scene), scene.surface());
    let mut random = Random::new(1);
    let points = (0..200).map(|_| {
        let x = frame.camera.target.x + f64::from(random.between(-60.0, 60.0));
        let y = Centre::at(x).y_m + surface.course.width_m * f64::from(random.between(-0.5, 0.5));
        let point = DVec2::new(x, y).as_vec2().as_dvec2();
        let rise = |step: DVec2| surface.elevation_m(point + step) - surface.elevation_m(point - step);
        let slope = [DVec2::X, DVec2::Y].map(|axis| rise(1e-5 * axis) / 2e-5);
        let sway = surface.particle(point).truncate() - point;
        json!({ "at": point.to_array(), "elevation": surface.elevation_m(point), "slope": slope, "sway": sway.to_array() })
    });
    json!({
        "world": bytemuck::bytes_of(&frame.still.world),
        "water": bytemuck::bytes_of(&*frame.water),
        "isPaper": frame.is_paper(),
        "height": scene.readouts().drawn_height_m,
        "wavelength": scene.readouts().wavelength_m,
        "points": points.collect::<Value>(),
    })
}

fn main() {
    let table: Value =
        optics::table().flat_map(|facets| [facets.reflectance, facets.tilt, facets.spread, 0.0]).collect();
    let probe = json!({
        "source": include_str!(concat!(env!("OUT_DIR"), "/probe.wgsl")),
        "fresnel": { "size": [uniforms::FRESNEL_COLUMNS, uniforms::FRESNEL_ROWS], "texels": table },
        "grid": { "side": uniforms::MIST_SIDE, "levels": uniforms::MIST_LEVELS, "cell": uniforms::MIST_CELL_M },
        "cases": std::env::args().skip(1).map(|query| (query.clone(), case(&query))).collect::<serde_json::Map<_, _>>(),
    });
    println!("{probe}");
}
