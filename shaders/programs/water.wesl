// The water, over the still layer. The zones' models are chosen where the waves are summed, in `swell_at`.
// Each way to the swell is an entry point: a compiler drops what an entry point cannot reach before it does any work on it.
import package::bindings::{clamped, mist_whole, swell_details, swell_map, view, water, world};
import package::camera::{clip_of, land_depth_m, pixel_size_m, ray_to, window_offset};
import package::light::sky::{haze_along, through};
import package::light::tone::{tone, unpacked};
import package::math::{dither, square};
import package::mist::veil::{is_misty, land_behind_mist, veiled};
import package::river::nearer_bank;
import package::still::still_at;
import package::uniforms::{INSET_REFLECTED, INSET_REFRACTED};
import package::water::body::{deep_light, shallow_light};
import package::water::insets::inset_at;
import package::water::mesh::{Patch, patch_vertex, wanted_cell_m};
import package::water::reflection::{facets_seen, glitter, mirrored_scene};
import package::water::simple::{flatness, shows_bed};
import package::water::swell::{SWELL_RANGES, Swell, far_swell_at, swell_at, zone_at};
import package::waves::elevation::{elevation_m, nearness};
import package::waves::ripples::band_slope;

// Ripples are read only where they show. They fade out first, so a wrong derivative there is harmless.
diagnostic(off, derivative_uniformity);

override shows_zones: bool = false;

struct Fragment {
    @builtin(position) pixel: vec4f,
    @location(0) point: vec3f,
    @location(1) haze: vec4f,
    // Where the point is on the swell's map, as homogeneous coordinates.
    @location(2) mapped: vec3f,
}

fn fragment_at(point: vec3f) -> Fragment {
    return Fragment(clip_of(point), point, haze_along(ray_to(point)), (water.map_from_world * vec4f(point.xy, 0.0, 1.0)).xyw);
}

@vertex
fn vertex(tile: Patch, @builtin(vertex_index) index: u32) -> Fragment {
    var point = vec3f(patch_vertex(tile, index), 0.0);
    let height_share = nearness(point.xy);
    if height_share > 0.0 {
        point.z = height_share * elevation_m(point.xy, wanted_cell_m(point.xy));
    }
    return fragment_at(point);
}

@vertex
fn level_vertex(tile: Patch, @builtin(vertex_index) index: u32) -> Fragment {
    return fragment_at(vec3f(patch_vertex(tile, index), 0.0));
}

// How much of the pixel the land covers. The still layer knows that for level water; where the
// water has height, the land's depth moves the waterline.
fn land_cover(in: Fragment, still: f32) -> f32 {
    if in.point.z == 0.0 || flatness() > 0.0 {
        return still;
    }
    let ray = in.point - view.eye;
    let depth_m = dot(ray, view.forward);
    // A ray to a crest above the eye would never meet level water.
    let stretch = 1.0 / max(-ray.z, 1e-6);
    let pixel_m = depth_m * min(view.pixel * (1.0 + depth_m * stretch), 0.05);
    let covers = saturate((vec2f(depth_m, depth_m * view.eye.z * stretch) - land_depth_m(in.pixel.xy * view.texel)) / pixel_m + 0.5);
    return saturate(still + covers.x - covers.y);
}

fn with_ripples(point: vec2f, swell: Swell) -> vec2f {
    var slope = swell.slope;
    if swell.details.x > 0.0 {
        // The waves under them carry the ripples to and fro.
        let carried = point + 0.5 * water.ripple_wavelength_m.x * slope;
        slope += swell.details.x * band_slope(1u, carried);
        if swell.details.y > 0.0 {
            slope += swell.details.y * band_slope(2u, carried);
        }
    }
    return slope;
}

