// Light on a matt surface: the sun through the shadow map, the sky, and the ground's bounce.
import package::bindings::{comparing, shadow_map, view, water, world};

// The share of the sun that reaches a point. `lift` moves the look-up off the surface, in texels.
// The map holds a near and a far cascade side by side.
fn sunshine(point: vec3f, lift: vec3f) -> f32 {
    let near = world.shadow_from_world[0] * vec4f(point + lift * world.shadow_texel_m.x, 1.0);
    var at = vec3f(near.xy, near.z);
    var centre = 0.25;
    // Samples change over at different places, which blends the two.
    if max(abs(near.x), abs(near.y)) > 0.9 + 60.0 * view.shadow_jitter.x {
        at = (world.shadow_from_world[1] * vec4f(point + lift * world.shadow_texel_m.y, 1.0)).xyz;
        centre = 0.75;
    }
    let spot = (at.xy + view.shadow_jitter) * vec2f(0.25, -0.5) + vec2f(centre, 0.5);
    let lit = textureSampleCompareLevel(shadow_map, comparing, spot, at.z);
    return max(lit, smoothstep(0.85, 0.98, max(abs(at.x), abs(at.y))));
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

// The floats move, so they are not in the shadow map. Each casts the soft shadow of an ellipsoid.
fn past_floats(point: vec3f) -> f32 {
    return past_ellipsoid(point, water.world_from_prop[0], vec3f(0.33, 0.33, 0.8))
        * past_ellipsoid(point, water.world_from_prop[1], vec3f(2.0, 0.7, 0.55));
}

fn past_ellipsoid(point: vec3f, pose: mat4x4f, radii_m: vec3f) -> f32 {
    let start = (vec4f(point - pose[3].xyz, 0.0) * pose).xyz / radii_m;
    let ray = normalize((vec4f(world.sun, 0.0) * pose).xyz / radii_m);
    return smoothstep(0.75, 1.15, length(start - ray * min(dot(start, ray), 0.0)));
}
