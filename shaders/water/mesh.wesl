// Where the water's vertices lie. See `src/lod/patches.rs`.
import constants::PATCH_CELLS;
import package::math::corner_of;
import package::waves::zones::wanted_cell_m;

// A flat patch overlaps its neighbours by this share of its size, so that no pixel falls between a long edge
// and two short ones.
const OVERLAP: f32 = 0.01;

struct Patch {
    // Its south-west corner, and its size.
    @location(0) square_m: vec3f,
    // The south-west and north-east corners of its water.
    @location(1) bounds_m: vec4f,
}

// The twin of `Patch::grid_vertex`.
fn grid_vertex(tile: Patch, node: vec2u) -> vec2f {
    let cell_m = tile.square_m.z / f32(PATCH_CELLS);
    let on_grid = tile.square_m.xy + cell_m * vec2f(node);
    let slide = saturate(2.0 * wanted_cell_m(on_grid) / cell_m - 3.0);
    return clamp(on_grid - slide * cell_m * vec2f(node % 2u), tile.bounds_m.xy, tile.bounds_m.zw);
}

// The indices after the grid's are the corners of a flat patch.
fn is_on_grid(index: u32) -> bool {
    return index < (PATCH_CELLS + 1u) * (PATCH_CELLS + 1u);
}

fn patch_vertex(tile: Patch, index: u32) -> vec2f {
    let side = PATCH_CELLS + 1u;
    if is_on_grid(index) {
        return grid_vertex(tile, vec2u(index % side, index / side));
    }
    let corner = mix(vec2f(-OVERLAP), vec2f(1.0 + OVERLAP), corner_of(index - side * side));
    return clamp(tile.square_m.xy + tile.square_m.z * corner, tile.bounds_m.xy, tile.bounds_m.zw);
}
