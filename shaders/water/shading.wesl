// The colour of a pixel of water. Constants with no source were chosen by eye, against photographs.
import constants::THING_REACH_M;
import package::camera::{pixel_size_m, ray_to, view};
import package::light::sky::through;
import package::light::tone::{tone, unpacked};
import package::light::world::world;
import package::math::square;
import package::mist::veil::{is_misty, mist_whole, veiled};
import package::samplers::clamped;
import package::things::traces::{reflected_things, refracted_things};
import package::water::block::water;
import package::water::body::{deep_light, downwelling, shallow_light, shows_bed};
import package::water::common_case::orthographic;
import package::water::local::LocalWater;
import package::water::reflection::{facets_seen, glitter, mirrored_scene};
import package::waves::list::waves;

// At a grazing angle, crests hide the steepest slopes. This share of them still turns a ray, and more as the
// ray steepens and as the water roughens.
const GRAZING_LEVERAGE: f32 = 0.2;
const LEVERAGE_PER_DIP: f32 = 1.7;
const LEVERAGE_PER_ROUGHNESS: f32 = 2.8;
// How far a unit of slope moves a thing's image: for each metre from the thing, if mirrored, and in all, if refracted.
const MIRRORED_WOBBLE: f32 = 1.3;
const REFRACTED_WOBBLE_M: f32 = 0.14;
// At a grazing angle, a slope turns a ray only this much as far sideways as up.
const GRAZING_SIDEWAYS_WOBBLE: f32 = 0.3;
// As shares of `THING_REACH_M`: where a mirror image starts to fade, where it is gone, and where a refracted one ends.
const IMAGE_FADE: vec2f = vec2f(0.45, 0.95);
const REFRACTED_REACH: f32 = 0.57;
// The share of the sun's glitter that the thickest valley fog stops.
const FOG_DIMMING: f32 = 0.9;
// Fresh foam (Koepke 1984).
const FOAM_ALBEDO: f32 = 0.55;

// A point of the water, and where it falls in the picture.
struct WaterPixel {
    point: vec3f,
    picture: vec2f,
    haze: vec4f,
    // With the shortest ripples.
    slope: vec2f,
    // The height of rings and wake, and the share of the pixel that their foam covers.
    passing_m: f32,
    foam: f32,
}

// What the surface mirrors, and what lies under it.
struct Sides {
    above: vec3f,
    below: vec3f,
}

// A turned ray misses by more the farther it has to go, so a thing's image is whole at its foot and breaks up beyond.
fn with_things(scene: Sides, pixel: WaterPixel, direction: vec3f, distance_m: f32, from_thing_m: f32) -> Sides {
    let remoteness = from_thing_m / THING_REACH_M;
    if remoteness >= IMAGE_FADE.y {
        return scene;
    }
    let across_and_away = vec2f(dot(pixel.slope, view.right.xy), dot(pixel.slope, vec2f(-view.right.y, view.right.x)));
    let wobble = across_and_away * view.texel / pixel_size_m(distance_m);
    let turned = wobble * vec2f(GRAZING_SIDEWAYS_WOBBLE - direction.z, 1.0) * MIRRORED_WOBBLE * from_thing_m;
    let fade = saturate((IMAGE_FADE.y - remoteness) / (IMAGE_FADE.y - IMAGE_FADE.x)) * (1.0 - orthographic());
    let image = fade * reflected_things(pixel.picture + turned);
    var sides = Sides(scene.above * (1.0 - image.a) + unpacked(image.rgb), scene.below);
    if remoteness < REFRACTED_REACH {
        let sunken = refracted_things(pixel.picture + REFRACTED_WOBBLE_M * wobble);
        sides.below = sides.below * (1.0 - sunken.a) + unpacked(sunken.rgb);
    }
    return sides;
}

fn water_colour(pixel: WaterPixel, local: LocalWater) -> vec3f {
    let sun = local.details.z;
    let ray = pixel.point - view.eye;
    let per_m = inverseSqrt(dot(ray, ray));
    let direction = select(ray * per_m, water.plan_gaze, orthographic() > 0.0);
    let normal = normalize(vec3f(-pixel.slope, 1.0));
    let cos_view = -dot(direction, normal);
    let facets = facets_seen(cos_view, local.roughness);
    var reflected = direction + 2.0 * cos_view * normal;
    // Facets that face the eye send rays higher; a ray sent into the next wave comes off it upwards.
    reflected.z = abs(reflected.z + 2.0 * facets.tilt);
    // A ray that waves turn still starts from the same point, so an image moves only in proportion
    // to how far beyond the water its object is. That keeps it joined to the object's foot.
    let unhidden = GRAZING_LEVERAGE + LEVERAGE_PER_DIP * view.eye.z * per_m + LEVERAGE_PER_ROUGHNESS * local.roughness;
    let leverage = local.beyond * min(unhidden, 1.0);
    let turned = mix(vec3f(direction.xy, -direction.z), reflected, leverage);

    var sides = Sides(mirrored_scene(turned, (1.0 - local.beyond) * per_m, facets.spread * leverage), deep_light(sun));
    if shows_bed() {
        let gaze = normalize(ray_to(pixel.point));
        sides.below = shallow_light(pixel.point, gaze, normal, sun, vec3f(local.details.xy, pixel.passing_m));
    }
    sides = with_things(sides, pixel, direction, 1.0 / per_m, local.details.w);
    // Against the sun, light comes through the thin top of a crest.
    let backlight = sun * square(saturate(dot(direction, world.sun)));
    sides.below += water.crest_glow * (backlight * saturate(pixel.point.z / waves.height_m));

    var sparkle = sun * (1.0 - orthographic()) * glitter(direction, pixel.slope, local.roughness);
    var marched: vec4f;
    if is_misty {
        marched = textureSampleLevel(mist_whole, clamped, pixel.picture, 0.0);
        sides.above = veiled(sides.above, marched.z, marched.w);
        sparkle *= square(1.0 - marched.z) * (1.0 - FOG_DIMMING * world.mist);
    }
    var light = mix(sides.below, sides.above, facets.reflectance) + world.sunlight * sparkle;
    if pixel.foam > 0.0 {
        light = mix(light, FOAM_ALBEDO * downwelling(sun), pixel.foam);
    }
    light = through(pixel.haze, light);
    if is_misty {
        light = veiled(light, marched.x, marched.y);
    }
    return tone(light);
}
