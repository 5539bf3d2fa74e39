// The water, over the still layer. Each zone is this shader with its own `zone`.
import package::bindings::{clamped, still_layer, view, water, world};
import package::camera::{clip_of, land_depth_m, pixel_size_m, ray_to};
import package::light::sky::{haze_along, through};
import package::light::sunlight::sunshine;
import package::light::tone::{MIRROR_RANGE, linear_from_srgb, srgb_from_linear, tone};
import package::math::{dither, smooth_unit, square};
import package::river::{Bank, nearer_bank};
import package::water::body::body_light;
import package::water::insets::{REFRACTED, inset_at, mirrored_floats};
import package::water::mesh::{Patch, patch_vertex, wanted_cell_m};
import package::water::reflection::{facets_seen, glitter, mirrored_scene};
import package::waves::elevation::{elevation_m, is_paper, nearness};
import package::waves::ripples::{Breeze, breeze_at, ripple_slope};
import package::waves::slope::{FAR, Footprint, MIDDLE, NEAR, paper_slope, physical_slope};

override zone: u32 = 0;
// `quality=low`: fewer ripples, and no shadows or caustics.
override is_plain: bool = false;

struct Fragment {
    @builtin(position) pixel: vec4f,
    @location(0) point: vec3f,
    @location(1) haze: vec4f,
    // The waves' slope, and the size of the mesh's cells.
    @location(2) slope: vec3f,
}

@vertex
fn vertex(tile: Patch, @builtin(vertex_index) index: u32) -> Fragment {
    let level = patch_vertex(tile, index);
    var point = vec3f(level, 0.0);
    var slope = vec3f(0.0, 0.0, wanted_cell_m(level));
    if zone == NEAR {
        point.z = nearness(level) * elevation_m(level, slope.z);
        if !is_paper && slope.z < 1.5 * water.smooth_cell_m {
            slope = vec3f(physical_slope(level, Footprint(), nearer_bank(level), NEAR).xy, slope.z);
        }
    }
    return Fragment(clip_of(point), point, haze_along(ray_to(point)), slope);
}

fn zone_at(point: vec2f) -> u32 {
    let distance_m = distance(point, water.mesh_eye.xy);
    return max(zone, u32(distance_m >= water.near_end_m) + u32(distance_m >= water.middle_end_m));
}

// The slope that the pixel shows, and the variance of what it cannot.
fn surface_slope(in: Fragment, footprint: Footprint, bank: Bank, breeze: Breeze) -> vec3f {
    let point = in.point.xy;
    if is_paper {
        return paper_slope(point, footprint, bank, zone_at(point));
    }
    var waves = vec3f(in.slope.xy, 0.0);
    if zone != NEAR || max(in.slope.z, 0.5 * footprint.along_m) > water.smooth_cell_m {
        waves = physical_slope(point, footprint, bank, zone);
    }
    let kept = smooth_unit(2.5 - 2.5 * distance(point, water.mesh_eye.xy) / (water.middle_end_m + 1e-3));
    return waves + ripple_slope(point, breeze, footprint, select(select(4u, 3u, is_plain), 1u, zone == FAR), kept);
}

// How much of the pixel the land covers. The still layer knows that for level water; where the
// water has height, the land's depth moves the waterline.
fn land_cover(in: Fragment, still: f32, ray: vec3f, footprint: Footprint) -> f32 {
    if zone != NEAR || view.flatness > 0.0 {
        return still;
    }
    let depth_m = dot(ray, view.forward);
    let level_m = depth_m * view.eye.z / max(-ray.z, 1e-4);
    let behind = (vec2f(depth_m, level_m) - land_depth_m(in.pixel.xy * view.texel)) / (footprint.along_m + footprint.across_m);
    let covers = saturate(behind + 0.5);
    return saturate(still + covers.x - covers.y);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let picture = in.pixel.xy * view.texel;
    let ray = ray_to(in.point);
    let distance_m = length(ray);
    let direction = ray / distance_m;
    let across_m = pixel_size_m(distance_m);
    let footprint = Footprint(normalize(direction.xy + 1e-4 * view.up.xy), across_m, across_m / max(-direction.z, 0.004));
    let bank = nearer_bank(in.point.xy);
    let breeze = breeze_at(in.point.xy, bank, footprint);

    let surface = surface_slope(in, footprint, bank, breeze);
    let slope = surface.xy;
    // Slope that changes within the pixel blurs its reflection too.
    let change = fwidth(slope);
    let roughness = surface.z + 0.12 * dot(change, change);
    let normal = normalize(vec3f(-slope, 1.0));
    let facets = facets_seen(-dot(direction, normal), roughness);

    var reflected = reflect(direction, normalize(vec3f(-slope - facets.tilt * footprint.away, 1.0)));
    // A ray sent into the next wave comes off that one upwards.
    reflected.z = abs(reflected.z);
    var above = mirrored_scene(direction, reflected, facets.spread);
    var sun = 1.0;
    if !is_plain {
        sun = sunshine(vec3f(in.point.xy + 2.0 * slope, in.point.z), world.sun);
    }
    var below = body_light(in.point, direction, normal, bank, sun, breeze, footprint, !is_plain && zone != FAR);
    if zone != FAR {
        let per_m = view.texel / across_m;
        let wobble = vec2f(dot(slope, view.right.xy), dot(slope, footprint.away)) * per_m;
        let image = mirrored_floats(in.point.xy, picture, wobble * vec2f(0.3 - direction.z, 1.0), facets.spread * per_m.y);
        above = above * (1.0 - image.a) + MIRROR_RANGE * image.rgb;
        let sunken = inset_at(REFRACTED, picture + 0.14 * wobble);
        below = below * (1.0 - sunken.a) + sunken.rgb;
    }
    if zone == NEAR {
        // Against the sun, light comes through the thin top of a crest.
        let backlit = square(saturate(dot(direction, world.sun))) * saturate(2.0 * dot(slope, world.sun.xy) + 0.1);
        below += vec3f(0.05, 0.1, 0.055) * world.sunlight * sun * backlit * saturate(in.point.z / (0.1 + 0.5 * water.drawn_height_m));
    }

    let light = mix(below, above, facets.reflectance) + world.sunlight * sun * glitter(direction, slope, roughness);
    var colour = tone(through(in.haze, light));
    if water.shows_zones > 0u {
        // Orange, sky blue and purple stay apart in every kind of colour blindness (Okabe and Ito 2008).
        let tints = mat3x3f(0.902, 0.624, 0.0, 0.337, 0.706, 0.914, 0.8, 0.475, 0.655);
        colour = linear_from_srgb(tints[zone_at(in.point.xy)]) * (0.55 + 0.6 * sqrt(colour.g));
    }
    let still = textureSampleLevel(still_layer, clamped, picture, 0.0);
    colour = mix(colour, still.rgb, land_cover(in, still.a, ray, footprint));
    return vec4f(srgb_from_linear(colour) + (dither(in.pixel.xy) - 0.5) / 255.0, 1.0);
}

// `view=elevation`: the height of the drawn surface as a grey, with nothing over it.
@fragment
fn elevation(in: Fragment) -> @location(0) vec4f {
    let point = in.point.xy;
    if nearer_bank(point).distance_m < 0.0 {
        discard;
    }
    let height_m = nearness(point) * elevation_m(point, 1e-6);
    return vec4f(vec3f(0.5 + 0.5 * height_m / max(water.drawn_height_m, 1e-9)), 1.0);
}
