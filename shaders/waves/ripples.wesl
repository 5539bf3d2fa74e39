// Ripples, and the gusts that raise them. See `src/waves/ripples.rs`.
import package::bindings::{noise_map, ripple_map, tiling, water};
import package::math::{smooth_unit, unrotate};
import package::river::Bank;
import package::uniforms::{GUST_FIELD_M, NOISE_TEXELS, RIPPLE_BANDS};
import package::water::simple::has_two_trains;
import package::waves::slope::Footprint;

// Mip levels follow a footprint's long axis, and would blur too much across it.
const SHARPENING: f32 = -0.8;

struct Breeze {
    // The slope variance of each band, and of all that is finer.
    variance: vec4f,
    // Bends the ripple texture a little, so that its tile never shows.
    warp_m: vec2f,
}

fn breeze_at(point: vec2f, bank: Bank, footprint: Footprint) -> Breeze {
    let level = log2(max(footprint.along_m * f32(NOISE_TEXELS) / GUST_FIELD_M, 1.0));
    let noise = textureSampleLevel(noise_map, tiling, point / GUST_FIELD_M + water.gust_offset, level);
    // A strong wind roughens all the water; a light one leaves slicks between its gusts.
    let gust = mix(0.03 + 2.3 * smoothstep(0.42, 0.64, noise.g), 0.3 + 1.4 * noise.g, water.exposure);
    let lee = 0.55 - 0.45 * dot(water.downwind, bank.outward);
    let strength = water.exposure * gust * (1.0 - lee * (1.0 - smooth_unit(bank.distance_m / 14.0)));
    return Breeze(water.ripple_wind_variance * strength + water.ripple_tail_variance * (0.7 + 0.3 * gust), 30.0 * noise.ra);
}

// How much of each band a pixel shows.
fn bands_seen(footprint: Footprint) -> vec3f {
    return smoothstep(vec3f(0.35), vec3f(1.2), water.ripple_wavelength_m / footprint.along_m);
}

// Where a point falls in the texture, for a band of the newer train or, past those, of the older.
fn ripple_spot(index: u32, point: vec2f) -> vec2f {
    return unrotate(point, water.ripples[index].tiles_per_m) + water.ripples[index].offset_tiles;
}

// One band of one train, in units of its rms slope, filtered by how `point` changes from pixel to pixel.
fn ripple_slope(index: u32, point: vec2f) -> vec2f {
    let band = water.ripples[index];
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
