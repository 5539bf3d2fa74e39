// Things in the water: as they are, as the water mirrors them, and as it refracts them.
import constants::{MATERIAL_BOARDS, MATERIAL_LID, ROLE_CUT, ROLE_REFLECTED, WATER_INDEX};
import package::camera::{clip_of, pixel_size_m, ray_to, view};
import package::land::materials::thing_albedo;
import package::land::vertex::{Vertex, byte_of};
import package::light::sky::{haze_along, through};
import package::light::sunlight::daylight;
import package::light::tone::{linear_from_srgb, packed, tone};
import package::things::layering::in_scene;
import package::things::pose::{Pose, posed};
import package::water::block::water;
import package::water::body::{deep_light, submerged};
import package::waves::surface::drawn_elevation_m;

// These are chosen by eye. Just above the water a thing is damp, and this much darker.
const DAMP_SHADE: f32 = 0.55;
const DAMP_HEIGHTS_M: vec2f = vec2f(0.02, 0.07);
// What is left of the light that passes the surface twice.
const TRANSMITTED: f32 = 0.8;
// The water between the eye and a sunken point: for each metre of its depth, and behind the `side` camera's cut.
const PATH_PER_DEPTH: f32 = 1.3;
const BEHIND_CUT_M: f32 = 0.6;
// A fringe makes a thing half a pixel fatter, so it fades on one whose half width is less than this.
const FULL_FRINGE_PIXELS: f32 = 6.0;
// The middle of a plank, in its pattern.
const PLANK_MIDDLE: f32 = 0.07;

// A corner of the fringe along an edge. See `src/things/outline.rs`. For a face's own corners, all is zero.
struct Fringe {
    // The edge's direction, and 1 on the fringe's outer side.
    @location(5) along: vec4f,
    @location(6) normal: vec4f,
    @location(7) normal_beyond: vec4f,
}

struct Fragment {
    @builtin(position) pixel: vec4f,
    // The last is the height above the water there.
    @location(0) point: vec4f,
    @location(1) normal: vec4f,
    // The last is the share of the pixel that is covered.
    @location(2) pattern: vec3f,
    @location(3) haze: vec4f,
    @location(4) @interpolate(flat) colour: vec3f,
    @location(5) @interpolate(flat) material: u32,
}

fn fragment_of(in: Vertex, pose: Pose, point: vec3f, above_m: f32, clip: vec4f, coverage: f32) -> Fragment {
    return Fragment(
        clip,
        vec4f(point, above_m),
        vec4f(posed(pose, vec4f(in.normal.xyz, 0.0)), in.normal.w),
        vec3f(in.pattern, coverage),
        haze_along(ray_to(point)),
        linear_from_srgb(in.paint.rgb),
        byte_of(in.paint.a),
    );
}

// A pixel to the right of a direction, as it runs through a point of clip space.
fn pixel_to_right(clip: vec4f, direction: vec3f) -> vec2f {
    let step = view.clip_from_world * vec4f(direction, 0.0);
    let in_pixels = normalize((step.xy * clip.w - clip.xy * step.w) / view.texel + 1e-9);
    return vec2f(in_pixels.y, -in_pixels.x) * 2.0 * view.texel * clip.w;
}

@vertex
fn vertex(in: Vertex, fringe: Fringe, pose: Pose) -> Fragment {
    let point = posed(pose, vec4f(in.point, 1.0));
    var clip = clip_of(point);
    var coverage = 1.0;
    if any(fringe.along.xyz != vec3f(0.0)) {
        let ray = ray_to(point);
        let is_seen = dot(posed(pose, fringe.normal), ray) < 0.0;
        // Off the outline, a fringe has no width.
        if !is_seen || dot(posed(pose, fringe.normal_beyond), ray) < 0.0 {
            return fragment_of(in, pose, point, 1.0, clip, 0.0);
        }
        clip += vec4f(fringe.along.w * pixel_to_right(clip, posed(pose, vec4f(fringe.along.xyz, 0.0))), 0.0, 0.0);
        coverage = (1.0 - fringe.along.w) * saturate(pose.radii_m.y / (FULL_FRINGE_PIXELS * pixel_size_m(length(ray))));
    }
    return fragment_of(in, pose, point, point.z - drawn_elevation_m(point.xy, 0.0), clip, coverage);
}

// By Snell's law a point `depth_m` down seems to lie straight above itself, at tan j / tan i of its depth.
fn apparent_depth_m(surface: vec3f, depth_m: f32) -> f32 {
    var apparent_m = 0.0;
    for (var round = 0u; round < 3u; round++) {
        let cos_i = abs(normalize(ray_to(surface - vec3f(0.0, 0.0, apparent_m))).z);
        apparent_m = depth_m * cos_i * inverseSqrt(WATER_INDEX * WATER_INDEX - 1.0 + cos_i * cos_i);
    }
    return apparent_m;
}

@vertex
fn image_vertex(in: Vertex, pose: Pose) -> Fragment {
    let point = posed(pose, vec4f(in.point, 1.0));
    let surface = vec3f(point.xy, drawn_elevation_m(point.xy, 0.0));
    let above_m = point.z - surface.z;
    var shown_m = -above_m;
    if view.role != ROLE_REFLECTED {
        shown_m = sign(above_m) * apparent_depth_m(surface, abs(above_m));
    }
    return fragment_of(in, pose, point, above_m, clip_of(surface + vec3f(0.0, 0.0, shown_m)), 1.0);
}

// The inside of a boat is dry, though below the water.
fn is_wet(in: Fragment) -> bool {
    return in.point.w < 0.0 && in.material != MATERIAL_BOARDS;
}

fn lit(in: Fragment, pattern: vec2f, damp_depth_m: f32) -> vec3f {
    let albedo = thing_albedo(in.material, in.colour, pattern + vec2f(0.0, PLANK_MIDDLE));
    let is_damp = in.point.w > -damp_depth_m && in.material != MATERIAL_BOARDS;
    let shade = mix(DAMP_SHADE, 1.0, smoothstep(DAMP_HEIGHTS_M.x, DAMP_HEIGHTS_M.y, in.point.w));
    return albedo * select(1.0, shade, is_damp) * daylight(in.point.xyz, normalize(in.normal.xyz), in.normal.w);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    // The water's mesh may lie a little under the true surface. What that bares is damp too.
    var light = lit(in, in.pattern.xy, select(1e3, 0.0, view.role == ROLE_CUT));
    if view.role == ROLE_CUT && is_wet(in) {
        light = submerged(light, deep_light(1.0), -in.point.w, BEHIND_CUT_M);
    }
    let colour = in_scene(tone(through(in.haze, light)), in.pixel.xy, dot(in.point.xyz - view.eye, view.forward));
    return vec4f(colour, 1.0) * select(in.pattern.z, 0.0, in.material == MATERIAL_LID);
}

// Each image holds only its own side of the surface. What is on the wrong side still hides what lies behind it.
@fragment
fn image(in: Fragment) -> @location(0) vec4f {
    let is_reflected = view.role == ROLE_REFLECTED;
    // The reflection is too coarse for the lines between planks.
    let light = lit(in, in.pattern.xy * vec2f(1.0, f32(!is_reflected)), 0.0);
    if in.material == MATERIAL_LID || is_wet(in) == is_reflected || in.point.z < -water.depth_m {
        return vec4f(0.0);
    }
    let depth_m = -in.point.w;
    let sunken = submerged(TRANSMITTED * light, deep_light(1.0), depth_m, PATH_PER_DEPTH * depth_m);
    return vec4f(packed(select(sunken, light, is_reflected)), 1.0);
}
