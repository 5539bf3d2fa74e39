// The two views that paint the waves flat, as a ripple tank shows them.
import package::channel::shore_at;
import package::disturbance::basin::{basin_reading, basin_share, sea_share};
import package::disturbance::bed::{depth_at_m, has_shoals};
import package::disturbance::passing::passing_at;
import package::water::block::water;
import package::waves::footprint::Footprint;
import package::waves::surface::{elevation_m, sea_phasor_m};

// These are chosen by eye. Waves of this share of the height give the lamp half its contrast.
const LAMP_HALF_CONTRAST: f32 = 0.14;
const LAMP_FOCUS: f32 = 0.72;
const LAMP_LEVEL: vec3f = vec3f(0.1, 0.2, 0.26);
const EDGE_M: f32 = 0.12;
const SHOAL_TINT: vec3f = vec3f(1.6, 1.1, 0.7);

fn amplitude_m(point: vec2f) -> f32 {
    var phasor_m = sea_share(point) * sea_phasor_m(point);
    if basin_share(point) > 0.0 {
        phasor_m += basin_share(point) * basin_reading(point).phasor_m;
    }
    let passing_m2 = passing_at(point, Footprint(), 0.0, shore_at(point)).amplitude_m2;
    return sqrt(dot(phasor_m, phasor_m) + passing_m2);
}

// A pale line where the depth changes.
fn with_shoal_edges(colour: vec3f, point: vec2f, pixel_m: f32) -> vec3f {
    if !has_shoals() {
        return colour;
    }
    let reach_m = max(EDGE_M, pixel_m);
    let east_m = depth_at_m(point + vec2f(reach_m, 0.0)) - depth_at_m(point - vec2f(reach_m, 0.0));
    let north_m = depth_at_m(point + vec2f(0.0, reach_m)) - depth_at_m(point - vec2f(0.0, reach_m));
    let change = length(vec2f(east_m, north_m)) / max(water.depth_m - water.least_depth_m, 0.2 * water.depth_m);
    return mix(colour, vec3f(1.0), 0.55 * saturate(change));
}

fn amplitude_colour(point: vec2f, pixel_m: f32) -> vec3f {
    let place = 4.0 * saturate(amplitude_m(point) / water.diagram_height_m);
    let first = min(u32(place), 3u);
    let colour = mix(water.amplitude_colours[first], water.amplitude_colours[first + 1u], place - f32(first));
    return with_shoal_edges(colour.rgb, point, pixel_m);
}

// A crest is a lens, which gathers the lamp's light into a line. Low waves get more than their share of contrast.
fn lamp_colour(point: vec2f, pixel_m: f32) -> vec3f {
    let height_m = elevation_m(point, pixel_m);
    let lens = height_m / (LAMP_HALF_CONTRAST * 0.5 * water.diagram_height_m + max(amplitude_m(point), abs(height_m)));
    let shallowness = saturate(1.0 - depth_at_m(point) / water.depth_m);
    let light = LAMP_LEVEL * mix(vec3f(1.0), SHOAL_TINT, shallowness) * pow(1.0 - LAMP_FOCUS * lens, -2.4);
    return with_shoal_edges(sqrt(1.0 - exp(-light)), point, pixel_m);
}
