//! The paper's kind of mesh: one size of cell in every zone, and about as many triangles as are asked for.

use super::grading::Grading;
use super::grid::CELLS;
use super::patches::Patches;
use glam::DVec3;

/// In the paper's figure 6, far water has about as many triangles as all the nearer water together.
const REACH_IN_MIDDLE_ENDS: f64 = 2.0;
const CLOSE_ENOUGH: f64 = 0.03;
const MOST_TRIES: u32 = 12;

/// `select` lays a grading out for the camera. Beyond the even mesh's reach the water is a few flat patches.
pub fn even_patches(triangles: f64, eye: DVec3, middle_end_m: f64, select: impl Fn(Grading) -> Patches) -> Patches {
    search(triangles, eye, REACH_IN_MIDDLE_ENDS * middle_end_m, &select)
}

/// The count goes in steps as patches come and go, so it is searched for.
fn search(triangles: f64, eye: DVec3, reach_m: f64, select: &impl Fn(Grading) -> Patches) -> Patches {
    let count = |patches: &Patches| f64::from(patches.triangles.iter().sum::<u32>());
    let miss = |patches: &Patches| (count(patches) / triangles - 1.0).abs();
    // Cells this large are few whatever the camera sees, so the search starts safely.
    let mut cell_m = 1024.0 / f64::from(CELLS);
    let mut best = select(Grading::even(eye, cell_m, reach_m));
    let (mut latest, mut too_fine_m, mut too_coarse_m) = (count(&best), 0.0, f64::INFINITY);
    for _ in 0..MOST_TRIES {
        if latest == 0.0 || miss(&best) < CLOSE_ENOUGH {
            break;
        }
        *if latest > triangles { &mut too_fine_m } else { &mut too_coarse_m } = cell_m;
        cell_m *= (latest / triangles).sqrt();
        if cell_m <= too_fine_m || cell_m >= too_coarse_m {
            cell_m = too_fine_m.midpoint(too_coarse_m);
        }
        let patches = select(Grading::even(eye, cell_m, reach_m));
        // From high up or far inland, no water lies within the reach, though a large patch may have seemed to.
        if reach_m.is_finite() && !patches.list.iter().any(|(zone, patch)| patches.is_gridded(*zone, patch)) {
            return search(triangles, eye, f64::INFINITY, select);
        }
        latest = count(&patches);
        if miss(&patches) < miss(&best) {
            best = patches;
        }
    }
    best
}
