// The patterns on solid things. Each is sampled many times a pixel as the still layer settles.
import constants::{
    MATERIAL_BOARDS, MATERIAL_CONCRETE, MATERIAL_FIELD, MATERIAL_FLATS, MATERIAL_FOREST, MATERIAL_HOUSE, MATERIAL_LEVEE,
    MATERIAL_PLANKS, MATERIAL_ROOF, MATERIAL_STAFF, MATERIAL_STONE, MATERIAL_STREETS, MATERIAL_WEATHERED, NOISE_TEXELS,
    STONE_TEXELS,
};
import package::bake::textures::{noise_map, stone_map};
import package::channel::channel;
import package::light::world::world;
import package::math::{hash, square};
import package::samplers::tiling;

// All colours and scales here are chosen by eye, against photographs. Tints multiply a vertex's own colour.
const LUSH_TINT: vec3f = vec3f(0.72, 0.85, 0.7);
const DRY_TINT: vec3f = vec3f(1.45, 1.18, 1.25);
const CEDAR_TINT: vec3f = vec3f(0.55, 0.68, 0.75);
const OAK_TINT: vec3f = vec3f(1.3, 1.2, 0.9);
// A slab's length, and its joint's share of that.
const COPING_SLAB_M: f32 = 2.5;
const COPING_JOINT: f32 = 0.012;

struct Matter {
    albedo: vec3f,
    normal: vec3f,
    // How much of the sky it mirrors.
    gloss: f32,
}

// Texture coordinates, with their change from pixel to pixel: the materials branch, and
// derivatives cannot be taken inside a branch.
struct Mapping {
    at: vec2f,
    dx: vec2f,
    dy: vec2f,
}

// The mip level that `textureSampleGrad` would choose, a little sharpened, at a third of its cost.
fn level_for(dx: vec2f, dy: vec2f, texels: u32) -> f32 {
    return 0.5 * log2(square(0.35 * f32(texels)) * max(dot(dx, dx), dot(dy, dy)) + 1e-9);
}

fn noise_at(mapping: Mapping, per_unit: vec2f) -> vec4f {
    let level = level_for(mapping.dx * per_unit, mapping.dy * per_unit, NOISE_TEXELS);
    return textureSampleLevel(noise_map, tiling, mapping.at * per_unit, level);
}

fn between(value: f32, low: f32, high: f32) -> f32 {
    return step(low, value) * step(value, high);
}

// Dark and green where the water reaches, with a pale tide mark above.
fn wetted(albedo: vec3f, height_m: f32) -> vec3f {
    let damp = mix(vec3f(0.5, 0.55, 0.42), vec3f(1.0), smoothstep(0.3, 0.85, height_m));
    return albedo * mix(vec3f(0.2, 0.21, 0.16), damp, smoothstep(0.17, 0.25, height_m));
}

// The pattern is metres along the river and metres inland.
fn levee(colour: vec3f, mapping: Mapping) -> vec3f {
    let broad = noise_at(mapping, vec2f(0.006, 0.013));
    let fine = noise_at(mapping, vec2f(0.17));
    let dry = smoothstep(0.42, 0.72, broad.g);
    let grass = colour * mix(LUSH_TINT, DRY_TINT, dry) * (0.25 + 1.5 * fine.g) * (0.6 + 0.8 * broad.a);
    let inland_m = mapping.at.y + 0.5 * (fine.a - 0.5);
    let path = vec3f(0.22, 0.205, 0.18) * (0.7 + 0.3 * fine.g + 0.3 * broad.g);
    let coping = vec3f(0.2, 0.195, 0.165) * (1.2 * fine.g + 1.6 * broad.g - 0.4);
    return mix(mix(grass, path, between(inland_m, 13.5, 16.5)), coping, step(mapping.at.y, 0.45));
}

// Squared stones laid on the diagonal, under a concrete coping.
fn revetment(matter: Matter, mapping: Mapping) -> Matter {
    let diagonal = mat2x2f(0.15, -0.15, 0.19, 0.19);
    let level = level_for(diagonal * mapping.dx, diagonal * mapping.dy, STONE_TEXELS);
    let stone = textureSampleLevel(stone_map, tiling, diagonal * mapping.at, level);
    let stain = noise_at(mapping, vec2f(0.035, 0.02));
    let is_coping = step(1.08, mapping.at.y);
    let slab = 1.05 * step(COPING_JOINT, fract(mapping.at.x / COPING_SLAB_M)) + 0.2;
    let face = mix(stone.r * mix(0.55, 1.7, stone.g), slab, is_coping) * (0.35 + 1.3 * stain.g);
    let colour = matter.albedo * face * mix(vec3f(0.85, 0.95, 0.75), vec3f(1.1, 1.0, 0.95), stain.a);
    let bulge = (stone.ba - 0.5) * diagonal * 4.5 * (1.0 - is_coping);
    let normal = normalize(matter.normal + vec3f(bulge.x * vec2f(-matter.normal.y, matter.normal.x), bulge.y));
    return Matter(wetted(colour, mapping.at.y + 0.25 * (stain.r - 0.5)), normal, 0.0);
}

