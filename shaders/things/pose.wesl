// One thing, as `src/render/things.rs` sends it.
struct Pose {
    // The rows of the matrix from its own axes to the world's.
    @location(8) east: vec4f,
    @location(9) north: vec4f,
    @location(10) up: vec4f,
    // How far it reaches from its origin on the level: at most, and to its side.
    @location(11) radii_m: vec2f,
}

// `local.w` is 1 for a point and 0 for a direction.
fn posed(pose: Pose, local: vec4f) -> vec3f {
    return vec3f(dot(pose.east, local), dot(pose.north, local), dot(pose.up, local));
}
