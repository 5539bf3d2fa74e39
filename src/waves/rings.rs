//! The rings from a stone. It leaves a crater, which spreads as η(r, t) = ∫ η̂(k) J₀(kr) cos(σt) k dk (Cauchy and
//! Poisson; Lamb 1932, §255). `shaders/disturbance/rings.wesl` is the twin of [`Ring`].

use super::dispersion::{GRAVITY_M_PER_S2, frequency_rad_per_s};
use super::shelter::{exposure_to, mirrored, shade};
use crate::channel::Channel;
use crate::constants::{CRATER_RADIUS_M, RING_SAMPLES, RING_SHADOW_WAVE_M, RING_STEP_M, STONE_LIFE_S};
use crate::layout::{Event, nearest_on};
use crate::math::{cosine, smooth};
use glam::{DVec2, Vec4};
use kawanami_solver::dot;
use std::f64::consts::{FRAC_PI_4, PI};
use std::sync::LazyLock;

/// The integral is a sum over this many wavenumbers, so far apart. It repeats every 2π over that: 84 m.
const WAVENUMBERS: usize = 272;
const WAVENUMBER_STEP: f64 = 0.075;
const CRATER_DEPTH_M: f64 = 0.32;
/// In shallow water it is at most this share of the depth.
const DEEPEST_CRATER: f64 = 0.6;
/// A wave decays by this times k² in a second. It is that of a river's film and turbulence, chosen by eye.
const DECAY_M2_PER_S: f64 = 4e-4;
/// Rings fade out over this last share of their life, and of their reach.
const FADE: f64 = 0.25;
pub const REACH_M: f64 = RING_STEP_M * (RING_SAMPLES - 1) as f64;
const MOST_IMAGES: usize = 3;

type Spectrum = [Vec4; WAVENUMBERS / 4];

/// One stone, at one time.
#[derive(Clone)]
pub struct Stone {
    /// Where it fell.
    pub place: DVec2,
    /// How far the current has carried its rings.
    pub drift_m: DVec2,
    pub age_s: f64,
    /// How far the longest waves have gone.
    pub front_m: f64,
    spectrum: Spectrum,
}

/// A stone's rings, or their image in a wall or a bank.
#[derive(Clone, Copy, Debug)]
pub struct Ring {
    pub stone: usize,
    pub centre: DVec2,
    pub mirror: Option<[DVec2; 2]>,
    pub strength: f64,
}

#[derive(Clone, Default)]
pub struct Rings {
    pub stones: Vec<Stone>,
    pub list: Vec<Ring>,
}

/// What is the same for every stone at one depth.
pub struct Crater {
    depth_m: f64,
    /// At each wavenumber: σ, and the crater's share.
    terms: Vec<(f64, f64)>,
}

fn wavenumber(index: usize) -> f64 {
    (index as f64 + 0.5) * WAVENUMBER_STEP
}

impl Crater {
    /// Its shape is −D (1 − r²/a²) exp(−r²/a²), whose rim holds the water that its hollow has lost.
    pub fn new(depth_m: f64) -> Self {
        let hollow_m = CRATER_DEPTH_M.min(DEEPEST_CRATER * depth_m);
        let term = |k: f64| {
            let ka_squared = (k * CRATER_RADIUS_M).powi(2);
            let transform = -hollow_m * CRATER_RADIUS_M.powi(2) * ka_squared / 8.0 * (-0.25 * ka_squared).exp();
            (frequency_rad_per_s(k, depth_m), transform * k * WAVENUMBER_STEP)
        };
        Self { depth_m, terms: (0..WAVENUMBERS).map(wavenumber).map(term).collect() }
    }

    fn stone(&self, place: DVec2, age_s: f64, current_m_per_s: DVec2) -> Stone {
        let presence = smooth((1.0 - age_s / STONE_LIFE_S) / FADE);
        let mut spectrum = [Vec4::ZERO; WAVENUMBERS / 4];
        for (index, (sigma, share)) in self.terms.iter().enumerate() {
            // The first terms of the exponential's series, which fall as smoothly.
            let decay = DECAY_M2_PER_S * wavenumber(index).powi(2) * age_s;
            let kept = presence / (1.0 + decay * (1.0 + decay * (0.5 + decay / 6.0)));
            spectrum[index / 4][index % 4] = (kept * share * cosine(sigma * age_s)) as f32;
        }
        // Waves much longer than a few craters have no height to speak of.
        let fastest_m_per_s = (GRAVITY_M_PER_S2 * self.depth_m.min(CRATER_RADIUS_M * 2.5)).sqrt();
        let front_m = (4.0 * CRATER_RADIUS_M + 1.1 * fastest_m_per_s * age_s).min(REACH_M);
        Stone { place, drift_m: current_m_per_s * age_s, age_s, front_m, spectrum }
    }
}

impl Stone {
    /// The height at a sample's distance from the centre.
    pub fn sample_m(&self, sample: usize) -> f32 {
        static BESSEL: LazyLock<Vec<Spectrum>> = LazyLock::new(|| (0..RING_SAMPLES).map(bessel_row).collect());
        if sample as f64 * RING_STEP_M >= self.front_m {
            return 0.0;
        }
        dot(&BESSEL[sample], &self.spectrum)
    }

