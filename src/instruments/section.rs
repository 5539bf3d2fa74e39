//! A cut through the water, along the waves' travel or any other line.

use crate::math::phasor;
use crate::scene::Scene;
use crate::settings::Setting;
use crate::waves::Surface;
use glam::DVec2;
use std::f64::consts::TAU;

/// Places in one cycle at which the envelope and an orbit are taken.
const PHASES: usize = 24;
/// A beat that is fading into another.
const MOST_REGULAR_WAVES: usize = 4;
const WAVELENGTHS_SHOWN: f64 = 4.0;
/// More would fall between the places at which a graph is taken, and show as false long waves.
const MOST_WAVELENGTHS: f64 = 40.0;
/// In perspective, the cut is laid out from this point of the picture, which is near enough to see.
const FOREGROUND: DVec2 = DVec2::new(0.5, 0.6);

#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub start: DVec2,
    /// A unit vector.
    pub along: DVec2,
    pub length_m: f64,
}

/// The water at one place on a cut. Heights are in metres above the still level.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// Negative on land.
    pub from_bank_m: f64,
    pub incoming_m: f64,
    /// The bank's image of the incoming wave, which is also defined behind the bank.
    pub virtual_m: f64,
    /// The incoming wave as it would be if it were a cosine of the same height.
    pub cosine_m: f64,
    /// The envelope: the least and the greatest of the sum, over one cycle.
    pub lowest_m: f64,
    pub highest_m: f64,
    /// The whole surface.
    pub height_m: f64,
}

impl Cut {
    /// The line that the settings give, if any. Without perspective, the cut is otherwise as long as the picture is
    /// wide. With it, it is a few waves long, and ends behind the bank if the bank reflects them.
    pub fn new(scene: &Scene) -> Self {
        let end = |setting| scene.settings().point(setting).map(|point| point.truncate());
        if let Some((start, to)) =
            end(Setting::SectionFrom).zip(end(Setting::SectionTo)).filter(|(from, to)| from != to)
        {
            return Self { start, along: (to - start).normalize(), length_m: start.distance(to) };
        }
        let (camera, surface, pattern) = (scene.camera(), scene.surface(), scene.conditions().pattern);
        let along = if camera.is_cut() { camera.right().truncate() } else { pattern.travel() };
        let mut middle = camera.target.truncate();
        let wavelength_m = pattern.main_wave.wavelength_m();
        let mut length_m = f64::from(camera.window.y - camera.window.x).min(MOST_WAVELENGTHS * wavelength_m);
        if !camera.is_orthographic {
            length_m = WAVELENGTHS_SHOWN * wavelength_m;
            middle = camera.point_on_water(FOREGROUND).unwrap_or(middle);
            let nearest = surface.channel.at(middle);
            // The bank that the waves run towards is the nearest one, or the one across from it.
            let across_m = if along.dot(nearest.outward) > 0.0 { 0.0 } else { nearest.width_m };
            let on_bank = middle + (nearest.distance_m - across_m) * nearest.outward;
            if surface.waves.iter().any(|wave| surface.image_strength(wave, &surface.channel.at(on_bank)) > 0.0) {
                middle = on_bank - 0.25 * length_m * along;
            }
        }
        Self { start: middle - 0.5 * length_m * along, along, length_m }
    }

    /// `share` runs from 0 at the start to 1 at the end.
    pub fn point(&self, share: f64) -> DVec2 {
        self.start + share * self.length_m * self.along
    }
}

/// Visits `count` evenly spaced places, both ends of the cut included.
pub fn columns(scene: &Scene, cut: &Cut, count: usize, mut visit: impl FnMut(Column)) {
    let (mut surface, mut plain) = (scene.surface(), scene.surface());
    for wave in &mut plain.waves {
        wave.harmonics = [wave.harmonics[0] + wave.harmonics[2], 0.0, 0.0];
    }
    for index in 0..count {
        let point = cut.point(index as f64 / (count - 1) as f64);
        let parts = surface.parts(point);
        let [lowest_m, highest_m] = envelope_m(&mut surface, point);
        visit(Column {
            from_bank_m: surface.channel.at(point).distance_m,
            incoming_m: parts.incident_m,
            virtual_m: parts.reflected_m,
            cosine_m: plain.parts(point).incident_m,
            lowest_m,
            highest_m,
            height_m: surface.elevation_m(point),
        });
    }
}

/// The least and the greatest height at a point, as every wave goes once round its cycle. Rings and wake have none.
fn envelope_m(surface: &mut Surface, point: DVec2) -> [f64; 2] {
    let basin_m = surface.disturbance.basin_reading(point).phasor_m;
    let after_m = |surface: &Surface, turn_rad: f64| surface.periodic_m(point, basin_m.rotate(phasor(-turn_rad)));
    let now_m = after_m(surface, 0.0);
    // A sea's waves are each too low for harmonics to show, so two phases fix its amplitude.
    if surface.waves.len() > MOST_REGULAR_WAVES {
        turn_phases(surface, 0.25 * TAU);
        let amplitude_m = DVec2::new(now_m, after_m(surface, 0.25 * TAU)).length();
        turn_phases(surface, -0.25 * TAU);
        return [-amplitude_m, amplitude_m];
    }
    let mut bounds_m = [now_m; 2];
    for phase in 1..=PHASES {
        turn_phases(surface, TAU / PHASES as f64);
        let height_m = after_m(surface, TAU * phase as f64 / PHASES as f64);
        bounds_m = [bounds_m[0].min(height_m), bounds_m[1].max(height_m)];
    }
    bounds_m
}

/// The path of the surface water that rests at `point`, from now on: metres along the cut, and up.
pub fn orbit(mut surface: Surface, point: DVec2, along: DVec2, mut visit: impl FnMut(f64, f64)) {
    let period_s = surface.disturbance.field.as_ref().map_or(0.0, |field| TAU / field.frequency_rad_per_s);
    for _ in 0..PHASES {
        let place = surface.particle(point);
        visit((place.truncate() - point).dot(along), place.z);
        turn_phases(&mut surface, TAU / PHASES as f64);
        surface.disturbance.time_s += period_s / PHASES as f64;
    }
}

/// Moves every wave on by the same part of its own cycle.
fn turn_phases(surface: &mut Surface, by_rad: f64) {
    for wave in &mut surface.waves {
        wave.phase_rad -= by_rad;
    }
}
