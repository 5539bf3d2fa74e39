//! Packs a scene for the shaders. Each function makes one uniform block, whole.

use super::sizes::Sizes;
use super::wave_map::WaveMap;
use crate::camera::Camera;
use crate::channel::Channel;
use crate::constants::{
    GUST_FIELD_M, LEAF_FIELD_M, MAX_QUARTETS, MAX_WAVES, RIPPLE_RANGE, RIPPLES_PER_TILE, ROLE_PICTURE,
};
use crate::instruments::AMPLITUDE_COLOURS;
use crate::lod::{Grading, Zones};
use crate::math::{fraction, turns};
use crate::scene::Scene;
use crate::uniforms::{self, Leaves, Quartet, RippleBand, Ripples, Sinusoid, View, Water, Waves, World};
use crate::waves::ripples::{BANDS, Band};
use crate::waves::{Surface, Wave, wind};
use glam::{DVec2, DVec3, Mat4, UVec2, Vec2, Vec3, Vec4};
use std::f64::consts::TAU;

/// Far water keeps this many waves of each train.
const LEAD_WAVES: usize = 3;
/// Gusts cross the water at this share of the speed of the wind 10 m up.
const GUST_SPEED_SHARE: f64 = 0.6;
const SLOW_CLOCK_S: f64 = 160.0;
/// From above, reflections are worked out as if for an eye that looks downwind, this steeply.
const PLAN_DIP: f32 = 0.312;
/// Sunlight through the top of a wave whose height is its length. Chosen by eye.
const CREST_GLOW: Vec3 = Vec3::new(0.05, 0.1, 0.055);
/// The deviation of the mirror image's first streak, in its texels.
const FIRST_STREAK: f32 = 2.5;

/// The view of `camera` onto a target of this size.
pub fn view_of(camera: &Camera, size: UVec2) -> View {
    View {
        clip_from_world: camera.clip_from_world(),
        eye: camera.eye.as_vec3(),
        orthographic: camera.is_orthographic.into(),
        forward: camera.forward().as_vec3(),
        pixel: camera.pixel_size_m(1.0, size.y),
        right: camera.right().as_vec3(),
        role: ROLE_PICTURE,
        up: camera.up().as_vec3(),
        sky_foot: -1.0,
        window: camera.window,
        depth_range_m: camera.depth_range_m,
        texel: size.as_vec2().recip(),
        shadow_jitter: Vec2::ZERO,
    }
}

pub fn channel(channel: &Channel) -> uniforms::Channel {
    let grid = &channel.shoreline.grid;
    uniforms::Channel {
        corner_m: grid.corner.as_vec2(),
        last_node: (grid.size - 1).as_vec2(),
        cell_m: grid.cell_m as f32,
        widening_m: channel.widening_m as f32,
        downstream: channel.home.downstream.as_vec2(),
    }
}

pub fn zones(zones: &Zones, grading: &Grading) -> uniforms::Zones {
    uniforms::Zones {
        eye: grading.eye.as_vec3(),
        near_end_m: zones.near_end_m as f32,
        middle_end_m: zones.middle_end_m as f32,
        finest_cell_m: grading.finest_m as f32,
        plateau_cell_m: grading.plateau_m as f32,
        cell_per_m: grading.density.recip() as f32,
        far_cell_per_m: grading.far_density.recip() as f32,
    }
}

pub fn waves(scene: &Scene, surface: &Surface) -> Waves {
    let (conditions, train) = (scene.conditions(), &scene.waves().train);
    let mut list = [Sinusoid::default(); MAX_WAVES as usize];
    list.iter_mut().zip(&surface.waves).for_each(|(slot, wave)| *slot = sinusoid(wave));

    let lead_count = surface.waves.len().min(LEAD_WAVES * scene.waves().trains().count());
    let trailing = &surface.waves[lead_count..];
    let shading = surface.theory.shading(&train.pattern, &train.components, trailing, scene.time_s());
    let mut quartets = [Quartet::default(); MAX_QUARTETS as usize];
    quartets
        .iter_mut()
        .zip(shading.iter().flat_map(|waves| waves.chunks(4)))
        .for_each(|(slot, four)| *slot = quartet(four));
    Waves {
        list,
        quartets,
        count: surface.waves.len() as u32,
        lead_count: lead_count as u32,
        quartet_count: shading[0].len().div_ceil(4) as u32,
        shortest_m: shading[0].iter().map(|wave| wave.wavelength_m() as f32).fold(f32::MAX, f32::min),
        trailing_variance: trailing.iter().map(slope_variance).sum(),
        reflection: surface.reflection as f32,
        wavelength_m: conditions.pattern.main_wave.wavelength_m() as f32,
        // The shaders divide by it.
        height_m: scene.view_height_m().max(1e-9) as f32,
        passing_height_m: surface.disturbance.passing_bound_m() as f32,
        has_height: surface.has_height.into(),
    }
}

fn slope_variance(wave: &Wave) -> f32 {
    0.5 * (wave.harmonics[0] * wave.wavenumber_rad_per_m).powi(2) as f32
}

fn cycles_per_m(wave: &Wave) -> Vec2 {
    (wave.travel / wave.wavelength_m()).as_vec2()
}

