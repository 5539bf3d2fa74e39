// The three zones, and how fine the mesh is across them. See `src/lod`.
struct Zones {
    // The eye that they are laid out for.
    eye: vec3f,
    near_end_m: f32,
    middle_end_m: f32,
    finest_cell_m: f32,
    plateau_cell_m: f32,
    cell_per_m: f32,
    far_cell_per_m: f32,
}

@group(0) @binding(22) var<uniform> zones: Zones;

const NEAR: u32 = 0;
const MIDDLE: u32 = 1;
const FAR: u32 = 2;

fn from_eye_m(point: vec2f) -> f32 {
    return distance(point, zones.eye.xy);
}

fn zone_at(point: vec2f) -> u32 {
    return u32(from_eye_m(point) >= zones.near_end_m) + u32(from_eye_m(point) >= zones.middle_end_m);
}

// The twin of `Grading::wanted_cell_m`.
fn wanted_cell_m(point: vec2f) -> f32 {
    let distance_m = distance(zones.eye, vec3f(point, 0.0));
    let near_m = min(distance_m * zones.cell_per_m, zones.plateau_cell_m);
    return max(max(near_m, distance_m * zones.far_cell_per_m), zones.finest_cell_m);
}
