//! All that the basin's water follows from, but for the clock.

use super::dippers::Dippers;
use super::equation::{Equation, fastest_true_m_per_s};
use super::plot::Plot;
use crate::channel::Channel;
use crate::constants::SHADOW_RANGE_M;
use crate::layout::{Fittings, Layout};
use crate::math::Rect;
use crate::revision::Revised;
use crate::settings::{Notice, Problem, Setting, Settings};
use crate::waves::dispersion::Dispersion;
use crate::waves::{Component, Conditions, shelter, stokes};
use glam::DVec2;
use std::f64::consts::TAU;

/// The fewest cells to a wavelength: on the open river, over a shoal, and ahead of a dipper that the water passes.
const CELLS_PER_WAVE: [f64; 3] = [10.0, 8.0, 8.0];
const FEWEST_CELLS_ACROSS: f64 = 20.0;
/// A wall that meets a bank runs on for this many wavelengths: if the bank reflects fully, and if it absorbs.
const RUN_ON_WAVES: [f64; 2] = [5.0, 200.0];
/// The amplitude is drawn up to this share of the height at which waves break. That of a standing wave is 1.
const MOST_AMPLITUDE: f64 = 1.2;

#[derive(Clone, PartialEq)]
pub struct Plan {
    pub plot: Plot,
    pub equation: Equation,
    pub channel: Revised<Channel>,
    pub depth_m: f64,
    pub main_wave: Dispersion,
    /// Its length over a shoal, or ahead of a dipper.
    pub shortest_wave_m: f64,
    pub reflection: f64,
    pub fittings: Fittings,
    pub dippers: Dippers,
    /// The open sea's waves, each with its amplitude, and the way that they mostly run.
    pub sea: Vec<(Component, f64)>,
    pub travel: DVec2,
    /// The walls as they shelter the open sea.
    pub shelter: Vec<[DVec2; 2]>,
    pub notices: Vec<Notice>,
}

