// What the water's shading needs, beyond its waves.
struct Water {
    // To the homogeneous texture coordinates of the wave map, and back.
    map_from_world: mat4x4f,
    world_from_map: mat4x4f,
    // Without perspective, reflections are worked out for this slanting ray, or no wave would show.
    plan_gaze: vec3f,
    depth_m: f32,
    crest_glow: vec3f,
    // How many of the mirror's streaks a unit of slope spans.
    streak_per_slope: f32,
    // The centre of the last texel of the wave map that is in use.
    map_limit: vec2f,
    // Over the shallowest shoal, if that is less than the river's.
    least_depth_m: f32,
    // What `view=amplitude` and `view=lamp` go by, and the former's colours up to it.
    diagram_height_m: f32,
    amplitude_colours: array<vec4f, 5>,
}

@group(0) @binding(23) var<uniform> water: Water;
