// The still layer, wherever no water was drawn.
import package::bindings::{clamped, still_layer};
import package::light::tone::srgb_from_linear;
import package::math::{Screen, cover};

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    return cover(index);
}

@fragment
fn fragment(in: Screen) -> @location(0) vec4f {
    return vec4f(srgb_from_linear(textureSampleLevel(still_layer, clamped, in.picture, 0.0).rgb), 1.0);
}
