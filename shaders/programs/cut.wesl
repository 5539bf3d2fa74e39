// `camera=side`: the river cut open along the waves' travel, with the landscape behind it.
import constants::WALL_TOP_M;
import package::bake::textures::{noise_map, stone_map};
import package::camera::{view, window_offset};
import package::channel::shore_at;
import package::disturbance::bed::depth_at_m;
import package::light::tone::tone;
import package::light::world::world;
import package::math::{Screen, cover};
import package::samplers::{clamped, tiling};
import package::still::still_layer;
import package::waves::list::waves;
import package::waves::model::height_share;
import package::waves::surface::elevation_m;

override shows_elevation: bool = false;

// The cut is a diagram, and its colours are chosen by eye.
const HAZE: vec3f = vec3f(0.88, 0.91, 0.93);
const DEEP_WATER: vec3f = vec3f(0.008, 0.05, 0.07);
const SHALLOW_WATER: vec3f = vec3f(0.07, 0.33, 0.36);
const SOIL: vec3f = vec3f(0.2, 0.14, 0.085);
const STONE: vec3f = vec3f(0.5, 0.47, 0.41);
// The haze halves over this share of half the picture's width, and the water's light so often in a metre.
const HAZE_HEIGHT: f32 = 0.018;
const DARKENING_PER_M: f32 = 0.55;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    return cover(index);
}

// The share of the pixel that lies inside a shape, from its distance inside the edge.
fn inside(distance_m: f32) -> f32 {
    return saturate(distance_m / view.pixel + 0.5);
}

@fragment
fn fragment(in: Screen) -> @location(0) vec4f {
    let point = view.eye + view.forward * view.depth_range_m.x + window_offset(in.picture);
    // Most of the picture is beyond the reach of any crest or trough.
    var height_m = 0.0;
    if shows_elevation || abs(point.z) < 4.0 * (max(waves.height_m, waves.passing_height_m) + view.pixel) {
        height_m = height_share(point.xy) * elevation_m(point.xy, 0.0);
    }
    let under_m = height_m - point.z;

    // Mist along the horizon sets off the profile.
    let scenery = textureSampleLevel(still_layer, clamped, in.picture, 0.0).rgb;
    let lowness = exp2(-max(point.z - waves.height_m, 0.0) / (HAZE_HEIGHT * view.window.y));
    let behind = mix(scenery, HAZE, 0.2 + 0.8 * lowness);
    let daylight = 0.35 + 0.5 * tone(world.skylight + world.sunlight * world.sun.z);
    let line = inside(1.2 * view.pixel - abs(under_m - view.pixel));
    let shallowness = exp2(DARKENING_PER_M * min(point.z, 0.0));
    let body = mix(DEEP_WATER, SHALLOW_WATER, shallowness) * daylight * (1.0 - 0.75 * line);

    let on_cut = vec2f(dot(point, view.right), point.z);
    let stone = textureSample(stone_map, tiling, 0.3 * on_cut);
    let grain = textureSample(noise_map, tiling, vec2f(0.03, 0.12) * on_cut).g;
    let bank_m = shore_at(point.xy).distance_m;
    let under_bed_m = -depth_at_m(point.xy) - point.z;
    let is_stone = inside(0.45 - max(-bank_m, under_bed_m));
    let earth = mix(SOIL * (0.4 + 1.2 * grain), STONE * stone.r * (0.3 + stone.g), is_stone) * daylight;
    let is_earth = max(inside(under_bed_m), inside(-bank_m) * inside(WALL_TOP_M - point.z));

    var colour = sqrt(body);
    if shows_elevation {
        colour = vec3f(0.5 + 0.5 * height_m / waves.height_m);
    }
    colour = mix(behind, colour, inside(under_m) * inside(bank_m));
    return vec4f(mix(colour, sqrt(earth), is_earth), 1.0);
}
