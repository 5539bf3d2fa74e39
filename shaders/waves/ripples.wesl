// Ripples, and the gusts that raise them. See `src/waves/ripples.rs`.
import package::bindings::{noise_map, ripple_map, tiling, water};
import package::math::{rotate, smooth_unit, unrotate};
import package::river::Bank;
import package::uniforms::{GUST_FIELD_M, RIPPLE_BANDS};
import package::waves::slope::Footprint;

// The texture holds slopes of unit variance, divided by this.
const RIPPLE_RANGE: f32 = 7.0;

struct Breeze {
    // The share of open water's slope variance here.
    strength: f32,
    // Bends the ripple texture a little, so that its tile never shows.
    warp_m: vec2f,
    ripple_variance: vec4f,
}

fn breeze_at(point: vec2f, bank: Bank, footprint: Footprint) -> Breeze {
    let level = log2(max(footprint.along_m * 256.0 / GUST_FIELD_M, 1.0));
    let noise = textureSampleLevel(noise_map, tiling, point / GUST_FIELD_M + water.gust_offset, level);
    // A strong wind roughens all the water; a light one leaves slicks between its gusts.
    let gust = mix(0.03 + 2.3 * smoothstep(0.42, 0.64, noise.g), 0.3 + 1.4 * noise.g, water.exposure);
    let lee = 0.55 - 0.45 * dot(water.downwind, bank.outward);
    let strength = water.exposure * gust * (1.0 - lee * (1.0 - smooth_unit(bank.distance_m / 14.0)));
    let ripple_variance = water.ripple_wind_variance * strength + water.ripple_tail_variance * (0.7 + 0.3 * gust);
    return Breeze(strength, 9.0 * noise.ra, ripple_variance);
}

// One band's slope, and its height, in units of the band's rms.
fn ripple_band(index: u32, point: vec2f, footprint: Footprint) -> vec3f {
    let band = water.ripples[index];
    let away = unrotate(footprint.away, band.tiles_per_m);
    let texel = textureSampleGrad(
        ripple_map, tiling, unrotate(point, band.tiles_per_m) + band.offset_tiles,
        away * footprint.along_m, vec2f(-away.y, away.x) * footprint.across_m,
    ) * RIPPLE_RANGE - RIPPLE_RANGE * 128.0 / 255.0;
    let slope = vec2f(dot(texel.xy, band.phasor), dot(texel.zw, band.phasor));
    return vec3f(rotate(slope, band.travel), texel.y * band.phasor.x - texel.x * band.phasor.y);
}

fn faded_band(band: u32, point: vec2f, footprint: Footprint) -> vec3f {
    var sum = ripple_band(band, point, footprint);
    if water.ripple_trains > 1u {
        sum += ripple_band(band + RIPPLE_BANDS, point, footprint);
    }
    return sum;
}

// The slope of the `bands` longest bands, and the variance of all that is too fine to show.
// `keep` fades out the last of them.
fn ripple_slope(point: vec2f, breeze: Breeze, footprint: Footprint, bands: u32, keep: f32) -> vec3f {
    // Filtering averages a band away along the view sooner than across it.
    let pixels = water.ripple_wavelength_m * inverseSqrt(footprint.along_m * footprint.across_m);
    var seen = smoothstep(vec4f(1.0), vec4f(3.5), pixels) * vec4f(1.0, vec3f(keep)) * step(vec4f(0.5, 1.5, 2.5, 3.5), vec4f(f32(bands)));
    let amplitudes = seen * sqrt(breeze.ripple_variance);
    var slope = vec2f(0.0);
    for (var band = 0u; band < bands; band++) {
        if amplitudes[band] > 1e-4 {
            slope += amplitudes[band] * faded_band(band, point + breeze.warp_m, footprint).xy;
        }
    }
    seen *= smoothstep(vec4f(-1.0), vec4f(4.0), water.ripple_wavelength_m / footprint.along_m);
    return vec3f(slope, dot(1.0 - seen * seen, breeze.ripple_variance) + water.wind_roughness * breeze.strength);
}
