//! The lie of the land: the banks' cross-section, the plain and the hills.
//!
//! Land is laid out by x and by its distance inland from a bank, so that one mesh serves every
//! `river-width`: a vertex moves north by its `spread` times the river's half width.

use crate::math::smooth;
use crate::random::Random;
use crate::river::{Centre, Course, END_M};
pub use crate::uniforms::WALL_TOP_M;
use glam::{DVec2, Vec2, Vec4};

pub const BRIDGE_X_M: f32 = 108.0;
/// Between these values of x, nothing stands over the water farther than [`OVERHANG_M`] from a bank.
pub const BETWEEN_BRIDGES_M: [f32; 2] = [-280.0, BRIDGE_X_M - 6.75];
pub const OVERHANG_M: f32 = 4.0;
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

/// The north or the south side of the river: the sign of y.
pub const SIDES: [f32; 2] = [1.0, -1.0];

/// A point for a river of no width, with its spread in `w`.
pub fn place(side: f32, x_m: f32, inland_m: f32, z_m: f32) -> Vec4 {
    let centre = Centre::at(x_m.into());
    Vec4::new(x_m, centre.y_m as f32 + side * inland_m, z_m, side * centre.stretch() as f32)
}

pub fn land_height_m(side: f32, x_m: f32, inland_m: f32) -> f32 {
    let bank = CROSS_SECTION.windows(2).find(|pair| inland_m <= pair[1][0]);
    match bank {
        Some(&[[from, low], [to, high]]) => low + (high - low) * (inland_m - from) / (to - from),
        _ => PLAIN_M + hill_height_m(side, x_m, inland_m).max(0.0),
    }
}

/// The height of the land, or of the still water, under a point.
pub fn ground_height_m(course: Course, point: DVec2) -> f64 {
    let bank = course.nearer_bank(point);
    if bank.distance_m >= 0.0 {
        return 0.0;
    }
    let inland_m = -bank.distance_m * Centre::at(point.x).stretch();
    land_height_m(bank.outward.y.signum() as f32, point.x as f32, inland_m as f32).into()
}

/// Height above the plain. Hills flank the valley, and close it at both ends.
pub fn hill_height_m(side: f32, x_m: f32, inland_m: f32) -> f32 {
    let rise = |from_m: f32, over_m: f32| smooth(f64::from(from_m / over_m)) as f32;
    let flank = rise(inland_m - PLAIN_REACH_M.y, 1500.0);
    let gorge = rise(x_m.abs() - PLAIN_REACH_M.x, 900.0) * rise(inland_m - 30.0, 700.0);
    let head = rise(x_m.abs() - END_M as f32, 1100.0);
    let presence = (0.7 * flank + 0.5 * gorge).max(head);
    if presence == 0.0 {
        return 0.0;
    }
    let point = Vec2::new(x_m, side * inland_m);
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
