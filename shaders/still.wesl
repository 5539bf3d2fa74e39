// Reads the still layer. While the camera creeps, the layer is drawn for a view close to this frame's.
import package::bindings::{clamped, history, land_depth, nearest, still_layer};
import package::math::{clip_from_picture, picture_from_clip};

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
