//! A scene as the page sees it. It needs no GPU.

use super::{array, numbers, object};
use crate::camera::orbit;
use crate::frame::{Frame, Framer};
use crate::render::Tally;
use crate::scene::{Scene, Surroundings};
use crate::settings::{Kind, Setting, Value, setting_named};
use crate::site::outline;
use glam::{DVec2, DVec3, UVec2};
use js_sys::Float64Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Zone = "near" | "middle" | "far";
export interface Readouts {
  wavelength: number; phaseSpeed: number; groupSpeed: number; periodAtBank: number;
  drawnHeight: number; heightLimit: number; nearEnd: number; middleEnd: number;
  boat: { x: number; y: number };
  triangles: {
    near: number; middle: number; far: number; landDrawn: number; land: number;
    faces: number; facesTurnedAway: number;
  };
}
export interface Notice {
  code: "breaking" | "shallow" | "out-of-range" | "unreadable" | "unused";
  cause: "height" | "value" | "ambiguous" | "length" | "canvas" | "name"
    | "item" | "count" | "corners" | "point" | "land" | "post" | "crossing" | "area" | "basin" | "speed" | "paper"
    | "veer";
  setting: string; text: string; meant: string; numbers: number[];
}
"#;

/// Methods that take a setting's name accept any spelling of it, and ignore other names.
#[wasm_bindgen(js_name = Scene)]
#[derive(Default)]
pub struct PageScene {
    pub(super) scene: Scene,
    /// What its last frame drew.
    pub(super) tally: Tally,
    framer: Framer,
}

impl PageScene {
    /// Its present frame, on a device whose textures have this limit.
    pub(super) fn frame(&mut self, size_limit: u32) -> Frame {
        self.scene.size_limit = size_limit;
        self.framer.frame(&self.scene)
    }
}

#[wasm_bindgen(js_class = Scene)]
impl PageScene {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the river to a site given as plain shapes, in metres: rings of x and y in turn, the outline first;
    /// the flow's direction at the origin; and the two ends of each bridge.
    #[wasm_bindgen(js_name = moveTo)]
    pub fn move_to(&mut self, rings: Vec<Float64Array>, downstream: &[f64], bridges: &[f64]) -> Result<(), JsError> {
        let points = |numbers: &[f64]| Vec::from_iter(numbers.chunks_exact(2).map(DVec2::from_slice));
        let rings = rings.iter().map(|ring| points(&ring.to_vec())).collect();
        let downstream = points(downstream).pop().unwrap_or_default();
        let site = outline::site(rings, downstream, points(bridges).as_chunks().0).map_err(JsError::new)?;
        self.scene.move_to(Surroundings::new(site));
        Ok(())
    }

    /// Returns whether the setting took a value.
    pub fn set(&mut self, name: &str, text: &str) -> bool {
        setting_named(name).is_some_and(|setting| self.scene.set(setting, text))
    }

    pub fn unset(&mut self, name: &str) {
        if let Some(setting) = setting_named(name) {
            self.scene.unset(setting);
        }
    }

    #[wasm_bindgen(unchecked_return_type = "number | boolean | string | string[] | number[] | number[][] | undefined")]
    pub fn get(&self, name: &str) -> JsValue {
        let Some(setting) = setting_named(name) else { return JsValue::UNDEFINED };
        match (self.scene.settings().value(setting), &setting.spec().kind) {
            _ if setting == Setting::Time => self.scene.time_s().into(),
            (Value::Number(number), _) => (*number).into(),
            (Value::Flag(on), _) => (*on).into(),
            (Value::Choice(index), Kind::Choice(words)) => words[*index].into(),
            (Value::List(chosen), Kind::List(words)) => array(chosen.iter().map(|index| words[*index])),
            (Value::Point(axes), _) => numbers(axes),
            (_, Kind::Items(_)) => array(self.scene.settings().items(setting).iter().map(|item| numbers(item))),
            _ => JsValue::UNDEFINED,
        }
    }

    /// Names and texts that bring back this river.
    #[wasm_bindgen(unchecked_return_type = "[string, string][]")]
    pub fn entries(&self) -> JsValue {
        array(self.scene.entries().iter().map(|(name, text)| array([*name, text])))
    }

