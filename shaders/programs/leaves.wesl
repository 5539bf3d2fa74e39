// Leaves that drift with the current. Their sizes and colours are chosen by eye.
import constants::LEAF_FIELD_M;
import package::camera::{clip_of, ray_to, view};
import package::channel::{channel, shore_at};
import package::light::sunlight::daylight;
import package::light::tone::tone;
import package::math::{TAU, corner_of, hash, heading, rotate, smooth_unit};
import package::things::layering::in_scene;
import package::waves::surface::{drawn_elevation_m, sway_m};
import package::waves::zones::{wanted_cell_m, zones};

struct Leaves {
    // How far the current has carried them, as a share of their field.
    drift: vec2f,
    // A slow clock, for their spin.
    slow_turns: f32,
}

@group(0) @binding(43) var<uniform> leaves: Leaves;

const LEAVES_PER_RAFT: u32 = 5;
// Along the current and across it, as shares of the field.
const RAFT_SIZE: vec2f = vec2f(0.12, 0.03);
const HALF_SIZE_M: vec2f = vec2f(0.07, 0.036);
// A leaf's card is this many times its size, which leaves room for a smooth edge.
const CARD_SIZE: f32 = 1.5;
const GREEN: vec3f = vec3f(0.11, 0.14, 0.035);
const BROWN: vec3f = vec3f(0.24, 0.13, 0.04);
// The mesh's flat cells stand a little over the true surface, so a leaf is drawn nearer than it is: by this
// share of its distance, up to this far.
const LIFT: f32 = 0.02;
const MOST_LIFT_M: f32 = 0.5;

struct Leaf {
    @builtin(position) pixel: vec4f,
    // Along and across it, from −1 to 1 at its edge; and its depth along the view.
    @location(0) at: vec3f,
    @location(1) @interpolate(flat) colour: vec4f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Leaf {
    let luck = hash(vec3u(instance, 4u, 6u));
    let raft = hash(vec3u(instance / LEAVES_PER_RAFT, 2u, 9u)).xy;
    let start = raft + rotate((luck.xy - 0.5) * RAFT_SIZE, channel.downstream);
    let offset = fract(start + leaves.drift - zones.eye.xy / LEAF_FIELD_M) - 0.5;
    let rest = zones.eye.xy + LEAF_FIELD_M * offset;
    // They fade out at the field's edge, and within a metre of the shore.
    let in_field = smooth_unit(6.0 - 12.0 * max(abs(offset.x), abs(offset.y)));
    let presence = in_field * saturate(2.0 * shore_at(rest).distance_m - 1.0);

    let at = CARD_SIZE * (2.0 * corner_of(index) - 1.0);
    let spin = heading(TAU * (luck.z + leaves.slow_turns * round(4.0 * luck.x - 2.0)));
    let level = rest + sway_m(rest) + rotate(at * HALF_SIZE_M * (0.7 + 0.6 * luck.y), spin) * step(0.01, presence);
    let point = vec3f(level, drawn_elevation_m(level, wanted_cell_m(level)));
    let albedo = mix(GREEN, BROWN, luck.z) * (0.6 + 0.6 * luck.x);
    let colour = vec4f(tone(albedo * daylight(point, vec3f(0.0, 0.0, 1.0), 1.0)), presence);
    let ray = ray_to(point);
    let lifted = point - ray * min(LIFT, MOST_LIFT_M / length(ray));
    return Leaf(clip_of(lifted), vec3f(at, dot(ray, view.forward)), colour);
}

@fragment
fn fragment(in: Leaf) -> @location(0) vec4f {
    let within = 1.0 - in.at.x * in.at.x - abs(in.at.y);
    let coverage = saturate(within / length(vec2f(fwidth(in.at.x), fwidth(in.at.y))) + 0.3);
    let midrib = 0.88 + 0.12 * saturate(6.0 * abs(in.at.y));
    return vec4f(in_scene(in.colour.rgb * midrib, in.pixel.xy, in.at.z), 1.0) * coverage * in.colour.a;
}
