//! Packs the waves, the ripples and the mesh's grading for the shaders.

use super::{Frame, open_water, swell_map};
use crate::land::position;
use crate::land::props::POLE_PLACE;
use crate::lod::{Grading, Zones};
use crate::math::{fraction, turns};
use crate::scene::Scene;
use crate::settings::Model;
use crate::uniforms::{GUST_FIELD_M, LEAF_FIELD_M, RIPPLE_RANGE, RIPPLES_PER_TILE, RippleBand, Sinusoid, Water};
use crate::waves::{Conditions, Surface, Train, Wave, ripples, wind};
use bytemuck::Zeroable;
use glam::{DVec2, DVec3, Mat4, Vec2, Vec3, Vec4};
use std::f64::consts::TAU;

/// Far water keeps this many waves of each train.
const LEAD_WAVES: usize = 3;
/// Gusts cross the water at this share of the speed of the wind 10 m up.
const GUST_SPEED_SHARE: f64 = 0.6;
const SLOW_CLOCK_S: f64 = 160.0;

/// All that holds while the clock runs.
pub fn uniforms(
    scene: &Scene,
    conditions: &Conditions,
    surface: &Surface,
    zones: &Zones,
    grading: &Grading,
) -> Box<Water> {
    let main = conditions.pattern.main_wave();
    let lead_count = surface.waves.len().min(LEAD_WAVES * scene.waves().trains().count());
    Box::new(Water {
        mesh_eye: grading.eye.as_vec3(),
        finest_cell_m: grading.finest_m as f32,
        plateau_cell_m: grading.plateau_m as f32,
        cell_per_m: grading.density.recip() as f32,
        far_cell_per_m: grading.far_density.recip() as f32,
        near_end_m: zones.near_end_m as f32,
        middle_end_m: zones.middle_end_m as f32,
        wave_count: surface.waves.len() as u32,
        lead_count: lead_count as u32,
        shortest_m: f32::MAX,
        reflection: conditions.reflection as f32,
        wavelength_m: main.wavelength_m() as f32,
        // The shaders divide by it.
        drawn_height_m: conditions.drawn_height_m().max(1e-9) as f32,
        depth_m: conditions.pattern.depth_m as f32,
        orbit_aspect: main.depth_factor.recip() as f32,
        downwind: conditions.downwind.as_vec2(),
        exposure: wind::exposure(conditions.wind_m_per_s) as f32,
        ..Water::zeroed()
    })
}

/// The waves and ripples, and all that drifts.
pub fn set_motion(water: &mut Water, scene: &Scene, surface: &Surface) {
    let (time_s, drift, lead_count) = (scene.time_s(), scene.drift(), water.lead_count as usize);
    let gusts_m = GUST_SPEED_SHARE * drift.air_m + drift.water_m * DVec2::X;
    water.gust_offset = (-gusts_m / f64::from(GUST_FIELD_M)).map(fraction).as_vec2();
    water.flow_m = LEAF_FIELD_M * fraction(drift.water_m / f64::from(LEAF_FIELD_M)) as f32;
    water.slow_turns = fraction(time_s / SLOW_CLOCK_S) as f32;
    for (slot, wave) in water.waves.iter_mut().zip(&surface.waves) {
        *slot = sinusoid(wave);
        if surface.model == Model::Paper && !wave.is_folded {
            slot.cycles_per_m = Vec2::ZERO;
        }
    }
    water.trailing_variance = water.waves[lead_count..].iter().map(|wave| wave.slope_variance).sum();
    match surface.model {
        Model::Physical => {
            for index in lead_count..surface.waves.len() {
                let wave = water.waves[index];
                seat(water, index - lead_count, wave);
            }
            water.quartet_count = (surface.waves.len() - lead_count).div_ceil(4) as u32;
            set_ripples(water, scene);
        }
        Model::Paper => set_paper_noise(water, &scene.waves().train, time_s),
    }
}

fn sinusoid(wave: &Wave) -> Sinusoid {
    let [first, second, third] = wave.harmonics;
    Sinusoid {
        cycles_per_m: (wave.travel / wave.wavelength_m()).as_vec2(),
        phase_turns: turns(wave.phase_rad),
        amplitude_m: first as f32,
        bound_m: Vec2::new(second as f32, third as f32),
        wavelength_m: wave.wavelength_m() as f32,
        slope_variance: 0.5 * (first * wave.wavenumber_rad_per_m).powi(2) as f32,
    }
}

