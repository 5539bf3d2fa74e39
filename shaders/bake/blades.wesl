// The foliage atlas, drawn leaf by leaf from the back of each clump to the front. A texel holds
// how open to the light its leaf is, the leaf's tilt, and coverage.
import constants::{
    BLADES_PER_TILE, TILE_BROAD, TILE_FINE, TILE_GRASS, TILE_MASS, TILE_NEEDLES, TILE_PLUMES, TILE_STRANDS,
};
import package::math::{TAU, hash, heading, square};

// All sizes and shades here are chosen by eye. These are half sizes, in a tile that runs from −1 to 1.
const BALL_RADIUS: f32 = 0.72;
const WILLOW_LEAF: vec2f = vec2f(0.045, 0.008);
const REED_LEAF: vec2f = vec2f(0.13, 0.011);
const PLUME: vec2f = vec2f(0.07, 0.016);
const GOLDEN_ANGLE: f32 = 2.4;
// A stalk's blades are its joints, then its leaves, then its plume.
const FIRST_LEAF: u32 = 12;
const FIRST_PLUME: u32 = 20;
const PARTS: u32 = 26;

// In a tile that runs from −1 to 1.
struct Blade {
    centre: vec2f,
    along: vec2f,
    half_size: vec2f,
    openness: f32,
    tilt: vec2f,
}

// Leaves gather on twigs, and twigs on a rough ball.
fn leaf(tile: u32, order: f32, luck: vec3f, more: vec3f) -> Blade {
    let twigs = select(select(34.0, 70.0, tile == TILE_MASS), 22.0, tile == TILE_NEEDLES);
    let twig = hash(vec3u(u32(order * twigs), tile, 3u));
    let front = sqrt(order);
    let out = BALL_RADIUS * sqrt(1.0 - 0.85 * order * order) * (0.4 + 0.6 * sqrt(twig.y));
    var stem = heading(GOLDEN_ANGLE * floor(order * twigs) + twig.x) * out;
    var offset = heading(TAU * luck.x) * sqrt(luck.y) * (0.13 + 0.11 * twig.z) * select(1.0, 0.85, tile == TILE_MASS);
    var half_size = vec2f(0.028, 0.017) * (0.7 + 0.6 * more.x) * select(1.0, 1.25, tile == TILE_BROAD);
    if tile == TILE_NEEDLES {
        stem.y *= 0.5;
        offset.y *= 0.55;
        half_size = vec2f(0.06, 0.007);
    }
    // Small tiles leave gaps for the sky.
    half_size *= step(more.y, select(select(0.42, 0.75, tile == TILE_FINE), 1.0, tile >= TILE_MASS));
    let at_tip = 1.15 + 1.5 * dot(offset, normalize(stem));
    let openness = (0.12 + 0.88 * front) * (0.4 + 0.6 * luck.z) * (0.6 + 0.4 * twig.x) * at_tip;
    let tilt = 0.5 * stem + 2.0 * offset + 0.4 * heading(TAU * luck.z);
    return Blade(stem + offset, heading(TAU * more.z), half_size, openness, tilt);
}

fn willow_leaf(order: f32, luck: vec3f, more: vec3f) -> Blade {
    let strand = hash(vec3u(u32(order * 44.0), 9u, 3u));
    let side = 2.0 * strand.x - 1.0;
    let drop = luck.x * (0.9 + 0.6 * strand.y);
    let centre = vec2f(side * (0.35 + 0.42 * sqrt(drop)) + 0.03 * luck.y, 0.9 - 0.3 * strand.z * abs(side) - drop);
    let openness = (0.3 + 0.7 * order) * (0.6 + 0.4 * luck.z);
    let hanging = heading(0.25 * TAU + more.x - 0.5);
    return Blade(centre, hanging, WILLOW_LEAF, openness, vec2f(0.6 * side, 0.5 - 0.5 * drop));
}

// A stalk is a chain of short blades that bends over; reeds add leaves, and some a plume.
fn stalk_part(tile: u32, index: u32, luck: vec3f) -> Blade {
    let stalks = select(42u, 100u, tile == TILE_GRASS);
    let stalk = hash(vec3u(index / PARTS, tile, 7u));
    let part = index % PARTS;
    let height = select(1.15 + 0.65 * stalk.x, 0.5 + 1.2 * square(stalk.x), tile == TILE_GRASS);
    let root = (stalk.y - 0.5) * 1.1;
    let bend = 0.3 * root + (stalk.z - 0.5) * select(0.3, 0.85, tile == TILE_GRASS);
    let leaf_share = select(0.25 + 0.7 * luck.x, 0.86 + 0.14 * luck.x, part >= FIRST_PLUME);
    let share = select(leaf_share, (f32(part) + 0.5) / f32(FIRST_LEAF), part < FIRST_LEAF);
    var centre = vec2f(root + bend * share * share, height * share - 1.0);
    var along = normalize(vec2f(2.0 * bend * share, height));
    var half_size = vec2f(height / 9.0, select(0.008, 0.02 - 0.014 * share, tile == TILE_GRASS));
    var openness = (0.12 + 0.88 * share) * (0.45 + 0.55 * f32(index / PARTS) / f32(stalks));
    if part >= FIRST_LEAF {
        along = heading(0.25 * TAU + (luck.y - 0.6) * select(2.2, 1.0, part >= FIRST_PLUME));
        half_size = select(REED_LEAF, PLUME * f32(tile == TILE_PLUMES), part >= FIRST_PLUME) * f32(tile != TILE_GRASS);
        centre += along * half_size.x;
        openness *= select(1.0, 1.5, part >= FIRST_PLUME);
    }
    let tilt = vec2f(stalk.z - 0.5 + bend, luck.z - 0.4);
    return Blade(centre, along, half_size * f32(index / PARTS < stalks), openness, tilt);
}

fn blade_of(instance: u32) -> Blade {
    let tile = instance / BLADES_PER_TILE;
    let index = instance % BLADES_PER_TILE;
    let order = f32(index) / f32(BLADES_PER_TILE);
    let luck = hash(vec3u(instance, 1u, 2u));
    let more = hash(vec3u(instance, 8u, 5u));
    if tile < TILE_STRANDS {
        return leaf(tile, order, luck, more);
    } else if tile == TILE_STRANDS {
        return willow_leaf(order, luck, more);
    }
    return stalk_part(tile, index, luck);
}
