//! How much light water reflects, smooth and rough.

use crate::constants::{FRESNEL_COLUMNS, FRESNEL_ROWS, ROUGHEST, WATER_INDEX};

/// Fresnel's reflectance of unpolarised light.
pub fn reflectance(cos_incidence: f64) -> f64 {
    let n = WATER_INDEX;
    let cos_refraction = (1.0 - (1.0 - cos_incidence * cos_incidence) / (n * n)).sqrt();
    let across = (cos_incidence - n * cos_refraction) / (cos_incidence + n * cos_refraction);
    let along = (n * cos_incidence - cos_refraction) / (n * cos_incidence + cos_refraction);
    0.5 * (across * across + along * along)
}

/// The facets of rough water that an eye sees.
#[derive(Clone, Copy, Debug)]
pub struct Facets {
    pub reflectance: f64,
    /// Their mean slope towards the eye, weighted by the light that they reflect, and its
    /// standard deviation. At a grazing angle, those that face the eye hide the rest.
    pub tilt: f64,
    pub spread: f64,
}

/// Averages over Gaussian slopes of total variance `roughness`, each facet weighted by its apparent area.
pub fn facets_seen(cos_view: f64, roughness: f64) -> Facets {
    const STEPS: u32 = 14;
    let cos_view = cos_view.max(1e-6);
    let sin_view = (1.0 - cos_view * cos_view).sqrt();
    let deviation = (0.5 * roughness).sqrt().max(1e-9);
    // In standard deviations: facets that lean away more steeply than this are hidden.
    let first = (-cos_view / (sin_view * deviation)).max(-3.6);
    let (mut area, mut light, mut moment, mut second_moment) = (0.0, 0.0, 0.0, 0.0);
    let stride = (4.0 - first) / f64::from(STEPS);
    // From step to step, the Gaussian changes by a ratio that itself changes by a constant factor.
    let (mut density, mut ratio, factor) = (1.0, (-(first + stride) * stride).exp(), (-stride * stride).exp());
    for step in 0..STEPS {
        let slope = (first + stride * (f64::from(step) + 0.5)) * deviation;
        let facing = cos_view + slope * sin_view;
        let weight = facing * density;
        (density, ratio) = (density * ratio, ratio * factor);
        // Sideways slopes only lengthen the normal, so their mean square stands for them all.
        let reflected = weight * reflectance((facing / (1.0 + slope * slope + deviation * deviation).sqrt()).min(1.0));
        area += weight;
        light += reflected;
        moment += reflected * slope;
        second_moment += reflected * slope * slope;
    }
    let tilt = moment / light;
    Facets { reflectance: light / area, tilt, spread: (second_moment / light - tilt * tilt).max(0.0).sqrt() }
}

/// [`facets_seen`] row by row, spaced evenly in the square roots of both arguments.
pub fn table() -> impl Iterator<Item = Facets> {
    let squared = |index: u32, count: u32| (f64::from(index) / f64::from(count - 1)).powi(2);
    (0..FRESNEL_COLUMNS * FRESNEL_ROWS).map(move |entry| {
        let roughness = ROUGHEST * squared(entry / FRESNEL_COLUMNS, FRESNEL_ROWS);
        facets_seen(squared(entry % FRESNEL_COLUMNS, FRESNEL_COLUMNS), roughness)
    })
}
