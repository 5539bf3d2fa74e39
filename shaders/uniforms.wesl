// What Rust and the shaders share. The build writes the Rust side of this file.

const MAX_WAVES: u32 = 60;
const MAX_QUARTETS: u32 = 14;
const RIPPLE_BANDS: u32 = 3;
// The middle wavelength of the ripple texture fits this many times across it.
const RIPPLES_PER_TILE: f32 = 18.0;
// It holds slopes of unit variance, divided by this.
const RIPPLE_RANGE: f32 = 7.0;
// Cells along the side of a gridded patch of water.
const PATCH_CELLS: u32 = 8;
// The picture is cut into this many bands, to find where water is sure to cover it.
const PICTURE_BANDS: u32 = 32;
// The buoy and the boat are laid on the water as strips of this many columns.
const INLAY_COLUMNS: u32 = 24;
const LEAVES: u32 = 260;
// Leaves fill a square of this side round the eye, and gusts one of this side; both repeat.
const LEAF_FIELD_M: f32 = 56.0;
const GUST_FIELD_M: f32 = 640.0;
// The table of mean Fresnel reflectance: its size, and the roughest water in it.
const FRESNEL_COLUMNS: u32 = 64;
const FRESNEL_ROWS: u32 = 16;
const ROUGHEST: f32 = 0.2;
const WATER_INDEX: f32 = 1.333;
// Below this depth the bed adds less than one step of an 8-bit picture.
const BED_SEEN_M: f32 = 2.9;

// The river's centre line: straight this far to either side of the origin, then bending.
const STRAIGHT_REACH_M: f32 = 400.0;
const BEND_SWING_M: f32 = 150.0;
const BEND_LENGTH_M: f32 = 2800.0;

const WALL_TOP_M: f32 = 1.25;

// The sides of two baked textures.
const NOISE_TEXELS: u32 = 512;
const STONE_TEXELS: u32 = 384;

const MATERIAL_PAINT: u32 = 0;
const MATERIAL_LEVEE: u32 = 1;
const MATERIAL_STONE: u32 = 2;
const MATERIAL_CONCRETE: u32 = 3;
const MATERIAL_HOUSE: u32 = 4;
const MATERIAL_FLATS: u32 = 5;
const MATERIAL_ROOF: u32 = 6;
const MATERIAL_STREETS: u32 = 7;
const MATERIAL_FIELD: u32 = 8;
const MATERIAL_FOREST: u32 = 9;
const MATERIAL_STAFF: u32 = 10;
// The inside of the boat, and its outside.
const MATERIAL_BOARDS: u32 = 11;
const MATERIAL_PLANKS: u32 = 12;

// Tiles of the foliage atlas. From needles on they have a top; from reeds on, a root.
const TILE_BROAD: u32 = 0;
const TILE_FINE: u32 = 1;
const TILE_MASS: u32 = 2;
const TILE_NEEDLES: u32 = 3;
const TILE_STRANDS: u32 = 4;
const TILE_REEDS: u32 = 5;
const TILE_PLUMES: u32 = 6;
const TILE_GRASS: u32 = 7;
const SPRITES_PER_ROW: u32 = 512;
const BLADES_PER_TILE: u32 = 2600;

// The mist's grid, the side of the square in which the mist beyond it repeats, and its jitter's tile.
const MIST_SIDE: u32 = 112;
const MIST_LEVELS: u32 = 12;
const MIST_CELL_M: f32 = 0.3;
const MIST_FIELD_M: f32 = 150.0;
const BLUE_NOISE_SIDE: u32 = 32;
// The bits of `Mist.techniques`, in the order of the `mist-off` setting's words.
const MIST_JITTER: u32 = 1;
const MIST_SHADOW: u32 = 4;
const MIST_SOFT_SHADOW: u32 = 8;
const MIST_SCATTERING: u32 = 16;
const MIST_CUBIC: u32 = 32;

// What a view is for.
const ROLE_PICTURE: u32 = 0;
const ROLE_MIRROR: u32 = 1;
const ROLE_CUT: u32 = 2;

// The insets of the props' atlas that follow the buoy's and the boat's.
const INSET_REFLECTED: u32 = 2;
const INSET_REFRACTED: u32 = 3;

// One camera, for one pass.
struct View {
    clip_from_world: mat4x4f,
    eye: vec3f,
    // 0 with perspective, 1 without.
    flatness: f32,
    forward: vec3f,
    // A pixel's size: per metre of distance, or in metres without perspective.
    pixel: f32,
    right: vec3f,
    role: u32,
    up: vec3f,
    // Where the sky ends, from −1 at the picture's foot to 1 at its top.
    sky_foot: f32,
    // Left, right, bottom and top, in the units of `pixel`.
    window: vec4f,
    depth_range_m: vec2f,
    // One over the target's size in pixels.
    texel: vec2f,
    // Where in the sun's disc this sample's shadows come from.
    shadow_jitter: vec2f,
}

// All that the still layer depends on, but for the camera. Colours are linear, and already exposed.
struct World {
    shadow_from_world: array<mat4x4f, 2>,
    shadow_texel_m: vec2f,
    half_width_m: f32,
    mist: f32,
    sun: vec3f,
    // What a white surface that faces it sends back.
    sunlight: vec3f,
    skylight: vec3f,
    zenith: vec3f,
    low_sky: vec3f,
    horizon: vec3f,
    horizon_to_sun: vec3f,
    cloud_light: vec3f,
}

