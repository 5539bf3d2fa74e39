// The buoy, the boat and the pole, drawn into an atlas: as they are, as the water mirrors them,
// and as it refracts them. Each copy holds only its own side of the surface, so nothing leaks across.
import package::bindings::{view, water};
import package::camera::{clip_of, ray_to};
import package::land::materials::prop_albedo;
import package::land::vertex::{Vertex, byte_of};
import package::light::sky::{haze_along, through};
import package::light::sunlight::daylight;
import package::light::tone::{linear_from_srgb, packed, tone};
import package::math::clip_from_picture;
import package::uniforms::{INSET_REFLECTED, INSET_REFRACTED, MATERIAL_BOARDS, ROLE_CUT, WATER_INDEX};
import package::water::body::{deep_light, submerged};
import package::waves::elevation::{elevation_m, nearness};

struct Fragment {
    @builtin(position) clip: vec4f,
    // The last is the height above the water there.
    @location(0) point: vec4f,
    @location(1) normal: vec4f,
    @location(2) pattern: vec2f,
    @location(3) haze: vec4f,
    @location(4) @interpolate(flat) colour: vec3f,
    @location(5) @interpolate(flat) material: u32,
    @location(6) @interpolate(flat) inset: u32,
}

// By Snell's law a point `depth_m` down seems to lie straight above itself, at tan j / tan i of its depth.
fn apparent_depth_m(surface: vec3f, depth_m: f32) -> f32 {
    var apparent_m = 0.0;
    for (var step = 0u; step < 3u; step++) {
        let cos_i = abs(normalize(ray_to(surface - vec3f(0.0, 0.0, apparent_m))).z);
        apparent_m = depth_m * cos_i * inverseSqrt(WATER_INDEX * WATER_INDEX - 1.0 + cos_i * cos_i);
    }
    return apparent_m;
}

// The view's clip space, cropped to an inset. A mirror image would wind the other way, so it is also turned left for right.
fn inset_clip_of(point: vec3f, index: u32) -> vec4f {
    let inset = water.insets[index];
    let clip = clip_of(point);
    let middle = clip_from_picture(inset.picture.xy + 0.5 * inset.picture.zw, 0.0).xy;
    let cropped = (clip.xy - middle * clip.w) / inset.picture.zw;
    let range = inset.depth_range_m;
    let depth = (dot(point - view.eye, view.forward) - range.x) / (range.y - range.x) * mix(range.y, 1.0, view.flatness);
    return vec4f(select(cropped.x, -cropped.x, index == INSET_REFLECTED), cropped.y, depth, clip.w);
}

// The last of a vertex's place is its prop's number.
@vertex
fn vertex(in: Vertex, @builtin(instance_index) inset: u32) -> Fragment {
    let world_from_prop = water.world_from_prop[u32(in.place.w)];
    let point = (world_from_prop * vec4f(in.place.xyz, 1.0)).xyz;
    let surface = vec3f(point.xy, nearness(point.xy) * elevation_m(point.xy, 0.0));
    let above_m = point.z - surface.z;
    var shown = point;
    if inset == INSET_REFLECTED {
        shown.z = surface.z - above_m;
    } else if inset == INSET_REFRACTED {
        shown.z = surface.z - sign(-above_m) * apparent_depth_m(surface, abs(above_m));
    }
    let normal = vec4f((world_from_prop * vec4f(in.normal.xyz, 0.0)).xyz, in.normal.w);
    return Fragment(inset_clip_of(shown, inset), vec4f(point, above_m), normal, in.pattern, haze_along(ray_to(point)), linear_from_srgb(in.paint.rgb), byte_of(in.paint.a), inset);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    // The reflection is too coarse for the lines between planks.
    let albedo = prop_albedo(in.material, in.colour, in.pattern * vec2f(1.0, f32(in.inset != INSET_REFLECTED)) + vec2f(0.0, 0.07));
    let depth_m = -in.point.w;
    // The inside of the boat is dry, though below the water.
    let is_wet = depth_m > 0.0 && in.material != MATERIAL_BOARDS;
    let damp = select(mix(0.55, 1.0, smoothstep(0.02, 0.07, in.point.w)), 1.0, is_wet || in.material == MATERIAL_BOARDS);
    let light = albedo * damp * daylight(in.point.xyz, normalize(in.normal.xyz), in.normal.w);
    let deep = deep_light(1.0);

    // What is on the wrong side of the surface still hides what lies behind it.
    if in.inset == INSET_REFRACTED {
        return vec4f(packed(submerged(0.8 * light, deep, max(depth_m, 0.0), 1.3 * max(depth_m, 0.0))), 1.0) * f32(is_wet && in.point.z > -water.depth_m);
    } else if is_wet && (view.role != ROLE_CUT || in.inset == INSET_REFLECTED) {
        return vec4f(0.0);
    } else if in.inset == INSET_REFLECTED {
        return vec4f(packed(light), 1.0);
    }
    return vec4f(tone(through(in.haze, select(light, submerged(light, deep, depth_m, 0.6), is_wet))), 1.0);
}
