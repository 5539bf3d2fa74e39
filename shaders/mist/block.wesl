// What the mist's passes share.
struct Mist {
    previous_from_world: mat4x4f,
    previous_eye: vec3f,
    // On the river's clock: since the frame before, for each step, and since the last step.
    frame_s: f32,
    step_s: f32,
    since_step_s: f32,
    // The grid's south-west corner, and how far it has moved since the frame before.
    corner_m: vec2f,
    shift_cells: vec2f,
    wind_m_per_s: vec2f,
    drift: vec2f,
    wander: vec2f,
    // One over the size of the march's targets.
    texel: vec2f,
    // This frame's offsets: of the rays, and along them in steps.
    jitter_picture: vec2f,
    jitter_step: f32,
    extinction_per_m: f32,
    history_weight: f32,
    // 0 when the simulation starts, so that it owes nothing to an earlier run.
    keeps_pressure: f32,
    is_resting: u32,
    techniques: u32,
}

@group(0) @binding(50) var<uniform> mist: Mist;
// The simulation: velocity and density.
@group(0) @binding(53) var flow: texture_2d<f32>;

fn uses(technique: u32) -> bool {
    return (mist.techniques & technique) > 0u;
}
