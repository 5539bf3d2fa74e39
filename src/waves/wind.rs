//! What a wind raises on a river: fetch-limited growth (Hasselmann et al. 1973, with the constants
//! of the Shore Protection Manual 1984) and slope variance (Cox and Munk 1954).

use super::dispersion::GRAVITY_M_PER_S2;
use crate::math::smooth;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindSea {
    pub fetch_m: f64,
    pub significant_height_m: f64,
    pub peak_period_s: f64,
    /// Over open water, tapered so that calm water is a mirror.
    pub slope_variance: f64,
}

impl WindSea {
    pub fn new(wind_m_per_s: f64, fetch_m: f64) -> Self {
        let length_m = wind_m_per_s * wind_m_per_s / GRAVITY_M_PER_S2;
        let scaled_fetch = (fetch_m / length_m).min(23_000.0);
        Self {
            fetch_m,
            significant_height_m: 0.0016 * scaled_fetch.sqrt() * length_m,
            peak_period_s: 0.286 * scaled_fetch.powf(1.0 / 3.0) * wind_m_per_s / GRAVITY_M_PER_S2,
            slope_variance: 0.003 * wind_m_per_s.min(1.0) + 0.00512 * wind_m_per_s,
        }
    }

    /// The JONSWAP spectrum with γ = 3.3, in m² per unit of ln(frequency).
    pub fn variance_density_m2(&self, period_s: f64) -> f64 {
        let ratio = self.peak_period_s / period_s;
        if ratio < 0.3 {
            return 0.0;
        }
        let width = if ratio < 1.0 { 0.07 } else { 0.09 };
        let peak = 3.3f64.powf((-0.5 * ((ratio - 1.0) / width).powi(2)).exp());
        // 3.28 makes the spectrum's area Hs²/16.
        3.28 * self.significant_height_m.powi(2) / 16.0 * ratio.powi(-4) * (-1.25 * ratio.powi(-4)).exp() * peak
    }
}

/// The mean share of open water's slope variance that is left between sheltering banks.
pub fn exposure(wind_m_per_s: f64) -> f64 {
    0.08 + 0.92 * smooth((wind_m_per_s - 1.0) / 9.0).powf(1.5)
}
