// What things leave on the water: their shadows and their two images. `programs/things.wesl` and
// `programs/footprints.wesl` draw them.
import constants::THING_REACH_M;
import package::light::world::world;
import package::samplers::clamped;

struct Things {
    // The part of the picture that the images cover, and where each is in their texture: low corner, then size.
    picture: vec4f,
    reflected: vec4f,
    refracted: vec4f,
    // The square of water that the footprints cover.
    corner_m: vec2f,
    side_m: f32,
}

@group(0) @binding(40) var<uniform> things: Things;
@group(0) @binding(41) var thing_images: texture_2d<f32>;
// Seen from above: how near a thing is, how much shade it casts, and from how high.
@group(0) @binding(42) var footprints: texture_2d<f32>;

const TALLEST_CASTER_M: f32 = 4.0;
// A lower sun would throw shadows past their reach.
const LOWEST_SUN: f32 = 0.05;

fn footprint_spot(point: vec2f) -> vec2f {
    return (point - things.corner_m) / things.side_m;
}

// From a point to its shadow on level water.
fn shadow_offset_m(height_m: f32) -> vec2f {
    return -world.sun.xy * height_m / max(world.sun.z, LOWEST_SUN);
}

// Or `THING_REACH_M`, if no thing's image can fall there.
fn distance_to_things_m(point: vec2f) -> f32 {
    return THING_REACH_M * (1.0 - textureSampleLevel(footprints, clamped, footprint_spot(point), 0.0).r);
}

fn sunshine_past_things(point: vec3f) -> f32 {
    let texel = textureSampleLevel(footprints, clamped, footprint_spot(point.xy + shadow_offset_m(point.z)), 0.0);
    return 1.0 - texel.g * step(point.z, TALLEST_CASTER_M * texel.b);
}

// Premultiplied colour and coverage at a point of the picture.
fn image_at(area: vec4f, picture: vec2f) -> vec4f {
    let inside = (picture - things.picture.xy) / things.picture.zw;
    if any(saturate(inside) != inside) {
        return vec4f(0.0);
    }
    return textureSampleLevel(thing_images, clamped, area.xy + inside * area.zw, 0.0);
}

fn reflected_things(picture: vec2f) -> vec4f {
    return image_at(things.reflected, picture);
}

fn refracted_things(picture: vec2f) -> vec4f {
    return image_at(things.refracted, picture);
}
