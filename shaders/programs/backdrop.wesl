// The still layer, wherever neither the water nor a thing was drawn.
import package::camera::view;
import package::math::cover;
import package::mist::veil::land_behind_mist;
import package::still::still_at;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return cover(index).pixel;
}

@fragment
fn fragment(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let picture = pixel.xy * view.texel;
    return vec4f(land_behind_mist(still_at(picture).rgb, picture), 1.0);
}
