//! A site as the rest of the program sees it. The one question is [`Channel::at`]: where is the shore from here?

mod bank;
mod grid;
mod segments;
mod shoreline;

use crate::math::Rect;
use crate::revision::Revised;
pub use bank::{Bank, BankPoint};
use glam::DVec2;
pub use grid::{Grid, Shore};
use segments::Segments;
pub use shoreline::{Reach, Shoreline};

/// A site's water at one width. Another width only moves every shore inland or out, so it measures nothing anew.
pub struct Channel {
    pub shoreline: Revised<Shoreline>,
    /// How far each shore has moved inland.
    pub widening_m: f64,
    /// At the origin.
    pub home: Reach,
    shores: Segments,
}

impl Channel {
    /// `width_m` is wanted at the origin. A site that keeps its own width ignores it.
    pub fn new(shoreline: Revised<Shoreline>, width_m: f64) -> Self {
        let (own, most_m) = (shoreline.reach_at(0.0), shoreline.site.most_widening_m);
        let widening_m = (0.5 * (width_m - own.width_m)).clamp(-most_m, most_m);
        let home = Reach { width_m: own.width_m + 2.0 * widening_m, ..own };
        Self { shores: bank::segments(&shoreline.banks, widening_m), shoreline, widening_m, home }
    }

    pub fn at(&self, point: DVec2) -> Shore {
        let own = self.shoreline.grid.shore_at(point);
        Shore { distance_m: own.distance_m + self.widening_m, width_m: self.widened_m(own.width_m), ..own }
    }

    /// By the grid's nearest node alone, for a fraction of the work. In mid-river it may be a few metres too great.
    pub fn rough_distance_m(&self, point: DVec2) -> f64 {
        self.shoreline.grid.rough_distance_m(point) + self.widening_m
    }

    /// The shore itself counts as water, whichever way its distance was rounded.
    pub fn holds(&self, point: DVec2) -> bool {
        self.at(point).distance_m > -1e-9
    }

    /// The river at a distance downstream of the origin.
    pub fn reach_at(&self, along_m: f64) -> Reach {
        let own = self.shoreline.reach_at(along_m);
        Reach { width_m: self.widened_m(own.width_m), ..own }
    }

    /// The point nearest to `point` that is at most `inland_m` from the water.
    pub fn within(&self, inland_m: f64, point: DVec2) -> DVec2 {
        if self.at(point).distance_m >= -inland_m {
            return point;
        }
        let shore = self.shores.nearest(point, 0).point;
        shore + (point - shore).clamp_length_max(inland_m)
    }

    /// Bounds on all the water.
    pub fn bounds(&self) -> Rect {
        self.shores.bounds()
    }

    /// Bounds on the water within a rectangle, which are empty if there is none; and whether it is all water.
    pub fn water_within(&self, rect: Rect) -> (Rect, bool) {
        // It can be wrong only just by a shore, which is within the bounds anyway.
        let is_wet = |point: DVec2| self.rough_distance_m(point) > 0.0;
        let mut bounds = self.shores.bounds_within(rect);
        if bounds.is_empty() {
            return if self.holds(rect.low.midpoint(rect.high)) { (rect, true) } else { (Rect::EMPTY, false) };
        }
        for corner in rect.corners() {
            if self.bounds().confine(corner) == corner && is_wet(corner) {
                bounds = bounds.union(Rect { low: corner, high: corner });
            }
        }
        (bounds, false)
    }

    /// A corner that narrowing has closed still has a width to divide by.
    fn widened_m(&self, width_m: f64) -> f64 {
        (width_m + 2.0 * self.widening_m).max(1.0)
    }
}
