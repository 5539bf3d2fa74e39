// Passes from one whole texture to another.
import package::camera::view;
import package::light::tone::{packed, unpacked};
import package::math::{Screen, cover};
import package::samplers::clamped;
import package::still::{history, spot_in};

@group(0) @binding(34) var source: texture_2d<f32>;
@group(0) @binding(35) var earlier: texture_2d<f32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    return cover(index);
}

// Blended, it averages samples. Into a target of half the size, it makes a mip level.
@fragment
fn copy(in: Screen) -> @location(0) vec4f {
    return textureSampleLevel(source, clamped, in.picture, 0.0);
}

// A mip level of the mirror image, blurred four times as far up and down as sideways.
@fragment
fn streak(in: Screen) -> @location(0) vec4f {
    let step = vec2f(0.0, 2.0 / f32(textureDimensions(source).y));
    var sum = vec4f(0.0);
    for (var tap = -2.0; tap <= 2.0; tap += 1.0) {
        let texel = textureSampleLevel(source, clamped, in.picture + tap * step, 0.0);
        sum += vec4f(unpacked(texel.rgb), texel.a) * (3.0 - abs(tap)) / 9.0;
    }
    return vec4f(packed(sum.rgb), sum.a);
}

// While the camera moves: the new sample, blended with what was at the same point of the land
// before, as far as its neighbours allow (Karis 2014).
@fragment
fn reproject(in: Screen) -> @location(0) vec4f {
    let here = textureSampleLevel(source, clamped, in.picture, 0.0);
    // Each of these averages four pixels, so the box round them is widened to make up for it.
    let a = textureSampleLevel(source, clamped, in.picture + view.texel * vec2f(0.6, 0.6), 0.0);
    let b = textureSampleLevel(source, clamped, in.picture - view.texel * vec2f(0.6, 0.6), 0.0);
    let reach = 1.6 * max(abs(a - here), abs(b - here));
    if all(reach < vec4f(0.015)) {
        return here;
    }
    let before = spot_in(history.earlier_from_layer, in.picture);
    let kept = clamp(textureSampleLevel(earlier, clamped, before, 0.0), here - reach, here + reach);
    let speed = length((before - in.picture) / view.texel);
    return mix(here, kept, select(0.0, 0.8 - 0.25 * saturate(0.5 * speed), all(saturate(before) == before)));
}
