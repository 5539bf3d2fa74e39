// The height of the water: the sum that `Surface::parts` makes in Rust.
import package::bindings::water;
import package::math::{smooth_unit, wrapped};
import package::river::{mirror_in, nearer_bank};
import package::uniforms::Sinusoid;
import package::waves::reflection::{angle_fade, distance_fade, is_out_of_reach};
import package::waves::stokes::{powers, profile_m};

override is_paper: bool = false;

// A height that crests seldom pass, even in a sea or by a bank.
fn crest_m() -> f32 {
    return 1.5 * water.drawn_height_m;
}

fn phase_turns(wave: Sinusoid, point: vec2f) -> f32 {
    let along = dot(wave.cycles_per_m, point);
    // Mukai, Kato and Kosugi (2008), eqs. (7) and (8). With no wind, `along` is 0.
    return wave.phase_turns + select(along, point.x / wave.wavelength_m + abs(along), is_paper);
}

// The paper's banks reflect only while a wind blows.
fn paper_image_strength(wave: Sinusoid) -> f32 {
    return select(0.0, water.reflection, any(wave.cycles_per_m != vec2f(0.0)));
}

// Harmonics too short for a mesh of `cell_m` fade out of it. With a `cell_m` of 0, all are whole.
fn elevation_m(point: vec2f, cell_m: f32) -> f32 {
    let bank = nearer_bank(point);
    let image = mirror_in(bank, point);
    var sum_m = 0.0;
    let count = water.wave_count;
    for (var index = 0u; index < count; index++) {
        let wave = water.waves[index];
        let resolved = select(vec3f(1.0), smoothstep(vec3f(2.0, 4.0, 6.0), vec3f(4.0, 8.0, 12.0), vec3f(wave.wavelength_m / max(cell_m, 1e-6))), cell_m > 0.0);
        sum_m += profile_m(wave, phase_turns(wave, point), resolved);
        if !is_out_of_reach(bank, wave.wavelength_m) {
            let fade = distance_fade(bank, wave.wavelength_m);
            let physical = powers(water.reflection * fade * angle_fade(bank, wave));
            let strengths = select(physical, vec3f(paper_image_strength(wave) * fade), is_paper);
            sum_m += profile_m(wave, phase_turns(wave, image), resolved * strengths);
        }
    }
    return sum_m;
}

// Only near water has height. The paper cuts it off; the physical model lets it down gently.
fn nearness(point: vec2f) -> f32 {
    let inside_m = water.near_end_m - distance(point, water.mesh_eye.xy);
    return select(smooth_unit(inside_m / (0.35 * water.near_end_m + 1e-3)), step(0.0, inside_m), is_paper);
}

// How far the water that rests at a point has swung along its orbit: the twin of `Surface::particle`.
fn sway_m(point: vec2f) -> vec2f {
    let bank = nearer_bank(point);
    var sum_m = vec2f(0.0);
    for (var index = 0u; index < water.wave_count; index++) {
        let wave = water.waves[index];
        let is_calm = is_paper && all(wave.cycles_per_m == vec2f(0.0));
        let swing_m = wave.amplitude_m * select(wave.cycles_per_m * wave.wavelength_m, vec2f(1.0, 0.0), is_calm);
        let facing = select(water.reflection * angle_fade(bank, wave), paper_image_strength(wave), is_paper);
        let image = facing * distance_fade(bank, wave.wavelength_m) * sin(wrapped(phase_turns(wave, mirror_in(bank, point))));
        sum_m += swing_m * sin(wrapped(phase_turns(wave, point))) + reflect(swing_m, bank.outward) * image;
    }
    return sum_m * water.orbit_aspect;
}
