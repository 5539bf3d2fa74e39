// The rings from stones. The twin of `src/waves/rings.rs`.
import constants::{CRATER_RADIUS_M, GRAVITY_M_PER_S2, RING_SHADOW_WAVE_M, RING_STEP_M};
import package::disturbance::block::{Ring, disturbance, table_at};
import package::disturbance::shelter::{exposure_to, wall_shade};
import package::disturbance::swell::{Swell, plus, swell_of};
import package::math::{square, unrotate};
import package::waves::footprint::Footprint;

// The wavenumbers that a crater has: most of all, and at most.
const CRATER_WAVENUMBER: f32 = 2.0 / CRATER_RADIUS_M;
const GREATEST_WAVENUMBER: f32 = 20.0;
// Most of a ring's disc is calmer than this.
const CALM_M: f32 = 1e-4;

fn ring_share(ring: Ring, point: vec2f) -> f32 {
    if all(ring.origin == ring.place) {
        return exposure_to(point, ring.place, RING_SHADOW_WAVE_M);
    }
    let back = normalize(ring.origin - point);
    let sent_back = wall_shade(ring.mirror, point, back, distance(ring.origin, point), RING_SHADOW_WAVE_M);
    if sent_back == 0.0 || disturbance.wall_count == 0u {
        return ring.strength * sent_back;
    }
    let along = ring.mirror.zw - ring.mirror.xy;
    let bounce = point + 0.99 * unrotate(ring.mirror.xy - point, along).y / unrotate(back, along).y * back;
    let clear = exposure_to(point, bounce, RING_SHADOW_WAVE_M) * exposure_to(bounce, ring.place, RING_SHADOW_WAVE_M);
    return ring.strength * sent_back * clear;
}

fn rings_at(point: vec2f, footprint: Footprint, cell_m: f32) -> Swell {
    var sum = Swell();
    for (var index = 0u; index < disturbance.ring_count; index++) {
        let radius_m = distance(point, disturbance.rings[index].centre) + 1e-6;
        if radius_m >= disturbance.rings[index].front_m {
            continue;
        }
        let ring = disturbance.rings[index];
        let outward = (point - ring.centre) / radius_m;
        var texel = table_at(vec2f(radius_m / RING_STEP_M, ring.row));
        if abs(texel.x) + abs(texel.y) < CALM_M {
            continue;
        }
        texel *= ring_share(ring, point);
        // The waves here are those whose groups have come this far.
        let arriving = 0.25 * GRAVITY_M_PER_S2 * square(ring.age_s / radius_m);
        let wavenumber = clamp(arriving, 1.0 + CRATER_WAVENUMBER / (1.0 + square(ring.age_s)), GREATEST_WAVENUMBER);
        let wave = vec3f(texel.x, texel.y / RING_STEP_M * outward);
        sum = plus(sum, swell_of(wave, wavenumber, outward, footprint, cell_m));
    }
    return sum;
}