    #[wasm_bindgen(unchecked_return_type = "Readouts")]
    pub fn readouts(&self) -> JsValue {
        let (readouts, tally) = (self.scene.readouts(), self.tally);
        let triangles = object(&[
            ("near", tally.water[0].into()),
            ("middle", tally.water[1].into()),
            ("far", tally.water[2].into()),
            ("landDrawn", tally.land_drawn.into()),
            ("land", tally.land.into()),
            ("faces", tally.faces.into()),
            ("facesTurnedAway", tally.faces_turned_away.into()),
        ]);
        object(&[
            ("wavelength", readouts.wavelength_m.into()),
            ("phaseSpeed", readouts.phase_speed_m_per_s.into()),
            ("groupSpeed", readouts.group_speed_m_per_s.into()),
            ("periodAtBank", readouts.period_at_bank_s.into()),
            ("drawnHeight", readouts.drawn_height_m.into()),
            ("heightLimit", readouts.height_limit_m.into()),
            ("nearEnd", readouts.near_end_m.into()),
            ("middleEnd", readouts.middle_end_m.into()),
            ("boat", object(&[("x", readouts.boat.x.into()), ("y", readouts.boat.y.into())])),
            ("triangles", triangles),
        ])
    }

    #[wasm_bindgen(unchecked_return_type = "Notice[]")]
    pub fn notices(&self) -> JsValue {
        array(self.scene.notices().iter().map(|notice| {
            let (code, cause) = notice.problem.code_and_cause();
            object(&[
                ("code", code.into()),
                ("cause", cause.into()),
                ("setting", notice.setting.map_or("", |setting| setting.spec().name).into()),
                ("text", notice.text.as_str().into()),
                ("meant", notice.word_meant().unwrap_or("").into()),
                ("numbers", numbers(&notice.numbers)),
            ])
        }))
    }

    #[wasm_bindgen(unchecked_return_type = "{ elevation: number; zone: Zone } | null")]
    pub fn sample(&self, x: f64, y: f64) -> JsValue {
        self.scene.sample(DVec2::new(x, y)).map_or(JsValue::NULL, |(elevation_m, zone)| {
            object(&[("elevation", elevation_m.into()), ("zone", zone.name().into())])
        })
    }

    /// In device pixels.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.scene.size = UVec2::new(width, height).max(UVec2::ONE);
    }

    /// Returns the clock.
    pub fn advance(&mut self, wall_seconds: f64) -> f64 {
        self.scene.advance(finite(wall_seconds).max(0.0));
        self.scene.time_s()
    }

    pub fn step(&mut self, seconds: f64) {
        self.scene.step(finite(seconds));
    }

    pub fn settle(&mut self) {
        self.scene.settle();
    }

    /// Whether the basin has yet to catch up with the settings and the clock.
    #[wasm_bindgen(js_name = isSolving)]
    pub fn is_solving(&self) -> bool {
        self.scene.is_solving()
    }

    /// Whether the basin has been altered since this was last asked.
    #[wasm_bindgen(js_name = takeBasinNews)]
    pub fn take_basin_news(&mut self) -> bool {
        self.scene.basin.take_news()
    }

    #[wasm_bindgen(js_name = takeUpEdit)]
    pub fn take_up_edit(&mut self) -> bool {
        self.scene.take_up_edit()
    }

    /// Does a few milliseconds of the work that is due.
    pub fn solve(&mut self) {
        self.scene.solve();
    }

    #[wasm_bindgen(js_name = finishSolving)]
    pub fn finish_solving(&mut self) {
        self.scene.finish_solving();
    }

    #[wasm_bindgen(js_name = setDetail)]
    pub fn set_detail(&mut self, level: usize) {
        self.scene.auto_level = level;
    }

    /// A drag, in picture heights to the right and down.
    pub fn orbit(&mut self, dx: f64, dy: f64) {
        self.scene.move_camera(|settings, channel, camera| {
            orbit::orbit(settings, channel, camera, DVec2::new(dx, dy).map(finite))
        });
    }

    pub fn pan(&mut self, dx: f64, dy: f64) {
        self.scene.move_camera(|settings, channel, camera| {
            orbit::pan(settings, channel, camera, DVec2::new(dx, dy).map(finite))
        });
    }

    pub fn zoom(&mut self, factor: f64) {
        if factor.is_finite() && factor > 0.0 {
            self.scene.move_camera(|settings, channel, camera| orbit::zoom(settings, channel, camera, factor));
        }
    }

    /// Where a point is in the picture, from 0 to 1 rightwards and downwards.
    #[wasm_bindgen(unchecked_return_type = "number[] | undefined")]
    pub fn project(&self, x: f64, y: f64, z: f64) -> JsValue {
        pair(self.scene.camera().project(DVec3::new(x, y, z)))
    }

    #[wasm_bindgen(js_name = pointOnWater, unchecked_return_type = "number[] | undefined")]
    pub fn point_on_water(&self, u: f64, v: f64) -> JsValue {
        pair(self.scene.camera().point_on_water(DVec2::new(u, v)))
    }
}

/// A script can pass anything, and one NaN in the clock or the camera would stay there.
fn finite(amount: f64) -> f64 {
    if amount.is_finite() { amount.clamp(-1e9, 1e9) } else { 0.0 }
}

fn pair(point: Option<DVec2>) -> JsValue {
    point.map_or(JsValue::UNDEFINED, |point| numbers(&point.to_array()))
}
