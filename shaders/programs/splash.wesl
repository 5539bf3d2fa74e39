// What a stone throws up: a crown of drops, and then a jet from the closing crater. A drop flies freely, and some
// float on as bubbles. Sizes and speeds are chosen by eye.
import constants::{CRATER_RADIUS_M, DROPS_PER_STONE, GRAVITY_M_PER_S2};
import package::camera::{clip_of, pixel_size_m, ray_to, view};
import package::disturbance::block::disturbance;
import package::light::sunlight::daylight;
import package::light::tone::tone;
import package::light::world::world;
import package::math::{TAU, corner_of, hash, heading, rotate, smooth_unit};
import package::things::layering::in_scene;
import package::waves::surface::drawn_elevation_m;
import package::waves::zones::wanted_cell_m;

// One drop in so many belongs to the jet, and one in so many leaves a bubble.
const JET_ODDS: u32 = 4;
const BUBBLE_ODDS: u32 = 11;
const JET_DELAY_S: f32 = 0.28;
const BUBBLE_LIFE_S: f32 = 7.0;
// The crown has begun when the stone's time comes, so that a still shows it.
const HEAD_START_S: f32 = 0.07;
// A drop is drawn out over the way that it goes in this time.
const STREAK_S: f32 = 0.014;
// It is drawn nearer than it is by this, or the water's mesh might hide a bubble.
const LIFT_M: f32 = 0.25;

struct Drop {
    @builtin(position) pixel: vec4f,
    // Along and across it, from −1 to 1 at its edge; and its depth along the view.
    @location(0) at: vec3f,
    @location(1) @interpolate(flat) colour: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Drop {
    let ring = disturbance.rings[instance / DROPS_PER_STONE];
    let number = instance % DROPS_PER_STONE;
    let luck = hash(vec3u(number, bitcast<vec2u>(ring.luck)));
    let more_luck = hash(vec3u(bitcast<vec2u>(ring.luck), number));
    let is_jet = number % JET_ODDS == 0u;

    // Its speed outwards and upwards, and how far out it starts. The crown rises in fingers.
    let finger = 0.75 + 0.25 * sin(TAU * (9.0 * luck.x + ring.luck.x));
    var launch = vec3f(0.25 + 1.3 * luck.y * luck.z, 0.7 + 3.0 * luck.y * finger, 0.55 * CRATER_RADIUS_M);
    var flight_s = ring.age_s + HEAD_START_S - 0.06 * more_luck.x;
    if is_jet {
        launch = vec3f(0.3 * luck.z * luck.z, 1.2 + 3.2 * luck.y, 0.06 * (1.0 - luck.y));
        flight_s = ring.age_s - JET_DELAY_S - 0.12 * (1.0 - luck.y);
    }
    let landing_s = 2.0 * launch.y / GRAVITY_M_PER_S2;
    let is_flying = flight_s < landing_s;
    let aloft_s = clamp(flight_s, 0.0, landing_s);
    let outward = heading(TAU * luck.x);
    let level = ring.centre + outward * (launch.z + launch.x * aloft_s);
    let height_m = aloft_s * (launch.y - 0.5 * GRAVITY_M_PER_S2 * aloft_s);
    let settled = aloft_s / landing_s;
    let point = vec3f(level, height_m + settled * drawn_elevation_m(level, wanted_cell_m(level)));

    let afloat = f32(number % BUBBLE_ODDS == 0u) * smooth_unit(BUBBLE_LIFE_S * more_luck.y - flight_s);
    let presence = step(0.0, flight_s) * select(afloat, 1.0, is_flying);
    // The slow ones are the thick foot of the sheet.
    let foot = f32(is_flying) * (1.0 - luck.y) * (1.0 - settled);
    let radius_m = 0.003 + 0.011 * pow(more_luck.z, 3.0) + 0.028 * foot * foot + 0.006 * afloat;
    let ray = ray_to(point);
    // One that is smaller than a pixel is drawn larger and fainter.
    let drawn_m = max(radius_m, 0.9 * pixel_size_m(length(ray)));

    let velocity = f32(is_flying) * vec3f(launch.x * outward, launch.y - GRAVITY_M_PER_S2 * aloft_s);
    let streak_m = STREAK_S * vec2f(dot(velocity, view.right), dot(velocity, view.up));
    let way = normalize(streak_m + vec2f(1e-6, 0.0));
    let at = 2.0 * corner_of(index) - 1.0;
    let offset_m = rotate(at * vec2f(drawn_m + length(streak_m), drawn_m), way) * step(0.01, presence);
    let lifted = point - ray * min(LIFT_M / length(ray), 0.1);
    let corner = lifted + offset_m.x * view.right + offset_m.y * view.up;

    let light = (0.2 + 0.65 * more_luck.x) * daylight(point, normalize(world.sun + vec3f(0.0, 0.0, 1.0)), 1.0);
    let opacity = presence * mix(0.75, 0.22, foot) * sqrt(radius_m / drawn_m);
    return Drop(clip_of(corner), vec3f(at, dot(ray, view.forward)), vec4f(tone(light), opacity));
}

@fragment
fn fragment(in: Drop) -> @location(0) vec4f {
    let coverage = saturate(1.6 - 1.6 * dot(in.at.xy, in.at.xy));
    return vec4f(in_scene(in.colour.rgb, in.pixel.xy, in.at.z), 1.0) * coverage * in.colour.a;
}
