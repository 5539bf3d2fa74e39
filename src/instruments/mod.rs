//! What the instruments measure. The page only draws and words it.

pub mod gauge;
pub mod section;
pub mod survey;

use crate::scene::Scene;

/// The crest height that a graph must have room for. It follows the settings, and not the clock.
pub fn tallest_crest_m(scene: &Scene) -> f64 {
    let conditions = scene.conditions();
    let crest_m: f64 = conditions.profile().iter().sum();
    // Few crests of an irregular sea pass twice those of the regular wave of the same energy.
    let luck = 1.0 + (conditions.pattern.irregularity / 0.2).min(1.0);
    crest_m * luck * (1.0 + conditions.reflection)
}
