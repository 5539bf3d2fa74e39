//! The lie of the land: the banks' cross-section, the plain and the hills.

use crate::channel::{Channel, Reach, Shore, Shoreline};
use crate::constants::WALL_TOP_M;
use crate::math::smooth;
use crate::mesh::Place;
use crate::random::Random;
use crate::site::REACH_M;
use glam::{DVec2, Vec2};

/// Walls and piers reach below the deepest trough.
pub const WALL_FOOT_M: f32 = -1.6;
pub const LEVEE_TOP_M: f32 = 3.7;
pub const PLAIN_M: f32 = 2.6;
/// The town and its fields fill the plain this far along the river, and this far inland.
pub const PLAIN_REACH_M: Vec2 = Vec2::new(3200.0, 742.0);

/// Distance inland and height, from the wall's top over the berm and the levee to the plain.
pub const CROSS_SECTION: [[f32; 2]; 10] = [
    [0.0, WALL_TOP_M],
    [0.5, WALL_TOP_M],
    [2.5, 1.35],
    [6.0, 1.5],
    [8.0, 2.1],
    [11.0, 3.35],
    [12.5, LEVEE_TOP_M],
    [17.5, LEVEE_TOP_M],
    [19.5, 3.2],
    [23.0, PLAIN_M - 0.2],
];

/// Left and right, looking downstream.
pub const SIDES: [f32; 2] = [1.0, -1.0];

/// The height of the levee, or of the plain behind it, at a distance inland.
pub fn bank_height_m(inland_m: f32) -> f32 {
    match CROSS_SECTION.windows(2).find(|pair| inland_m <= pair[1][0]) {
        Some(&[[from, low], [to, high]]) => low + (high - low) * (inland_m - from) / (to - from),
        _ => PLAIN_M,
    }
}

/// The height of the land, or of the still water, under a point.
pub fn ground_height_m(channel: &Channel, point: DVec2) -> f64 {
    let shore = channel.at(point);
    if shore.distance_m >= 0.0 {
        return 0.0;
    }
    let plain = Plain::new(&channel.shoreline);
    let local_m = plain.home.local_m(point - channel.widening_m * shore.outward).as_vec2();
    (bank_height_m(-shore.distance_m as f32) + plain.hill_height_m(local_m)).into()
}

/// The land behind the levees, at the site's own width. It is laid out in metres down the home reach and to its left.
#[derive(Clone, Copy)]
pub struct Plain<'a> {
    shoreline: &'a Shoreline,
    home: Reach,
}

impl<'a> Plain<'a> {
    pub fn new(shoreline: &'a Shoreline) -> Self {
        Self { shoreline, home: shoreline.reach_at(0.0) }
    }

    pub fn downstream(&self) -> Vec2 {
        self.home.downstream.as_vec2()
    }

    /// Of the home reach.
    pub fn half_width_m(&self) -> f32 {
        0.5 * self.home.width_m as f32
    }

    /// How far the water strays to either side of the home reach's line.
    pub fn widest_swing_m(&self) -> f32 {
        let points = self.shoreline.banks.iter().flat_map(|bank| &bank.points);
        points.map(|at| self.home.local_m(at.point).y.abs() as f32).fold(0.0, f32::max)
    }

    pub fn shore_at(&self, local_m: Vec2) -> Shore {
        self.shoreline.grid.shore_at(self.home.point(local_m.as_dvec2()))
    }

    /// Negative on the water.
    pub fn inland_m(&self, local_m: Vec2) -> f32 {
        -self.shore_at(local_m).distance_m as f32
    }

    pub fn place(&self, local_m: Vec2, z_m: f32) -> Place {
        let point = self.home.point(local_m.as_dvec2()).as_vec2();
        Place::new(point.extend(z_m), self.shore_at(local_m).outward.as_vec2())
    }

    /// Above the plain.
    pub fn hill_height_m(&self, local_m: Vec2) -> f32 {
        let past_bank_m = local_m.y - local_m.y.clamp(-self.half_width_m(), self.half_width_m());
        hill_height_m(local_m.with_y(past_bank_m), self.inland_m(local_m))
    }
}

/// Hills flank the valley, and close it at both ends.
fn hill_height_m(point: Vec2, inland_m: f32) -> f32 {
    let rise = |from_m: f32, over_m: f32| smooth(f64::from(from_m / over_m)) as f32;
    let flank = rise(inland_m - PLAIN_REACH_M.y, 1500.0);
    let gorge = rise(point.x.abs() - PLAIN_REACH_M.x, 900.0) * rise(inland_m - 30.0, 700.0);
    let head = rise(point.x.abs() - REACH_M as f32, 1100.0) * rise(inland_m - 30.0, 200.0);
    let presence = (0.7 * flank + 0.5 * gorge).max(head);
    if presence == 0.0 {
        return 0.0;
    }
    let mut relief = 0.0;
    for (size_m, height_m) in [(2100.0, 400.0), (830.0, 190.0), (370.0, 75.0), (170.0, 22.0)] {
        // Folding the noise gives ridges, with gullies between.
        let turned = Vec2::new(0.8, 0.6).rotate(point / size_m) + size_m;
        relief += height_m * (1.0 - (2.0 * noise(turned) - 1.0).abs()).powi(2);
    }
    presence * (60.0 + relief)
}

/// Smooth value noise from 0 to 1, with features about one unit across.
pub fn noise(point: Vec2) -> f32 {
    /// Seeds from one column of cells to the next.
    const COLUMN: i32 = 7919;
    let cell = point.floor();
    let blend = (point - cell).map(|u| u * u * (3.0 - 2.0 * u));
    let seed = (cell.x as i32).wrapping_mul(COLUMN).wrapping_add(cell.y as i32);
    let row = |seed: i32| {
        let (west, east) = (Random::new(seed as u32).unit(), Random::new(seed.wrapping_add(COLUMN) as u32).unit());
        west * (1.0 - blend.x) + east * blend.x
    };
    row(seed) * (1.0 - blend.y) + row(seed.wrapping_add(1)) * blend.y
}
