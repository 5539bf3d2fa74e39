// The views that show the triangles themselves. `src/frame/faces.rs` picks and colours them.
import package::camera::clip_of;

override is_filled: bool = false;

struct Corner {
    @location(0) point: vec3f,
    @location(1) colour: vec4f,
}

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) barycentric: vec3f,
    @location(1) @interpolate(flat) colour: vec4f,
}

@vertex
fn vertex(in: Corner, @builtin(vertex_index) index: u32) -> Fragment {
    return Fragment(clip_of(in.point), vec3f(vec3u(index % 3u) == vec3u(0u, 1u, 2u)), in.colour);
}

// Neither back end draws polygons as lines, so each triangle inks the pixels along its own edges.
@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let dx = dpdx(in.barycentric);
    let dy = dpdy(in.barycentric);
    let pixels = in.barycentric * inverseSqrt(dx * dx + dy * dy + 1e-12);
    let edge = saturate(1.15 - min(pixels.x, min(pixels.y, pixels.z))) * in.colour.a;
    return select(vec4f(in.colour.rgb, 1.0) * edge, vec4f(in.colour.rgb * (1.0 - 0.4 * edge), 1.0), is_filled);
}
