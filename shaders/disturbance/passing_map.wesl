// Rings and wake as the water reads them. `programs/passing_map.wesl` draws the map.
import package::camera::clip_of;
import package::disturbance::block::disturbance;
import package::math::picture_from_clip;
import package::samplers::clamped;

// Their slope, their height on the mesh, and the foam's churn or else minus the roughness.
@group(0) @binding(44) var passing_map: texture_2d<f32>;

fn mapped_passing(point: vec2f) -> vec4f {
    let clip = clip_of(vec3f(point, 0.0));
    let spot = (picture_from_clip(clip) - disturbance.passing_area.xy) / disturbance.passing_area.zw;
    // A crest that shows may stand on water that does not, so the map reaches past the picture, and fades there.
    let inside = saturate(50.0 * min(0.5 - abs(spot.x - 0.5), 1.0 - spot.y)) * step(0.0, clip.w);
    return inside * textureSampleLevel(passing_map, clamped, spot, 0.0);
}