fn sinusoid(wave: &Wave) -> Sinusoid {
    let [first, second, third] = wave.harmonics;
    Sinusoid {
        cycles_per_m: if wave.follows_wind { cycles_per_m(wave) } else { Vec2::ZERO },
        phase_turns: turns(wave.phase_rad),
        amplitude_m: first as f32,
        bound_m: Vec2::new(second as f32, third as f32),
        wavelength_m: wave.wavelength_m() as f32,
        swing_m: wave.swing_m() as f32,
    }
}

/// Of up to four waves.
fn quartet(waves: &[Wave]) -> Quartet {
    let mut four = Quartet::default();
    for (lane, wave) in waves.iter().enumerate() {
        (four.east[lane], four.north[lane]) = cycles_per_m(wave).into();
        four.phase_turns[lane] = turns(wave.phase_rad);
        four.amplitude_m[lane] = wave.harmonics[0] as f32;
        four.wavelength_m[lane] = wave.wavelength_m() as f32;
        four.slope_variance[lane] = slope_variance(wave);
    }
    four
}

pub fn ripples(scene: &Scene, sizes: Sizes) -> Ripples {
    let (conditions, drift) = (scene.conditions(), scene.drift());
    let (mut bands, mut wavelength_m) = ([RippleBand::default(); 2 * BANDS], DVec3::ZERO);
    for ((train, share), slots) in scene.waves().trains().zip(bands.chunks_mut(BANDS)) {
        let own = train.ripples.bands(scene.time_s());
        wavelength_m += share * DVec3::from(own.map(|band| band.wavelength_m));
        slots.iter_mut().zip(&own).for_each(|(slot, band)| *slot = ripple_band(band, share));
    }
    let gusts_m = GUST_SPEED_SHARE * drift.air_m + drift.water_m;
    Ripples {
        bands,
        wavelength_m: wavelength_m.as_vec3(),
        train_count: scene.waves().trains().count() as u32,
        wind_variance: DVec3::from(conditions.ripples.wind).extend(conditions.ripples.roughness).as_vec4(),
        tail_variance: DVec3::from(conditions.ripples.tail).extend(0.0).as_vec4(),
        downwind: conditions.downwind.as_vec2(),
        gust_offset: (-gusts_m / GUST_FIELD_M).map(fraction).as_vec2(),
        exposure: wind::exposure(conditions.wind_m_per_s) as f32,
        finest_share: (!sizes.is_low_quality).into(),
    }
}

/// `share` is its train's, of a fade.
fn ripple_band(band: &Band, share: f64) -> RippleBand {
    let phasor = RIPPLE_RANGE * (share.sqrt() * DVec2::from_angle(TAU * f64::from(turns(band.phase_rad)))).as_vec2();
    let travel = band.travel.as_vec2();
    RippleBand {
        tiles_per_m: travel / (band.wavelength_m as f32 * RIPPLES_PER_TILE),
        offset_tiles: band.offset_tiles.as_vec2(),
        to_east: Vec4::from((travel.x * phasor, -travel.y * phasor)),
        to_north: Vec4::from((travel.y * phasor, travel.x * phasor)),
        at_zero: -128.0 / 255.0 * phasor.element_sum() * (travel + travel.perp()),
        to_height: phasor.perp(),
    }
}

pub fn water(scene: &Scene, camera: &Camera, sizes: Sizes, world: &World, map: Option<&WaveMap>) -> Water {
    let conditions = scene.conditions();
    let steepness = conditions.drawn_height_m() / conditions.pattern.main_wave.wavelength_m();
    let layout = scene.layout();
    let shoals_m = layout.fittings.shoals.iter().map(|shoal| shoal.depth_m);
    let used = map.map_or(Vec2::ONE, |map| map.size.as_vec2() / sizes.wave_map().as_vec2());
    Water {
        map_from_world: map.map_or(Mat4::IDENTITY, |map| Mat4::from_scale(used.extend(1.0)) * map.map_from_world),
        world_from_map: map.map_or(Mat4::IDENTITY, |map| map.world_from_map),
        plan_gaze: ((1.0 - PLAN_DIP * PLAN_DIP).sqrt() * conditions.downwind.as_vec2()).extend(-PLAN_DIP),
        depth_m: conditions.pattern.depth_m as f32,
        crest_glow: CREST_GLOW * world.sunlight * steepness.sqrt() as f32,
        // A slope turns a ray by twice its angle.
        streak_per_slope: 2.0 / (FIRST_STREAK * camera.mirrored().pixel_size_m(1.0, sizes.mirror().y)),
        least_depth_m: shoals_m.fold(conditions.pattern.depth_m, f64::min) as f32,
        diagram_height_m: scene.diagram_height_m() as f32,
        amplitude_colours: AMPLITUDE_COLOURS.map(|colour| DVec3::from(colour).as_vec3().extend(1.0)),
        map_limit: used - 0.5 / sizes.wave_map().as_vec2(),
    }
}

pub fn leaves(scene: &Scene) -> Leaves {
    Leaves {
        drift: (scene.drift().water_m / LEAF_FIELD_M).map(fraction).as_vec2(),
        slow_turns: fraction(scene.time_s() / SLOW_CLOCK_S) as f32,
    }
}
