// Where the water's vertices lie. The twin of `Grading` in `src/lod/patches.rs`.
import package::bindings::water;
import package::math::corner_of;
import package::uniforms::PATCH_CELLS;

struct Patch {
    // Its south-west corner, and its size.
    @location(0) square_m: vec3f,
    @location(1) y_bounds_m: vec2f,
}

fn wanted_cell_m(point: vec2f) -> f32 {
    let distance_m = distance(water.mesh_eye, vec3f(point, 0.0));
    return max(max(min(distance_m * water.cell_per_m, water.plateau_cell_m), distance_m * water.far_cell_per_m), water.finest_cell_m);
}

// The indices after the grid's are the corners of a flat patch. That overlaps its neighbours by a
// hair, so that no pixel falls between a long edge and two short ones.
fn patch_vertex(tile: Patch, index: u32) -> vec2f {
    let side = PATCH_CELLS + 1u;
    var point: vec2f;
    if index < side * side {
        let cell_m = tile.square_m.z / f32(PATCH_CELLS);
        let node = vec2u(index % side, index / side);
        point = tile.square_m.xy + cell_m * vec2f(node);
        point -= saturate(2.0 * wanted_cell_m(point) / cell_m - 3.0) * cell_m * vec2f(node % 2u);
    } else {
        let corner = index - side * side;
        point = tile.square_m.xy + tile.square_m.z * (1.02 * corner_of(corner) - 0.01);
    }
    return vec2f(point.x, clamp(point.y, tile.y_bounds_m.x, tile.y_bounds_m.y));
}