    fn height_m(&self, radius_m: f64) -> f64 {
        let place = radius_m / RING_STEP_M;
        let [inner_m, outer_m] = [0, 1].map(|step| f64::from(self.sample_m(place as usize + step)));
        inner_m + place.fract() * (outer_m - inner_m)
    }
}

impl Rings {
    pub fn new(thrown: &[Event], crater: &Crater, current_m_per_s: DVec2, time_s: f64) -> Self {
        let living = thrown.iter().filter(|stone| (0.0..STONE_LIFE_S).contains(&(time_s - stone.time_s)));
        let stones =
            Vec::from_iter(living.map(|stone| crater.stone(stone.place, time_s - stone.time_s, current_m_per_s)));
        let ring = |(index, stone): (usize, &Stone)| Ring {
            stone: index,
            centre: stone.place + stone.drift_m,
            mirror: None,
            strength: 1.0,
        };
        Self { list: stones.iter().enumerate().map(ring).collect(), stones }
    }

    /// Adds each stone's images in the nearest few of the walls and the two banks, once its rings have reached them.
    pub fn reflect(&mut self, walls: &[[DVec2; 2]], channel: &Channel, reflection: f64) {
        for (index, stone) in self.stones.iter().enumerate() {
            let shore = channel.at(stone.place);
            let banks = [shore.distance_m, shore.distance_m - shore.width_m].map(|distance_m| {
                let (foot, along) = (stone.place + distance_m * shore.outward, 2.0 * REACH_M * shore.outward.perp());
                ([foot - along, foot + along], reflection)
            });
            let distance_m = |mirror: [DVec2; 2]| nearest_on(mirror, stone.place).distance(stone.place);
            let mut mirrors = Vec::from_iter(walls.iter().map(|wall| (*wall, 1.0)).chain(banks));
            mirrors.retain(|(mirror, strength)| {
                *strength > 0.0 && distance_m(*mirror) < stone.front_m + stone.drift_m.length()
            });
            for _ in 0..mirrors.len().min(MOST_IMAGES) {
                let nearest =
                    (0..mirrors.len()).min_by(|a, b| distance_m(mirrors[*a].0).total_cmp(&distance_m(mirrors[*b].0)));
                let (mirror, strength) = mirrors.swap_remove(nearest.unwrap_or(0));
                let centre = mirrored(stone.place + stone.drift_m, mirror);
                self.list.push(Ring { stone: index, centre, mirror: Some(mirror), strength });
            }
        }
    }

    pub fn height_m(&self, point: DVec2, walls: &[[DVec2; 2]]) -> f64 {
        let height_m = |ring: &Ring| {
            let (stone, radius_m) = (&self.stones[ring.stone], point.distance(ring.centre));
            if radius_m < stone.front_m {
                ring.share(stone.place, point, walls) * stone.height_m(radius_m)
            } else {
                0.0
            }
        };
        self.list.iter().map(height_m).sum()
    }
}

impl Ring {
    /// Where its waves seem to have started, for a stone that fell at `place`. Its centre may drift under a wall,
    /// but what the wall hides stays the same.
    pub fn origin(&self, place: DVec2) -> DVec2 {
        self.mirror.map_or(place, |mirror| mirrored(place, mirror))
    }

    fn share(&self, place: DVec2, point: DVec2, walls: &[[DVec2; 2]]) -> f64 {
        let exposure = |point, source| exposure_to(walls, point, source, RING_SHADOW_WAVE_M);
        let Some(mirror @ [from, to]) = self.mirror else { return exposure(point, place) };
        let (back, range_m) = (self.origin(place) - point).normalize_and_length();
        let sent_back = shade(mirror, point, back, range_m, RING_SHADOW_WAVE_M);
        if sent_back == 0.0 {
            return 0.0;
        }
        // It stops just short of the mirror, which must not hide it.
        let bounce = point + 0.99 * (to - from).perp_dot(from - point) / (to - from).perp_dot(back) * back;
        self.strength * sent_back * exposure(point, bounce) * exposure(bounce, place)
    }
}

/// J₀ at each wavenumber, for one sample's distance, and faded towards the end of the reach.
fn bessel_row(sample: u32) -> Spectrum {
    let radius_m = f64::from(sample) * RING_STEP_M;
    let presence = smooth((1.0 - radius_m / REACH_M) / FADE);
    let mut row = [Vec4::ZERO; WAVENUMBERS / 4];
    (0..WAVENUMBERS)
        .for_each(|index| row[index / 4][index % 4] = (presence * bessel(wavenumber(index) * radius_m)) as f32);
    row
}

/// J₀, to 1e-4: by the midpoint rule on its integral, or for a large argument by its asymptotic series.
fn bessel(x: f64) -> f64 {
    if x < 10.0 {
        return (0..5).map(|point| 0.2 * cosine(x * cosine((f64::from(point) + 0.5) * PI / 10.0))).sum();
    }
    (2.0 / (PI * x)).sqrt() * (1.0 - 0.0625 / (x * x)) * cosine(x - FRAC_PI_4 - 0.125 / x)
}
