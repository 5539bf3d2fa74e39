// The still layer, wherever the water may not cover it. See `src/frame/open_water.rs`.
import package::bindings::{view, water};
import package::math::{clip_from_picture, corner_of};
import package::mist::veil::land_behind_mist;
import package::still::still_at;
import package::uniforms::PICTURE_BANDS;

// Each band of the picture has a rectangle to the left of its open water, and one to the right.
@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) rectangle: u32) -> @builtin(position) vec4f {
    let band = rectangle / 2u;
    let open = water.open_water[band];
    let ends = select(vec2f(0.0, open.x), vec2f(open.y, 1.0), rectangle % 2u > 0u);
    let corner = corner_of(index);
    return clip_from_picture(vec2f(mix(ends.x, ends.y, corner.x), (f32(band) + corner.y) / f32(PICTURE_BANDS)), 0.0);
}

@fragment
fn fragment(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let picture = pixel.xy * view.texel;
    return vec4f(land_behind_mist(still_at(picture).rgb, picture), 1.0);
}
