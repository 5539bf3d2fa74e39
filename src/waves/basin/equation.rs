//! The mild-slope equation in time (Smith and Sprinks 1975), on a current along x (Kirby 1984):
//!
//! η_tt + 2U η_xt + U² η_xx = ∇·(c c_g ∇η) − (σ² − k² c c_g) η
//!
//! Its terms are fitted to the stencil and the stepping, so that at the main wave's frequency the crest and
//! group speeds on the grid are the true ones. Lengths are in cells and times in steps.

use crate::waves::dispersion::Dispersion;
use glam::{DVec2, Vec2Swizzles};
use std::f64::consts::{FRAC_PI_8, TAU};

const FEWEST_STEPS_PER_PERIOD: f64 = 13.0;
/// The fastest signal crosses at most this share of a cell in a step. Leapfrog is stable up to about 0.7.
const COURANT: f64 = 0.6;
/// The current that is felt is at most this share of √(c c_g). Past 1, a wall could draw energy from it without end.
const FASTEST_CURRENT: f64 = 0.75;
/// Waves lose this share of their height in a period, so that a boxed-in dipper stays bounded.
const LOSS_PER_PERIOD: f64 = 0.0015;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Equation {
    pub period_s: f64,
    pub cell_m: f64,
    pub step_s: f64,
    pub current_m_per_s: f64,
}

/// The equation at one depth.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// c c_g.
    pub stiffness: f64,
    /// σ² − k² c c_g.
    pub restoring: f64,
    /// As the waves feel it, and as the stencil must be told of it for that.
    pub current: f64,
    pub carry: f64,
    pub wavenumber: f64,
    pub group_speed: f64,
}

impl Equation {
    /// It is stable at each of `depths_m`.
    pub fn new(period_s: f64, cell_m: f64, current_m_per_s: f64, depths_m: &[f64]) -> Self {
        let signal_m_per_s = |depth_m: f64| {
            let wave = Dispersion::in_depth(TAU / period_s, depth_m);
            (wave.phase_speed_m_per_s() * wave.group_speed_m_per_s).sqrt()
        };
        // c c_g peaks between shallow and deep water, by less than the margin in `COURANT`.
        let fastest_m_per_s = depths_m.iter().copied().map(signal_m_per_s).fold(0.0, f64::max);
        let steps = (period_s * fastest_m_per_s / (COURANT * cell_m)).max(FEWEST_STEPS_PER_PERIOD).ceil();
        Self { period_s, cell_m, step_s: period_s / steps, current_m_per_s }
    }

    /// σ, in radians a step.
    pub fn frequency(&self) -> f64 {
        TAU * self.step_s / self.period_s
    }

    /// The share of its height that a wave loses in a step.
    pub fn loss(&self) -> f64 {
        LOSS_PER_PERIOD * self.step_s / self.period_s
    }

    /// From metres a second to cells a step.
    pub fn speed(&self, m_per_s: f64) -> f64 {
        m_per_s * self.step_s / self.cell_m
    }

    pub fn terms(&self, depth_m: f64) -> Terms {
        let wave = Dispersion::in_depth(TAU / self.period_s, depth_m);
        let (wavenumber, group_speed) = (wave.wavenumber_rad_per_m * self.cell_m, self.speed(wave.group_speed_m_per_s));
        // What is left of the stencil's error is greatest along an axis or a diagonal, so it is fitted between them.
        let way = DVec2::from_angle(FRAC_PI_8);
        let (squares, rates) = ((wavenumber * way).map(second_difference), way * (wavenumber * way).map(f64::sin));
        let (space, time) =
            (squares.element_sum() - squares.element_product() / 6.0, second_difference(self.frequency()));
        let space_rate = rates.dot(1.0 - squares.yx() / 6.0);
        // In shallow water `restoring` is nearly 0. Below 0, the level itself would run away.
        let stiffness = (group_speed * self.frequency().sin() / space_rate).min(0.99 * time / space);
        let felt = [wavenumber * way.x, self.frequency()].map(|turn| turn.sin() / turn).iter().product::<f64>();
        let carry = (self.speed(self.current_m_per_s) / felt).min(FASTEST_CURRENT * stiffness.sqrt());
        Terms { stiffness, restoring: time - stiffness * space, current: felt * carry, carry, wavenumber, group_speed }
    }
}

impl Terms {
    /// The wavenumber on the grid of a wave that runs along `travel`, and has this frequency at a post.
    pub fn wavenumber_of(&self, frequency: f64, travel: DVec2) -> f64 {
        let excess = |wavenumber: f64| {
            let DVec2 { x: along, y: across } = (wavenumber * travel).map(second_difference);
            let carried = 2.0 * self.carry * frequency.sin() * (wavenumber * travel.x).sin();
            (self.stiffness - self.carry * self.carry) * along * (1.0 - across / 6.0)
                + self.stiffness * across
                + self.restoring
                + carried
                - second_difference(frequency)
        };
        let mut bounds = [0.2 * self.wavenumber, 2.5 * self.wavenumber];
        for _ in 0..20 {
            let middle = bounds[0].midpoint(bounds[1]);
            bounds[usize::from(excess(middle) > 0.0)] = middle;
        }
        bounds[0]
    }
}

/// What a second difference makes of a sinusoid that turns by this much from one sample to the next.
fn second_difference(turn_rad: f64) -> f64 {
    2.0 - 2.0 * turn_rad.cos()
}

/// The greatest speed of the water past a dipper at which the waves that go upstream have a frequency within 3% of
/// the true one for their length.
pub fn fastest_true_m_per_s(period_s: f64, depth_m: f64) -> f64 {
    const TOLERANCE: f64 = 0.03;
    /// The grid cannot hold waves that are more than this many times shorter.
    const MOST_SHORTENING: f64 = 2.0;
    let wave = Dispersion::in_depth(TAU / period_s, depth_m);
    let (sigma, k) = (wave.frequency_rad_per_s, wave.wavenumber_rad_per_m);
    let modelled =
        |shorter: f64| (sigma * sigma + sigma * wave.group_speed_m_per_s * k * (shorter * shorter - 1.0)).sqrt();
    let error =
        |shorter: f64| modelled(shorter) / crate::waves::dispersion::frequency_rad_per_s(shorter * k, depth_m) - 1.0;
    let shorter = (0..=50).map(|step| 1.0 + (MOST_SHORTENING - 1.0) * f64::from(step) / 50.0);
    let shorter = shorter.take_while(|shorter| error(*shorter) < TOLERANCE).last().unwrap_or(1.0);
    (modelled(shorter) - sigma) / (shorter * k)
}
