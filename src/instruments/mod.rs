//! What the instruments measure. The page only draws and words it.

pub mod gauge;
pub mod section;
pub mod survey;

use crate::scene::Scene;

/// That of a stone's rings, two metres out.
const RING_CREST_M: f64 = 0.02;

/// The colours of `view=amplitude`, evenly spaced from calm to the top of its scale, in sRGB. They rise in lightness,
/// fastest at first, since the waves behind a gap are low.
pub const AMPLITUDE_COLOURS: [[f64; 3]; 5] =
    [[0.03, 0.04, 0.16], [0.1, 0.56, 0.74], [0.5, 0.8, 0.52], [0.94, 0.88, 0.4], [1.0, 0.99, 0.9]];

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
    sea_m.max(dippers_m).max(scene.wake_crest_m()).max(if layout.stones.is_empty() { 0.0 } else { RING_CREST_M })
}
