// The things, seen from above on a small map: how near each point of the water is to one, and their shadows.
// Where they overlap, the greater value is kept.
import constants::THING_REACH_M;
import package::camera::view;
import package::math::{clip_from_picture, corner_of, unrotate};
import package::things::pose::{Pose, posed};
import package::things::traces::{TALLEST_CASTER_M, footprint_spot, shadow_offset_m};

// A thing's images lie along the line from it to the eye. They are wider than it by this, and by what the
// steepest waves add with each metre.
const IMAGE_MARGIN_M: f32 = 0.4;
const IMAGE_SPREAD: f32 = 0.35;
// A shadow fades out between these shares of `THING_REACH_M`.
const SHADOW_FADE: vec2f = vec2f(0.7, 1.0);

struct Surround {
    @builtin(position) clip: vec4f,
    // From the thing: towards the eye, and across.
    @location(0) offset_m: vec2f,
    @location(1) radii_m: vec2f,
}

@vertex
fn surround_vertex(pose: Pose, @builtin(vertex_index) index: u32) -> Surround {
    let centre = vec2f(pose.east.w, pose.north.w);
    let offset_m = (2.0 * corner_of(index) - 1.0) * (THING_REACH_M + pose.radii_m.y);
    let clip = clip_from_picture(footprint_spot(centre + offset_m), 0.0);
    return Surround(clip, unrotate(offset_m, normalize(view.eye.xy - centre + 1e-3)), pose.radii_m);
}

@fragment
fn surround(in: Surround) -> @location(0) vec4f {
    let distance_m = length(in.offset_m);
    let off_line_m = max(abs(in.offset_m.y), -in.offset_m.x);
    let is_in_line = off_line_m < in.radii_m.x + IMAGE_MARGIN_M + IMAGE_SPREAD * distance_m;
    return vec4f(select(0.0, 1.0 - (distance_m - in.radii_m.y) / THING_REACH_M, is_in_line), 0.0, 0.0, 0.0);
}

struct Shadow {
    @builtin(position) clip: vec4f,
    @location(0) height_m: f32,
}

@vertex
fn shadow_vertex(@location(0) local: vec3f, pose: Pose) -> Shadow {
    let point = posed(pose, vec4f(local, 1.0));
    let height_m = local.z * pose.up.z;
    return Shadow(clip_from_picture(footprint_spot(point.xy + shadow_offset_m(height_m)), 0.0), height_m);
}

@fragment
fn shadow(in: Shadow) -> @location(0) vec4f {
    let remoteness = length(shadow_offset_m(in.height_m)) / THING_REACH_M;
    let shade = step(0.0, in.height_m) * (1.0 - smoothstep(SHADOW_FADE.x, SHADOW_FADE.y, remoteness));
    return vec4f(0.0, shade, in.height_m / TALLEST_CASTER_M, 0.0);
}