fn shade(in: Fragment, swell: Swell, slope: vec2f) -> vec4f {
    let picture = in.pixel.xy * view.texel;
    let sun = swell.details.z;
    let ray = in.point - view.eye;
    let per_m = inverseSqrt(dot(ray, ray));
    let direction = select(ray * per_m, water.plan_gaze, flatness() > 0.0);
    let normal = normalize(vec3f(-slope, 1.0));
    let cos_view = -dot(direction, normal);
    let facets = facets_seen(cos_view, swell.roughness);
    var reflected = direction + 2.0 * cos_view * normal;
    // Facets that face the eye send rays higher; a ray sent into the next wave comes off it upwards.
    reflected.z = abs(reflected.z + 2.0 * facets.tilt);
    // A ray that waves turn still starts from the same point, so an image moves only in proportion
    // to how far beyond the water its object is. That keeps it joined to the object's foot. At a
    // grazing angle, crests also hide the steepest slopes.
    let leverage = swell.beyond * min(0.2 + 1.7 * view.eye.z * per_m + 2.8 * swell.roughness, 1.0);
    let turned = mix(vec3f(direction.xy, -direction.z), reflected, leverage);
    var above = mirrored_scene(turned, (1.0 - swell.beyond) * per_m, facets.spread * leverage);
    var below = deep_light(sun);
    if shows_bed() {
        below = shallow_light(in.point, normalize(ray_to(in.point)), normal, sun, swell.details.xy);
    }

    if swell.details.w < 0.95 * SWELL_RANGES.w {
        // A turned ray misses by more the farther it has to go, so a prop's image is whole at its foot and breaks up beyond.
        let picture_per_m = view.texel / pixel_size_m(1.0 / per_m);
        let wobble = vec2f(dot(slope, view.right.xy), dot(slope, vec2f(-view.right.y, view.right.x))) * picture_per_m;
        let way_m = 1.3 * swell.details.w;
        let image = inset_at(INSET_REFLECTED, picture + wobble * vec2f(0.3 - direction.z, 1.0) * way_m) * saturate(1.9 - 2.0 * swell.details.w / SWELL_RANGES.w) * (1.0 - flatness());
        above = above * (1.0 - image.a) + unpacked(image.rgb);
        if swell.details.w < 4.0 {
            let sunken = inset_at(INSET_REFRACTED, picture + 0.14 * wobble);
            below = below * (1.0 - sunken.a) + unpacked(sunken.rgb);
        }
    }
    // Against the sun, light comes through the thin top of a crest.
    below += water.crest_glow * (sun * square(saturate(dot(direction, world.sun))) * saturate(in.point.z / water.drawn_height_m));

    var sparkle = sun * (1.0 - flatness()) * glitter(direction, slope, swell.roughness);
    var marched: vec4f;
    if is_misty {
        marched = textureSampleLevel(mist_whole, clamped, picture, 0.0);
        above = veiled(above, marched.z, marched.w);
        sparkle *= square(1.0 - marched.z) * (1.0 - 0.9 * world.mist);
    }
    var light = through(in.haze, mix(below, above, facets.reflectance) + world.sunlight * sparkle);
    if is_misty {
        light = veiled(light, marched.x, marched.y);
    }
    var colour = tone(light);
    if shows_zones {
        // Orange, sky blue and purple stay apart in every kind of colour blindness (Okabe and Ito 2008).
        let tints = mat3x3f(0.902, 0.624, 0.0, 0.337, 0.706, 0.914, 0.8, 0.475, 0.655);
        colour = tints[zone_at(in.point.xy)] * (0.75 + 0.3 * colour.g + 1.6 * dot(swell.slope, direction.xy));
    }
    colour += (dither(in.pixel.xy) - 0.5) / 255.0;
    if abs(in.point.x - water.clear_reach_m.x) > water.clear_reach_m.y || abs(in.point.y) > water.clear_reach_m.z {
        let still = still_at(picture);
        let cover = land_cover(in, still.a);
        if cover > 0.0 {
            colour = mix(colour, land_behind_mist(still.rgb, picture), cover);
        }
    }
    return vec4f(colour, 1.0);
}

@fragment
fn on_map(in: Fragment) -> @location(0) vec4f {
    let spot = min(in.mapped.xy / in.mapped.z, water.map_limit);
    let waves = textureSampleLevel(swell_map, clamped, spot, 0.0);
    let swell = Swell(waves.xy, waves.z, waves.w, textureSampleLevel(swell_details, clamped, spot, 0.0) * SWELL_RANGES);
    return shade(in, swell, with_ripples(in.point.xy, swell));
}

@fragment
fn off_map(in: Fragment) -> @location(0) vec4f {
    let swell = swell_at(in.point.xy);
    return shade(in, swell, with_ripples(in.point.xy, swell));
}

@fragment
fn far(in: Fragment) -> @location(0) vec4f {
    let swell = far_swell_at(in.point.xy);
    return shade(in, swell, swell.slope);
}

// `view=elevation`: the height of the drawn surface as a grey, with nothing over it.
@fragment
fn elevation(in: Fragment) -> @location(0) vec4f {
    // Without perspective the pixel gives the point, more exactly than the rasteriser does.
    let point = mix(in.point, view.eye + window_offset(in.pixel.xy * view.texel), view.flatness).xy;
    if nearer_bank(point).distance_m < 0.0 {
        discard;
    }
    let height_m = nearness(point) * elevation_m(point, 0.0);
    return vec4f(vec3f(0.5 + 0.5 * height_m / water.drawn_height_m), 1.0);
}
