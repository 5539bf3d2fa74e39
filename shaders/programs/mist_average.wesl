// Averages the marched mist over time.
import constants::{MIST_CLAMP, MIST_REPROJECTION};
import package::camera::{ray_through, view};
import package::math::{Screen, corner_of, cover, picture_from_clip};
import package::mist::air::wind_at;
import package::mist::block::{flow, mist, uses};
import package::mist::grid::{grid_of, inset_of, trilinear};
import package::mist::optics::Marched;
import package::samplers::clamped;

@group(0) @binding(58) var new_whole: texture_2d<f32>;
@group(0) @binding(59) var new_parts: texture_2d<f32>;
@group(0) @binding(60) var old_whole: texture_2d<f32>;
@group(0) @binding(61) var old_parts: texture_2d<f32>;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    return cover(index);
}

// The mean and the range of nine texels, from five fetches.
struct Neighbourhood {
    here: vec4f,
    mean: vec4f,
    reach: vec4f,
}

fn neighbourhood(field: texture_2d<f32>, picture: vec2f) -> Neighbourhood {
    let here = textureSampleLevel(field, clamped, picture, 0.0);
    var sum = vec4f(0.0);
    var reach = vec4f(0.0);
    for (var corner = 0u; corner < 4u; corner++) {
        let offset = corner_of(corner) - 0.5;
        let other = textureSampleLevel(field, clamped, picture + 1.3 * offset * mist.texel, 0.0);
        sum += other;
        reach = max(reach, abs(other - here));
    }
    return Neighbourhood(here, 0.25 * sum, reach);
}

fn blended(now: Neighbourhood, before: vec4f, trust: f32) -> vec4f {
    let held = clamp(before, now.mean - now.reach, now.mean + now.reach);
    // Blue noise cancels among neighbours, so their mean is the best guess where history fails.
    return mix(now.mean, select(held, before, mist.is_resting > 0u || !uses(MIST_CLAMP)), trust);
}

// Temporal anti-aliasing. Each texel looks for itself in the frame before by the mist's own depth and velocity.
@fragment
fn fragment(in: Screen) -> Marched {
    let whole = neighbourhood(new_whole, in.picture);
    if whole.mean.x == 0.0 {
        return Marched();
    }
    let parts = neighbourhood(new_parts, in.picture);
    let ray = ray_through(in.picture);
    // Knowing no depth, all that can be done is to take every pixel to lie on the near plane.
    var point = ray.origin + ray.direction * view.depth_range_m.x / dot(ray.direction, view.forward);
    if uses(MIST_REPROJECTION) {
        point = ray.origin + ray.direction * (exp2(parts.mean.w) - 1.0);
        let cell = grid_of(point);
        point -= mist.frame_s * select(wind_at(point.z), trilinear(flow, cell).xyz, inset_of(cell) > 0.0);
    }
    let clip = mist.previous_from_world * vec4f(point, 1.0);
    let before = picture_from_clip(clip);
    let earlier_parts = textureSampleLevel(old_parts, clamped, before, 0.0);

    var trust = mist.history_weight * f32(clip.w > 0.0 && all(saturate(before) == before));
    if uses(MIST_REPROJECTION) && mist.is_resting == 0u {
        // History is stale if the mist that it saw was at another distance. It ages as the eye moves through the mist.
        let misfit = abs(earlier_parts.w - log2(1.0 + distance(point, mist.previous_eye)));
        let parallax = distance(view.eye, mist.previous_eye) / exp2(parts.mean.w);
        trust *= saturate(1.5 - 3.0 * misfit * (1.0 - view.orthographic)) / (1.0 + 60.0 * parallax);
    }
    let earlier_whole = textureSampleLevel(old_whole, clamped, before, 0.0);
    return Marched(blended(whole, earlier_whole, trust), blended(parts, earlier_parts, trust));
}
