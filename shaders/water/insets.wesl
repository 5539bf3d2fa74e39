// Reading the props' atlas, which `programs/props.wesl` draws.
import package::bindings::{clamped, props_atlas, water};

// Premultiplied colour and coverage at a point of the picture.
fn inset_at(index: u32, picture: vec2f) -> vec4f {
    let inset = water.insets[index];
    let inside = picture - inset.picture.xy;
    if any(inside <= vec2f(0.0)) || any(inside >= inset.picture.zw) {
        return vec4f(0.0);
    }
    return textureSampleLevel(props_atlas, clamped, inset.atlas.xy + inside / inset.picture.zw * inset.atlas.zw, 0.0);
}
