// One band of ripples, running along x: the slope in x as cosine and sine parts, then that in y.
import constants::{RIPPLES_PER_TILE, RIPPLE_RANGE};
import package::bake::noise::rolled;
import package::math::{heading, wrapped};

const RIPPLE_MODES: u32 = 200;

fn ripple_texel(at: vec2f) -> vec4f {
    var sum = vec4f(0.0);
    for (var index = 0u; index < rolled(RIPPLE_MODES, at); index++) {
        // An even spread over two octaves, and about cos² in direction.
        let share = (f32(index) + 0.5) / f32(RIPPLE_MODES);
        let side = 2.0 * fract(0.618034 * f32(index)) - 1.0;
        let travel = heading(side * (0.8 + 0.6 * side * side));
        // Whole cycles make the texture tile.
        let cycles = round(RIPPLES_PER_TILE * exp2(1.9 * share - 0.95) * travel);
        let phase = heading(wrapped(dot(cycles, at) + fract(0.3719 * f32(index * index % 211u))));
        sum += vec4f(travel.x * phase, travel.y * phase);
    }
    return sum * sqrt(2.0 / f32(RIPPLE_MODES)) / RIPPLE_RANGE + 128.0 / 255.0;
}
