// What the surface mirrors: the scene, and the sun.
import constants::{FRESNEL_COLUMNS, FRESNEL_ROWS, ROUGHEST};
import package::bake::textures::fresnel_table;
import package::light::sky::{MIRRORED_SKY_GAIN, clear_sky};
import package::light::tone::unpacked;
import package::light::world::world;
import package::math::square;
import package::samplers::clamped;
import package::still::{history, mirror_image};
import package::water::block::water;
import package::water::common_case::orthographic;

// The facets that the eye sees of rough water. See `src/optics.rs`.
struct Facets {
    reflectance: f32,
    // Their mean slope towards the eye, and its standard deviation.
    tilt: f32,
    spread: f32,
}

// `roughness` is the root of the slope variance.
fn facets_seen(cos_view: f32, roughness: f32) -> Facets {
    const size = vec2f(f32(FRESNEL_COLUMNS), f32(FRESNEL_ROWS));
    const scale = (size - 1.0) / size / vec2f(1.0, sqrt(ROUGHEST));
    let spot = vec2f(sqrt(saturate(cos_view)), roughness) * scale + 0.5 / size;
    let row = textureSampleLevel(fresnel_table, clamped, spot, 0.0);
    return Facets(row.r, row.g, row.b);
}

// `nearness_per_m` is one over the ray's whole length. The image may have been drawn from a little way off.
fn mirror_spot(direction: vec3f, nearness_per_m: f32) -> vec2f {
    let spot = history.mirror_from_ray * vec4f(direction, nearness_per_m);
    return spot.xy / max(spot.w, 1e-3);
}

// The scene in a direction, blurred by `spread` of slope. The mirror's mip levels are blurred more
// up and down than sideways, as a grazing ray is by rough water: hence the streaks.
fn mirrored_scene(direction: vec3f, nearness_per_m: f32, spread: f32) -> vec3f {
    let spot = mirror_spot(direction, nearness_per_m);
    let blur = log2(1.0 + spread * water.streak_per_slope);
    let image = unpacked(textureSampleLevel(mirror_image, clamped, spot, blur).rgb);
    let inside = 25.0 * min(spot.y, 3.0 * min(spot.x, 1.0 - spot.x)) - 1e3 * orthographic();
    if inside < 1.0 {
        // From above, water is the same colour whichever way the wind blows.
        let upwards = normalize(direction) * vec3f(vec2f(1.0 - orthographic()), 1.0);
        return mix(MIRRORED_SKY_GAIN * clear_sky(upwards) + 0.02 * world.cloud_light, image, saturate(inside));
    }
    return image;
}

// The sun in facets whose slopes scatter about `slope` (Cox and Munk 1954).
fn glitter(direction: vec3f, slope: vec2f, roughness: f32) -> f32 {
    let between = world.sun - direction;
    let miss = between.xy + slope * between.z;
    // The sun's own disc is as wide as a variance of 1e-5.
    let variance = roughness * roughness + 2e-5;
    let reach = variance * between.z * between.z;
    if dot(miss, miss) > 12.0 * reach {
        return 0.0;
    }
    let halfway = normalize(between);
    let density = exp(-dot(miss, miss) / reach) / (variance * square(square(halfway.z)));
    let grazing = 1.0 - dot(halfway, world.sun);
    let reflectance = 0.02 + 0.98 * square(square(grazing)) * grazing;
    return 0.25 * reflectance * density / (abs(direction.z) + 0.3 * roughness + 1e-3);
}
