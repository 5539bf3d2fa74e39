//! The numbers that Rust and the shaders share. A shader gets one with `import constants::NAME;`.
//! The build reads this file by itself, so it imports nothing.

macro_rules! shared {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $value:expr;)+) => {
        $($(#[$doc])* pub const $name: $type = $value;)+

        /// Each one's name, type and value, for the build.
        pub const ALL: &[(&str, &str, f64)] = &[$((stringify!($name), stringify!($type), $name as f64)),+];
    };
}

shared! {
    GRAVITY_M_PER_S2: f64 = 9.81;
    MAX_WAVES: u32 = 60;
    MAX_QUARTETS: u32 = 14;
    /// The share of the near zone over which the waves lose their height.
    HEIGHT_FADE_SHARE: f64 = 0.35;
    RIPPLE_BANDS: u32 = 3;
    /// The middle wavelength of the ripple texture fits this many times across it.
    RIPPLES_PER_TILE: f32 = 18.0;
    /// It holds slopes of unit variance, divided by this.
    RIPPLE_RANGE: f32 = 7.0;
    /// Cells along the side of a gridded patch of water.
    PATCH_CELLS: u32 = 8;
    /// Leaves fill a square of this side round the eye, and gusts one of this side; both repeat.
    LEAF_FIELD_M: f64 = 56.0;
    GUST_FIELD_M: f64 = 640.0;
    /// A thing's image and shadow on the water end this far from it.
    THING_REACH_M: f32 = 7.0;

    MAX_WALLS: u32 = 32;
    /// The open sea is taken to come from this far off, when walls shade it.
    SHADOW_RANGE_M: f64 = 1e4;
    /// The basin's second harmonic is at most this share of its first.
    STEEPEST_HARMONIC: f64 = 0.2;
    MAX_STONES: u32 = 8;
    /// With their images.
    MAX_RINGS: u32 = 32;
    STONE_LIFE_S: f64 = 24.0;
    CRATER_RADIUS_M: f64 = 0.28;
    /// A stone's heights are kept at this many distances, so far apart.
    RING_SAMPLES: u32 = 512;
    RING_STEP_M: f64 = 0.05;
    /// A wall's shadow on rings is as soft as on a wave of this length.
    RING_SHADOW_WAVE_M: f64 = 0.7;
    DROPS_PER_STONE: u32 = 700;
    /// The wake's table: astern, and to one side. It has at least so many cells to the wavelength 2πU²/g.
    WAKE_CELLS_PER_WAVE: f64 = 20.0;
    WAKE_COLUMNS: u32 = RING_SAMPLES;
    WAKE_ROWS: u32 = 192;
    /// Of any water.
    DEEPEST_M: f32 = 10.0;

    /// The table of mean Fresnel reflectance: its size, and the roughest water in it.
    FRESNEL_COLUMNS: u32 = 64;
    FRESNEL_ROWS: u32 = 16;
    ROUGHEST: f64 = 0.2;
    WATER_INDEX: f64 = 1.333;
    /// Below this depth the bed adds less than one step of an 8-bit picture.
    BED_SEEN_M: f32 = 2.9;
    WALL_TOP_M: f32 = 1.25;

    /// The sides of two baked textures.
    NOISE_TEXELS: u32 = 512;
    STONE_TEXELS: u32 = 384;

    MATERIAL_PAINT: u32 = 0;
    MATERIAL_LEVEE: u32 = 1;
    MATERIAL_STONE: u32 = 2;
    MATERIAL_CONCRETE: u32 = 3;
    MATERIAL_HOUSE: u32 = 4;
    MATERIAL_FLATS: u32 = 5;
    MATERIAL_ROOF: u32 = 6;
    MATERIAL_STREETS: u32 = 7;
    MATERIAL_FIELD: u32 = 8;
    MATERIAL_FOREST: u32 = 9;
    MATERIAL_STAFF: u32 = 10;
    /// The inside of a boat, and its outside.
    MATERIAL_BOARDS: u32 = 11;
    MATERIAL_PLANKS: u32 = 12;
    /// It cannot be seen, and keeps the water from being drawn inside a hull.
    MATERIAL_LID: u32 = 13;
    MATERIAL_WEATHERED: u32 = 14;

    /// Tiles of the foliage atlas. From needles on they have a top; from reeds on, a root.
    TILE_BROAD: u32 = 0;
    TILE_FINE: u32 = 1;
    TILE_MASS: u32 = 2;
    TILE_NEEDLES: u32 = 3;
    TILE_STRANDS: u32 = 4;
    TILE_REEDS: u32 = 5;
    TILE_PLUMES: u32 = 6;
    TILE_GRASS: u32 = 7;
    SPRITES_PER_ROW: u32 = 512;
    BLADES_PER_TILE: u32 = 2600;

    /// The mist's grid, the side of the square in which the mist beyond it repeats, and its jitter's tile.
    MIST_SIDE: u32 = 112;
    MIST_LEVELS: u32 = 12;
    MIST_CELL_M: f32 = 0.3;
    MIST_FIELD_M: f32 = 150.0;
    BLUE_NOISE_SIDE: u32 = 32;
    /// The bits of `Mist.techniques`, in the order of the `mist-off` setting's words.
    MIST_JITTER: u32 = 1;
    MIST_SHADOW: u32 = 4;
    MIST_SOFT_SHADOW: u32 = 8;
    MIST_SCATTERING: u32 = 16;
    MIST_CUBIC: u32 = 32;
    MIST_REPROJECTION: u32 = 64;
    MIST_CLAMP: u32 = 128;

    /// What a view is for. The last two are for the images of things in the water.
    ROLE_PICTURE: u32 = 0;
    ROLE_MIRROR: u32 = 1;
    ROLE_CUT: u32 = 2;
    ROLE_REFLECTED: u32 = 3;
    ROLE_REFRACTED: u32 = 4;
}
