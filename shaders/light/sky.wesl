// The clear sky, and the haze that takes its colour. `src/frame/daylight.rs` sets the colours by the hour.
import package::camera::view;
import package::light::world::world;
import package::math::{TAU, square};

// The picture holds the sky back, as a photographer's graduated filter does. The water mirrors all of it.
const MIRRORED_SKY_GAIN: f32 = 1.35;

// Chosen by eye. How often the horizon's colour halves on the way to the zenith: away from the sun, and towards it.
const HORIZON_THINNING: vec2f = vec2f(11.0, 4.0);
// The glow round the sun. Haze scatters forwards, with an asymmetry of 0.7 to 0.8.
const AUREOLE: f32 = 0.11;
const HAZE_ASYMMETRY: f32 = 0.78;

// Henyey and Greenstein (1941). `cos_angle` is 1 when looking at the sun.
fn henyey_greenstein(cos_angle: f32, asymmetry: f32) -> f32 {
    let spread = inverseSqrt(1.0 + asymmetry * asymmetry - 2.0 * asymmetry * cos_angle);
    return (1.0 - asymmetry * asymmetry) / (2.0 * TAU) * spread * spread * spread;
}

fn clear_sky(direction: vec3f) -> vec3f {
    let cos_angle = dot(direction, world.sun);
    let sunward = 0.5 + 0.5 * cos_angle;
    let height = max(direction.z, 0.0);
    let horizon = mix(world.horizon, world.horizon_to_sun, sunward * sunward * sunward);
    let upper = mix(world.zenith, world.low_sky, exp2(-4.6 * height)) * (0.86 + 0.3 * cos_angle * sunward);
    // Round a low sun, its colour climbs higher.
    let lowness = exp2(-height * mix(HORIZON_THINNING.x, HORIZON_THINNING.y, square(square(sunward))));
    let aureole = AUREOLE * world.cloud_light * henyey_greenstein(cos_angle, HAZE_ASYMMETRY);
    return mix(upper, horizon, lowness) + aureole;
}

// On a misty morning a thin fog fills the valley too. This is its mean along a ray from the eye to a height.
fn valley_mist_per_m(height_m: f32) -> f32 {
    let ends = abs(vec2f(view.eye.z, height_m));
    return world.mist / (150.0 * (1.0 + 0.02 * max(ends.x, ends.y)) * square(1.0 + 0.03 * min(ends.x, ends.y)));
}

// The light that the air adds along a ray, and the share of the view that it hides. It hides
// everything before the land runs out.
fn haze_along(ray: vec3f) -> vec4f {
    let distance_m = length(ray) * (1.0 - view.orthographic);
    let end = view.eye + ray;
    let thinning = 1.0 / (1.0 + (abs(view.eye.z) + abs(end.z)) / 900.0);
    let edge = smoothstep(5600.0, 7600.0, length(end.xy));
    let amount = max(1.0 - exp2(-distance_m * (thinning / 3300.0 + valley_mist_per_m(end.z))), edge);
    // Thin haze is bluer than the horizon.
    let sky = clear_sky(vec3f(normalize(ray + 1e-4).xy, 0.13 * (1.0 - amount)));
    return vec4f(sky * mix(0.72, 1.0, amount * amount) * amount, amount);
}

fn through(haze: vec4f, light: vec3f) -> vec3f {
    return light * (1.0 - haze.a) + haze.rgb;
}
