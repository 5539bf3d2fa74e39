//! All that is on the water besides the open sea, at one instant. Its twins are in `shaders/disturbance`.

use super::basin::{Field, Plan, field};
use super::rings::Rings;
use super::wake::Wake;
use crate::channel::Channel;
use crate::revision::Revised;
use glam::DVec2;

/// No ring's crest, away from the crater, passes this; nor a wake's so many times its table's unit.
const RING_BOUND_M: f64 = 0.1;
const WAKE_BOUND: f64 = 2.5;

#[derive(Clone, Default)]
pub struct Disturbance {
    pub time_s: f64,
    /// Of the basin that is wanted. Its walls cast their shadows at once.
    pub plan: Option<Revised<Plan>>,
    /// Of the basin that is on show, which may be an earlier one.
    pub field: Option<Revised<Field>>,
    pub rings: Rings,
    pub wake: Option<Wake>,
}

impl Disturbance {
    pub fn is_none(&self) -> bool {
        self.plan.is_none() && !self.has_passing_waves()
    }

    pub fn has_passing_waves(&self) -> bool {
        !self.rings.list.is_empty() || self.wake.is_some()
    }

    pub fn walls(&self) -> &[[DVec2; 2]] {
        self.plan.as_ref().map_or(&[], |plan| &plan.shelter)
    }

    /// How much of the surface is the basin's.
    pub fn basin_share(&self, point: DVec2) -> f64 {
        self.field.as_ref().map_or(0.0, |field| field.plan.plot.share(field.plan.plot.lattice.cells_of(point)))
    }

    /// How much of the open sea shows.
    pub fn sea_share(&self, point: DVec2) -> f64 {
        self.plan.as_ref().map_or(1.0, |plan| (1.0 - self.basin_share(point)) * plan.exposure(point))
    }

    /// The basin's part, given its water there.
    pub fn basin_m(&self, point: DVec2, phasor_m: DVec2) -> f64 {
        self.field.as_ref().map_or(0.0, |field| self.basin_share(point) * field::height_m(&field.plan, phasor_m))
    }

    pub fn basin_reading(&self, point: DVec2) -> field::Reading {
        let field = self.field.as_ref().filter(|_| self.basin_share(point) > 0.0);
        field.map(|field| field.read(point, self.time_s)).unwrap_or_default()
    }

    /// The part of the waves that pass and are gone: rings and wake.
    pub fn passing_m(&self, point: DVec2, channel: &Channel) -> f64 {
        let wake_m = self.wake.as_ref().map_or(0.0, |wake| wake.height_m(point, channel, self.walls()));
        wake_m + self.rings.height_m(point, self.walls())
    }

    /// The basin's part of the water's swing. In linear theory that goes with the slope.
    pub fn sway_m(&self, point: DVec2) -> DVec2 {
        let Some(field) = &self.field else { return DVec2::ZERO };
        let sway_m = self.basin_reading(point).slope * field::sway_per_slope_m(&field.plan);
        self.basin_share(point) * sway_m.clamp_length_max(field.plan.most_amplitude_m())
    }

    /// A height that its part does not pass.
    pub fn bound_m(&self) -> f64 {
        let basin_m = self.field.as_ref().map_or(0.0, |field| 1.2 * field.plan.most_amplitude_m());
        basin_m + self.passing_bound_m()
    }

    /// The same, for rings and wake alone.
    pub fn passing_bound_m(&self) -> f64 {
        let wake_m = self.wake.as_ref().map_or(0.0, |wake| WAKE_BOUND * wake.crest_m);
        wake_m + if self.rings.list.is_empty() { 0.0 } else { RING_BOUND_M }
    }
}
