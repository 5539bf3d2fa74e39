// Light on a matt surface: the sun through the shadow map, the sky, and the ground's bounce.
import package::bindings::{comparing, shadow_map, view, world};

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
