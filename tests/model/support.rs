use glam::DVec2;
use kawanami::frame::{Frame, Framer};
use kawanami::math::Rect;
use kawanami::random::Random;
use kawanami::scene::{Scene, Surroundings};
use kawanami::settings::setting_named;
use kawanami::site::outline;
use proptest::test_runner::{Config, RngSeed};
use std::collections::HashMap;

pub fn scene(query: &str) -> Scene {
    let mut scene = Scene::default();
    apply(&mut scene, query);
    scene
}

pub fn apply(scene: &mut Scene, query: &str) {
    for (name, text) in query.split('&').filter_map(|pair| pair.split_once('=')) {
        scene.set(setting_named(name).expect(name), text);
    }
}

pub fn elevation(scene: &Scene, x: f64, y: f64) -> f64 {
    scene.sample(DVec2::new(x, y)).expect("the point is on the water").0
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2008), failure_persistence: None, ..Config::default() }
}

pub struct Row(HashMap<String, String>);

impl Row {
    pub fn text(&self, column: &str) -> &str {
        &self.0[column]
    }

    pub fn number(&self, column: &str) -> f64 {
        self.text(column).parse().expect(column)
    }

    /// The single wave, with each of the row's columns that names a setting.
    pub fn scene(&self, more: &str) -> Scene {
        let mut scene = scene(&format!("preset=single-wave&{more}"));
        for (column, text) in &self.0 {
            let name = match column.as_str() {
                "width" => "river-width",
                "t" => "time",
                other => other,
            };
            if let Some(setting) = setting_named(name) {
                scene.set(setting, text);
            }
        }
        scene
    }

    /// To 1e-6 of the column's value, or to 1e-12 where that is zero.
    #[track_caller]
    pub fn expect(&self, column: &str, actual: f64) {
        let expected = self.number(column);
        let is_close = actual == expected || (actual - expected).abs() <= 1e-6 * expected.abs() + 1e-12;
        assert!(is_close, "{column} is {actual} in {:?}", self.0);
    }
}

pub fn table(name: &str) -> Vec<Row> {
    let mut reader = csv::Reader::from_path(format!("tests/reference/{name}.csv")).expect(name);
    let rows: Vec<Row> = reader.deserialize().map(|row| Row(row.expect(name))).collect();
    assert!(!rows.is_empty());
    rows
}

pub fn frame(query: &str) -> Frame {
    frame_of(scene(query))
}

pub fn frame_of(mut scene: Scene) -> Frame {
    scene.size = glam::UVec2::new(1920, 1080);
    Framer::default().frame(&scene)
}

pub fn random_point(random: &mut Random, area: Rect) -> DVec2 {
    area.low + (area.high - area.low) * DVec2::new(random.unit().into(), random.unit().into())
}

/// The rings, the flow's direction and the bridges of `tests/sites/fork.json`.
pub fn fork_outline() -> (Vec<Vec<DVec2>>, DVec2, Vec<[DVec2; 2]>) {
    let site: serde_json::Value = serde_json::from_str(include_str!("../sites/fork.json")).unwrap();
    let point = |pair: &serde_json::Value| DVec2::new(pair[0].as_f64().unwrap(), pair[1].as_f64().unwrap());
    let list = |name: &str| site[name].as_array().unwrap().iter();
    let rings = list("rings").map(|ring| ring.as_array().unwrap().iter().map(point).collect());
    (
        rings.collect(),
        point(&site["downstream"]),
        list("bridges").map(|ends| [point(&ends[0]), point(&ends[1])]).collect(),
    )
}

pub fn fork(query: &str) -> Scene {
    let ((rings, downstream, bridges), mut scene) = (fork_outline(), scene(query));
    scene.move_to(Surroundings::new(outline::site(rings, downstream, &bridges).unwrap()));
    scene
}

/// A scene whose basin has caught up.
pub fn settled(query: &str) -> Scene {
    let mut scene = scene(query);
    scene.finish_solving();
    scene
}

/// The heights at each place, as the scene is stepped on `count` times.
pub fn traces(scene: &mut Scene, places: &[DVec2], step_s: f64, count: usize) -> Vec<Vec<f64>> {
    let mut traces = vec![Vec::new(); places.len()];
    for _ in 0..count {
        let surface = scene.surface();
        traces.iter_mut().zip(places).for_each(|(trace, place)| trace.push(surface.elevation_m(*place)));
        scene.step(step_s);
    }
    traces
}

/// Where a trace passes through 0, in samples.
pub fn zeros(trace: &[f64]) -> Vec<f64> {
    let pairs = trace.windows(2).enumerate().filter(|(_, pair)| pair[0] * pair[1] < 0.0);
    pairs.map(|(index, pair)| index as f64 + pair[0] / (pair[0] - pair[1])).collect()
}

pub fn rms(values: impl IntoIterator<Item = f64>) -> f64 {
    let values = Vec::from_iter(values);
    (values.iter().map(|value| value * value).sum::<f64>() / values.len() as f64).sqrt()
}

/// By bisection on σ² = gk tanh kd, apart from the code under test. Also gives the group speed.
pub fn wavelength_and_group_speed(period_s: f64, depth_m: f64) -> (f64, f64) {
    let (sigma, mut low, mut high) = (std::f64::consts::TAU / period_s, 0.0, 100.0);
    for _ in 0..60 {
        let k: f64 = 0.5 * (low + high);
        if 9.81 * k * (k * depth_m).tanh() > sigma * sigma { high = k } else { low = k }
    }
    (std::f64::consts::TAU / low, 0.5 * sigma / low * (1.0 + 2.0 * low * depth_m / (2.0 * low * depth_m).sinh()))
}

#[track_caller]
pub fn assert_within(actual: f64, expected: f64, share: f64) {
    assert!((actual / expected - 1.0).abs() <= share, "{actual} is not within {share} of {expected}");
}
