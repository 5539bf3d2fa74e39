// Sprites of leaves, reeds and grass.
import constants::TILE_REEDS;
import package::bake::textures::foliage_atlas;
import package::camera::{clip_of, pixel_size_m, ray_to, view};
import package::land::output::stored;
import package::land::sprites::{Sprite, sprite_at};
import package::light::sky::haze_along;
import package::light::sunlight::{ambient, cascade_of, shadow_spot, sunshine_at};
import package::light::tone::linear_from_srgb;
import package::light::world::world;
import package::math::{corner_of, heading, square};
import package::samplers::clamped;

// Leaves mirror a little of the sky, which greys their green.
const WAXY_SHEEN: vec3f = vec3f(0.013, 0.008, 0.012);
const LEAF_EDGE: f32 = 0.42;

struct Card {
    point: vec3f,
    at: vec2f,
    // The card's axes in the world.
    right: vec3f,
    up: vec3f,
    half_size_m: f32,
}

fn card_of(in: Sprite, index: u32) -> Card {
    let centre = in.centre;
    let ray = ray_to(centre);
    let distance_m = length(ray);
    let half_size_m = in.half_size_m * saturate(3.0 - 3.0 * pixel_size_m(distance_m) / in.vanishes_at_m);
    // Facing the eye itself, not the picture's plane, keeps crowns still while the camera turns.
    let level = normalize(vec3f(ray.y, -ray.x, 0.0) + 1e-4 * distance_m * view.right);
    let upright = cross(level, ray / distance_m);
    let roll = heading(in.roll_rad);
    let right = roll.x * level + roll.y * upright;
    let up = roll.x * upright - roll.y * level;

    let tile = in.tile;
    let corner = corner_of(index);
    let offset = 2.0 * corner - vec2f(1.0, f32(tile < TILE_REEDS));
    let at = (vec2f(f32(tile % 4u), f32(tile / 4u)) + vec2f(corner.x, 1.0 - corner.y)) * vec2f(0.25, 0.5);
    return Card(centre + half_size_m * (offset.x * right + offset.y * up), at, right, up, half_size_m);
}

// A GPU fetches these for each pixel, and foliage is many layers deep, so what holds for a whole card is in halves.
struct Fragment {
    @builtin(position) clip: vec4f,
    // In the atlas, and the height.
    @location(0) at: vec3f,
    @location(1) in_shadow_map: vec4f,
    @location(2) @interpolate(flat) first: vec4u,
    @location(3) @interpolate(flat) second: vec4u,
}

fn halves(a: vec4f, b: vec4f) -> vec4u {
    return vec4u(pack2x16float(a.xy), pack2x16float(a.zw), pack2x16float(b.xy), pack2x16float(b.zw));
}

fn unhalved(pair: vec2u) -> vec4f {
    return vec4f(unpack2x16float(pair.x), unpack2x16float(pair.y));
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Fragment {
    let in = sprite_at(index / 4u);
    let card = card_of(in, index % 4u);
    let centre = in.centre;
    let ray = ray_to(centre);
    let direction = normalize(ray);
    let haze = haze_along(ray);
    let albedo = (0.84 * linear_from_srgb(in.colour) + WAXY_SHEEN) * (1.0 - haze.a);
    let normal = 0.66 * in.normal.xyz - 0.16 * direction + vec3f(0.0, 0.0, 0.2);
    let cascade = cascade_of(centre);
    let spot = shadow_spot(cascade, card.point, world.sun);

    // How the atlas's two slopes turn a leaf to the sun and to the sky.
    let to_sun = vec2f(dot(card.right, world.sun), dot(card.up, world.sun));
    let turning = vec4f(0.8 * to_sun, 0.5 * vec2f(card.right.z, card.up.z));
    // Leaves let light through, most of all when seen against the sun.
    let sunlit = vec4f(albedo * world.sunlight, 0.16 + 0.5 * square(square(saturate(dot(direction, world.sun)))));
    let shaded = vec4f(albedo * ambient(normal) * in.normal.w, dot(normal, world.sun));
    // The card casts its own shadow. Leaves on the outside of the clump stand clear of it, by up to this much.
    let clearance = (world.shadow_from_world[cascade] * vec4f(world.sun * card.half_size_m, 0.0)).z;
    let second = halves(shaded, vec4f(haze.rgb, clearance));
    return Fragment(clip_of(card.point), vec3f(card.at, card.point.z), spot, halves(turning, sunlit), second);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let texel = textureSampleBias(foliage_atlas, clamped, in.at.xy, -0.6);
    if texel.a < LEAF_EDGE {
        discard;
    }
    let turning = unhalved(in.first.xy);
    let sunlit = unhalved(in.first.zw);
    let shaded = unhalved(in.second.xy);
    let haze = unhalved(in.second.zw);
    let openness = texel.r / texel.a;
    let tilt = 2.0 * texel.gb / texel.a - 1.0;
    let facing = saturate(shaded.w + dot(tilt, turning.xy));
    let sun = sunshine_at(in.in_shadow_map + vec4f(0.0, 0.0, haze.w * (0.15 + openness), 0.0));
    let direct = sunlit.rgb * sun * (facing + sunlit.a * vec3f(1.1, 1.1, 0.45)) * (0.15 + 1.3 * openness);
    let light = direct + shaded.rgb * (0.3 + 1.5 * openness) * (1.0 + dot(tilt, turning.zw));
    return stored(light + haze.rgb, in.at.z);
}

struct Caster {
    @builtin(position) clip: vec4f,
    @location(0) at: vec2f,
}

@vertex
fn caster(@builtin(vertex_index) index: u32) -> Caster {
    let in = sprite_at(index / 4u);
    let card = card_of(in, index % 4u);
    return Caster(clip_of(card.point), card.at);
}

@fragment
fn cut_out(in: Caster) {
    if textureSample(foliage_atlas, clamped, in.at).a < 0.55 {
        discard;
    }
}
