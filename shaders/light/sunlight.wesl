// Light on a matt surface: the sun through the shadow map, the sky, and the ground's bounce.
import package::camera::view;
import package::light::world::world;
import package::samplers::comparing;

@group(0) @binding(6) var shadow_map: texture_depth_2d;

// The map holds a near and a far cascade side by side. Samples change over at different places, which blends the two.
fn cascade_of(point: vec3f) -> u32 {
    let near = abs((world.shadow_from_world[0] * vec4f(point, 1.0)).xy);
    return u32(max(near.x, near.y) > 0.9 + 60.0 * view.shadow_jitter.x);
}

// A point's place and depth in the map, then how far its shadows have faded towards the map's edge.
// `lift` moves it off its surface, in texels.
fn shadow_spot(cascade: u32, point: vec3f, lift: vec3f) -> vec4f {
    let at = world.shadow_from_world[cascade] * vec4f(point + lift * world.shadow_texel_m[cascade], 1.0);
    let spot = (at.xy + view.shadow_jitter) * vec2f(0.25, -0.5) + vec2f(0.25 + 0.5 * f32(cascade), 0.5);
    return vec4f(spot, at.z, smoothstep(0.85, 0.98, max(abs(at.x), abs(at.y))));
}

fn sunshine_at(spot: vec4f) -> f32 {
    return max(textureSampleCompareLevel(shadow_map, comparing, spot.xy, spot.z), spot.w);
}

// The share of the sun that reaches a point.
fn sunshine(point: vec3f, lift: vec3f) -> f32 {
    return sunshine_at(shadow_spot(cascade_of(point), point, lift));
}

fn ambient(normal: vec3f) -> vec3f {
    let bounce = vec3f(0.12, 0.135, 0.095) * (world.skylight + world.sunlight * world.sun.z);
    let sunward = 1.0 + 0.3 * dot(normal.xy, world.sun.xy);
    return mix(bounce, world.skylight * sunward, 0.55 + 0.45 * normal.z);
}

fn daylight(point: vec3f, normal: vec3f, openness: f32) -> vec3f {
    let direct = saturate(dot(normal, world.sun)) * sunshine(point, 1.6 * normal + world.sun);
    return world.sunlight * direct + ambient(normal) * openness;
}
