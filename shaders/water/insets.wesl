// Reading the props' atlas, which `programs/props.wesl` draws.
import package::bindings::{clamped, props_atlas, water};

const REFLECTED: u32 = 2;
const REFRACTED: u32 = 3;

// Premultiplied colour and coverage at a point of the picture.
fn inset_at(index: u32, picture: vec2f) -> vec4f {
    let inset = water.insets[index];
    let inside = picture - inset.picture.xy;
    if any(inside <= vec2f(0.0)) || any(inside >= inset.picture.zw) {
        return vec4f(0.0);
    }
    return textureSampleLevel(props_atlas, clamped, inset.atlas.xy + inside / inset.picture.zw * inset.atlas.zw, 0.0);
}

// The floats' reflection. A turned ray misses by more the farther it has to go, so the image is
// whole at a float's foot and breaks up beyond. `wobble` and `blur` are per metre of that way.
fn mirrored_floats(point: vec2f, picture: vec2f, wobble: vec2f, blur: f32) -> vec4f {
    let to_buoy_m = distance(point, water.world_from_prop[0][3].xy);
    let to_boat_m = distance(point, water.world_from_prop[1][3].xy) - 0.6;
    let way_m = 2.0 * min(to_buoy_m, to_boat_m);
    if way_m > 24.0 {
        return vec4f(0.0);
    }
    let spot = picture + wobble * way_m;
    let streak = vec2f(0.0, 0.7 * blur * way_m);
    return 0.5 * (inset_at(REFLECTED, spot + streak) + inset_at(REFLECTED, spot - streak));
}
