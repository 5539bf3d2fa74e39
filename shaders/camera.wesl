// Rays and depths of the current view.
import package::bindings::{land_depth, nearest, view};

// Software rasterisers drop a triangle with a corner at w = 0 exactly, as when the eye is over a grid line.
fn clip_of(point: vec3f) -> vec4f {
    return view.clip_from_world * vec4f(point, 1.0) + vec4f(0.0, 0.0, 0.0, 1e-6);
}

// From the eye to a point. Without perspective, all rays are parallel.
fn ray_to(point: vec3f) -> vec3f {
    let offset = point - view.eye;
    return mix(offset, view.forward * dot(offset, view.forward), view.flatness);
}

// The sideways part of the ray through a point of the picture.
fn window_offset(picture: vec2f) -> vec3f {
    let on_window = mix(view.window.xw, view.window.yz, picture);
    return on_window.x * view.right + on_window.y * view.up;
}

fn pixel_size_m(distance_m: f32) -> f32 {
    return view.pixel * mix(distance_m, 1.0, view.flatness);
}

// How far along the view the still layer's land is.
fn land_depth_m(picture: vec2f) -> f32 {
    let depth = textureSampleLevel(land_depth, nearest, picture, 0.0).r;
    let range = view.depth_range_m;
    return mix(range.x * range.y / mix(range.y, range.x, depth), depth * range.y, view.flatness);
}

struct Ray {
    origin: vec3f,
    direction: vec3f,
}

fn ray_through(picture: vec2f) -> Ray {
    let offset = window_offset(picture);
    return Ray(view.eye + offset * view.flatness, normalize(view.forward + offset * (1.0 - view.flatness)));
}
