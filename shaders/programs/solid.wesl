// Ground, walls, buildings, bridges and trunks.
import package::camera::{clip_of, ray_to};
import package::channel::widened;
import package::land::materials::{matter_of, sheen};
import package::land::output::stored;
import package::land::vertex::{Vertex, byte_of};
import package::light::sky::{haze_along, through};
import package::light::sunlight::daylight;
import package::light::tone::linear_from_srgb;

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) point: vec3f,
    @location(1) normal: vec4f,
    @location(2) pattern: vec2f,
    @location(3) haze: vec4f,
    @location(4) @interpolate(flat) colour: vec3f,
    @location(5) @interpolate(flat) material: u32,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let point = widened(in.point, in.spread);
    let haze = haze_along(ray_to(point));
    let colour = linear_from_srgb(in.paint.rgb);
    return Fragment(clip_of(point), point, in.normal, in.pattern, haze, colour, byte_of(in.paint.a));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let matter = matter_of(in.material, in.colour, normalize(in.normal.xyz), in.point, in.pattern);
    let matt = matter.albedo * daylight(in.point, matter.normal, in.normal.w);
    let light = matt + sheen(matter, normalize(ray_to(in.point)));
    return stored(through(in.haze, light), in.point.z);
}

@vertex
fn caster(in: Vertex) -> @builtin(position) vec4f {
    return clip_of(widened(in.point, in.spread));
}
