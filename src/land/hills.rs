//! The wooded hills round the plain, out to where the haze hides everything.

use super::chunk::Draft;
use super::terrain::{PLAIN_M, PLAIN_REACH_M, Plain};
use crate::constants::MATERIAL_FOREST;
use crate::mesh::Paint;
use glam::Vec2;

pub const SECTIONS: u32 = 10;
const SECTION_M: f32 = 1600.0;
const COLUMNS: u32 = 17;
const COLUMN_M: f32 = SECTION_M / (COLUMNS - 1) as f32;
/// Rows are even across the plain, and ever farther apart beyond it.
const INNER_ROWS: u32 = 7;
const ROWS: u32 = INNER_ROWS + 26;
/// A cell that reaches the water would roof it over, so its corners are sunk this far.
const SUNK_M: f32 = -4.0;

pub fn build(draft: &mut Draft, plain: Plain, side: f32, section: u32) {
    let first_m = (section as f32 - 0.5 * SECTIONS as f32) * SECTION_M;
    let row_m = |row: u32| {
        let edge_m = plain.half_width_m() + PLAIN_REACH_M.y - 20.0;
        let outer = row.saturating_sub(INNER_ROWS) as f32;
        edge_m * (row as f32 / INNER_ROWS as f32).min(1.0) + outer * (70.0 + 0.35 * outer * outer)
    };
    let mut is_raised = Vec::new();
    for (column, row) in (0..COLUMNS * ROWS).map(|index| (index / ROWS, index % ROWS)) {
        let here = Vec2::new(first_m + COLUMN_M * column as f32, side * row_m(row));
        let height_m = plain.hill_height_m(here);
        let fall =
            Vec2::new(plain.hill_height_m(here + 50.0 * Vec2::X), plain.hill_height_m(here + 50.0 * side * Vec2::Y));
        let normal = plain.downstream().rotate((height_m - fall) * Vec2::new(1.0, side)).extend(50.0).normalize();
        let is_by_water = plain.inland_m(here) < COLUMN_M.hypot(row_m(row + 1) - row_m(row));
        let z_m = if is_by_water { SUNK_M } else { PLAIN_M - 0.5 + height_m };
        draft.mesh.vertex(plain.place(here, z_m), normal, Paint::new(0x33462b, MATERIAL_FOREST), Vec2::ZERO);
        is_raised.push(z_m > PLAIN_M);
    }
    for first in (0..(COLUMNS - 1) * ROWS).filter(|first| first % ROWS < ROWS - 1) {
        let corners = [first, first + ROWS, first + ROWS + 1, first + 1];
        if corners.iter().any(|corner| is_raised[*corner as usize]) {
            let order = if side > 0.0 { [0, 1, 2, 0, 2, 3] } else { [0, 2, 1, 0, 3, 2] };
            draft.mesh.indices.extend(order.map(|corner: usize| corners[corner]));
        }
    }
    draft.show_always();
}
