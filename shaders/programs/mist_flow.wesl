// The mist's fluid simulation (Stam 1999; Fedkiw, Stam and Jensen 2001), a stage to a pass.
// A cell holds the velocity through its east, north and upper faces, in m/s, and its density.
import constants::{MIST_CELL_M, MIST_FIELD_M};
import package::bake::textures::noise_map;
import package::math::{Screen, cover};
import package::mist::air::{distant_density, over_water, patchiness, wind_at};
import package::mist::block::{flow, mist};
import package::mist::grid::{LAST_CELL, cell_of, inset_of, load, trilinear, world_of};
import package::samplers::tiling;

// The curl, or the pressure and the divergence.
@group(0) @binding(54) var aside: texture_2d<f32>;

const EAST: vec3i = vec3i(1, 0, 0);
const NORTH: vec3i = vec3i(0, 1, 0);
const UP: vec3i = vec3i(0, 0, 1);

// The mist is warm air off the water, so its density stands for its warmth too.
const BUOYANCY_M_PER_S2: f32 = 0.6;
const CONFINEMENT_M: f32 = 0.8;
const DRAG_PER_S: f32 = 0.3;
const EVAPORATION_PER_S: f32 = 0.08;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    return cover(index);
}

fn outside(cell: vec3f) -> vec4f {
    let point = world_of(cell);
    return vec4f(wind_at(point.z), distant_density(point, 0.0));
}

// Moves the grid with the eye. Cells new to it start from the air outside, so a long move seeds it.
@fragment
fn shift(in: Screen) -> @location(0) vec4f {
    let cell = cell_of(in.pixel);
    let old = vec3f(cell) + vec3f(mist.shift_cells, 0.0);
    return select(load(flow, vec3i(old)), outside(vec3f(cell)), inset_of(old) < 0.0);
}

// The six neighbours: those behind in `low`, those ahead in `high`.
struct Around {
    low: mat3x4f,
    high: mat3x4f,
}

fn around(field: texture_2d<f32>, cell: vec3i) -> Around {
    return Around(
        mat3x4f(load(field, cell - EAST), load(field, cell - NORTH), load(field, cell - UP)),
        mat3x4f(load(field, cell + EAST), load(field, cell + NORTH), load(field, cell + UP)),
    );
}

// Carries everything along the flow, then adds the water's vapour, buoyancy and the wind's drag.
@fragment
fn advect(in: Screen) -> @location(0) vec4f {
    let cell = vec3f(cell_of(in.pixel));
    let origin = cell - load(flow, vec3i(cell)).xyz * mist.step_s / MIST_CELL_M;
    if inset_of(origin) < 0.5 {
        return outside(cell);
    }
    var carried = trilinear(flow, origin);

    // Linear interpolation would smear the wisps away. This adds the quadratic term, within the neighbours' range.
    let middle = load(flow, vec3i(round(origin))).w;
    let near = around(flow, vec3i(round(origin)));
    let low = transpose(near.low)[3];
    let high = transpose(near.high)[3];
    let sharpened = carried.w - 0.5 * dot(fract(origin) * (1.0 - fract(origin)), low + high - 2.0 * middle);
    let least = min(min(low, high), vec3f(middle));
    let most = max(max(low, high), vec3f(middle));
    carried.w = clamp(sharpened, min(least.x, min(least.y, least.z)), max(most.x, max(most.y, most.z)));

    let point = world_of(cell);
    let wetness = over_water(point);
    let evaporation = EVAPORATION_PER_S * (1.0 + 0.5 * point.z * point.z) + 1.0 - wetness;
    var density = carried.w * exp(-evaporation * mist.step_s);
    if cell.z == 0.0 {
        // Vapour leaves the water in threads, which wander.
        let spot = 4.0 * (point.xy / MIST_FIELD_M + mist.drift) + mist.wander;
        let threads = textureSampleLevel(noise_map, tiling, spot, 0.5).g;
        let supply = 1.8 * smoothstep(0.47, 0.67, threads) * (0.4 + 0.6 * patchiness(point.xy));
        density = mix(density, supply * step(0.99, wetness), 1.0 - exp(-1.2 * mist.step_s));
    }
    let velocity = mix(wind_at(point.z), carried.xyz, exp(-DRAG_PER_S * mist.step_s));
    return vec4f(velocity + vec3f(0.0, 0.0, BUOYANCY_M_PER_S2 * density * mist.step_s), density);
}

@fragment
fn curl(in: Screen) -> @location(0) vec4f {
    let near = around(flow, cell_of(in.pixel));
    let change = (near.high - near.low) * (0.5 / MIST_CELL_M);
    // The wind's own shear is no eddy.
    let shear = wind_at(1.0) - wind_at(0.0);
    let turning = vec3f(change[1].z - change[2].y, change[2].x - change[0].z, change[0].y - change[1].x);
    let spin = turning + vec3f(shear.y, -shear.x, 0.0);
    return vec4f(spin, length(spin));
}

// Vorticity confinement: gives back to the eddies what the coarse grid takes from them.
@fragment
fn confine(in: Screen) -> @location(0) vec4f {
    let cell = cell_of(in.pixel);
    let near = around(aside, cell);
    let inwards = transpose(near.high - near.low)[3];
    let push = CONFINEMENT_M * cross(inwards / (length(inwards) + 1e-3), load(aside, cell).xyz);
    // Capping the push keeps a gale from feeding on itself.
    return load(flow, cell) + vec4f(push / max(1.0, 2.0 * length(push)) * mist.step_s, 0.0);
}

// Keeps the last step's pressure as the first guess at this one's. No air crosses the water's surface.
@fragment
fn divergence(in: Screen) -> @location(0) vec4f {
    let cell = cell_of(in.pixel);
    let from_below = load(flow, cell - UP).z * f32(cell.z > 0);
    let inflow = vec3f(load(flow, cell - EAST).x, load(flow, cell - NORTH).y, from_below);
    return vec4f(load(aside, cell).x * mist.keeps_pressure, dot(load(flow, cell).xyz - inflow, vec3f(1.0)), 0.0, 0.0);
}

// The sides and the top are open, so the pressure beyond them is 0.
fn pressures_ahead(near: Around, cell: vec3i) -> vec3f {
    return transpose(near.high)[0] * vec3f(cell < vec3i(LAST_CELL));
}

@fragment
fn jacobi(in: Screen) -> @location(0) vec4f {
    let cell = cell_of(in.pixel);
    let near = around(aside, cell);
    let here = load(aside, cell);
    let balanced = (dot(transpose(near.low)[0] + pressures_ahead(near, cell), vec3f(1.0)) - here.y) / 6.0;
    // Going the whole way would let a chequerboard grow from step to step.
    return vec4f(mix(here.x, balanced, 0.85), here.y, 0.0, 0.0);
}

@fragment
fn project(in: Screen) -> @location(0) vec4f {
    let cell = cell_of(in.pixel);
    return load(flow, cell) - vec4f(pressures_ahead(around(aside, cell), cell) - load(aside, cell).x, 0.0);
}
