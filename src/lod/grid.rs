//! The triangles of one patch, and the order that draws them from far to near.

use glam::DVec2;

/// Cells along the side of a gridded patch.
pub const CELLS: u32 = crate::uniforms::PATCH_CELLS;
/// The ways to go through a grid: by rows or by columns, from any corner.
pub const SWEEPS: u32 = 8;
const WESTWARDS: u32 = 1;
const SOUTHWARDS: u32 = 2;
const BY_COLUMNS: u32 = 4;

/// The triangles of a patch with this many cells along a side, whose vertices are numbered row by row from `first`.
pub fn grid_indices(cells: u32, first: u32) -> Vec<u16> {
    let side = cells + 1;
    let cell =
        |index: u32| [0, 1, side + 1, 0, side + 1, side].map(|step| (first + index + index / cells + step) as u16);
    (0..cells * cells).flat_map(cell).collect()
}

/// The triangles of a gridded patch, once for each sweep.
pub fn swept_indices() -> Vec<u16> {
    let (grid, mut swept) = (grid_indices(CELLS, 0), Vec::new());
    for sweep in 0..SWEEPS {
        let along = |step: u32, bit: u32| if sweep & bit > 0 { CELLS - 1 - step } else { step };
        for step in 0..CELLS * CELLS {
            let (column, row) =
                if sweep & BY_COLUMNS > 0 { (step / CELLS, step % CELLS) } else { (step % CELLS, step / CELLS) };
            swept.extend_from_slice(
                &grid[6 * (along(column, WESTWARDS) + CELLS * along(row, SOUTHWARDS)) as usize..][..6],
            );
        }
    }
    swept
}

/// The sweep that comes towards an eye which looks this way.
pub fn sweep_for(gaze: DVec2) -> u32 {
    WESTWARDS * u32::from(gaze.x > 0.0)
        + SOUTHWARDS * u32::from(gaze.y > 0.0)
        + BY_COLUMNS * u32::from(gaze.x.abs() > gaze.y.abs())
}
