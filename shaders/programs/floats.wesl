// What floats on the water, laid over it: the buoy and the boat from their atlas, and leaves.
import package::bindings::{clamped, still_layer, view, water};
import package::camera::{clip_of, land_depth_m, ray_through, ray_to};
import package::light::sunlight::daylight;
import package::light::tone::tone;
import package::math::{TAU, clip_from_picture, corner_of, hash, heading, picture_from_clip, rotate, smooth_unit};
import package::mist::veil::{behind_mist, is_misty};
import package::river::nearer_bank;
import package::uniforms::{INLAY_COLUMNS, LEAF_FIELD_M, ROLE_CUT};
import package::water::insets::inset_at;
import package::water::mesh::wanted_cell_m;
import package::waves::elevation::{crest_m, elevation_m, nearness, sway_m};

// Premultiplied, less whatever land stands in front.
fn laid_over(colour: vec3f, coverage: f32, pixel: vec2f, depth_m: f32) -> vec4f {
    let picture = pixel * view.texel;
    let is_behind = view.role != ROLE_CUT && land_depth_m(picture) < depth_m;
    let land = select(0.0, textureSampleLevel(still_layer, clamped, picture, 0.0).a, is_behind);
    var shown = colour;
    if is_misty {
        shown = behind_mist(colour, picture, depth_m);
    }
    return vec4f(shown, 1.0) * coverage * (1.0 - land);
}

// The height up to which crests hide a post that stands at `foot`. Those within `gap_m` of it do not count.
fn hidden_up_to_m(foot: vec3f, gap_m: f32) -> f32 {
    let ray = foot - view.eye;
    let distance_m = length(ray.xy) + 1e-3;
    // Shares of the way from the eye: where the ray comes down to the crests, and the last place to look.
    let first = saturate((view.eye.z - crest_m()) / max(-ray.z, 1e-3));
    let last = min(distance_m - gap_m, water.near_end_m + distance(view.eye.xy, water.mesh_eye.xy)) / distance_m - view.flatness;
    let stride = max(0.05 * water.wavelength_m / distance_m, (last - first) / 64.0);
    var hidden_m = foot.z - 0.05;
    for (var share = last; share > first; share -= stride) {
        let point = view.eye.xy + share * ray.xy;
        hidden_m = max(hidden_m, view.eye.z + (nearness(point) * elevation_m(point, wanted_cell_m(point)) - view.eye.z) / share);
    }
    return hidden_m;
}

struct Inlay {
    @builtin(position) pixel: vec4f,
    @location(0) @interpolate(flat) prop: u32,
    @location(1) @interpolate(flat) depth_m: f32,
}

@vertex
fn inlay_vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) prop: u32) -> Inlay {
    let area = water.insets[prop].picture;
    let centre = water.world_from_prop[prop][3].xyz;
    let depth_m = dot(centre - view.eye, view.forward);
    var picture = area.xy + area.zw * vec2f(f32(index / 2u) / f32(INLAY_COLUMNS), f32(index % 2u));
    // The lower edge rises over the waves that are well in front of it.
    let ray = ray_through(picture);
    var foot = ray.origin + ray.direction * depth_m / dot(ray.direction, view.forward);
    if index % 2u > 0u {
        foot.z = max(foot.z, -crest_m());
        let hidden_m = hidden_up_to_m(foot, min(3.0, 0.7 * depth_m));
        if hidden_m > foot.z {
            picture.y = max(picture_from_clip(clip_of(vec3f(foot.xy, hidden_m))).y, area.y);
        }
    }
    return Inlay(clip_from_picture(picture, 0.0), prop, depth_m);
}

@fragment
fn inlay(in: Inlay) -> @location(0) vec4f {
    let texel = inset_at(in.prop, in.pixel.xy * view.texel);
    return laid_over(texel.rgb / max(texel.a, 1e-3), texel.a, in.pixel.xy, in.depth_m);
}

struct Leaf {
    @builtin(position) pixel: vec4f,
    // Along and across it, from −1 to 1 at its edge; its depth along the view; and its height over the crests in front.
    @location(0) at: vec4f,
    @location(1) @interpolate(flat) colour: vec4f,
}

@vertex
fn leaf_vertex(@builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Leaf {
    let luck = hash(vec3u(instance, 4u, 6u));
    // Leaves drift in loose rafts of five.
    let raft = hash(vec3u(instance / 5u, 2u, 9u)).xy + (luck.xy - 0.5) * vec2f(0.12, 0.03);
    let offset = fract(raft + (vec2f(water.flow_m, 0.0) - water.mesh_eye.xy) / LEAF_FIELD_M) - 0.5;
    let rest = water.mesh_eye.xy + LEAF_FIELD_M * offset;
    let presence = smooth_unit(6.0 - 12.0 * max(abs(offset.x), abs(offset.y))) * saturate(2.0 * nearer_bank(rest).distance_m - 1.0);

    let at = 3.0 * corner_of(index) - 1.5;
    let spin = heading(TAU * (luck.z + water.slow_turns * round(4.0 * luck.x - 2.0)));
    let level = rest + sway_m(rest) + rotate(at * vec2f(0.07, 0.036) * (0.7 + 0.6 * luck.y), spin) * step(0.01, presence);
    let point = vec3f(level, nearness(level) * elevation_m(level, 0.0));
    let albedo = mix(vec3f(0.11, 0.14, 0.035), vec3f(0.24, 0.13, 0.04), luck.z) * (0.6 + 0.6 * luck.x);
    let ray = ray_to(point);
    let over_crests_m = point.z - hidden_up_to_m(point, 0.04 * length(ray));
    let colour = vec4f(tone(albedo * daylight(point, vec3f(0.0, 0.0, 1.0), 1.0)), presence);
    return Leaf(clip_of(point), vec4f(at, dot(ray, view.forward), over_crests_m), colour);
}

@fragment
fn leaf(in: Leaf) -> @location(0) vec4f {
    let within = 1.0 - in.at.x * in.at.x - abs(in.at.y);
    let coverage = saturate(within / length(vec2f(fwidth(in.at.x), fwidth(in.at.y))) + 0.3);
    return laid_over(in.colour.rgb * (0.88 + 0.12 * saturate(6.0 * abs(in.at.y))), coverage * in.colour.a * saturate(1.0 + 100.0 * in.at.w), in.pixel.xy, in.at.z);
}
