// The vertices of `src/mesh.rs`.

struct Vertex {
    @location(0) point: vec3f,
    @location(1) spread: vec2f,
    @location(2) normal: vec4f,
    @location(3) paint: vec4f,
    @location(4) pattern: vec2f,
}

fn byte_of(share: f32) -> u32 {
    return u32(255.0 * share + 0.5);
}