struct Sinusoid {
    cycles_per_m: vec2f,
    phase_turns: f32,
    amplitude_m: f32,
    // The second and third harmonics.
    bound_m: vec2f,
    wavelength_m: f32,
    slope_variance: f32,
}

// Four waves that only need their slope, side by side so that one instruction serves each in turn.
struct Quartet {
    // Cycles per metre.
    east: vec4f,
    north: vec4f,
    phase_turns: vec4f,
    amplitude_m: vec4f,
    wavelength_m: vec4f,
    slope_variance: vec4f,
}

struct RippleBand {
    // The direction of travel, over the tile's size.
    tiles_per_m: vec2f,
    offset_tiles: vec2f,
    // What each channel of a texel adds to the slope and to the height, at this phase and weight.
    to_east: vec4f,
    to_north: vec4f,
    // What the slope is when every channel is 0.
    at_zero: vec2f,
    to_height: vec2f,
}

// A part of the picture, and the part of the props' atlas that shows it: low corner, then size.
struct Inset {
    picture: vec4f,
    atlas: vec4f,
    // Along the view, from the nearest of its props to the farthest.
    depth_range_m: vec2f,
}

// What changes every frame.
struct Water {
    waves: array<Sinusoid, MAX_WAVES>,
    // The waves after the leading ones. In the paper's model, its noise: once moving, once held at t = 0.
    quartets: array<Quartet, MAX_QUARTETS>,
    // The bands of the newer train, then of the older.
    ripples: array<RippleBand, 2 * RIPPLE_BANDS>,
    ripple_wavelength_m: vec3f,
    // By band, and then for all that is finer.
    ripple_wind_variance: vec4f,
    ripple_tail_variance: vec4f,
    // The buoy, the boat and the pole.
    world_from_prop: array<mat4x4f, 3>,
    // The buoy and the boat, then all the props as reflected, and as refracted.
    insets: array<Inset, 4>,
    // By band: where open water starts and ends.
    open_water: array<vec4f, PICTURE_BANDS>,
    // To the homogeneous texture coordinates of the swell's map, and back.
    map_from_world: mat4x4f,
    world_from_map: mat4x4f,
    // Without perspective, reflections are worked out for this slanting ray, or no wave would show.
    plan_gaze: vec3f,
    // How much clip-space x a metre across the view is.
    clip_per_m: f32,
    crest_glow: vec3f,
    // How many of the mirror's streaks a unit of slope spans.
    streak_per_slope: f32,
    mesh_eye: vec3f,
    finest_cell_m: f32,
    plateau_cell_m: f32,
    cell_per_m: f32,
    far_cell_per_m: f32,
    near_end_m: f32,
    middle_end_m: f32,
    wave_count: u32,
    // The waves at the head of the list, which even far water keeps.
    lead_count: u32,
    quartet_count: u32,
    // The shortest wavelength among them.
    shortest_m: f32,
    ripple_trains: u32,
    // 0 when quality is plain, and the shortest band is only roughness.
    finest_ripples: f32,
    // The slope variance of the waves after the leading ones.
    trailing_variance: f32,
    reflection: f32,
    wavelength_m: f32,
    drawn_height_m: f32,
    depth_m: f32,
    // How much wider than tall the water's orbits are.
    orbit_aspect: f32,
    // The water that no land can hide: its middle along the river, then its half length and half width.
    clear_reach_m: vec3f,
    downwind: vec2f,
    gust_offset: vec2f,
    pole: vec2f,
    // The centre of the last texel of the swell's map that is in use.
    map_limit: vec2f,
    // How much of the water the wind roughens, from 0 to 1.
    exposure: f32,
    // How far the current has carried the leaves, within their field.
    flow_m: f32,
    // A slow clock in turns, for things that spin.
    slow_turns: f32,
}

// Between the clip spaces of the picture, the still layer, and the layer before it.
struct History {
    layer_from_clip: mat4x4f,
    earlier_from_layer: mat4x4f,
    // To the mirror image's homogeneous texture coordinates, from a point as the mirrored eye sees it.
    mirror_from_ray: mat4x4f,
    // Whether the layer was drawn for a view other than this frame's.
    is_shifted: u32,
}

struct Mist {
    previous_from_world: mat4x4f,
    previous_eye: vec3f,
    // On the river's clock: since the frame before, for each step, and since the last step.
    frame_s: f32,
    step_s: f32,
    since_step_s: f32,
    // The grid's south-west corner, and how far it has moved since the frame before.
    corner_m: vec2f,
    shift_cells: vec2f,
    wind_m_per_s: vec2f,
    drift: vec2f,
    wander: vec2f,
    // One over the size of the march's targets.
    texel: vec2f,
    // This frame's offsets: of the rays, and along them in steps.
    jitter_picture: vec2f,
    jitter_step: f32,
    extinction_per_m: f32,
    history_weight: f32,
    // 0 when the simulation starts, so that it owes nothing to an earlier run.
    keeps_pressure: f32,
    is_resting: u32,
    techniques: u32,
}
