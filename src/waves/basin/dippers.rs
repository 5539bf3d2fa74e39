//! The dippers: where each is at a time, and how hard it pushes.

use crate::layout::{Dipper, Event};
use crate::math::{fraction, smooth};
use glam::DVec2;
use std::f64::consts::TAU;

/// Moving dippers start again after this many periods, or sooner if they have gone this many wavelengths.
const RUN_PERIODS: f64 = 30.0;
const RUN_WAVES: f64 = 12.0;
/// They pass their own places this far through a run.
const LEAD_IN: f64 = 1.0 / 3.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Dippers {
    pub steady: Vec<Dipper>,
    pub are_resting: bool,
    pub bursts: Vec<Event>,
    pub burst_waves: f64,
    pub height_m: f64,
    pub lag_rad: f64,
    pub velocity_m_per_s: DVec2,
    pub period_s: f64,
    pub wavelength_m: f64,
}

impl Dippers {
    /// How far the steady ones are from their places at the start of a run, and at its end.
    pub fn course_m(&self) -> [DVec2; 2] {
        [-LEAD_IN, 1.0 - LEAD_IN].map(|share| share * self.run_s() * self.velocity_m_per_s)
    }

    /// Where each steady one is, and then each burst that is under way, with its stroke from −1 to 1.
    pub fn at(&self, time_s: f64) -> impl Iterator<Item = (DVec2, f64)> {
        let ([start, end], run) = (self.course_m(), fraction(time_s / self.run_s() + LEAD_IN));
        // A sudden start would send out waves of every length.
        let eased = |periods: f64, whole: f64| smooth(periods) * smooth(whole - periods);
        let run_periods = self.run_s() / self.period_s;
        let strength = match start == end {
            _ if self.are_resting => 0.0,
            true => 1.0,
            false => eased(run * run_periods, run_periods),
        };
        let steady = self.steady.iter().map(move |dipper| {
            let phase_rad = TAU * fraction(time_s / self.period_s) - self.lag_rad * dipper.rank as f64;
            (dipper.place + start.lerp(end, run), strength * phase_rad.cos())
        });
        let bursts = self.bursts.iter().filter_map(move |burst| {
            let (periods, whole) = ((time_s - burst.time_s) / self.period_s, self.burst_waves + 1.0);
            let stroke = eased(periods, whole) * (TAU * (periods - 0.5 * whole)).cos();
            (0.0..whole).contains(&periods).then_some((burst.place, stroke))
        });
        steady.chain(bursts)
    }

    fn run_s(&self) -> f64 {
        (RUN_PERIODS * self.period_s).min(RUN_WAVES * self.wavelength_m / self.velocity_m_per_s.length())
    }
}
