// Ripples, and the gusts that raise them. See `src/waves/ripples.rs`.
import constants::{GUST_FIELD_M, NOISE_TEXELS, RIPPLE_BANDS};
import package::bake::textures::{noise_map, ripple_map};
import package::channel::Shore;
import package::math::{smooth_unit, unrotate};
import package::samplers::tiling;
import package::water::common_case::is_common_case;
import package::waves::footprint::Footprint;

struct RippleBand {
    // The direction of travel, over the tile's size.
    tiles_per_m: vec2f,
    offset_tiles: vec2f,
    // What each channel of a texel adds to the slope and to the height, at this phase and weight.
    to_east: vec4f,
    to_north: vec4f,
    // What the slope is when every channel is 0.
    at_zero: vec2f,
    to_height: vec2f,
}

struct Ripples {
    // The bands of the newer train, then of the older.
    bands: array<RippleBand, 2 * RIPPLE_BANDS>,
    wavelength_m: vec3f,
    train_count: u32,
    // By band, and then for all that is finer.
    wind_variance: vec4f,
    tail_variance: vec4f,
    downwind: vec2f,
    gust_offset: vec2f,
    // How much of the water the wind roughens, from 0 to 1.
    exposure: f32,
    // 0 at low quality, where the shortest band is only roughness.
    finest_share: f32,
}

@group(0) @binding(21) var<uniform> ripples: Ripples;

// Mip levels follow a footprint's long axis, and would blur too much across it.
const SHARPENING: f32 = -0.8;
// Chosen by eye: how far out a bank shelters the water, and how far gusts bend the ripple texture.
const SHELTER_M: f32 = 14.0;
const WARP_M: f32 = 30.0;

struct Breeze {
    // The slope variance of each band, and of all that is finer.
    variance: vec4f,
    // Bends the ripple texture a little, so that its tile never shows.
    warp_m: vec2f,
}

fn has_two_trains() -> bool {
    return !is_common_case && ripples.train_count > 1u;
}

fn breeze_at(point: vec2f, shore: Shore, footprint: Footprint) -> Breeze {
    let level = log2(max(footprint.along_m * f32(NOISE_TEXELS) / GUST_FIELD_M, 1.0));
    let noise = textureSampleLevel(noise_map, tiling, point / GUST_FIELD_M + ripples.gust_offset, level);
    // A strong wind roughens all the water; a light one leaves slicks between its gusts. Both are 1 on average.
    let gust = mix(0.03 + 2.3 * smoothstep(0.42, 0.64, noise.g), 0.3 + 1.4 * noise.g, ripples.exposure);
    let lee = 0.55 - 0.45 * dot(ripples.downwind, shore.outward);
    let strength = ripples.exposure * gust * (1.0 - lee * (1.0 - smooth_unit(shore.distance_m / SHELTER_M)));
    return Breeze(ripples.wind_variance * strength + ripples.tail_variance * mix(1.0, gust, 0.3), WARP_M * noise.ra);
}

// How much of each band a pixel shows.
fn bands_seen(footprint: Footprint) -> vec3f {
    return smoothstep(vec3f(0.35), vec3f(1.2), ripples.wavelength_m / footprint.along_m);
}

// Where a point falls in the texture, for a band of the newer train or, past those, of the older.
fn ripple_spot(index: u32, point: vec2f) -> vec2f {
    return unrotate(point, ripples.bands[index].tiles_per_m) + ripples.bands[index].offset_tiles;
}

// One band of one train, in units of its rms slope, filtered by how `point` changes from pixel to pixel.
fn ripple_slope(index: u32, point: vec2f) -> vec2f {
    let band = ripples.bands[index];
    let texel = textureSampleBias(ripple_map, tiling, ripple_spot(index, point), SHARPENING);
    return band.at_zero + vec2f(dot(texel, band.to_east), dot(texel, band.to_north));
}

fn band_slope(band: u32, point: vec2f) -> vec2f {
    var slope = ripple_slope(band, point);
    if has_two_trains() {
        slope += ripple_slope(band + RIPPLE_BANDS, point);
    }
    return slope;
}
