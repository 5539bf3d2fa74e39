// The resources of `src/render/bindings.rs`. Group 1 holds whatever a pass reads of earlier passes.
import package::uniforms::{History, Mist, View, Water, World};

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var<uniform> world: World;
@group(0) @binding(2) var<uniform> water: Water;
@group(0) @binding(3) var<uniform> history: History;
@group(0) @binding(4) var<uniform> mist: Mist;
@group(0) @binding(5) var tiling: sampler;
@group(0) @binding(6) var clamped: sampler;
@group(0) @binding(7) var nearest: sampler;
@group(0) @binding(8) var comparing: sampler_comparison;

@group(1) @binding(0) var still_layer: texture_2d<f32>;
@group(1) @binding(1) var mirror_image: texture_2d<f32>;
@group(1) @binding(2) var props_atlas: texture_2d<f32>;
@group(1) @binding(3) var swell_map: texture_2d<f32>;
@group(1) @binding(4) var swell_details: texture_2d<f32>;
@group(1) @binding(5) var mist_whole: texture_2d<f32>;
@group(1) @binding(6) var mist_parts: texture_2d<f32>;
// WebGL2 gives a depth texture's value only as an unfiltered float.
@group(1) @binding(7) var land_depth: texture_2d<f32>;
@group(1) @binding(8) var shadow_map: texture_depth_2d;

@group(2) @binding(0) var noise_map: texture_2d<f32>;
@group(2) @binding(1) var stone_map: texture_2d<f32>;
@group(2) @binding(2) var ripple_map: texture_2d<f32>;
@group(2) @binding(3) var foliage_atlas: texture_2d<f32>;
@group(2) @binding(4) var fresnel_table: texture_2d<f32>;
@group(2) @binding(5) var sprite_table: texture_2d<u32>;
