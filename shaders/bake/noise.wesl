// Tiling noise: clouds in red, fine grain in green, tree crowns in blue, broad patches in alpha.
import package::math::{TAU, corner_of, hash, heading};

// `count`, as a number that the compiler cannot know. Unrolling these loops takes longer than running them once.
fn rolled(count: u32, at: vec2f) -> u32 {
    return count + u32(at.x > 9.0);
}

fn cell_hash(cell: vec2f, period: f32, seed: u32) -> vec3f {
    return hash(vec3u(vec2u(cell + period) % u32(period), seed));
}

// Three independent gradient noises.
fn gradient_noise(at: vec2f, period: f32) -> vec3f {
    let cell = floor(at * period);
    let inside = at * period - cell;
    let blend = inside * inside * inside * (inside * (6.0 * inside - 15.0) + 10.0);
    var sum = vec3f(0.0);
    for (var index = 0u; index < rolled(4u, at); index++) {
        let corner = corner_of(index);
        let angles = TAU * (cell_hash(cell + corner, period, u32(period)) - 0.5);
        let weight = mix(1.0 - blend, blend, corner);
        sum += weight.x * weight.y * (cos(angles) * (inside.x - corner.x) + sin(angles) * (inside.y - corner.y));
    }
    return sum;
}

struct Cell {
    // From the nearest seed to the point.
    offset: vec2f,
    // How much farther the second nearest is: 0 on a border.
    margin: f32,
    luck: f32,
}

fn voronoi(at: vec2f, period: f32, disorder: f32) -> Cell {
    var best = Cell(vec2f(9.0), 9.0, 0.0);
    var second = 9.0;
    for (var index = 0u; index < rolled(9u, at); index++) {
        let cell = floor(at * period) + vec2f(f32(index % 3u), f32(index / 3u)) - 1.0;
        let luck = cell_hash(cell, period, 1u);
        let offset = at * period - cell - 0.5 - disorder * (luck.xy - 0.5);
        second = min(second, max(length(offset), length(best.offset)));
        if length(offset) < length(best.offset) {
            best = Cell(offset, 0.0, luck.z);
        }
    }
    best.margin = second - length(best.offset);
    return best;
}

fn noise_texel(at: vec2f) -> vec4f {
    var sum = vec3f(0.5);
    var weights = vec3f(0.3, 0.13, 0.36);
    var period = 5.0;
    for (var octave = 0u; octave < rolled(6u, at); octave++) {
        sum += weights * gradient_noise(at, period);
        weights *= vec3f(select(0.54, 0.95, octave == 0u), select(0.85, 1.25, octave < 2u), 0.5);
        period = 2.0 * period + 1.0;
    }
    let crown = voronoi(at, 48.0, 1.0);
    return vec4f(sum.xy, (1.0 - length(crown.offset)) * (0.6 + 0.5 * crown.luck), sum.z);
}

// A stone's shade, its height over the joints, and its slope.
fn stone_texel(at: vec2f) -> vec4f {
    let grain = gradient_noise(at, 61.0) + 0.7 * gradient_noise(at, 149.0);
    let stone = voronoi(at + 0.002 * grain.yz, 14.0, 0.55);
    let height = smoothstep(0.0, 0.2, stone.margin);
    let slope = stone.offset * (1.0 - 0.7 * height) + 0.16 * grain.yz + 0.12 * heading(40.0 * stone.luck);
    return vec4f(0.36 + 0.42 * stone.luck + 0.2 * grain.x, height, 0.5 + 0.7 * slope);
}
