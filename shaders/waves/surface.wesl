// The height and the sway of the water. The twin of `src/waves/surface.rs`.
import package::channel::{Shore, channel, mirror_in, shore_at};
import package::disturbance::basin::{basin_at, basin_sway_m, sea_share};
import package::disturbance::passing::passing_at;
import package::disturbance::passing_map::{is_mapped, mapped_passing};
import package::math::{heading, wrapped};
import package::waves::footprint::Footprint;
import package::waves::list::{Sinusoid, waves};
import package::waves::model::{facing, height_share, image_weights, phase_turns};
import package::waves::reflection::{distance_fade, is_out_of_reach};
import package::waves::stokes::profile_m;

// A harmonic leaves a mesh as its length falls from four cells to two. These are the main wave's lengths then.
const UNRESOLVED_CELLS: vec3f = vec3f(2.0, 4.0, 6.0);

fn image_strength(wave: Sinusoid, shore: Shore) -> f32 {
    return waves.reflection * facing(wave, shore) * distance_fade(shore, wave.wavelength_m);
}

fn open_sea_m(point: vec2f, cell_m: f32, shore: Shore) -> f32 {
    let image = mirror_in(shore, point);
    var sum_m = 0.0;
    let count = waves.count;
    for (var index = 0u; index < count; index++) {
        let wave = waves.list[index];
        let cells = vec3f(wave.wavelength_m / max(cell_m, 1e-6));
        let resolved = select(vec3f(1.0), smoothstep(UNRESOLVED_CELLS, 2.0 * UNRESOLVED_CELLS, cells), cell_m > 0.0);
        sum_m += profile_m(wave, phase_turns(wave, point), resolved);
        if !is_out_of_reach(shore, wave.wavelength_m) {
            sum_m += profile_m(wave, phase_turns(wave, image), resolved * image_weights(image_strength(wave, shore)));
        }
    }
    return sum_m;
}

// The open sea and the basin, on a mesh of `cell_m`. With a `cell_m` of 0, every harmonic is whole.
fn periodic_m(point: vec2f, cell_m: f32, shore: Shore) -> f32 {
    let basin_m = basin_at(point, Footprint(vec2f(1.0, 0.0), cell_m, cell_m)).height_m;
    let share = sea_share(point);
    if share == 0.0 {
        return basin_m;
    }
    return basin_m + share * open_sea_m(point, cell_m, shore);
}

// With rings and wake.
fn elevation_m(point: vec2f, cell_m: f32) -> f32 {
    let shore = shore_at(point);
    return periodic_m(point, cell_m, shore) + passing_at(point, Footprint(), cell_m, shore).height_m;
}

// The same as it is drawn: only near water has height, and rings and wake come from their map.
fn drawn_elevation_m(point: vec2f, cell_m: f32) -> f32 {
    let share = height_share(point);
    if share == 0.0 {
        return 0.0;
    }
    var sum_m = periodic_m(point, cell_m, shore_at(point));
    if is_mapped() {
        sum_m += mapped_passing(point).z;
    }
    return share * sum_m;
}

// How far the water that rests at a point has swung along its orbit.
fn sway_m(point: vec2f) -> vec2f {
    let shore = shore_at(point);
    var sum_m = vec2f(0.0);
    for (var index = 0u; index < waves.count; index++) {
        let wave = waves.list[index];
        let follows_wind = any(wave.cycles_per_m != vec2f(0.0));
        let swing_m = wave.swing_m * select(channel.downstream, wave.cycles_per_m * wave.wavelength_m, follows_wind);
        let image = image_strength(wave, shore) * sin(wrapped(phase_turns(wave, mirror_in(shore, point))));
        sum_m += swing_m * sin(wrapped(phase_turns(wave, point))) + reflect(swing_m, shore.outward) * image;
    }
    return sea_share(point) * sum_m + basin_sway_m(point);
}

// The open sea's first harmonics: their height now, and as it will be a quarter of a cycle later.
fn sea_phasor_m(point: vec2f) -> vec2f {
    let shore = shore_at(point);
    var sum_m = vec2f(0.0);
    for (var index = 0u; index < waves.count; index++) {
        let wave = waves.list[index];
        let image = image_strength(wave, shore) * heading(wrapped(phase_turns(wave, mirror_in(shore, point))));
        sum_m -= wave.amplitude_m * (heading(wrapped(phase_turns(wave, point))) + image);
    }
    return sum_m;
}
