// The one tone curve, and the ways that colours are stored.

// The mirror image holds linear light divided by this.
const MIRROR_RANGE: f32 = 4.0;

// A film-like curve with a toe and a shoulder. It is a ratio of quadratics so that it can be undone.
fn tone(light: vec3f) -> vec3f {
    return light * (light + 0.07) / (light * (light + 0.3) + 0.16);
}

fn untone(toned: vec3f) -> vec3f {
    let y = min(toned, vec3f(0.99));
    let b = 0.07 - 0.3 * y;
    return (sqrt(b * b + 0.64 * y * (1.0 - y)) - b) / (2.0 - 2.0 * y);
}

fn linear_from_srgb(encoded: vec3f) -> vec3f {
    return select(pow((encoded + 0.055) / 1.055, vec3f(2.4)), encoded / 12.92, encoded < vec3f(0.04045));
}

// The canvas has no sRGB format that both back ends share, so the last shader encodes.
fn srgb_from_linear(linear: vec3f) -> vec3f {
    return min(12.92 * linear, 1.055 * pow(max(linear, vec3f(0.0031308)), vec3f(1.0 / 2.4)) - 0.055);
}
