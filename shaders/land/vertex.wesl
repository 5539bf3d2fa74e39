// The vertices of `src/land/mesh.rs`.

struct Vertex {
    @location(0) place: vec4f,
    @location(1) normal: vec4f,
    @location(2) paint: vec4f,
    @location(3) pattern: vec2f,
}

fn byte_of(share: f32) -> u32 {
    return u32(255.0 * share + 0.5);
}
