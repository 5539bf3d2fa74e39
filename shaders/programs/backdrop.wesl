// The still layer, wherever no water was drawn.
import package::bindings::still_layer;
import package::math::{Screen, cover};

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    return cover(index);
}

@fragment
fn fragment(in: Screen) -> @location(0) vec4f {
    return vec4f(textureLoad(still_layer, vec2u(in.pixel.xy), 0).rgb, 1.0);
}
