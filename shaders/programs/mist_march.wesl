// Marches rays through the mist, at a fraction of the picture's resolution.
import constants::{BLUE_NOISE_SIDE, MIST_CUBIC, MIST_FIELD_M, MIST_JITTER, MIST_SCATTERING, MIST_SHADOW};
import package::bake::textures::noise_map;
import package::camera::{Ray, ray_through};
import package::light::sky::henyey_greenstein;
import package::light::sunlight::sunshine;
import package::light::world::world;
import package::math::{Screen, TAU, cover, smooth_unit};
import package::mist::air::{distant_density, wind_at};
import package::mist::block::{mist, uses};
import package::mist::grid::{LAST_CELL, MIST_TOP_M, bilinear, grid_of, inset_of, tricubic};
import package::mist::optics::{Gathered, Marched, gather, mist_span, span_distance_m};
import package::samplers::tiling;

@group(0) @binding(55) var stack: texture_2d<f32>;
@group(0) @binding(56) var light_volume: texture_2d<f32>;
@group(0) @binding(57) var blue_noise: texture_2d<f32>;

// Tests raise this for a reference picture.
override steps_per_third: u32 = 5;
const ASYMMETRY: f32 = 0.5;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    return cover(index);
}

// Eddies smaller than a cell, which the grid cannot hold: how far they have drawn the mist, in
// cells, and how they have thinned or thickened it. They lean with the wind and wind about as they rise.
fn small_eddies(point: vec3f) -> vec3f {
    let winding = 0.22 * sin(vec2f(3.4, 2.3) * point.z + 1.5 * point.yx);
    let lean = 0.25 + 0.3 * mist.wind_m_per_s / (0.3 + length(mist.wind_m_per_s));
    let at = (point.xy + winding - point.z * lean) / MIST_FIELD_M + mist.drift;
    let noise = textureSampleLevel(noise_map, tiling, 8.0 * at, 1.0);
    return vec3f(9.0 * (noise.ra - 0.5), 3.5 * (1.0 - smoothstep(0.0, 0.045, abs(noise.r - 0.5))));
}

// Density and sunlight at a point. The grid gives way to the cheap mist towards its sides.
// Unless `is_fine`, the cells are blended linearly and nothing smaller is added: enough for a reflection.
fn mist_at(point: vec3f, stride_m: f32, is_fine: bool) -> vec2f {
    // The simulation's last step was a moment ago.
    var cell = grid_of(point - wind_at(point.z) * mist.since_step_s);
    cell.z = clamp(cell.z, 0.0, LAST_CELL.z);
    let inside = smooth_unit((inset_of(cell) - 2.0) / 14.0);
    var sum = vec2f(0.0);
    if inside > 0.0 {
        if is_fine {
            let eddies = small_eddies(point);
            sum.x = tricubic(stack, cell + vec3f(eddies.xy, 0.0)) * (0.15 + eddies.z);
        } else {
            let levels = bilinear(stack, cell.xy, floor(cell.z));
            sum.x = mix(levels.y, levels.z, fract(cell.z));
        }
        sum = inside * vec2f(sum.x * saturate(MIST_TOP_M - point.z), bilinear(light_volume, cell.xy, round(cell.z)).x);
    }
    if inside < 1.0 {
        let shade = sunshine(point, world.sun) * (1.0 - 1.2 * mist.extinction_per_m * exp2(-point.z));
        let density = distant_density(point, log2(1.0 + 0.5 * stride_m));
        sum += (1.0 - inside) * vec2f(density, select(1.0, shade, uses(MIST_SHADOW)));
    }
    return sum;
}

// Goes on along a ray, between two shares of its span.
fn march(so_far: Gathered, ray: Ray, span: vec2f, shares: vec2f, jitter: f32, is_fine: bool) -> Gathered {
    var gathered = so_far;
    let stride = (shares.y - shares.x) / f32(steps_per_third);
    var start_m = span_distance_m(span, shares.x);
    for (var index = 1u; index <= steps_per_third; index++) {
        let end_m = span_distance_m(span, shares.x + f32(index) * stride);
        let distance_m = mix(start_m, end_m, jitter);
        let usual_stride_m = (end_m - start_m) * f32(steps_per_third) / 5.0;
        let here = mist_at(ray.origin + distance_m * ray.direction, usual_stride_m, is_fine);
        gathered = gather(gathered, mist.extinction_per_m * here.x * (end_m - start_m), here.y, distance_m);
        start_m = end_m;
    }
    return gathered;
}

// The radiance that mist sends along a ray, for the sunlight that a white surface would send back.
fn scattering(direction: vec3f) -> f32 {
    return 0.4 * TAU * henyey_greenstein(dot(direction, world.sun), select(0.0, ASYMMETRY, uses(MIST_SCATTERING)));
}

@fragment
fn fragment(in: Screen) -> Marched {
    let ray = ray_through(in.picture + mist.jitter_picture);
    let span = mist_span(ray.origin.z, ray.direction.z);
    // From the layer's thin top, a rising ray meets nothing.
    if span.y == 0.0 || (ray.direction.z > 0.02 && ray.origin.z > 0.8 * MIST_TOP_M) {
        return Marched();
    }
    let noise = textureLoad(blue_noise, vec2u(in.pixel.xy) % BLUE_NOISE_SIDE, 0).x;
    let jitter = select(0.5, fract(noise + mist.jitter_step), uses(MIST_JITTER));

    var thirds: array<Gathered, 3>;
    var whole = Gathered();
    for (var third = 0u; third < 3u; third++) {
        whole = march(whole, ray, span, vec2f(f32(third), f32(third + 1u)) / 3.0, jitter, uses(MIST_CUBIC));
        thirds[third] = whole;
    }
    var mirrored = Gathered();
    let upwards = vec3f(ray.direction.xy, -ray.direction.z);
    if upwards.z > 0.0 {
        let on_water = ray.origin + ray.direction * ray.origin.z / upwards.z;
        let rising = mist_span(0.3 * MIST_TOP_M, upwards.z);
        mirrored = march(mirrored, Ray(on_water, upwards), rising, vec2f(0.0, 1.0), jitter, false);
    }
    let log_distance = (whole.log_distance + 1e-3 * log2(1.0 + span_distance_m(span, 0.7))) / (whole.opacity + 1e-3);
    let mirrored_light = mirrored.light * scattering(upwards);
    return Marched(
        vec4f(whole.opacity, whole.light * scattering(ray.direction), mirrored.opacity, mirrored_light),
        vec4f(thirds[0].opacity, thirds[0].light * scattering(ray.direction), thirds[1].opacity, log_distance),
    );
}
