// The waves as they stand in this frame.
import constants::{MAX_QUARTETS, MAX_WAVES};

struct Sinusoid {
    // Zero for a wave that does not follow the wind.
    cycles_per_m: vec2f,
    phase_turns: f32,
    amplitude_m: f32,
    // The second and third harmonics.
    bound_m: vec2f,
    wavelength_m: f32,
    // How far it moves the water to and fro.
    swing_m: f32,
}

// Four waves that only need their slope, side by side so that one instruction serves each in turn.
struct Quartet {
    // Cycles per metre.
    east: vec4f,
    north: vec4f,
    phase_turns: vec4f,
    amplitude_m: vec4f,
    wavelength_m: vec4f,
    slope_variance: vec4f,
}

struct Waves {
    list: array<Sinusoid, MAX_WAVES>,
    // Those that shade near and middle water, then as many for far water, if the model has any.
    quartets: array<Quartet, MAX_QUARTETS>,
    count: u32,
    // The waves at the head of the list, which even far water keeps.
    lead_count: u32,
    quartet_count: u32,
    // The shortest wavelength in the quartets, and the slope variance of the list after its leading waves.
    shortest_m: f32,
    trailing_variance: f32,
    reflection: f32,
    // Of the main wave.
    wavelength_m: f32,
    height_m: f32,
    // 0 if even near water is flat.
    has_height: f32,
    // A height that rings and wake seldom pass, if there are any.
    passing_height_m: f32,
}

@group(0) @binding(20) var<uniform> waves: Waves;

// A height that crests seldom pass, even in a sea or by a bank.
fn crest_m() -> f32 {
    return 1.5 * max(waves.height_m, waves.passing_height_m);
}
