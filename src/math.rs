//! Small functions that several stages share.

use glam::{DVec2, UVec2};
use std::f64::consts::TAU;

/// Rises smoothly from 0 at `u` ≤ 0 to 1 at `u` ≥ 1.
pub fn smooth(u: f64) -> f64 {
    let v = u.clamp(0.0, 1.0);
    v * v * (3.0 - 2.0 * v)
}

/// The part of `value` above the whole number below it.
pub fn fraction(value: f64) -> f64 {
    value - value.floor()
}

/// A phase as a fraction of a turn, small enough for an f32 to hold however late the clock is.
pub fn turns(phase_rad: f64) -> f32 {
    fraction(phase_rad / TAU) as f32
}

/// The cosine, to 1e-13. The sums over waves need thousands of these a frame, and the
/// standard library's costs several times as much.
#[inline(always)]
pub fn cosine(phase_rad: f64) -> f64 {
    let turns = phase_rad * TAU.recip();
    // cos(phase) = sin(xπ/2), by a least-squares fit from x = −1 to 1.
    let x = 1.0 - 4.0 * (turns - turns.round_ties_even()).abs();
    let x2 = x * x;
    let tail = 1.6043839860763187e-4 + x2 * (-3.5951831347802443e-6 + x2 * 5.4464712989643616e-8);
    let middle = 0.0796926260076517 + x2 * (-0.004681752997920979 + x2 * tail);
    x * (1.5707963267943073 + x2 * (-0.6459640974841838 + x2 * middle))
}

/// The unit complex number with this phase.
#[inline(always)]
pub fn phasor(phase_rad: f64) -> DVec2 {
    DVec2::new(cosine(phase_rad), cosine(phase_rad - 0.25 * TAU))
}

/// A rectangle on the level, with its sides running east and north.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub low: DVec2,
    pub high: DVec2,
}

impl Rect {
    pub const EMPTY: Self = Self { low: DVec2::MAX, high: DVec2::MIN };

    pub fn around(one: DVec2, other: DVec2) -> Self {
        Self { low: one.min(other), high: one.max(other) }
    }

    pub fn of(points: impl IntoIterator<Item = DVec2>) -> Self {
        points.into_iter().fold(Self::EMPTY, |bounds, point| bounds.union(Self { low: point, high: point }))
    }

    pub fn is_empty(self) -> bool {
        self.low.x > self.high.x || self.low.y > self.high.y
    }

    pub fn union(self, other: Self) -> Self {
        if other.is_empty() { self } else { Self { low: self.low.min(other.low), high: self.high.max(other.high) } }
    }

    pub fn overlap(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn grown(self, by: f64) -> Self {
        Self { low: self.low - by, high: self.high + by }
    }

    pub fn corners(self) -> [DVec2; 4] {
        [self.low, self.low.with_x(self.high.x), self.high, self.low.with_y(self.high.y)]
    }

    /// Its point that is nearest to `point`.
    pub fn confine(self, point: DVec2) -> DVec2 {
        point.max(self.low).min(self.high)
    }
}

/// Square cells on the level. They are stored column by column, and columns follow each other along `axis`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice {
    pub corner: DVec2,
    /// A unit vector.
    pub axis: DVec2,
    pub cell_m: f64,
    /// Columns and rows.
    pub size: UVec2,
}

impl Lattice {
    pub fn count(&self) -> usize {
        self.size.element_product() as usize
    }

    /// From one column to the next, and from one row to the next.
    pub fn strides(&self) -> [usize; 2] {
        [self.size.y as usize, 1]
    }

    pub fn index(&self, column: u32, row: u32) -> usize {
        (column * self.size.y + row) as usize
    }

    /// In cells.
    pub fn centre_of(&self, index: usize) -> DVec2 {
        UVec2::new(index as u32 / self.size.y, index as u32 % self.size.y).as_dvec2() + 0.5
    }

    /// A direction, in its own axes.
    pub fn turned(&self, direction: DVec2) -> DVec2 {
        DVec2::new(self.axis.dot(direction), self.axis.perp_dot(direction))
    }

    /// How many cells a point is from the corner.
    pub fn cells_of(&self, point: DVec2) -> DVec2 {
        self.turned(point - self.corner) / self.cell_m
    }

    pub fn point_of(&self, cells: DVec2) -> DVec2 {
        self.corner + self.axis.rotate(cells * self.cell_m)
    }
}
