// Reads the sprites of `src/mesh.rs` from a texture. Drawing each as an instance would be
// simpler, but many GPUs, and all software ones, are slow at instances of four vertices.
import constants::SPRITES_PER_ROW;
import package::channel::widened;

@group(0) @binding(17) var sprite_table: texture_2d<u32>;

struct Sprite {
    centre: vec3f,
    normal: vec4f,
    colour: vec3f,
    tile: u32,
    half_size_m: f32,
    roll_rad: f32,
    vanishes_at_m: f32,
}

fn sprite_at(index: u32) -> Sprite {
    let texel = vec2u(2u * (index % SPRITES_PER_ROW), index / SPRITES_PER_ROW);
    let place = textureLoad(sprite_table, texel, 0);
    let rest = textureLoad(sprite_table, texel + vec2u(1u, 0u), 0);
    return Sprite(
        widened(bitcast<vec3f>(place.xyz), unpack2x16snorm(place.w)),
        vec4f(bitcast<vec4i>(vec4u(rest.x) << vec4u(24u, 16u, 8u, 0u)) >> vec4u(24u)) / 127.0,
        vec3f((vec3u(rest.y) >> vec3u(0u, 8u, 16u)) & vec3u(255u)) / 255.0,
        rest.y >> 24u,
        0.001 * f32(rest.z & 0xffffu),
        0.001 * f32(bitcast<i32>(rest.z) >> 16u),
        bitcast<f32>(rest.w),
    );
}
