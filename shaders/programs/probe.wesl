// For the tests alone: runs the shaders' own functions on a list of arguments. It is not in the wasm.
import package::channel::shore_at;
import package::light::sky::henyey_greenstein;
import package::light::tone::{tone, untone};
import package::mist::grid::{spline_fetches, spline_weights, tricubic};
import package::mist::optics::{Gathered, gather, mist_span, span_distance_m};
import package::water::mesh::{Patch, patch_vertex};
import package::water::reflection::facets_seen;
import package::waves::footprint::Footprint;
import package::waves::model::{height_share, is_paper};
import package::waves::paper::paper_slope;
import package::waves::sea::sea_slope;
import package::waves::surface::{elevation_m, sway_m};
import package::waves::zones::NEAR;

@group(1) @binding(0) var<storage, read_write> values: array<vec4f>;
@group(0) @binding(55) var stack: texture_2d<f32>;

// Takes a point. Gives the height there, and the water's sway.
@compute @workgroup_size(1)
fn surface(@builtin(global_invocation_id) id: vec3u) {
    values[id.x] = vec4f(elevation_m(values[id.x].xy, 0.0), sway_m(values[id.x].xy), 0.0);
}

// Takes a point and a pixel's size. Gives near water's slope, and the variance too fine for the pixel.
@compute @workgroup_size(1)
fn slope(@builtin(global_invocation_id) id: vec3u) {
    let point = values[id.x].xy;
    let footprint = Footprint(vec2f(1.0, 0.0), values[id.x].z, values[id.x].z);
    let sea = sea_slope(point, footprint, shore_at(point), NEAR);
    values[id.x] = vec4f(select(sea, paper_slope(point, footprint, shore_at(point), NEAR), is_paper), 0.0);
}

// Takes a point. Gives the distance to the shore, the way there, and the water's width.
@compute @workgroup_size(1)
fn shore(@builtin(global_invocation_id) id: vec3u) {
    let found = shore_at(values[id.x].xy);
    values[id.x] = vec4f(found.distance_m, found.outward, found.width_m);
}

// Takes a patch's corner and size, and a vertex's index. Gives the vertex, and its share of the waves' height.
@compute @workgroup_size(1)
fn mesh(@builtin(global_invocation_id) id: vec3u) {
    let point = patch_vertex(Patch(values[id.x].xyz, vec4f(-1e6, -1e6, 1e6, 1e6)), u32(values[id.x].w));
    values[id.x] = vec4f(point, height_share(point), 0.0);
}

@compute @workgroup_size(1)
fn fresnel(@builtin(global_invocation_id) id: vec3u) {
    values[id.x].x = facets_seen(values[id.x].x, sqrt(values[id.x].y)).reflectance;
}

@compute @workgroup_size(1)
fn tone_and_back(@builtin(global_invocation_id) id: vec3u) {
    values[id.x] = vec4f(untone(tone(values[id.x].xyz)), 0.0);
}

@compute @workgroup_size(1)
fn phase(@builtin(global_invocation_id) id: vec3u) {
    values[id.x].x = henyey_greenstein(values[id.x].x, values[id.x].y);
}

@compute @workgroup_size(1)
fn weights(@builtin(global_invocation_id) id: vec3u) {
    values[id.x] = spline_weights(values[id.x].x);
}

@compute @workgroup_size(1)
fn fetches(@builtin(global_invocation_id) id: vec3u) {
    values[id.x] = vec4f(spline_fetches(values[id.x].x), 0.0);
}

@compute @workgroup_size(1)
fn cubic(@builtin(global_invocation_id) id: vec3u) {
    values[id.x].x = tricubic(stack, values[id.x].xyz);
}

// Takes an eye's height, a ray's rise and an extinction. Gives what a uniform layer lets through.
@compute @workgroup_size(1)
fn slab(@builtin(global_invocation_id) id: vec3u) {
    let span = mist_span(values[id.x].x, values[id.x].y);
    var gathered = Gathered();
    for (var index = 0.0; index < 15.0; index += 1.0) {
        let stride_m = span_distance_m(span, (index + 1.0) / 15.0) - span_distance_m(span, index / 15.0);
        gathered = gather(gathered, values[id.x].z * stride_m, 1.0, 1.0);
    }
    values[id.x].x = 1.0 - gathered.opacity;
}