impl Plan {
    /// The layout must have a basin.
    pub fn new(
        layout: &Layout,
        settings: &Settings,
        channel: &Revised<Channel>,
        conditions: &Conditions,
        sea: Vec<(Component, f64)>,
    ) -> Self {
        let (pattern, fittings, home) = (conditions.pattern, &layout.fittings, channel.home);
        let (wave, period_s) = (pattern.main_wave, pattern.period_s);
        let (wavelength_m, breaking_m) = (wave.wavelength_m(), stokes::breaking_limit_m(&wave));
        let has_dippers = !fittings.dippers.is_empty() || !fittings.bursts.is_empty();
        let height_m = if has_dippers { settings.number(Setting::DipperHeight) } else { 0.0 };
        let speed_m_per_s = if fittings.dippers.is_empty() { 0.0 } else { settings.number(Setting::DipperSpeed) };
        let dippers = Dippers {
            steady: fittings.dippers.clone(),
            are_resting: settings.flag(Setting::DippersRest),
            bursts: fittings.bursts.clone(),
            burst_waves: settings.number(Setting::BurstWaves).round(),
            height_m: height_m.min(breaking_m),
            lag_rad: settings.number(Setting::DipperLag).to_radians(),
            velocity_m_per_s: speed_m_per_s * home.downstream,
            period_s,
            wavelength_m,
        };

        let depths_m = Vec::from_iter(fittings.shoals.iter().map(|shoal| shoal.depth_m).chain([pattern.depth_m]));
        let shallowest = Dispersion::in_depth(TAU / period_s, depths_m.iter().copied().fold(f64::MAX, f64::min));
        let (passing_m_per_s, true_m_per_s) =
            ((speed_m_per_s - pattern.current_m_per_s).abs(), fastest_true_m_per_s(period_s, pattern.depth_m));
        let shortening = 1.0 - passing_m_per_s.min(true_m_per_s) / wave.group_speed_m_per_s;
        let cell_m = (wavelength_m / CELLS_PER_WAVE[0])
            .min(shallowest.wavelength_m() / CELLS_PER_WAVE[1])
            .min(shortening * wavelength_m / CELLS_PER_WAVE[2]);
        let cell_m = home.width_m / (home.width_m / cell_m).max(FEWEST_CELLS_ACROSS).ceil();
        let equation = Equation::new(period_s, cell_m, pattern.current_m_per_s, &depths_m);

        let local = |bounds: Rect| Rect::of(bounds.corners().map(|corner| home.local_m(corner)));
        let courses = dippers.steady.iter().flat_map(|dipper| dippers.course_m().map(|end| dipper.place + end));
        let mut wanted = Rect::of(courses.map(|point| home.local_m(point)));
        let mut anchor = DVec2::MAX;
        for bounds in layout.extents.iter().map(|extent| local(extent.bounds)) {
            let nearest = bounds.confine(DVec2::ZERO);
            (wanted, anchor) =
                (wanted.union(bounds), if nearest.length() < anchor.length() { nearest } else { anchor });
        }
        // Waves that run upstream are slowed, and so are those on a shoal.
        let headwind_m_per_s = pattern.current_m_per_s * (-pattern.travel().dot(home.downstream)).max(0.0);
        let group_m_per_s =
            wave.group_speed_m_per_s.midpoint(wave.group_speed_m_per_s.min(shallowest.group_speed_m_per_s));
        let group_speed = equation.speed((group_m_per_s - headwind_m_per_s).max(0.6 * group_m_per_s));
        // What walls and shoals do to the river's waves is seen behind them.
        let has_sea = !has_dippers && conditions.drawn_height_m() > 0.0;
        let lee = f64::from(has_sea) * home.local_m(home.centre + pattern.travel());
        let plot = Plot::new(wanted, [anchor, lee], channel, &equation, wavelength_m, group_speed);

        let mut notices = outside(layout, &plot);
        let mut note =
            |problem, setting, numbers: &[f64]| notices.push(Notice::about_numbers(problem, Some(setting), numbers));
        if height_m > breaking_m {
            note(Problem::Breaking, Setting::DipperHeight, &[height_m, breaking_m]);
        }
        if pattern.current_m_per_s > true_m_per_s {
            note(Problem::TooFastForBasin, Setting::Current, &[true_m_per_s]);
        } else if passing_m_per_s > true_m_per_s {
            note(Problem::TooFastForBasin, Setting::DipperSpeed, &[true_m_per_s]);
        }
        if settings.number(Setting::WindVeer) > 0.0 {
            note(Problem::NotWithBasin, Setting::WindVeer, &[]);
        }

        let run_on_m = wavelength_m * (RUN_ON_WAVES[0] + RUN_ON_WAVES[1] * (1.0 - conditions.reflection).powi(2));
        Self {
            plot,
            equation,
            channel: channel.clone(),
            depth_m: pattern.depth_m,
            main_wave: wave,
            shortest_wave_m: shallowest.wavelength_m().min(shortening * wavelength_m),
            reflection: conditions.reflection,
            fittings: fittings.clone(),
            dippers,
            sea,
            travel: pattern.travel(),
            shelter: fittings.walls.iter().map(|wall| wall.run_on(run_on_m)).collect(),
            notices,
        }
    }

    /// How much of the open sea reaches a point past the walls.
    pub fn exposure(&self, point: DVec2) -> f64 {
        shelter::exposure(&self.shelter, point, -self.travel, SHADOW_RANGE_M, self.main_wave.wavelength_m())
    }

    pub fn most_amplitude_m(&self) -> f64 {
        MOST_AMPLITUDE * stokes::breaking_limit_m(&self.main_wave)
    }

    /// The frequency that most of its waves have at a post, in radians a step.
    pub fn frequency_at_post(&self) -> f64 {
        let terms = self.equation.terms(self.depth_m);
        let is_sea_higher =
            2.0 * self.sea.iter().map(|(_, amplitude_m)| amplitude_m).sum::<f64>() > self.dippers.height_m;
        let carried = terms.wavenumber * terms.current * self.travel.dot(self.plot.lattice.axis);
        self.equation.frequency() + if is_sea_higher { carried } else { 0.0 }
    }
}

/// A notice for each thing that has no part in the basin.
fn outside(layout: &Layout, plot: &Plot) -> Vec<Notice> {
    let (middle, sides_m) =
        (plot.inner.low.midpoint(plot.inner.high), (plot.inner.high - plot.inner.low) * plot.lattice.cell_m);
    let cells = |bounds: Rect| Rect::of(bounds.corners().map(|corner| plot.lattice.cells_of(corner)));
    let left_out = layout.extents.iter().filter(|extent| plot.share(cells(extent.bounds).confine(middle)) < 0.5);
    let mut notices = Vec::from_iter(left_out.map(|extent| extent.if_outside.clone()));
    notices.iter_mut().for_each(|notice| notice.numbers.extend(sides_m.to_array()));
    notices
}
