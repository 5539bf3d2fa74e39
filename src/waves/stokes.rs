//! The third-order Stokes profile, and the heights at which it stops being true.

use super::dispersion::Dispersion;
use crate::math::cosine;

/// Amplitudes of the first three harmonics, in metres.
pub type Harmonics = [f64; 3];

/// Waves are drawn up to 0.8 of the height at which they break (Miche 1944).
pub fn breaking_limit_m(wave: &Dispersion) -> f64 {
    0.8 * 0.142 * wave.wavelength_m() * wave.depth_factor
}

/// Past an Ursell number of 26, a Stokes wave grows a false crest in its trough.
pub fn shallow_limit_m(wave: &Dispersion, depth_m: f64) -> f64 {
    26.0 * depth_m.powi(3) / wave.wavelength_m().powi(2)
}

/// The harmonics bound to a first harmonic of this amplitude.
pub fn with_amplitude(wave: &Dispersion, amplitude_m: f64) -> Harmonics {
    let s = wave.depth_factor;
    let b2 = (3.0 - s * s) / (4.0 * s.powi(3));
    let b3 = 3.0 * (8.0 + (1.0 - s * s).powi(3)) / (64.0 * s.powi(6));
    let steepness = wave.wavenumber_rad_per_m * amplitude_m;
    [amplitude_m, b2 * steepness * amplitude_m, b3 * steepness * steepness * amplitude_m]
}

/// The profile whose crest stands `height_m` above its trough.
pub fn with_height(wave: &Dispersion, height_m: f64) -> Harmonics {
    let cubic = with_amplitude(wave, 1.0)[2];
    let mut a = 0.5 * height_m;
    for _ in 0..3 {
        a -= (a + cubic * a * a * a - 0.5 * height_m) / (1.0 + 3.0 * cubic * a * a);
    }
    with_amplitude(wave, a)
}

/// The profile that carries `share` of the variance of `whole`, at another frequency.
pub fn with_share(wave: &Dispersion, whole: &Harmonics, share: f64) -> Harmonics {
    let power = |&[a1, a2, a3]: &Harmonics| a1 * a1 + a2 * a2 + a3 * a3;
    let first = with_amplitude(wave, whole[0] * share.sqrt());
    if first[0] == 0.0 {
        return first;
    }
    with_amplitude(wave, first[0] * (share * power(whole) / power(&first)).sqrt())
}

/// Height of the profile at a phase. A reflection of strength r is the Stokes wave of r times the
/// amplitude, so its n-th harmonic scales as rⁿ.
#[inline(always)]
pub fn profile_m([a1, a2, a3]: Harmonics, phase_rad: f64, strength: f64) -> f64 {
    let cos = cosine(phase_rad);
    let (cos2, cos3) = (2.0 * cos * cos - 1.0, cos * (4.0 * cos * cos - 3.0));
    strength * (a1 * cos + strength * (a2 * cos2 + strength * a3 * cos3))
}
