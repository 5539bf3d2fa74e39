// The boat's wake. The twin of `src/waves/wake.rs`.
import constants::{WAKE_CELLS_PER_WAVE, WAKE_ROWS};
import package::channel::{Shore, mirror_in};
import package::disturbance::block::{disturbance, table_at};
import package::disturbance::shelter::exposure_to;
import package::disturbance::swell::{Swell, swell_of};
import package::math::{TAU, rotate, unrotate};
import package::waves::footprint::Footprint;

// Its highest waves run 35° off the boat's course, and are two thirds as long as those astern.
const CUSP_TRAVEL: vec2f = vec2f(0.816, 0.577);
const CUSP_WAVE_CELLS: f32 = 0.667 * WAKE_CELLS_PER_WAVE;

// Metres astern of the bow, and to port.
fn from_bow_m(point: vec2f) -> vec2f {
    return unrotate(point - disturbance.bow, disturbance.heading) * vec2f(-1.0, 1.0);
}

// The table's height, and its slope.
fn wake_shape(point: vec2f) -> vec3f {
    let cells = from_bow_m(point) / disturbance.wake_cell_m;
    let texel = table_at(vec2f(cells.x, min(abs(cells.y), f32(WAKE_ROWS - 1u))));
    let slope = rotate(texel.yz * vec2f(-1.0, sign(cells.y)), disturbance.heading) / disturbance.wake_cell_m;
    return vec3f(texel.x, slope);
}

// With its image in the nearest bank.
fn wake_at(point: vec2f, footprint: Footprint, cell_m: f32, shore: Shore) -> Swell {
    let image = disturbance.wake_reflection * wake_shape(mirror_in(shore, point));
    let shape = wake_shape(point) + vec3f(image.x, reflect(image.yz, shore.outward));
    if all(shape == vec3f(0.0)) {
        return Swell();
    }
    let place_m = from_bow_m(point);
    let abeam = disturbance.bow - place_m.x * disturbance.heading;
    let wavelength_m = WAKE_CELLS_PER_WAVE * disturbance.wake_cell_m;
    let wave = shape * disturbance.wake_crest_m * exposure_to(point, abeam, wavelength_m);
    let travel = rotate(CUSP_TRAVEL * vec2f(1.0, sign(place_m.y)), disturbance.heading);
    return swell_of(wave, TAU / (CUSP_WAVE_CELLS * disturbance.wake_cell_m), travel, footprint, cell_m);
}
