// The wave map: a trapezium of water in front of the eye. See `src/frame/wave_map.rs`.
import package::camera::{clip_of, view};
import package::channel::shore_at;
import package::math::{Screen, cover};
import package::water::block::water;
import package::water::local::{DETAIL_RANGES, local_water_at};
import package::waves::list::crest_m;

diagnostic(off, derivative_uniformity);

// The water's mesh runs on a little under the banks.
const UNDER_BANK_M: f32 = 0.5;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    return cover(index);
}

struct Texels {
    @location(0) slopes: vec4f,
    @location(1) details: vec4f,
}

@fragment
fn fragment(in: Screen) -> Texels {
    let mapped = water.world_from_map * vec4f(in.picture, 0.0, 1.0);
    let point = mapped.xy / mapped.w;
    // Texels that no pixel reads are skipped. The margin keeps filtering and derivatives whole.
    let margin_m = crest_m() + 3.0 * length(fwidth(point));
    let clip = clip_of(vec3f(point, 0.0));
    let shore = shore_at(point);
    if shore.distance_m < -UNDER_BANK_M - margin_m || abs(clip.x) > clip.w + margin_m / view.window.y {
        return Texels();
    }
    let local = local_water_at(point, shore);
    return Texels(vec4f(local.slope, local.roughness, local.beyond), local.details / DETAIL_RANGES);
}
