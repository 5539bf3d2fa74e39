//! The sun's place, and the colours of the sky, by the hour.

use glam::{DVec3, Vec3};

const LATITUDE_DEG: f64 = 35.6;
const DECLINATION_DEG: f64 = 20.0;

/// Linear colours, exposed as a photographer would at each hour: sunlight, zenith, low sky, horizon,
/// horizon towards the sun, and sunlit cloud. Each row is for one height of the sun, in degrees.
#[rustfmt::skip]
const PALETTES: [(f32, [[f32; 3]; 6]); 6] = [
    (0.0,  [[0.55, 0.17, 0.04], [0.05, 0.09, 0.22], [0.22, 0.23, 0.33], [0.34, 0.27, 0.31], [1.15, 0.38, 0.11], [1.70, 0.52, 0.22]]),
    (5.0,  [[2.00, 0.86, 0.26], [0.05, 0.12, 0.29], [0.23, 0.30, 0.41], [0.50, 0.41, 0.38], [1.20, 0.54, 0.17], [2.30, 1.10, 0.42]]),
    (13.0, [[2.60, 1.58, 0.66], [0.05, 0.15, 0.38], [0.21, 0.36, 0.55], [0.58, 0.57, 0.56], [1.05, 0.68, 0.31], [2.60, 1.75, 0.92]]),
    (23.0, [[2.70, 2.12, 1.42], [0.06, 0.18, 0.50], [0.25, 0.44, 0.76], [0.66, 0.74, 0.84], [1.05, 0.95, 0.76], [3.10, 2.70, 2.15]]),
    (38.0, [[2.55, 2.32, 1.95], [0.06, 0.19, 0.56], [0.25, 0.47, 0.88], [0.66, 0.80, 0.97], [0.92, 0.97, 1.02], [3.20, 3.05, 2.80]]),
    (70.0, [[1.85, 1.75, 1.58], [0.06, 0.19, 0.56], [0.24, 0.46, 0.88], [0.66, 0.80, 0.97], [0.76, 0.86, 1.00], [3.20, 3.10, 2.95]]),
];

/// See `World` in the shaders.
pub struct Daylight {
    pub sun: Vec3,
    pub sunlight: Vec3,
    pub skylight: Vec3,
    pub zenith: Vec3,
    pub low_sky: Vec3,
    pub horizon: Vec3,
    pub horizon_to_sun: Vec3,
    pub cloud_light: Vec3,
}

/// The unit vector to the sun at a solar time.
pub fn sun_direction(hour: f64) -> DVec3 {
    let (sin_hour, cos_hour) = (15.0 * (hour - 12.0)).to_radians().sin_cos();
    let (sin_latitude, cos_latitude) = LATITUDE_DEG.to_radians().sin_cos();
    let (sin_declination, cos_declination) = DECLINATION_DEG.to_radians().sin_cos();
    DVec3::new(
        -cos_declination * sin_hour,
        cos_latitude * sin_declination - sin_latitude * cos_declination * cos_hour,
        sin_latitude * sin_declination + cos_latitude * cos_declination * cos_hour,
    )
}

pub fn at_hour(hour: f64) -> Daylight {
    let sun = sun_direction(hour);
    let height_deg = sun.z.atan2(sun.truncate().length()).to_degrees() as f32;
    let upper = PALETTES.iter().position(|(from_deg, _)| *from_deg > height_deg).unwrap_or(PALETTES.len() - 1).max(1);
    let ((low_deg, low), (high_deg, high)) = (PALETTES[upper - 1], PALETTES[upper]);
    let blend = ((height_deg - low_deg) / (high_deg - low_deg)).clamp(0.0, 1.0);
    let [sunlight, zenith, low_sky, horizon, horizon_to_sun, cloud_light] =
        std::array::from_fn(|index| Vec3::from(low[index]).lerp(high[index].into(), blend));
    Daylight {
        sun: sun.as_vec3(),
        sunlight,
        skylight: 0.35 * zenith + 0.3 * low_sky + 0.1 * (horizon + horizon_to_sun) + 0.045 * cloud_light,
        zenith,
        low_sky,
        horizon,
        horizon_to_sun,
        cloud_light,
    }
}
