// Light in mist, and how a ray through it is divided up.
import package::mist::grid::MIST_TOP_M;

// Beyond this, the still layer's haze stands for the mist.
const MIST_REACH_M: f32 = 420.0;
// Steps are about even for this far, and then grow with distance.
const EVEN_STEPS_M: f32 = 14.0;

// What a ray has gathered so far.
struct Gathered {
    opacity: f32,
    // The same, weighted by the sunlight that reached each part.
    light: f32,
    // The same, weighted by the logarithm of each part's distance.
    log_distance: f32,
}

// Beer–Lambert, over one step of this optical depth.
fn gather(so_far: Gathered, optical_depth: f32, light: f32, distance_m: f32) -> Gathered {
    let stopped = (1.0 - so_far.opacity) * (1.0 - exp(-optical_depth));
    let log_distance = so_far.log_distance + stopped * log2(1.0 + distance_m);
    return Gathered(so_far.opacity + stopped, so_far.light + stopped * light, log_distance);
}

// Where a ray enters the misty layer, and the base-2 logarithm of how much its steps grow in there.
fn mist_span(height_m: f32, rise: f32) -> vec2f {
    let ends_m = (vec2f(0.0, MIST_TOP_M) - height_m) / select(rise, 1e-5, abs(rise) < 1e-5);
    let enter_m = max(min(ends_m.x, ends_m.y), 0.0);
    let length_m = clamp(max(ends_m.x, ends_m.y) - enter_m, 0.0, MIST_REACH_M);
    return vec2f(enter_m, log2(1.0 + length_m / EVEN_STEPS_M));
}

// The distance at `share` of the way through a span.
fn span_distance_m(span: vec2f, share: f32) -> f32 {
    return span.x + EVEN_STEPS_M * (exp2(span.y * share) - 1.0);
}

// What the march records for each ray.
struct Marched {
    // The opacity and the sunlight of the whole ray, then of its reflection: all that the water needs.
    @location(0) whole: vec4f,
    // The opacity and the sunlight of its first third, the opacity of two thirds, and the mist's mean log distance.
    @location(1) parts: vec4f,
}
