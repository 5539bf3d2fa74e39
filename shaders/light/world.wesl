// The light of the hour, and where shadows are looked up. Colours are linear, and already exposed.
struct World {
    shadow_from_world: array<mat4x4f, 2>,
    shadow_texel_m: vec2f,
    mist: f32,
    sun: vec3f,
    // What a white surface that faces it sends back.
    sunlight: vec3f,
    skylight: vec3f,
    zenith: vec3f,
    low_sky: vec3f,
    horizon: vec3f,
    horizon_to_sun: vec3f,
    cloud_light: vec3f,
}

@group(0) @binding(5) var<uniform> world: World;
