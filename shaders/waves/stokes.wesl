// The third-order Stokes profile: Mukai, Kato and Kosugi (2008), eq. (4). `weights` scale the harmonics.
import package::math::wrapped;
import package::waves::list::Sinusoid;

fn profile_m(wave: Sinusoid, turns: f32, weights: vec3f) -> f32 {
    let c = -cos(wrapped(turns));
    return dot(vec3f(wave.amplitude_m, wave.bound_m) * weights, vec3f(c, 2.0 * c * c - 1.0, c * (4.0 * c * c - 3.0)));
}

// The profile's rate of change with phase, in metres per radian.
fn profile_rate_m(wave: Sinusoid, turns: f32, weights: vec3f) -> f32 {
    let angle = wrapped(turns);
    let c = -cos(angle);
    return sin(angle) * dot(vec3f(wave.amplitude_m, wave.bound_m) * weights, vec3f(1.0, 4.0 * c, 12.0 * c * c - 3.0));
}

fn powers(r: f32) -> vec3f {
    return vec3f(r, r * r, r * r * r);
}
