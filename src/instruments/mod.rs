//! What the instruments measure. The page only draws and words it.

pub mod gauge;
pub mod section;
pub mod survey;

use crate::scene::Scene;
use crate::waves::wake::WakeShape;

/// That of a stone's rings, two metres out.
const RING_CREST_M: f64 = 0.02;

/// The colours of `view=amplitude`, evenly spaced from calm to the top of its scale, in sRGB. They rise in lightness.
pub const AMPLITUDE_COLOURS: [[f64; 3]; 5] =
    [[0.04, 0.06, 0.2], [0.1, 0.3, 0.6], [0.12, 0.62, 0.62], [0.72, 0.84, 0.36], [1.0, 0.98, 0.82]];

/// The crest height that a graph must have room for. It follows the settings, and not the clock.
pub fn tallest_crest_m(scene: &Scene) -> f64 {
    let conditions = scene.conditions();
    let crest_m: f64 = conditions.profile().iter().sum();
    // Few crests of an irregular sea pass twice those of the regular wave of the same energy.
    let luck = 1.0 + (conditions.pattern.irregularity / 0.2).min(1.0);
    // Waves double before a wall, and where those of two dippers meet.
    let (layout, has_basin) = (scene.layout(), scene.basin.plan().is_some());
    let sea_m = crest_m * luck * if has_basin { 2.0 } else { 1.0 + conditions.reflection };
    let dippers_m = scene.basin.plan().map_or(0.0, |plan| plan.dippers.height_m);
    let wake_m = WakeShape::new(layout.boat_m_per_s, conditions.pattern.depth_m).2;
    let wake_m = if layout.boat_m_per_s > 0.0 { wake_m } else { 0.0 };
    sea_m.max(dippers_m).max(wake_m).max(if layout.stones.is_empty() { 0.0 } else { RING_CREST_M })
}
