// All that is on the water besides the open sea, as it stands in this frame. See `src/frame/disturbance.rs`.
import constants::{MAX_RINGS, MAX_STONES, MAX_WALLS, RING_SAMPLES, WAKE_ROWS};
import package::samplers::clamped;

// A stone's rings, or their image in a wall or a bank.
struct Ring {
    // The two ends of what it is an image in.
    mirror: vec4f,
    centre: vec2f,
    // Where the stone fell, and where these waves seem to have started.
    place: vec2f,
    origin: vec2f,
    age_s: f32,
    front_m: f32,
    strength: f32,
    // The stone's row of the tables.
    row: f32,
    // It tells one splash from another.
    luck: vec2f,
}

struct Disturbance {
    walls: array<vec4f, MAX_WALLS>,
    // The stones' own come first.
    rings: array<Ring, MAX_RINGS>,
    // In cells: where the basin shows, by its low and its high corner.
    basin_shown: vec4f,
    // The part of the picture that the map of rings and wake covers: its top left corner, then its size.
    passing_area: vec4f,
    // The picture's own, since the things' images are drawn with other views.
    clip_from_world: mat4x4f,
    basin_corner: vec2f,
    // The direction of its first axis, over a cell's size.
    basin_cells_per_m: vec2f,
    // Turns a cell's pair on to this frame's time.
    basin_turn: vec2f,
    // Where the open sea comes from.
    upwave: vec2f,
    bow: vec2f,
    heading: vec2f,
    // From a point to its place on the map of the bed.
    bed_corner: vec2f,
    bed_per_m: vec2f,
    // In cells. It is 0 if there is no basin.
    basin_fade: f32,
    most_amplitude_m: f32,
    harmonic_per_m: f32,
    sway_per_slope_m: f32,
    wake_cell_m: f32,
    // It is 0 if there is no wake.
    wake_crest_m: f32,
    wake_reflection: f32,
    // How white the boat's trail is, and how long.
    churn: f32,
    trail_m: f32,
    // 1 if that map has been drawn.
    is_mapped: u32,
    wall_count: u32,
    ring_count: u32,
    stone_count: u32,
    // 1 if there is a map of the bed.
    has_shoals: u32,
}

@group(0) @binding(26) var<uniform> disturbance: Disturbance;
// The wake's table, and under it a row for each stone. A texel is a height, and its rates of change in x and y.
@group(0) @binding(27) var wave_tables: texture_2d<f32>;

// Without it, a river has none of the basin in its shaders.
override has_basin: bool = false;

fn table_at(node: vec2f) -> vec3f {
    let size = vec2f(f32(RING_SAMPLES), f32(WAKE_ROWS + MAX_STONES));
    return textureSampleLevel(wave_tables, clamped, (node + 0.5) / size, 0.0).xyz;
}
