// Waves at one point, as far as a pixel or a mesh can show them. Those that overlap simply add.
import package::math::TAU;
import package::waves::footprint::{Footprint, cycles_per_pixel_squared, visibility};

struct Swell {
    height_m: f32,
    // In xy what shows, and in z the variance of the rest.
    slope: vec3f,
    // Positive on a crest.
    curvature_per_m: f32,
    amplitude_m2: f32,
}

// Waves that are locally a sinusoid of this wavenumber, which runs along the unit vector `travel`.
fn swell_of(height_m: f32, slope: vec2f, wavenumber: f32, travel: vec2f, footprint: Footprint) -> Swell {
    let seen = visibility(vec4f(cycles_per_pixel_squared(travel * wavenumber / TAU, footprint))).x;
    let squared = wavenumber * wavenumber;
    let amplitude_m2 = height_m * height_m + dot(slope, slope) / squared;
    let unseen = (1.0 - seen * seen) * 0.5 * squared * amplitude_m2;
    return Swell(seen * height_m, vec3f(seen * slope, unseen), seen * squared * height_m, amplitude_m2);
}

fn plus(a: Swell, b: Swell) -> Swell {
    let curvature_per_m = a.curvature_per_m + b.curvature_per_m;
    return Swell(a.height_m + b.height_m, a.slope + b.slope, curvature_per_m, a.amplitude_m2 + b.amplitude_m2);
}
