// How deep the water is, with the shoals. See `src/frame/bed.rs`.
import constants::DEEPEST_M;
import package::disturbance::block::{disturbance, has_basin};
import package::samplers::clamped;
import package::water::block::water;

// The root of the depth, as a share of the deepest.
@group(0) @binding(29) var bed_map: texture_2d<f32>;

fn has_shoals() -> bool {
    return has_basin && disturbance.has_shoals > 0u;
}

fn depth_at_m(point: vec2f) -> f32 {
    if !has_shoals() {
        return water.depth_m;
    }
    let spot = (point - disturbance.bed_corner) * disturbance.bed_per_m;
    let root = textureSampleLevel(bed_map, clamped, spot.yx, 0.0).r;
    return DEEPEST_M * root * root;
}
