// The textures that are generated once for each device.
@group(0) @binding(12) var noise_map: texture_2d<f32>;
@group(0) @binding(13) var stone_map: texture_2d<f32>;
@group(0) @binding(14) var ripple_map: texture_2d<f32>;
@group(0) @binding(15) var foliage_atlas: texture_2d<f32>;
@group(0) @binding(16) var fresnel_table: texture_2d<f32>;
