// `model=paper`: Mukai, Kato and Kosugi (2008). The twin of `src/waves/paper`.
import package::channel::{Shore, channel, mirror_in};
import package::math::{TAU, square};
import package::waves::footprint::{Footprint, cycles_per_pixel_squared, quartet_slope, visibility};
import package::waves::list::{Sinusoid, waves};
import package::waves::reflection::distance_fade;
import package::waves::stokes::profile_rate_m;
import package::waves::zones::{FAR, MIDDLE, NEAR, from_eye_m, zones};

// Eqs. (7) and (8). With no wind, the last term is 0.
fn paper_phase_turns(wave: Sinusoid, point: vec2f) -> f32 {
    return wave.phase_turns + dot(channel.downstream, point) / wave.wavelength_m + abs(dot(wave.cycles_per_m, point));
}

// The gradient of that phase. The absolute value turns it at a crease.
fn paper_cycles_per_m(wave: Sinusoid, point: vec2f) -> vec2f {
    return channel.downstream / wave.wavelength_m + sign(dot(wave.cycles_per_m, point)) * wave.cycles_per_m;
}

fn paper_facing(wave: Sinusoid) -> f32 {
    return f32(any(wave.cycles_per_m != vec2f(0.0)));
}

fn paper_height_share(point: vec2f) -> f32 {
    return waves.has_height * step(from_eye_m(point), zones.near_end_m);
}

// Table 1, switched hard by distance.
fn paper_slope(point: vec2f, footprint: Footprint, shore: Shore, zone: u32) -> vec3f {
    var sum = quartet_slope(point, footprint, select(0u, waves.quartet_count, zone == FAR), vec2f(0.0), 0.0);
    for (var index = 0u; index < waves.count; index++) {
        var wave = waves.list[index];
        if zone != NEAR {
            // A cosine of the same height (eq. 8), which far water holds at t = 0.
            wave.amplitude_m += wave.bound_m.y;
            wave.bound_m = vec2f(0.0);
            wave.phase_turns *= f32(zone == MIDDLE);
        }
        let cycles_per_m = paper_cycles_per_m(wave, point);
        let seen = visibility(vec4f(cycles_per_pixel_squared(cycles_per_m, footprint))).x;
        let rate_m = profile_rate_m(wave, paper_phase_turns(wave, point), vec3f(seen));
        let variance = 0.5 * square(TAU * wave.amplitude_m * length(cycles_per_m));
        sum += vec3f(TAU * rate_m * cycles_per_m, (1.0 - seen * seen) * variance);
        if zone == NEAR {
            // The virtual wave.
            let image = mirror_in(shore, point);
            let strength = seen * waves.reflection * paper_facing(wave) * distance_fade(shore, wave.wavelength_m);
            let image_rate_m = profile_rate_m(wave, paper_phase_turns(wave, image), vec3f(strength));
            sum += vec3f(TAU * image_rate_m * reflect(paper_cycles_per_m(wave, image), shore.outward), 0.0);
        }
    }
    return sum;
}
