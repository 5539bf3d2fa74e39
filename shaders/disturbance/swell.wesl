// Waves at one point, as far as a pixel and a mesh can show them. Those that overlap simply add.
import package::math::{TAU, square};
import package::waves::footprint::{Footprint, cycles_per_pixel_squared, visibility};

struct Swell {
    height_m: f32,
    // In xy what shows, and in z the variance of the rest.
    slope: vec3f,
    // The height that shows, times the wavenumber.
    steepness: f32,
    amplitude_m2: f32,
}

// Waves that are locally a sinusoid. `wave` is their height and slope, and `travel` a unit vector.
fn swell_of(wave: vec3f, wavenumber: f32, travel: vec2f, footprint: Footprint, cell_m: f32) -> Swell {
    let cycles_per_m = wavenumber / TAU;
    let cycles = vec2f(cycles_per_pixel_squared(cycles_per_m * travel, footprint), square(cycles_per_m * cell_m));
    let seen = visibility(cycles.xyyy);
    let steepness = wavenumber * wave.x;
    let variance = 0.5 * (steepness * steepness + dot(wave.yz, wave.yz));
    let slope = vec3f(seen.x * wave.yz, (1.0 - seen.x * seen.x) * variance);
    return Swell(seen.y * wave.x, slope, seen.x * steepness, 2.0 * variance / square(wavenumber));
}

fn plus(a: Swell, b: Swell) -> Swell {
    let amplitude_m2 = a.amplitude_m2 + b.amplitude_m2;
    return Swell(a.height_m + b.height_m, a.slope + b.slope, a.steepness + b.steepness, amplitude_m2);
}
