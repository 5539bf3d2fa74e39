//! What the mist's passes need to know of a scene.

use crate::camera::Camera;
use crate::constants::{MIST_CELL_M, MIST_FIELD_M, MIST_SIDE};
use crate::math::fraction;
use crate::revision::Revision;
use crate::scene::Scene;
use crate::settings::{Choice, MistTechnique, Setting};
use glam::{DVec2, Vec2};

/// The wind 1.5 m over sheltered water, as a share of the wind 10 m up.
const WIND_SHARE: f64 = 0.35;
const DENSEST_PER_M: f32 = 0.5;
const WANDER_PERIOD_S: f64 = 900.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Mist {
    /// At a density of 1.
    pub extinction_per_m: f32,
    /// A bit for each [`MistTechnique`] that is on, in their order.
    pub techniques: u32,
    /// The grid's south-west corner, in cells from the origin.
    pub corner_cells: Vec2,
    pub wind_m_per_s: Vec2,
    /// How far the cheap mist has blown, and the sources of vapour have wandered, in tiles of noise.
    pub drift: Vec2,
    pub wander: Vec2,
    pub time_s: f64,
    /// When this changes, the simulation starts again from its seed.
    pub epoch: Revision,
}

impl Mist {
    pub fn new(scene: &Scene, camera: &Camera) -> Self {
        let (settings, conditions) = (scene.settings(), scene.conditions());
        let is_on = |index: &usize| !settings.lists(Setting::MistOff, *index);
        let half_side_m = 0.5 * f64::from(MIST_SIDE as f32 * MIST_CELL_M);
        let ahead = if camera.is_orthographic { DVec2::ZERO } else { camera.forward().truncate() };
        let centre = camera.eye.truncate() + ahead * half_side_m * (0.8 + 0.09 * camera.eye.z.min(12.0));
        Self {
            extinction_per_m: DENSEST_PER_M * settings.number(Setting::Mist) as f32,
            techniques: (0..MistTechnique::ALL.len()).filter(is_on).map(|index| 1 << index).sum(),
            corner_cells: ((centre - half_side_m) / f64::from(MIST_CELL_M)).round().as_vec2(),
            wind_m_per_s: (WIND_SHARE * conditions.wind_m_per_s * conditions.downwind).as_vec2(),
            drift: (-WIND_SHARE * scene.drift().air_m / f64::from(MIST_FIELD_M)).map(fraction).as_vec2(),
            wander: Vec2::splat(fraction(scene.time_s() / WANDER_PERIOD_S) as f32),
            time_s: scene.time_s(),
            epoch: scene.epoch,
        }
    }

    pub fn uses(&self, technique: MistTechnique) -> bool {
        self.techniques >> technique as u32 & 1 == 1
    }
}
