// The textures that are generated once for each device.
import constants::BLADES_PER_TILE;
import package::bake::blades::blade_of;
import package::bake::noise::{noise_texel, stone_texel};
import package::bake::ripples::ripple_texel;
import package::math::{Screen, clip_from_picture, corner_of, cover, rotate};

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    return cover(index);
}

@fragment
fn noise(in: Screen) -> @location(0) vec4f {
    return noise_texel(in.picture);
}

@fragment
fn stones(in: Screen) -> @location(0) vec4f {
    return stone_texel(in.picture);
}

@fragment
fn ripples(in: Screen) -> @location(0) vec4f {
    return ripple_texel(in.picture);
}

struct Painted {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(flat) texel: vec4f,
}

// Each blade is a kite of two triangles.
@vertex
fn blade(@builtin(vertex_index) index: u32) -> Painted {
    let instance = index / 6u;
    let blade = blade_of(instance);
    let corner = rotate(corner_of(index % 3u + index % 6u / 3u) - 0.5, vec2f(1.15));
    let at = clamp(blade.centre + rotate(corner * blade.half_size, blade.along), vec2f(-0.985), vec2f(0.985));
    let tile = instance / BLADES_PER_TILE;
    let picture = (vec2f(f32(tile % 4u), f32(tile / 4u)) + 0.5 + vec2f(0.5, -0.5) * at) * vec2f(0.25, 0.5);
    return Painted(clip_from_picture(picture, 0.0), vec4f(blade.openness, 0.5 + 0.5 * blade.tilt, 1.0));
}

@fragment
fn paint(in: Painted) -> @location(0) vec4f {
    return in.texel;
}
