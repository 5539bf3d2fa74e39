//! The one place where the `model` setting picks a theory.

use super::forcing::Forcing;
use super::paper::Paper;
use super::pattern::Pattern;
use super::sea::Sea;
use super::stokes::Harmonics;
use super::theory::Theory;
use crate::channel::Reach;
use crate::settings::{Model, Settings};

pub fn theory_of(model: Model) -> &'static dyn Theory {
    match model {
        Model::Physical => &Sea,
        Model::Paper => &Paper,
    }
}

pub fn forcing_of(settings: &Settings, reach: Reach) -> Forcing {
    let given = Forcing::given(settings, reach);
    theory_of(given.model).adapt(given, settings)
}

/// The main wave's, when `height_m` is asked for.
pub fn profile_of(pattern: &Pattern, height_m: f64) -> Harmonics {
    let drawn_m = pattern.drawn_height_m(height_m);
    if pattern.features.has_harmonics {
        theory_of(pattern.model).profile(&pattern.main_wave, drawn_m)
    } else {
        [0.5 * drawn_m, 0.0, 0.0]
    }
}
