// The slope of plain sinusoids in one pixel. In each slope here and in the models, xy is what the pixel can
// show, and z is the variance of what it cannot, which shows as roughness.
import package::math::{TAU, square};
import package::waves::list::waves;

// What a pixel covers of the water: an ellipse, drawn out away from the eye.
struct Footprint {
    away: vec2f,
    across_m: f32,
    along_m: f32,
}

// A wave fades as its wavelength falls from four pixels to two. Takes squared cycles per pixel.
fn visibility(cycles_squared: vec4f) -> vec4f {
    let root = saturate((1.0 - 4.0 * cycles_squared) / 0.75);
    return root * root;
}

fn cycles_per_pixel_squared(cycles_per_m: vec2f, footprint: Footprint) -> f32 {
    let along = footprint.along_m * footprint.away;
    let across = footprint.across_m * vec2f(-footprint.away.y, footprint.away.x);
    return square(dot(cycles_per_m, along)) + square(dot(cycles_per_m, across));
}

// Of the quartets from `first` on or, with a `strength`, of their images in a shore that lies `outward`.
fn quartet_slope(point: vec2f, footprint: Footprint, first: u32, outward: vec2f, strength: f32) -> vec3f {
    // `cycles_per_pixel_squared`, multiplied out.
    let stretch = (square(footprint.along_m) - square(footprint.across_m)) * footprint.away.xxy * footprint.away.xyy;
    let form = stretch * vec3f(1.0, 2.0, 1.0) + square(footprint.across_m) * vec3f(1.0, 0.0, 1.0);
    var sum = vec3f(0.0);
    let end = first + waves.quartet_count;
    for (var index = first; index < end; index++) {
        let four = waves.quartets[index];
        var seen = vec4f(1.0);
        var unseen = vec4f(0.0);
        if 4.0 * footprint.along_m > waves.shortest_m {
            let mixed = four.east * (four.east * form.x + four.north * form.y);
            seen = visibility(mixed + four.north * four.north * form.z);
            unseen = 1.0 - seen * seen;
        }
        if strength > 0.0 {
            // `sea_facing`, for four.
            let towards = four.wavelength_m * (four.east * outward.x + four.north * outward.y);
            let r = strength * smoothstep(vec4f(0.0), vec4f(0.25), towards);
            if dot(r, r) == 0.0 {
                continue;
            }
            seen *= r;
            unseen *= r * r;
        }
        let turns = four.east * point.x + four.north * point.y + four.phase_turns;
        let rate_m = seen * four.amplitude_m * sin(TAU * fract(turns) - 0.5 * TAU);
        sum += vec3f(dot(rate_m, four.east), dot(rate_m, four.north), dot(unseen, four.slope_variance));
    }
    return vec3f(TAU * sum.xy, sum.z);
}
