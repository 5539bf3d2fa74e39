// The sky, wherever no land was drawn.
import constants::ROLE_MIRROR;
import package::camera::{view, window_offset};
import package::land::output::stored;
import package::light::clouds::with_clouds;
import package::light::sky::{MIRRORED_SKY_GAIN, clear_sky};
import package::light::world::world;
import package::math::{Screen, corner_of, dither, picture_from_clip};

// Below `sky_foot` there is only land and water.
@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
    let corner = corner_of(index);
    let clip = vec4f(2.0 * corner.x - 1.0, mix(view.sky_foot, 1.0, corner.y), 1.0, 1.0);
    return Screen(clip, picture_from_clip(clip));
}

@fragment
fn fragment(in: Screen) -> @location(0) vec4f {
    let direction = normalize(view.forward + window_offset(in.picture));
    var light = clear_sky(direction);
    // The water draws the sun's own reflection as glitter.
    if view.role != ROLE_MIRROR {
        let off_sun = distance(direction, world.sun);
        light += world.sunlight * (30.0 * (1.0 - smoothstep(0.004, 0.0065, off_sun)) + 1.5 * exp2(-110.0 * off_sun));
    }
    light = with_clouds(light, direction) * (0.99 + 0.02 * dither(in.pixel.xy));
    if view.role == ROLE_MIRROR {
        return stored(MIRRORED_SKY_GAIN * light, 1e6);
    }
    return stored(light, -1.0);
}
