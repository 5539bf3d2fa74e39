//! Where the basin lies, and how fine its cells are.

use super::equation::Equation;
use crate::channel::Channel;
use crate::math::{Lattice, Rect, smooth};
use glam::DVec2;

/// These are in wavelengths of the open river: the least and the greatest side, the room round the things, the
/// depth of the border that soaks waves up, and the width over which the basin gives way to the open sea.
const SIDE_WAVES: [f64; 2] = [32.0, 48.0];
const ROOM_WAVES: f64 = 8.0;
const BORDER_WAVES: f64 = 2.0;
const FADE_WAVES: f64 = 4.0;
const MOST_BORDER_CELLS: f64 = 64.0;
const MOST_CELLS: f64 = 512.0 * 512.0;
const LONGEST_SIDE_CELLS: f64 = 2000.0;
/// Cells times steps, for a run-up. It keeps the wait for a steady pattern short.
const MOST_WORK: f64 = 1.8e8;
/// The run-up lets waves cross the diagonal this many times, and then lasts this many periods more.
const CROSSINGS: f64 = 1.05;
const SETTLING_PERIODS: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plot {
    pub lattice: Lattice,
    /// In cells: all but the border, whose depth this is.
    pub inner: Rect,
    pub border: f64,
    /// In cells. The basin's share of the surface rises from 0 at its edge to 1 at `fade` inside it.
    pub shown: Rect,
    pub fade: f64,
    pub run_up_steps: u32,
}

impl Plot {
    /// Round `wanted`, or if that is too large, round its part at `anchor`. What room it has to spare goes towards
    /// `lee`, a unit vector or zero. All three are in the axes of the home reach. `group_speed` is in cells a step.
    pub fn new(
        wanted: Rect,
        [anchor, lee]: [DVec2; 2],
        channel: &Channel,
        equation: &Equation,
        wavelength_m: f64,
        group_speed: f64,
    ) -> Self {
        let extent_m = wanted.high - wanted.low;
        let [least_m, most_m] = SIDE_WAVES.map(|waves| DVec2::splat(waves * wavelength_m));
        let mut size_m = (extent_m + 2.0 * ROOM_WAVES * wavelength_m).clamp(least_m, most_m);
        loop {
            // It may slide towards the anchor, as far as what it cannot hold anyway.
            let slack_m = (0.5 * extent_m - 0.3 * size_m).max(DVec2::ZERO);
            let middle = wanted.low.midpoint(wanted.high);
            let spare_m = (0.5 * (size_m - extent_m) - ROOM_WAVES * wavelength_m).max(DVec2::ZERO);
            let centre = anchor.clamp(middle - slack_m, middle + slack_m) + 0.5 * spare_m * lee;
            let area = Rect::around(centre - 0.5 * size_m, centre + 0.5 * size_m);
            let plot = Self::over(area, channel, equation, wavelength_m, group_speed);
            let (cells, sides) = (plot.lattice.count() as f64, plot.inner.high - plot.inner.low);
            let is_small = cells <= MOST_CELLS && f64::from(plot.lattice.size.max_element()) <= LONGEST_SIDE_CELLS;
            if is_small && cells * f64::from(plot.run_up_steps) <= MOST_WORK {
                return plot;
            }
            size_m = size_m.min(DVec2::splat(0.95 * sides.max_element() * equation.cell_m));
        }
    }

    /// How much of the surface at a place is the basin's. The twin of `basin_share` in the shaders.
    pub fn share(&self, cells: DVec2) -> f64 {
        ((cells - self.shown.low).min(self.shown.high - cells) / self.fade).map(smooth).element_product()
    }

    fn over(area: Rect, channel: &Channel, equation: &Equation, wavelength_m: f64, group_speed: f64) -> Self {
        let (home, cell_m) = (channel.home, equation.cell_m);
        let (water, _) = channel.water_within(Rect::of(area.corners().map(|corner| home.point(corner))));
        let water = if water.is_empty() { area } else { Rect::of(water.corners().map(|corner| home.local_m(corner))) };
        let wet = area.overlap(water);

        // The home reach's banks fall on faces of cells.
        let bank = DVec2::new(0.0, -0.5 * home.width_m);
        let first = ((wet.low - bank) / cell_m + 1e-3).floor();
        let sides = (((wet.high - bank) / cell_m - 1e-3).ceil() - first).max(DVec2::ONE);
        let border = (BORDER_WAVES * wavelength_m / cell_m).min(MOST_BORDER_CELLS).ceil();
        let size = (sides + 2.0 * border).as_uvec2();
        let lattice = Lattice {
            corner: home.point(bank + (first - border) * cell_m),
            axis: home.downstream,
            cell_m,
            // The solver takes four rows at a time.
            size: size.with_y(size.y.next_multiple_of(4)),
        };
        let inner = Rect { low: DVec2::splat(border), high: sides + border };
        let fade = (FADE_WAVES * wavelength_m).min(0.15 * (area.high - area.low).min_element()) / cell_m;
        // Where a bank bounds it, there is no open sea to give way to.
        let past_bank = |gap_m: DVec2| gap_m.map(|gap_m| if gap_m > cell_m { fade + 2.0 } else { 0.0 });
        let shown =
            Rect { low: inner.low - past_bank(wet.low - area.low), high: inner.high + past_bank(area.high - wet.high) };
        let settling_steps = SETTLING_PERIODS * equation.period_s / equation.step_s;
        let run_up_steps = (CROSSINGS * sides.length() / group_speed + settling_steps) as u32;
        Self { lattice, inner, border, shown, fade, run_up_steps }
    }
}
