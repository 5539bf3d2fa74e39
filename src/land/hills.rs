//! The wooded hills round the plain, out to where the haze hides everything.

use super::chunk::Draft;
use super::layout::{PLAIN_M, PLAIN_REACH_M, hill_height_m, place};
use super::mesh::Paint;
use crate::river::END_M;
use crate::uniforms::MATERIAL_FOREST;
use glam::{Vec2, Vec3};

pub const SECTIONS: u32 = 10;
const SECTION_M: f32 = 1600.0;
const COLUMNS: u32 = 17;
/// The first rows lie beside the river, and are left out where the town is.
const RIVERSIDE_ROWS_M: [f32; 7] = [21.0, 90.0, 180.0, 280.0, 390.0, 500.0, 610.0];
const OUTER_ROWS: u32 = 26;

pub fn build(draft: &mut Draft, side: f32, section: u32) {
    let west_m = (section as f32 - 0.5 * SECTIONS as f32) * SECTION_M;
    let nearest_m = west_m.abs().min((west_m + SECTION_M).abs());
    let riverside: &[f32] = if nearest_m < PLAIN_REACH_M.x { &[] } else { &RIVERSIDE_ROWS_M };
    let outer = (0..OUTER_ROWS).map(|row| PLAIN_REACH_M.y - 20.0 + row as f32 * (70.0 + 0.35 * (row * row) as f32));
    let rows_m: Vec<f32> = riverside.iter().copied().chain(outer).collect();

    for column in 0..COLUMNS {
        let x_m = west_m + SECTION_M * column as f32 / (COLUMNS - 1) as f32;
        for (row, inland_m) in rows_m.iter().enumerate() {
            // Past the river's end, the two sides meet.
            let is_seam = row == 0 && nearest_m >= END_M as f32;
            let inland_m = if is_seam { 0.0 } else { *inland_m };
            let height = |east_m: f32, out_m: f32| hill_height_m(side, x_m + east_m, inland_m + out_m);
            let here_m = height(0.0, 0.0);
            let normal = Vec3::new(here_m - height(50.0, 0.0), side * (here_m - height(0.0, 50.0)), 50.0).normalize();
            let mut point = place(side, x_m, inland_m, PLAIN_M - 0.5 + here_m);
            point.w *= if is_seam { 0.0 } else { 1.0 };
            draft.mesh.vertex(point, normal, Paint::new(0x33462b, MATERIAL_FOREST), Vec2::ZERO);
        }
    }
    draft.mesh.grid(0, COLUMNS, rows_m.len() as u32, 1);
    draft.show_always();
}
