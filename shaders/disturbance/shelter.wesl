// The plain shadows that walls cast on waves which are not simulated. The twin of `src/waves/shelter.rs`.
import package::disturbance::block::disturbance;
import package::math::{smooth_unit, unrotate};

fn wall_shade(wall: vec4f, point: vec2f, back: vec2f, range_m: f32, wavelength_m: f32) -> f32 {
    let one = unrotate(wall.xy - point, back);
    let other = unrotate(wall.zw - point, back);
    let distance_m = mix(one.x, other.x, saturate(one.y / (one.y - other.y + 1e-9)));
    if distance_m <= 0.0 || distance_m >= range_m {
        return 0.0;
    }
    let edge_m = 2.0 * sqrt(wavelength_m * distance_m * (1.0 - distance_m / range_m)) + 1e-6;
    return abs(smooth_unit(0.5 + one.y / edge_m) - smooth_unit(0.5 + other.y / edge_m));
}

fn exposure(point: vec2f, back: vec2f, range_m: f32, wavelength_m: f32) -> f32 {
    var share = 1.0;
    for (var index = 0u; index < disturbance.wall_count; index++) {
        share -= wall_shade(disturbance.walls[index], point, back, range_m, wavelength_m);
    }
    return max(share, 0.0);
}

fn exposure_to(point: vec2f, source: vec2f, wavelength_m: f32) -> f32 {
    let range_m = distance(source, point);
    return exposure(point, (source - point) / max(range_m, 1e-6), range_m, wavelength_m);
}
