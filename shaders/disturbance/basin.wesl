// The basin's water. The twin of `src/waves/basin/field.rs`.
import constants::{SHADOW_RANGE_M, STEEPEST_HARMONIC};
import package::disturbance::block::{disturbance, has_basin};
import package::disturbance::shelter::exposure;
import package::math::{rotate, smooth_unit, unrotate};
import package::waves::footprint::{Footprint, visibility};
import package::waves::list::waves;

// Each texel holds the bits of a cell's two floats. A column of cells is a row of texels.
@group(0) @binding(28) var basin_field: texture_2d<u32>;

// Each pair is as it is now, and as it will be a quarter of a cycle later.
struct Reading {
    phasor_m: vec2f,
    east_slope: vec2f,
    north_slope: vec2f,
}

fn basin_cells(point: vec2f) -> vec2f {
    return unrotate(point - disturbance.basin_corner, disturbance.basin_cells_per_m);
}

// How much of the surface is the basin's.
fn basin_share(point: vec2f) -> f32 {
    if !has_basin || disturbance.basin_fade == 0.0 {
        return 0.0;
    }
    let cells = basin_cells(point);
    let inside = min(cells - disturbance.basin_shown.xy, disturbance.basin_shown.zw - cells) / disturbance.basin_fade;
    return smooth_unit(inside.x) * smooth_unit(inside.y);
}

// How much of the open sea shows.
fn sea_share(point: vec2f) -> f32 {
    let share = 1.0 - basin_share(point);
    if !has_basin || share == 0.0 {
        return share;
    }
    return share * exposure(point, disturbance.upwave, SHADOW_RANGE_M, waves.wavelength_m);
}

// A quadratic B-spline through the cells that have water.
fn basin_reading(point: vec2f) -> Reading {
    let place = clamp(basin_cells(point), vec2f(1.0), vec2f(textureDimensions(basin_field).yx) - 2.0);
    let inside = fract(place);
    let outside = 1.0 - inside;
    // Each is a weight, and its rate of change.
    let shares = array(
        vec4f(0.5 * outside * outside, -outside),
        vec4f(0.5 + inside * outside, outside - inside),
        vec4f(0.5 * inside * inside, inside),
    );
    var now_m = vec3f(0.0);
    var later_m = vec3f(0.0);
    var totals = vec3f(1e-9, 0.0, 0.0);
    for (var tap = 0u; tap < 9u; tap++) {
        let step = vec2u(tap / 3u, tap % 3u);
        let cell_m = bitcast<vec2f>(textureLoad(basin_field, (vec2u(place) - 1u + step).yx, 0).xy);
        let share = shares[step.x].xzx * shares[step.y].yyw * f32(any(cell_m != vec2f(0.0)));
        now_m += share * cell_m.x;
        later_m += share * cell_m.y;
        totals += share;
    }
    let mean_m = vec2f(now_m.x, later_m.x) / totals.x;
    let now = rotate((now_m.yz - totals.yz * mean_m.x) / totals.x, disturbance.basin_cells_per_m);
    let later = rotate((later_m.yz - totals.yz * mean_m.y) / totals.x, disturbance.basin_cells_per_m);
    let turn = disturbance.basin_turn;
    return Reading(rotate(mean_m, turn), rotate(vec2f(now.x, later.x), turn), rotate(vec2f(now.y, later.y), turn));
}

// The basin's part of the surface.
struct BasinWaves {
    height_m: f32,
    // As in `waves/footprint.wesl`.
    slope: vec3f,
    // The whole variance of the slope, and the share of that which lies along the footprint.
    variance: f32,
    lengthwise: f32,
}

fn basin_at(point: vec2f, footprint: Footprint) -> BasinWaves {
    let share = basin_share(point);
    if share == 0.0 {
        return BasinWaves();
    }
    let reading = basin_reading(point);
    let length_m = length(reading.phasor_m) + 1e-9;
    let kept = min(disturbance.most_amplitude_m / length_m, 1.0);
    let phasor_m = kept * reading.phasor_m;
    let now = kept * vec2f(reading.east_slope.x, reading.north_slope.x);
    let later = kept * vec2f(reading.east_slope.y, reading.north_slope.y);

    // The two slopes together say which way the waves run, wherever they are in their cycle.
    let steepness = vec2f(dot(now, footprint.away), dot(later, footprint.away));
    let variance = 0.5 * (dot(now, now) + dot(later, later)) + 1e-12;
    let extents = vec2f(footprint.across_m, footprint.along_m) / waves.wavelength_m;
    let lengthwise = 0.5 * dot(steepness, steepness) / variance;
    let cycles = mix(extents.x * extents.x, extents.y * extents.y, lengthwise);
    let seen = visibility(vec4f(1.0, 4.0, 0.0, 0.0) * cycles);

    let harmonic_per_m = seen.y * min(disturbance.harmonic_per_m, STEEPEST_HARMONIC / (kept * length_m));
    let height_m = seen.x * phasor_m.x + harmonic_per_m * (phasor_m.x * phasor_m.x - phasor_m.y * phasor_m.y);
    let slope = seen.x * now + 2.0 * harmonic_per_m * (phasor_m.x * now - phasor_m.y * later);
    return BasinWaves(share * height_m, share * vec3f(slope, (1.0 - seen.x * seen.x) * variance), variance, lengthwise);
}

// The basin's part of the water's swing. In linear theory that goes with the slope.
fn basin_sway_m(point: vec2f) -> vec2f {
    let share = basin_share(point);
    if share == 0.0 {
        return vec2f(0.0);
    }
    let reading = basin_reading(point);
    let sway_m = vec2f(reading.east_slope.x, reading.north_slope.x) * disturbance.sway_per_slope_m;
    return share * sway_m * min(disturbance.most_amplitude_m / (length(sway_m) + 1e-9), 1.0);
}
