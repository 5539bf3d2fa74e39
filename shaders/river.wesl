// The river's course. The twin of `src/river/mod.rs`.
import package::bindings::world;
import package::uniforms::{BEND_LENGTH_M, BEND_SWING_M, STRAIGHT_REACH_M};

struct Bank {
    // Negative on land.
    distance_m: f32,
    outward: vec2f,
    curvature_per_m: f32,
}

fn nearer_bank(point: vec2f) -> Bank {
    if abs(point.x) <= STRAIGHT_REACH_M {
        return Bank(world.half_width_m - abs(point.y), vec2f(0.0, select(-1.0, 1.0, point.y >= 0.0)), 0.0);
    }
    let quarter_m = 0.25 * BEND_LENGTH_M;
    let cycle = 4.0 * fract((point.x - sign(point.x) * STRAIGHT_REACH_M) / BEND_LENGTH_M + 0.25) - 2.0;
    let zigzag = 1.0 - abs(cycle);
    let wave = 0.5 * zigzag * (3.0 - zigzag * zigzag);
    let rate = -1.5 * sign(cycle) * (1.0 - zigzag * zigzag) / quarter_m;
    let north = normalize(vec2f(-3.0 * BEND_SWING_M * wave * wave * rate, 1.0));
    let across_m = (point.y - BEND_SWING_M * wave * wave * wave) * north.y;
    let curvature_per_m = abs(3.0 * BEND_SWING_M * wave * (2.0 * rate * rate - 3.0 * wave * zigzag / (quarter_m * quarter_m)));
    return Bank(world.half_width_m - abs(across_m), select(-north, north, across_m >= 0.0), curvature_per_m);
}

fn mirror_in(bank: Bank, point: vec2f) -> vec2f {
    return point + 2.0 * bank.distance_m * bank.outward;
}

// Where a vertex of the land is, for the river's present width.
fn spread_out(place: vec4f) -> vec3f {
    return vec3f(place.x, place.y + place.w * world.half_width_m, place.z);
}
