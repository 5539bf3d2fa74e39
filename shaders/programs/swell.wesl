// The map of the swell: a trapezium of water in front of the eye. See `src/frame/swell_map.rs`.
import package::bindings::water;
import package::camera::clip_of;
import package::math::{Screen, cover};
import package::river::nearer_bank;
import package::water::swell::{SWELL_RANGES, swell_at};
import package::waves::elevation::crest_m;

diagnostic(off, derivative_uniformity);

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    return cover(index);
}

struct Texels {
    @location(0) waves: vec4f,
    @location(1) details: vec4f,
}

@fragment
fn fragment(in: Screen) -> Texels {
    let mapped = water.world_from_map * vec4f(in.picture, 0.0, 1.0);
    let point = mapped.xy / mapped.w;
    // Texels that no pixel reads are skipped. The margin keeps filtering and derivatives whole.
    let margin_m = crest_m() + 3.0 * length(fwidth(point));
    let clip = clip_of(vec3f(point, 0.0));
    if nearer_bank(point).distance_m < -0.5 - margin_m || abs(clip.x) > clip.w + margin_m * water.clip_per_m {
        return Texels();
    }
    let swell = swell_at(point);
    return Texels(vec4f(swell.slope, swell.roughness, swell.beyond), swell.details / SWELL_RANGES);
}
