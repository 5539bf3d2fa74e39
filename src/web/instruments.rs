//! The instruments' measurements as the page sees them.

use super::scene::PageScene;
use super::{numbers, object};
use crate::instruments::section::{self, Cut};
use crate::instruments::{AMPLITUDE_COLOURS, gauge, survey, tallest_crest_m};
use glam::DVec2;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Bearings are in degrees; the rest is in SI units. */
export interface Survey {
  frequency: number; speedPastBank: number; current: number; tallestCrest: number;
  windFrom: number; wavesTowards: number; facing: number;
  hasBasin: boolean;
  /** The top of the scale of `view=amplitude`, and its colours: red, green and blue. */
  viewHeight: number; amplitudeColours: number[];
  /** x and y of its start, x and y of its direction, and its length. */
  cut: [number, number, number, number, number];
  /** The eye that the zones are laid out for, then an eye and a target that overlook them. */
  eyes: number[];
}
"#;

#[wasm_bindgen(js_class = Scene)]
impl PageScene {
    #[wasm_bindgen(unchecked_return_type = "Survey")]
    pub fn survey(&self) -> JsValue {
        let scene = &self.scene;
        let (pattern, cut) = (scene.conditions().pattern, Cut::new(scene));
        let wave = pattern.main_wave;
        let at_bank_rad_per_s = pattern.frequency_at_bank_rad_per_s(&wave, pattern.travel());
        let [eye, target] = survey::overlook(scene);
        object(&[
            ("frequency", pattern.period_s.recip().into()),
            ("speedPastBank", (at_bank_rad_per_s / wave.wavenumber_rad_per_m).into()),
            ("current", pattern.current_m_per_s.into()),
            ("tallestCrest", tallest_crest_m(scene).into()),
            ("windFrom", survey::bearing_deg(-scene.conditions().downwind).into()),
            ("wavesTowards", survey::bearing_deg(pattern.travel()).into()),
            ("facing", survey::bearing_deg(scene.camera().right().truncate().perp()).into()),
            ("hasBasin", scene.basin.plan().is_some().into()),
            ("viewHeight", scene.diagram_height_m().into()),
            ("amplitudeColours", numbers(AMPLITUDE_COLOURS.as_flattened())),
            ("cut", numbers(&[cut.start.x, cut.start.y, cut.along.x, cut.along.y, cut.length_m])),
            ("eyes", numbers(bytemuck::cast_slice(&[scene.outlook().zone_eye, eye, target]))),
        ])
    }

    /// Near, middle and far.
    #[wasm_bindgen(js_name = zoneShares, unchecked_return_type = "number[]")]
    pub fn zone_shares(&self) -> JsValue {
        numbers(&survey::zone_shares(&self.scene))
    }

    /// x and y of the nearest point of the water, and its distance from the bank.
    #[wasm_bindgen(js_name = nearestWater, unchecked_return_type = "[number, number, number]")]
    pub fn nearest_water(&self, x: f64, y: f64) -> JsValue {
        let (channel, point) = (self.scene.channel(), DVec2::new(x, y));
        let water = channel.within(0.0, point);
        numbers(&[water.x, water.y, channel.at(point).distance_m.max(0.0)])
    }

    /// From now on a basin records the water at these posts: x and y in turn.
    #[wasm_bindgen(js_name = watchPosts)]
    pub fn watch_posts(&mut self, places: &[f64]) {
        self.scene.basin.watch(&Vec::from_iter(places.chunks_exact(2).map(DVec2::from_slice)));
    }

    /// Fills `heights` with the water's height at a post, from `start` and every `step` seconds.
    pub fn trace(&self, x: f64, y: f64, start: f64, step: f64, heights: &mut [f64]) {
        gauge::trace(&self.scene, DVec2::new(x, y), start, step, heights);
    }

    /// The range and the period of a trace.
    #[wasm_bindgen(js_name = readTrace, unchecked_return_type = "[number, number]")]
    pub fn read_trace(&self, heights: &[f64], step: f64) -> JsValue {
        let reading = gauge::read(heights, step);
        numbers(&[reading.range_m, reading.period_s])
    }

    /// For each of `count` places on the cut: distance from the bank, then the incoming, virtual and
    /// cosine waves, then the envelope's bottom and top, then the whole surface.
    #[wasm_bindgen(unchecked_return_type = "number[][]")]
    pub fn section(&self, count: usize) -> JsValue {
        let rows = js_sys::Array::new();
        section::columns(&self.scene, &Cut::new(&self.scene), count, |c| {
            let row = [c.from_bank_m, c.incoming_m, c.virtual_m, c.cosine_m, c.lowest_m, c.highest_m, c.height_m];
            rows.push(&numbers(&row));
        });
        rows.into()
    }

    /// The orbit of the water at a share of the way along the cut, starting where it is now.
    #[wasm_bindgen(js_name = waterOrbit, unchecked_return_type = "[number, number][]")]
    pub fn water_orbit(&self, share: f64) -> JsValue {
        let (cut, places) = (Cut::new(&self.scene), js_sys::Array::new());
        section::orbit(self.scene.surface(), cut.point(share), cut.along, |along_m, up_m| {
            places.push(&numbers(&[along_m, up_m]));
        });
        places.into()
    }
}
