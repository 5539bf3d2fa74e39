// What the surface mirrors: the scene, and the sun.
import package::bindings::{clamped, fresnel_table, mirror_image, streaking, view, water, world};
import package::light::sky::clear_sky;
import package::light::tone::MIRROR_RANGE;
import package::math::{picture_from_clip, square};
import package::uniforms::ROUGHEST;

// The facets that the eye sees of rough water. See `src/optics.rs`.
struct Facets {
    reflectance: f32,
    // Their mean slope towards the eye, and its standard deviation.
    tilt: f32,
    spread: f32,
}

fn facets_seen(cos_view: f32, roughness: f32) -> Facets {
    let size = vec2f(textureDimensions(fresnel_table));
    let entry = sqrt(saturate(vec2f(cos_view, roughness / ROUGHEST)));
    let row = textureSampleLevel(fresnel_table, clamped, (entry * (size - 1.0) + 0.5) / size, 0.0);
    return Facets(row.r, row.g, row.b);
}

fn mirror_spot(direction: vec3f) -> vec2f {
    let clip = water.mirror_from_direction * vec4f(direction, 0.0);
    return picture_from_clip(vec4f(clip.xyz, max(clip.w, 1e-3)));
}

// The scene along `reflected`, blurred by `spread` of slope. `direction` is the ray from the eye.
fn mirrored_scene(direction: vec3f, reflected: vec3f, spread: f32) -> vec3f {
    // A ray that waves turn still starts from the same point, so an image moves only in proportion
    // to how far beyond the water its object is. That keeps it joined to the object's foot.
    let level = vec3f(direction.xy, abs(direction.z));
    // At a grazing angle, crests hide the steepest slopes.
    let beyond = textureSampleLevel(mirror_image, streaking, mirror_spot(level), 2.5).a * min(0.33 + 1.3 * level.z + 4.0 * spread, 1.0);
    let spot = mirror_spot(mix(level, reflected, beyond));

    // Slopes turn a grazing ray far more up and down than sideways: hence the streaks.
    let blur = 2.6 * spread * beyond * vec2f(level.z + 0.03, 1.0) * vec2f(length(transpose(water.mirror_from_direction)[0].xyz), length(transpose(water.mirror_from_direction)[1].xyz));
    let image = MIRROR_RANGE * textureSampleGrad(mirror_image, streaking, spot, vec2f(blur.x, 0.0), vec2f(0.0, blur.y)).rgb;
    let outside = max(view.flatness, saturate(1.0 - 25.0 * min(spot.y, 3.0 * min(spot.x, 1.0 - spot.x))));
    if outside > 0.0 {
        return mix(image, clear_sky(reflected) + 0.02 * world.cloud_light, outside);
    }
    return image;
}

// The sun in facets whose slopes scatter about `slope` with this variance (Cox and Munk 1954).
fn glitter(direction: vec3f, slope: vec2f, roughness: f32) -> f32 {
    let halfway = normalize(world.sun - direction);
    let miss = halfway.xy / halfway.z + slope;
    // The sun's own disc is as wide as a variance of 1e-5.
    let variance = roughness + 2e-5;
    let density = exp(-dot(miss, miss) / variance) / (variance * square(square(halfway.z)));
    let grazing = 1.0 - dot(halfway, world.sun);
    let reflectance = 0.02 + 0.98 * square(square(grazing)) * grazing;
    return 0.25 * reflectance * density / (abs(direction.z) + 0.3 * sqrt(variance));
}
