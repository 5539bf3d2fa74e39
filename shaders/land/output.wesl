// How the still layer and the mirror image store a lit point.
import constants::ROLE_MIRROR;
import package::camera::view;
import package::light::tone::{packed, tone};

// The picture's alpha where the land is under still water. Where there is no land at all, it is 0.
const SUNKEN: f32 = 4.0 / 255.0;

// How much of a pixel stands above still water, from its alpha.
fn dry_share(alpha: f32) -> f32 {
    return saturate((alpha - SUNKEN) / (1.0 - SUNKEN));
}

// In the mirror, alpha is the share of the ray's length that lies after the water: waves move an
// image in proportion to it. In the picture, alpha is whether the point stands above still water.
fn stored(light: vec3f, height_m: f32) -> vec4f {
    if view.role == ROLE_MIRROR {
        return vec4f(packed(light), saturate(height_m / (abs(height_m) - view.eye.z)));
    }
    return vec4f(tone(light), max(step(0.0, height_m), SUNKEN));
}