fn seat(water: &mut Water, place: usize, wave: Sinusoid) {
    water.shortest_m = water.shortest_m.min(wave.wavelength_m);
    let (four, lane) = (&mut water.quartets[place / 4], place % 4);
    (four.east[lane], four.north[lane]) = wave.cycles_per_m.into();
    four.phase_turns[lane] = wave.phase_turns;
    four.amplitude_m[lane] = wave.amplitude_m;
    four.wavelength_m[lane] = wave.wavelength_m;
    four.slope_variance[lane] = wave.slope_variance;
}

fn set_ripples(water: &mut Water, scene: &Scene) {
    let spectrum = scene.conditions().ripples;
    (water.ripple_trains, water.ripple_wavelength_m) = (0, Vec3::ZERO);
    water.ripple_wind_variance = DVec3::from(spectrum.wind).extend(spectrum.roughness).as_vec4();
    water.ripple_tail_variance = DVec3::from(spectrum.tail).extend(0.0).as_vec4();
    for ((train, share), slots) in scene.waves().trains().zip(water.ripples.chunks_mut(ripples::BANDS)) {
        let bands = ripples::bands(train, scene.time_s());
        water.ripple_trains += 1;
        water.ripple_wavelength_m += (share * DVec3::from(bands.map(|band| band.wavelength_m))).as_vec3();
        for (slot, band) in slots.iter_mut().zip(bands) {
            let phasor =
                RIPPLE_RANGE * (share.sqrt() * DVec2::from_angle(TAU * f64::from(turns(band.phase_rad)))).as_vec2();
            let travel = band.travel.as_vec2();
            *slot = RippleBand {
                tiles_per_m: travel / (band.wavelength_m as f32 * RIPPLES_PER_TILE),
                offset_tiles: band.offset_tiles.as_vec2(),
                to_east: Vec4::from((travel.x * phasor, -travel.y * phasor)),
                to_north: Vec4::from((travel.y * phasor, travel.x * phasor)),
                at_zero: -128.0 / 255.0 * phasor.element_sum() * (travel + travel.perp()),
                to_height: phasor.perp(),
            };
        }
    }
}

/// The waves of the noise are equally steep, with a total rms slope of a tenth of the irregularity.
fn set_paper_noise(water: &mut Water, train: &Train, time_s: f64) {
    let noise = &train.components[1..];
    let steepness = 0.1 * train.pattern.irregularity * (2.0 / noise.len() as f64).sqrt();
    let quartets = noise.len().div_ceil(4);
    for (first, time_s) in [(0, time_s), (4 * quartets, 0.0)] {
        for (index, part) in noise.iter().enumerate() {
            let wave = part.at(time_s, [steepness / part.wave.wavenumber_rad_per_m, 0.0, 0.0], false);
            seat(water, first + index, sinusoid(&wave));
        }
    }
    water.quartet_count = quartets as u32;
}

/// Fills in what depends on the rest of the frame.
pub fn aim(frame: &mut Frame) {
    let Frame { camera, size, water, .. } = frame;
    let mirror = camera.mirrored();
    // A slope turns a ray by twice its angle, and the first streak is about 2.5 texels in deviation.
    water.streak_per_slope = 2.0 / (2.5 * mirror.pixel_size_m(1.0, super::mirror_size(*size, frame.is_plain).y.max(1)));
    if let Some(map) = frame.swell_map {
        let used = map.size.as_vec2() / swell_map::capacity(*size).as_vec2();
        water.map_limit = used - 0.5 * used / map.size.as_vec2();
        water.map_from_world = Mat4::from_scale(used.extend(1.0)) * map.map_from_world.as_mat4();
        water.world_from_map = map.map_from_world.inverse().as_mat4();
    }
    water.finest_ripples = u8::from(!frame.is_plain).into();
    let half_width_m = 0.5 * frame.surface.course.width_m;
    water.open_water = open_water::bands(camera, half_width_m, frame.surface.bound_m());
    water.clip_per_m = camera.window.y.recip();
    if camera.is_orthographic {
        water.plan_gaze = (0.95 * water.downwind).extend(-0.312);
    }
    water.clear_reach_m = open_water::clear_reach_m(camera, half_width_m as f32);
    let world = &frame.still.world;
    water.pole = position(POLE_PLACE, world.half_width_m).truncate();
    water.crest_glow =
        Vec3::new(0.05, 0.1, 0.055) * world.sunlight * (water.drawn_height_m / water.wavelength_m).sqrt();
}