// The pattern counts bays and storeys.
fn facade(matter: Matter, at: vec2f, is_flats: bool) -> Matter {
    let luck = hash(vec3u(vec2u(at), 5u));
    let inside = fract(at);
    let half_width = select(0.14 + 0.2 * luck.x, 0.42, is_flats);
    let sill = select(0.36 - 0.24 * step(0.75, luck.x), 0.3, is_flats);
    let from_middle = abs(inside.x - 0.5);
    let has_window = is_flats || luck.y > 0.3;
    let is_window = between(from_middle, 0.012, half_width) * between(inside.y, sill, 0.76) * f32(has_window);
    let room = mix(vec3f(0.012, 0.014, 0.016), vec3f(0.2, 0.19, 0.17), square(square(luck.z)));
    let wall = matter.albedo * (1.0 - 0.35 * smoothstep(0.8, 1.0, inside.y)) * (0.7 + 0.3 * saturate(at.y));
    return Matter(mix(wall, room, is_window), matter.normal, 0.09 * is_window);
}

// The pattern is metres from a block's corner. Streets run along two of its sides.
fn block(colour: vec3f, at: vec2f, noise: vec4f, is_field: bool) -> vec3f {
    if is_field {
        let is_dyke = step(min(at.y, abs(at.x % 32.0)), 1.3);
        return mix(colour * (0.6 + 0.8 * noise.a), vec3f(0.17, 0.18, 0.09), is_dyke);
    }
    let yard = mix(colour, vec3f(0.06, 0.1, 0.03), smoothstep(0.46, 0.54, noise.g)) * (0.5 + noise.r);
    return mix(yard, vec3f(0.095), step(min(at.x, at.y - 0.5), 4.0));
}

// The pattern is metres along it.
fn staff(colour: vec3f, at: vec2f) -> vec3f {
    return mix(colour, vec3f(0.33, 0.03, 0.02), step(0.5, fract(at.x * 2.5)));
}

fn matter_of(material: u32, colour: vec3f, normal: vec3f, point: vec3f, pattern: vec2f) -> Matter {
    // Land is mapped from above, concrete from the side, and the rest by its own pattern.
    var at = pattern;
    if material >= MATERIAL_STREETS && material <= MATERIAL_FOREST {
        at = point.xy;
    } else if material == MATERIAL_CONCRETE {
        at = vec2f(dot(point.xy, channel.downstream + vec2f(-channel.downstream.y, channel.downstream.x)), point.z);
    }
    let mapping = Mapping(at, dpdx(at), dpdy(at));

    var matter = Matter(colour, normal, 0.0);
    switch material {
        case MATERIAL_LEVEE: {
            matter.albedo = levee(colour, mapping);
        }
        case MATERIAL_STONE: {
            matter = revetment(matter, mapping);
        }
        case MATERIAL_CONCRETE: {
            let stain = noise_at(mapping, vec2f(0.014, 0.003));
            let blocks = 0.85 + 0.3 * hash(vec3u(vec2u(mapping.at * vec2f(0.6, 1.6) + 4e3), 1u)).x;
            let streaks = 1.5 * stain.g + 0.5 * stain.r - 0.2;
            matter.albedo = wetted(colour * blocks * streaks, point.z + 0.3 * (stain.r - 0.5));
        }
        case MATERIAL_HOUSE, MATERIAL_FLATS: {
            matter = facade(matter, pattern, material == MATERIAL_FLATS);
        }
        case MATERIAL_ROOF: {
            matter.albedo *= 0.7 + 0.3 * fract(pattern.y * 2.5) + 0.3 * fract(pattern.x * 2.2);
            matter.gloss = 0.05;
        }
        case MATERIAL_STREETS, MATERIAL_FIELD: {
            matter.albedo = block(colour, pattern, noise_at(mapping, vec2f(0.006)), material == MATERIAL_FIELD);
        }
        case MATERIAL_FOREST: {
            let stands = noise_at(mapping, vec2f(0.00031));
            let crowns = noise_at(mapping, vec2f(0.0021));
            matter.albedo *= mix(CEDAR_TINT, OAK_TINT, smoothstep(0.4, 0.6, stands.g)) * (0.25 + 1.5 * crowns.b);
            matter.normal = normalize(normal + vec3f(2.2 * (stands.ra - 0.5) + (crowns.ga - 0.5), 0.0));
        }
        case MATERIAL_STAFF: {
            matter.albedo = staff(colour, pattern);
        }
        default: {}
    }
    return matter;
}

// The few materials of things in the water. Their shader compiles a third sooner without the land's.
fn thing_albedo(material: u32, colour: vec3f, pattern: vec2f) -> vec3f {
    let mapping = Mapping(pattern, dpdx(pattern), dpdy(pattern));
    let across_board = fract(pattern.y * 7.0);
    if material == MATERIAL_BOARDS {
        return colour * (0.4 + 1.2 * noise_at(mapping, vec2f(0.05, 1.5)).g) * (0.6 + 0.4 * step(0.1, across_board));
    } else if material == MATERIAL_PLANKS {
        let weathering = 0.55 + 0.9 * noise_at(mapping, vec2f(0.08, 0.2)).g;
        return colour * weathering * (0.5 + 0.5 * smoothstep(0.0, 0.2, across_board));
    } else if material == MATERIAL_WEATHERED {
        let stains = noise_at(mapping, vec2f(0.35, 0.06));
        return colour * (0.3 + 0.7 * stains.g + 0.7 * stains.r);
    }
    return select(colour, staff(colour, pattern), material == MATERIAL_STAFF);
}

fn sheen(matter: Matter, direction: vec3f) -> vec3f {
    return matter.gloss * mix(world.low_sky, world.horizon, 1.0 + dot(direction, matter.normal));
}
