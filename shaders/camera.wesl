// Rays of the current view.

// One camera, for one pass.
struct View {
    clip_from_world: mat4x4f,
    eye: vec3f,
    // 1 without perspective, and 0 with it.
    orthographic: f32,
    forward: vec3f,
    // A pixel's size: per metre of distance, or in metres without perspective.
    pixel: f32,
    right: vec3f,
    role: u32,
    up: vec3f,
    // Where the sky ends, from −1 at the picture's foot to 1 at its top.
    sky_foot: f32,
    // Left, right, bottom and top, in the units of `pixel`.
    window: vec4f,
    depth_range_m: vec2f,
    // One over the target's size in pixels.
    texel: vec2f,
    // Where in the sun's disc this sample's shadows come from.
    shadow_jitter: vec2f,
}

@group(0) @binding(0) var<uniform> view: View;

// Software rasterisers drop a triangle with a corner at w = 0 exactly, as when the eye is over a grid line.
fn clip_of(point: vec3f) -> vec4f {
    return view.clip_from_world * vec4f(point, 1.0) + vec4f(0.0, 0.0, 0.0, 1e-6);
}

// From the eye to a point. Without perspective, all rays are parallel.
fn ray_to(point: vec3f) -> vec3f {
    let offset = point - view.eye;
    return mix(offset, view.forward * dot(offset, view.forward), view.orthographic);
}

// The sideways part of the ray through a point of the picture.
fn window_offset(picture: vec2f) -> vec3f {
    let on_window = mix(view.window.xw, view.window.yz, picture);
    return on_window.x * view.right + on_window.y * view.up;
}

fn pixel_size_m(distance_m: f32) -> f32 {
    return view.pixel * mix(distance_m, 1.0, view.orthographic);
}

struct Ray {
    origin: vec3f,
    direction: vec3f,
}

fn ray_through(picture: vec2f) -> Ray {
    let offset = window_offset(picture);
    return Ray(view.eye + offset * view.orthographic, normalize(view.forward + offset * (1.0 - view.orthographic)));
}
