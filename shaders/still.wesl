// Reads the still layer. While the camera creeps, the layer is drawn for a view close to this frame's.
import package::camera::view;
import package::math::{clip_from_picture, picture_from_clip};
import package::samplers::{clamped, nearest};

// Between the clip spaces of the picture, the still layer, and the layer before it.
struct History {
    layer_from_clip: mat4x4f,
    earlier_from_layer: mat4x4f,
    // To the mirror image's homogeneous texture coordinates, from a point as the mirrored eye sees it.
    mirror_from_ray: mat4x4f,
    // Whether the layer was drawn for a view other than this frame's.
    is_shifted: u32,
}

@group(0) @binding(30) var<uniform> history: History;
@group(0) @binding(31) var still_layer: texture_2d<f32>;
// WebGL2 gives a depth texture's value only as an unfiltered float.
@group(0) @binding(32) var land_depth: texture_2d<f32>;
@group(0) @binding(33) var mirror_image: texture_2d<f32>;

// How far along the view the still layer's land is.
fn land_depth_m(picture: vec2f) -> f32 {
    let depth = textureSampleLevel(land_depth, nearest, picture, 0.0).r;
    let range = view.depth_range_m;
    return mix(range.x * range.y / mix(range.y, range.x, depth), depth * range.y, view.orthographic);
}

// Where the land at a point of the picture is in another view.
fn spot_in(other_from_clip: mat4x4f, picture: vec2f) -> vec2f {
    let depth = textureSampleLevel(land_depth, nearest, picture, 0.0).r;
    return picture_from_clip(other_from_clip * clip_from_picture(picture, depth));
}

// The land's colour at a point of the picture, and how much of it stands above still water.
fn still_at(picture: vec2f) -> vec4f {
    var spot = picture;
    if history.is_shifted > 0u {
        spot = spot_in(history.layer_from_clip, picture);
    }
    return textureSampleLevel(still_layer, clamped, spot, 0.0);
}
