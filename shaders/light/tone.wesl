// The one tone curve, and how the mirror image is stored.

// From linear light to the display's own encoding, with a film's toe and shoulder. It is the root of
// a ratio of quadratics: one special-function call a channel, and it can be undone.
fn tone(light: vec3f) -> vec3f {
    let above = light * (light + 0.075) + 1e-7;
    return above * inverseSqrt(above * (light * (light + 0.3) + 0.135));
}

fn untone(shown: vec3f) -> vec3f {
    let y = min(shown * shown, vec3f(0.99));
    let b = 0.075 - 0.3 * y;
    return (sqrt(b * b + 0.54 * y * (1.0 - y)) - b) / (2.0 - 2.0 * y);
}

// Linear light from 0 to 4 in 8 bits, with finer steps in the dark.
fn packed(light: vec3f) -> vec3f {
    return sqrt(0.25 * light);
}

fn unpacked(texel: vec3f) -> vec3f {
    return 4.0 * texel * texel;
}

fn linear_from_srgb(encoded: vec3f) -> vec3f {
    return pow(encoded, vec3f(2.2));
}
