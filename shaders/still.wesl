// Reads the still layer. While the camera creeps, the layer may be a frame or two old.
import package::bindings::{clamped, history, land_depth, nearest, still_layer, view};
import package::math::{clip_from_picture, picture_from_clip};

// Where the land at a point of the picture is in the layer that `history` describes.
fn earlier_spot(picture: vec2f) -> vec2f {
    let depth = textureSampleLevel(land_depth, nearest, picture, 0.0).r;
    return picture_from_clip(history.previous_from_clip * clip_from_picture(picture, depth));
}

// The land's colour at a pixel, and how much of it stands above still water.
fn still_at(pixel: vec2f) -> vec4f {
    if history.is_layer_old > 0u {
        return textureSampleLevel(still_layer, clamped, earlier_spot(pixel * view.texel), 0.0);
    }
    return textureLoad(still_layer, vec2u(pixel), 0);
}
