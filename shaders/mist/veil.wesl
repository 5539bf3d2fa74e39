// Lays the marched mist over a pixel. The march knows nothing of the land: it records how much mist
// lies within three distances, and each pixel reads off its own. So no edge can grow a halo.
import package::camera::{view, window_offset};
import package::light::tone::{tone, untone};
import package::light::world::world;
import package::mist::optics::{mist_span, span_distance_m};
import package::samplers::clamped;
import package::still::land_depth_m;

@group(0) @binding(51) var mist_whole: texture_2d<f32>;
@group(0) @binding(52) var mist_parts: texture_2d<f32>;

override is_misty: bool = false;

fn veiled(light: vec3f, opacity: f32, sunlit: f32) -> vec3f {
    return light * (1.0 - opacity) + world.sunlight * sunlit + world.skylight * opacity;
}

// `shown` is a toned colour, `depth_m` along the view.
fn behind_mist(shown: vec3f, picture: vec2f, depth_m: f32) -> vec3f {
    let whole = textureSampleLevel(mist_whole, clamped, picture, 0.0);
    if whole.x < 0.002 {
        return shown;
    }
    let nearer = textureSampleLevel(mist_parts, clamped, picture, 0.0);
    let opacity = vec3f(nearer.xz, whole.x);
    let light = vec2f(nearer.y, whole.y);
    let ray = view.forward + window_offset(picture) * (1.0 - view.orthographic);
    let span = mist_span(view.eye.z, normalize(ray).z);
    let ends_m = vec3f(span_distance_m(span, 0.3333), span_distance_m(span, 0.6667), span_distance_m(span, 1.0));
    let starts_m = vec3f(span.x, ends_m.xy);
    let crossed = saturate((depth_m * length(ray) - starts_m) / (ends_m - starts_m + 1e-3));
    let parts = crossed * (opacity - vec3f(0.0, opacity.xy));
    let later_light = (light.y - light.x) / (abs(opacity.z - opacity.x) + 1e-3);
    let sunlit = parts.x * light.x / (opacity.x + 1e-4) + (parts.y + parts.z) * later_light;
    return tone(veiled(untone(shown), parts.x + parts.y + parts.z, max(sunlit, 0.0)));
}

fn land_behind_mist(shown: vec3f, picture: vec2f) -> vec3f {
    if !is_misty {
        return shown;
    }
    return behind_mist(shown, picture, land_depth_m(picture));
}
