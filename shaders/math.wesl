const TAU: f32 = 6.2831853;

fn smooth_unit(u: f32) -> f32 {
    return smoothstep(0.0, 1.0, u);
}

fn square(x: f32) -> f32 {
    return x * x;
}

// The angle of a phase in turns, wrapped to ±π, where every GPU's sine is accurate.
fn wrapped(turns: f32) -> f32 {
    return TAU * fract(turns) - 0.5 * TAU;
}

fn heading(angle_rad: f32) -> vec2f {
    return vec2f(cos(angle_rad), sin(angle_rad));
}

// Turns `v` by the angle of `by`, and scales it by its length.
fn rotate(v: vec2f, by: vec2f) -> vec2f {
    return vec2f(v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x);
}

fn unrotate(v: vec2f, by: vec2f) -> vec2f {
    return rotate(v, vec2f(by.x, -by.y));
}

// Three numbers in [0, 1) from three integers, the same on every GPU (Jarzynski and Olano 2020).
fn hash(seed: vec3u) -> vec3f {
    var v = seed * 1664525u + 1013904223u;
    v.x += v.y * v.z;
    v.y += v.z * v.x;
    v.z += v.x * v.y;
    v ^= v >> vec3u(16u);
    v.x += v.y * v.z;
    v.y += v.z * v.x;
    v.z += v.x * v.y;
    return vec3f(v >> vec3u(8u)) / 16777216.0;
}

// An even scatter of 0 to 1 over the pixels (Jimenez 2014).
fn dither(pixel: vec2f) -> f32 {
    return fract(52.982918 * fract(dot(pixel, vec2f(0.06711056, 0.00583715))));
}

// The corners of a square, 0 or 1, in the order of a triangle strip.
fn corner_of(index: u32) -> vec2f {
    return vec2f(f32(index & 1u), f32(index >> 1u));
}

fn picture_from_clip(clip: vec4f) -> vec2f {
    return clip.xy / clip.w * vec2f(0.5, -0.5) + 0.5;
}

fn clip_from_picture(picture: vec2f, depth: f32) -> vec4f {
    return vec4f(picture * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), depth, 1.0);
}

struct Screen {
    @builtin(position) pixel: vec4f,
    @location(0) picture: vec2f,
}

// One triangle that covers the target, at the far plane.
fn cover(index: u32) -> Screen {
    let picture = 2.0 * corner_of(index);
    return Screen(clip_from_picture(picture, 1.0), picture);
}
