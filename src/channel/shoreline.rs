//! All that is measured of a site once, at its own width.

use super::bank::{self, Bank};
use super::grid::Grid;
use crate::site::Site;
use glam::DVec2;

/// The grid covers the levees, and what stands just behind them.
const MARGIN_M: f64 = 64.0;

pub struct Shoreline {
    pub site: Site,
    pub banks: Vec<Bank>,
    pub grid: Grid,
    /// The left bank that passes nearest to the origin.
    home_bank: usize,
}

/// The river where one line crosses it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    pub centre: DVec2,
    /// A unit vector.
    pub downstream: DVec2,
    pub width_m: f64,
}

impl Reach {
    /// The point so far downstream of the centre (x), and so far towards the left bank (y).
    pub fn point(&self, local_m: DVec2) -> DVec2 {
        self.centre + self.downstream.rotate(local_m)
    }

    /// The reverse of [`Self::point`].
    pub fn local_m(&self, point: DVec2) -> DVec2 {
        let offset = point - self.centre;
        DVec2::new(self.downstream.dot(offset), self.downstream.perp_dot(offset))
    }

    /// The point so far from the left bank, or in a narrow river three quarters of the way across.
    pub fn off_left_bank(&self, offshore_m: f64) -> DVec2 {
        self.point((0.5 * self.width_m - offshore_m.min(0.75 * self.width_m)) * DVec2::Y)
    }

    /// How far a wind that blows this way has come over water, on crossing the river.
    pub fn fetch_m(&self, downwind: DVec2) -> f64 {
        self.width_m / self.downstream.perp_dot(downwind).abs().max(0.1)
    }
}

impl Shoreline {
    pub fn new(site: Site) -> Self {
        let banks = bank::banks_of(&site);
        let gap_m = |index: &usize| banks[*index].at(0.0).point.length();
        let left_banks = (0..banks.len()).filter(|index| banks[*index].side > 0.0);
        let home_bank = left_banks.min_by(|one, other| gap_m(one).total_cmp(&gap_m(other))).unwrap_or(0);
        Self { grid: Grid::new(&banks, site.most_widening_m + MARGIN_M), site, banks, home_bank }
    }

    /// The river at a distance downstream of the origin, going by the left bank.
    pub fn reach_at(&self, along_m: f64) -> Reach {
        let at = self.banks[self.home_bank].at(along_m);
        Reach {
            centre: at.point - at.water_room_m * at.outward,
            downstream: -at.outward.perp(),
            width_m: 2.0 * at.water_room_m,
        }
    }

    pub fn length_m(&self) -> f64 {
        let [source_m, mouth_m] = self.banks[self.home_bank].ends_m();
        mouth_m - source_m
    }
}
