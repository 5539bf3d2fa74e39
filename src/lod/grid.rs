//! The triangles of one patch.

/// Cells along the side of a gridded patch.
pub const CELLS: u32 = crate::constants::PATCH_CELLS;

/// The triangles of a patch with this many cells along a side, whose vertices are numbered row by row from `first`.
pub fn grid_indices(cells: u32, first: u32) -> Vec<u16> {
    let side = cells + 1;
    let cell =
        |index: u32| [0, 1, side + 1, 0, side + 1, side].map(|step| (first + index + index / cells + step) as u16);
    (0..cells * cells).flat_map(cell).collect()
}
