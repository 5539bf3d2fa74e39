// The still layer, wherever no water was drawn.
import package::math::{Screen, cover};
import package::mist::veil::land_behind_mist;
import package::still::still_at;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    return cover(index);
}

@fragment
fn fragment(in: Screen) -> @location(0) vec4f {
    return vec4f(land_behind_mist(still_at(in.pixel.xy).rgb, in.picture), 1.0);
}
