// Rings and wake as the water reads them. `programs/passing_map.wesl` draws the map.
import package::disturbance::block::disturbance;
import package::math::picture_from_clip;
import package::samplers::clamped;

// Their slope, their height on the mesh, and the foam's churn or else minus the roughness.
@group(0) @binding(44) var passing_map: texture_2d<f32>;

fn is_mapped() -> bool {
    return disturbance.is_mapped > 0u;
}

fn mapped_passing(point: vec2f) -> vec4f {
    let clip = disturbance.clip_from_world * vec4f(point, 0.0, 1.0);
    if clip.w < 1e-3 {
        return vec4f(0.0);
    }
    let spot = (picture_from_clip(clip) - disturbance.passing_area.xy) / disturbance.passing_area.zw;
    // A crest that shows may stand on water that does not, so the map reaches past the picture, and fades there.
    let inside = saturate(50.0 * min(0.5 - abs(spot.x - 0.5), 1.0 - spot.y));
    return inside * textureSampleLevel(passing_map, clamped, spot, 0.0);
}
