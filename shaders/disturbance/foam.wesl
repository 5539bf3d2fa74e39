// White water: where a stone went in, and along the boat's sides and its trail. All of it is chosen by eye.
import constants::NOISE_TEXELS;
import package::bake::textures::noise_map;
import package::disturbance::block::disturbance;
import package::disturbance::wake::from_bow_m;
import package::math::{smooth_unit, square};
import package::samplers::tiling;
import package::waves::footprint::Footprint;

const HULL_M: vec2f = vec2f(4.1, 0.62);
const GRAIN_TILE_M: f32 = 4.5;
const LEAST_CHURN: f32 = 0.02;

fn boat_churn(point: vec2f) -> f32 {
    let place_m = from_bow_m(point);
    let astern_m = max(place_m.x - HULL_M.x, 0.0);
    let width_m = 0.4 + 0.22 * sqrt(astern_m);
    let trail = step(HULL_M.x, place_m.x) * exp(-square(place_m.y / width_m) - astern_m / disturbance.trail_m);
    // The bow wave breaks along the hull, and leaves it.
    let edge_m = HULL_M.y * sqrt(saturate(0.6 * place_m.x)) + 0.1 * max(place_m.x, 0.0);
    let sides = smooth_unit(4.0 * place_m.x) * exp(-square((abs(place_m.y) - edge_m) / 0.2) - 0.22 * abs(place_m.x));
    return disturbance.churn * max(trail, sides);
}

// How much air there is in the water, from 0 to 1.
fn churn_at(point: vec2f) -> f32 {
    var churn = 0.0;
    if disturbance.churn > 0.0 {
        churn = boat_churn(point);
    }
    for (var index = 0u; index < disturbance.stone_count; index++) {
        let offset_m = point - disturbance.rings[index].centre;
        let age_s = disturbance.rings[index].age_s;
        churn += exp(-dot(offset_m, offset_m) / (0.06 + 0.12 * age_s) - 0.55 * age_s);
    }
    return churn;
}

// The share of a pixel that foam covers.
fn foam_at(point: vec2f, footprint: Footprint, churn: f32) -> f32 {
    let level = log2(max(sqrt(footprint.across_m * footprint.along_m) * f32(NOISE_TEXELS) / GRAIN_TILE_M, 1.0));
    let noise = textureSampleLevel(noise_map, tiling, point / GRAIN_TILE_M, level);
    // Thin foam is a lace, which a large pixel sees as a veil.
    let threads = 0.1 - 4.0 * abs(noise.g - 0.5) + 0.4 * (noise.r - 0.5);
    let lace = smoothstep(0.0, 0.2 + 0.08 * level, 0.55 * churn + threads);
    return saturate(churn * (0.25 + 1.5 * lace));
}
